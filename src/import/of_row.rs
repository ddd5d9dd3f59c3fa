//! A Lichess row as a mate or a tactic.

use super::entry::{Entry, Filter, Recorded};
use super::puzzle::{Goal, Puzzle};
use super::selection::Selection;
use super::tactic::{self, Given, Source};
use super::themes::{read_rating, read_themes};
use crate::formats::lichess::{Played, Row};
use engine::motif::{Theme, explain};
use engine::rules::position::played;
use shakmaty::Position;

/// The theme of this length stands for any longer one too.
const OPEN_LENGTH: u32 = 5;

pub fn entry(row: &Row, selection: &Selection) -> Result<Entry, String> {
    // Most of a database may be unwanted, so the cheap cells are looked at first.
    let rating = read_rating(&row.rating);
    if selection.rating.is_some() && !selection.has_rating(rating.clone()?.ok_or("this row has no rating")?) {
        return Ok(Entry::LeftOut(Filter::Rating));
    }
    let themes = read_themes(&row.themes);
    let is_unwanted = |is_mate| !selection.has_themes(&themes, is_mate);
    if !themes.is_empty() && is_unwanted(true) {
        return Ok(Entry::LeftOut(Filter::Theme));
    }
    let Played { start, moves, end } = row.play()?;
    let is_mate = end.is_checkmate();
    if !is_mate && themes.iter().any(|theme| theme == Theme::Mate.id() || theme.starts_with("mateIn")) {
        return Err("the themes call this a mate, but its moves do not end in checkmate".into());
    }
    if !themes.is_empty() && is_unwanted(is_mate) {
        return Ok(Entry::LeftOut(Filter::Theme));
    }
    if moves.len() % 2 == 1 {
        let ending = if is_mate { "mate" } else { "move" };
        return Err(format!("the moves must start with the opponent's move, and end with the solver's {ending}"));
    }
    let recorded = Recorded::of(moves.len(), end);
    let (last, line) = (Some(moves[0]), moves[1..].to_vec());
    let position = played(&start, moves[0]);
    if !is_mate {
        let rating = rating?;
        // A table with nothing but positions and moves may be anyone's.
        let source = if rating.is_some() || !themes.is_empty() { Source::Lichess } else { Source::Coach };
        return Ok(Entry::puzzle(tactic::complete(Given { position, last, line, themes, rating, source })?, recorded));
    }
    let mut lengths = themes.iter().filter_map(|theme| theme.strip_prefix("mateIn")?.parse().ok());
    let stated = lengths.find(|&length| length < OPEN_LENGTH).unwrap_or(moves.len() as u32 / 2);
    let seen = explain(&position, &line, last).themes();
    let main_theme = seen.into_iter().find(|theme| themes.iter().any(|id| id == theme.id()));
    let puzzle = Puzzle::new(position, Goal::Mate(Some(stated)));
    Ok(Entry::puzzle(Puzzle { last, themes, main_theme, rating: rating.unwrap_or(None), ..puzzle }, recorded))
}
