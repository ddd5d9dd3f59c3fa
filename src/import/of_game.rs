//! A PGN game as a game, or, where it sets up a position, as a mate or a tactic.

use super::entry::{Content, Entry, Recorded};
use super::proof::{has_plain_mate, mate_begun_by, prove};
use super::puzzle::{Goal, Puzzle};
use super::tactic::{self, Given, Source};
use super::themes::{read_rating, read_themes};
use crate::formats::claim;
use crate::formats::fen::read_fen;
use crate::formats::pgn::comment::{self, Comment};
use crate::formats::pgn::{Game, plain_name};
use engine::rules::notation::side_name;
use engine::rules::position::{AnyPosition, played};
use shakmaty::{Chess, Move, Position};

/// The tags in which collections of puzzles state the length of a mate, the themes and the rating.
const CLAIM_TAGS: [&str; 7] = ["Stipulation", "Termination", "Title", "ChapterName", "Event", "White", "Black"];
const THEME_TAGS: [&str; 4] = ["Themes", "Theme", "PuzzleThemes", "Motif"];
const RATING_TAGS: [&str; 2] = ["Rating", "PuzzleRating"];

/// A game of ordinary chess with a FEN.
struct SetUp<'a> {
    game: &'a Game,
    start: &'a Chess,
    moves: Vec<Move>,
    ends_in_mate: bool,
}

/// What a game sets out with.
fn opening_comment(game: &Game) -> Comment<'_> {
    comment::read(&game.nodes[0].comment).unwrap_or_default()
}

/// Whether it has neither moves, nor words, nor arrows.
fn is_bare(game: &Game) -> bool {
    let comment = opening_comment(game);
    game.nodes.len() == 1 && comment.prose.is_none() && comment.drawings.is_empty()
}

/// A board that is no legal position can be shown, but not solved.
fn check_diagram(game: &Game, as_tactic: bool) -> Result<(), String> {
    let claims = || CLAIM_TAGS.into_iter().filter_map(|name| game.head.get(name)).any(|it| claim::length(it).is_some());
    match game.head.get("FEN").and_then(|fen| read_fen(fen).err()) {
        Some(error) if !game.head.is_study() && (as_tactic || is_bare(game) || claims()) => {
            Err(format!("the FEN tag: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn entry(game: Box<Game>, as_tactic: bool) -> Result<Entry, String> {
    let moves = game.main_line();
    let recorded = Recorded { plies: game.trunk().len() - 1, end: game.end().clone() };
    let mut warning = game.warning.as_ref().map(|fault| fault.cause.clone());
    match (game.head.get("FEN"), game.start(), game.end()) {
        // A line with a null move in it solves nothing.
        (Some(_), AnyPosition::Chess(start), AnyPosition::Chess(end)) if moves.len() == recorded.plies => {
            let set_up = SetUp { game: &game, start, moves, ends_in_mate: end.is_checkmate() };
            let stated = set_up.stated_length();
            if as_tactic && recorded.plies > 0 {
                return set_up.mate_or_tactic(stated, recorded);
            }
            match set_up.puzzle(stated) {
                Ok(Some(puzzle)) => return Ok(Entry::puzzle(puzzle, recorded)),
                Ok(None) => {}
                Err(cause) => warning = Some(format!("{cause}; it is kept as a chapter")),
            }
        }
        (_, AnyPosition::Diagram(_), _) => check_diagram(&game, as_tactic)?,
        _ => {}
    }
    if is_bare(&game) && !game.head.is_study() {
        return Err("this game has no moves".into());
    }
    Ok(Entry::Taken { content: Content::Game(game), recorded, warning })
}

impl SetUp<'_> {
    /// None for a game or a chapter. A study loses no chapter to a false claim, which is the error.
    fn puzzle(&self, stated: Option<u32>) -> Result<Option<Puzzle>, String> {
        let (game, is_study) = (self.game, self.game.head.is_study());
        let has_notes = || {
            let says = |text| comment::read(text).is_ok_and(|it| it.prose.is_some() || !it.drawings.is_empty());
            game.nodes.len() > self.moves.len() + 1 || game.nodes[1..].iter().any(|node| says(&node.comment))
        };
        let is_puzzle = match stated {
            // A puzzle would keep none of what the teacher says along the line.
            _ if !self.moves.is_empty() && (game.head.is_interactive() || is_study && has_notes()) => false,
            Some(length) if is_study => return self.proved_mate(length).map(Some),
            Some(_) => true,
            None if !self.moves.is_empty() => false,
            None if is_bare(game) => !is_study || has_plain_mate(self.start),
            None => {
                let asks = game.intro().iter().map(String::as_str).chain(game.head.title()).any(claim::sets_a_task);
                asks && !is_study && has_plain_mate(self.start)
            }
        };
        Ok(is_puzzle.then(|| self.mate(stated)))
    }

    fn stated_length(&self) -> Option<u32> {
        let in_tags = CLAIM_TAGS.into_iter().filter_map(|name| self.game.head.get(name)).find_map(claim::length);
        // A comment may speak of any mate, so it counts only where the moves agree with it.
        let fits =
            |&length: &u32| self.moves.is_empty() || (self.ends_in_mate && self.moves.len() / 2 <= length as usize);
        in_tags.or_else(|| claim::length(&self.game.intro()?).filter(fits))
    }

    fn tag(&self, names: &[&str]) -> &str {
        names.iter().find_map(|name| self.game.head.get(name)).unwrap_or_default()
    }

    /// The puzzle with the game's title and opening comment, where `is_worth_saying` keeps them.
    fn with_words(&self, puzzle: Puzzle, is_worth_saying: fn(&str) -> bool) -> Puzzle {
        let title = self.game.head.title().and_then(plain_name).filter(|title| is_worth_saying(title));
        Puzzle { title, say: self.game.intro().filter(|intro| is_worth_saying(intro)), ..puzzle }
    }

    fn mate(&self, stated: Option<u32>) -> Puzzle {
        // As on Lichess, the line may open with the opponent's move.
        let opens_with_reply =
            self.ends_in_mate && stated.is_some_and(|length| self.moves.len() == 2 * length as usize);
        let last = opens_with_reply.then(|| self.moves[0]);
        let position = last.map_or_else(|| self.start.clone(), |last| played(self.start, last));
        let themes = read_themes(self.tag(&THEME_TAGS));
        let rating = read_rating(self.tag(&RATING_TAGS)).unwrap_or(None);
        let puzzle = Puzzle { last, themes, rating, ..Puzzle::new(position, Goal::Mate(stated)) };
        self.with_words(puzzle, |text| !claim::is_bare(text))
    }

    fn proved_mate(&self, length: u32) -> Result<Puzzle, String> {
        let puzzle = self.mate(Some(length));
        Ok(Puzzle { goal: Goal::ProvedMate(prove(&puzzle.position, Some(length))?), ..puzzle })
    }

    fn mate_or_tactic(&self, stated: Option<u32>, recorded: Recorded) -> Result<Entry, String> {
        let warning = match stated.map(|length| self.proved_mate(length)) {
            Some(Ok(mate)) => return Ok(Entry::puzzle(mate, recorded)),
            Some(Err(cause)) => Some(cause),
            None => None,
        };
        let shown = match self.ends_in_mate {
            true => Some(self.moves.len().div_ceil(2) as u32),
            false => mate_begun_by(self.start, self.moves[0]).map(u32::from),
        };
        let mut puzzle = match shown.filter(|&length| Some(length) != stated).map(|length| self.proved_mate(length)) {
            Some(Ok(mate)) => mate,
            _ => self.tactic()?,
        };
        if warning.is_some() {
            puzzle = self.with_words(puzzle, |text| claim::length(text).is_none());
        }
        Ok(Entry::Taken { content: Content::Puzzle(Box::new(puzzle)), recorded, warning })
    }

    fn tactic(&self) -> Result<Puzzle, String> {
        let mut line = self.moves.clone();
        if line.len().is_multiple_of(2) {
            if self.ends_in_mate {
                let side = side_name(self.start.turn());
                return Err(format!("{side} is to move and so the solver, but gets mated: start at the solver's move"));
            }
            line.pop();
        }
        let themes = read_themes(self.tag(&THEME_TAGS));
        let rating = read_rating(self.tag(&RATING_TAGS))?;
        let given = Given { position: self.start.clone(), last: None, line, themes, rating, source: Source::Coach };
        Ok(self.with_words(tactic::complete(given)?, |text| !claim::is_bare(text)))
    }
}
