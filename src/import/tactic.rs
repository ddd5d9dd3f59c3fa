//! Works out what a file leaves unsaid about a tactic: its themes, its rating, its goal and its list.

use super::puzzle::{Goal, Puzzle, Tactic};
use engine::difficulty::rate;
use engine::motif::{Theme, explain};
use engine::rules::position::played_out;
use shakmaty::{Chess, Move, Position};

/// The solver's moves.
const LONGEST_TACTIC: usize = 20;
/// Lichess's theme for a line that only draws.
const EQUALITY: &str = "equality";

/// A tactic as its file gives it.
pub struct Given {
    pub position: Chess,
    pub last: Option<Move>,
    /// Starts and ends with the solver's move.
    pub line: Vec<Move>,
    pub themes: Vec<String>,
    pub rating: Option<u16>,
    pub source: Source,
}

#[derive(PartialEq)]
pub enum Source {
    /// Its engine vouches for the line, and its themes are in the order of the alphabet.
    Lichess,
    /// The first theme is the main one.
    Coach,
}

pub fn complete(Given { position, last, line, mut themes, rating, source }: Given) -> Result<Puzzle, String> {
    let moves = line.len().div_ceil(2);
    if moves > LONGEST_TACTIC {
        return Err(format!("a tactic has at most {LONGEST_TACTIC} of the solver's moves, and this has {moves}"));
    }
    let story = explain(&position, &line, last);
    let seen = story.themes();
    if themes.is_empty() {
        // A line that ends in mate is a tactic only where the mate is not forced.
        let is_sure = |theme: &&Theme| **theme != Theme::Mate && !theme.id().ends_with("Mate");
        themes.extend(seen.iter().filter(is_sure).map(|theme| theme.id().to_string()));
    }
    let own: Vec<Theme> = themes.iter().filter_map(|id| Theme::from_id(id)).collect();
    let ranked = if source == Source::Lichess { [&seen[..], &Theme::TACTICS].concat() } else { own.clone() };
    let names_list =
        |theme: &Theme| *theme != Theme::Advantage && Theme::TACTICS.contains(theme) && own.contains(theme);
    let main_theme = ranked.into_iter().find(names_list).unwrap_or(Theme::Advantage);
    if themes.is_empty() {
        themes.push(main_theme.id().into());
    }
    let end = played_out(&position, &line);
    let only_draws = themes.iter().any(|theme| theme == EQUALITY) || end.is_stalemate();
    let defends = only_draws || (own.contains(&Theme::DefensiveMove) && story.points <= 0 && !end.is_checkmate());
    let rating = rating.or_else(|| Some(rate(&position, &line)));
    let goal = Goal::Tactic(Tactic { line, defends, vouched: source == Source::Lichess });
    Ok(Puzzle { last, themes, main_theme: Some(main_theme), rating, ..Puzzle::new(position, goal) })
}
