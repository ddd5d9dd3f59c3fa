//! One puzzle, from its table in a list.

use crate::disc::page_id::PageId;
use crate::disc::phrases::read_line;
use crate::disc::problem::{Problem, SourceFile};
use crate::disc::schema::{self, PuzzleGoal};
use crate::formats::fen::read_fen;
use crate::text::Text;
use engine::exercise::{Aim, Exercise, Goal, LastMove, Tactic};
use engine::motif::{Theme, explain};
use engine::rules::position::AnyPosition;
use shakmaty::{Chess, Position, Role};
use std::ops::Range;

#[derive(Debug, Clone)]
pub struct Puzzle {
    /// Saved progress names the puzzle by this, since its number may change.
    pub key: String,
    pub position: Chess,
    pub exercise: Exercise,
    /// None for a tactic.
    pub mate: Option<u8>,
    pub last: Option<LastMove>,
    /// Lichess's ids, the main one first.
    pub themes: Vec<String>,
    pub rating: Option<u16>,
    /// A named pattern has these two.
    pub name: Text,
    pub lesson: Text,
    /// Where its position and its `mate` or `moves` are written.
    pub spans: [Range<usize>; 2],
}

/// The theme that a puzzle with these ids is practised and rated under.
pub fn main_theme<'a>(is_mate: bool, ids: impl Iterator<Item = &'a str>) -> Theme {
    let mut known = ids.filter_map(|id| Theme::TACTICS.into_iter().find(|theme| theme.id() == id));
    if is_mate { Theme::Mate } else { known.find(|&theme| theme != Theme::Advantage).unwrap_or(Theme::Advantage) }
}

/// The pieces name a puzzle that has no id, so that its mark outlasts a change of order.
pub fn id_of(written: &schema::Puzzle) -> String {
    let pieces = || format!("p{}", written.fen.get_ref().split(' ').next().unwrap_or_default().replace('/', "-"));
    written.id.as_ref().map_or_else(pieces, |id| id.get_ref().clone())
}

fn exercise(
    written: &schema::Puzzle,
    position: &Chess,
    file: &SourceFile,
) -> Result<(Exercise, Range<usize>), Problem> {
    match (&written.mate, &written.moves) {
        (Some(mate), None) if *mate.get_ref() == 0 => Err(file.problem(mate.span(), "a mate takes at least one move")),
        (Some(mate), None) => Ok((Exercise::mate_in(*mate.get_ref(), position.clone()), mate.span())),
        (None, Some(moves)) => {
            let start = AnyPosition::Chess(position.clone());
            let words: Vec<&str> = moves.get_ref().split_whitespace().collect();
            let line = read_line(&start, &words).map_err(|cause| file.problem(moves.span(), cause))?;
            let aim = if written.goal == Some(PuzzleGoal::Defend) { Aim::Defend } else { Aim::Win };
            Ok((Exercise::new(start, Goal::Tactic(Tactic { line, aim, is_vouched: written.vouched })), moves.span()))
        }
        (Some(_), Some(moves)) => Err(file.problem(moves.span(), "a puzzle has a `mate` or its `moves`, not both")),
        (None, None) => {
            Err(file.problem(written.fen.span(), "`mate = …` is missing here, or for a tactic `moves = …`"))
        }
    }
}

fn last_move(written: &schema::Puzzle, position: &Chess, file: &SourceFile) -> Result<Option<LastMove>, Problem> {
    let Some(last) = &written.last else { return Ok(LastMove::double_step(position)) };
    let role = |letter: &toml::Spanned<String>| {
        let role = letter.get_ref().trim().parse().ok().and_then(Role::from_char);
        role.ok_or_else(|| file.problem(letter.span(), "the captured piece is P, N, B, R or Q"))
    };
    let took = written.took.as_ref().map(role).transpose()?;
    let uci = last.get_ref().trim().to_lowercase().parse();
    let uci =
        uci.map_err(|_| file.problem(last.span(), "the last move is written as its two squares, such as e7e5"))?;
    let cause =
        "the opponent cannot just have played this: `fen` is the position after it, and `took` what it captured";
    LastMove::before(position, uci, took).map(Some).ok_or_else(|| file.problem(last.span(), cause))
}

impl Puzzle {
    pub fn compile(page: &PageId, written: schema::Puzzle, file: &SourceFile) -> Result<Puzzle, Problem> {
        let (id, fen) = (id_of(&written), &written.fen);
        let position = read_fen(fen.get_ref()).map_err(|error| file.problem(fen.span(), error.to_string()))?;
        if position.legal_moves().is_empty() {
            return Err(file.problem(fen.span(), "the game is already over: the side to move has no move"));
        }
        let (exercise, goal_span) = exercise(&written, &position, file)?;
        let last = last_move(&written, &position, file)?;
        let (mut themes, mut rating) = (written.themes, written.rating);
        match &exercise.goal {
            Goal::Tactic(Tactic { line, .. }) => {
                if themes.is_empty() {
                    let story = explain(&position, line, last.as_ref().map(|last| last.played));
                    themes = story.themes().into_iter().map(|theme| theme.id().into()).collect();
                }
                rating.get_or_insert_with(|| engine::difficulty::rate(&position, line));
            }
            _ if themes.is_empty() => themes.push(Theme::Mate.id().into()),
            _ => {}
        }
        Ok(Puzzle {
            key: format!("{page}/{id}"),
            position,
            exercise,
            mate: written.mate.map(toml::Spanned::into_inner),
            last,
            themes,
            rating,
            name: Text { inline: written.title, ..page.attribute(&format!("{id}-name")) },
            lesson: Text { inline: written.say, ..page.attribute(&id) },
            spans: [written.fen.span(), goal_span],
        })
    }

    pub fn theme(&self) -> Theme {
        main_theme(self.mate.is_some(), self.themes.iter().map(String::as_str))
    }

    /// A mate that nobody has rated goes by its length.
    pub fn likely_rating(&self) -> u16 {
        self.rating.unwrap_or(match self.mate {
            Some(1) => 700,
            Some(2) => 1150,
            Some(3) => 1500,
            _ => 1800,
        })
    }
}
