//! A line of EPD as a mate.

use super::entry::{Entry, Recorded};
use super::proof::{has_plain_mate, leads_to_mate};
use super::puzzle::{Goal, Puzzle};
use crate::formats::epd::Problem;
use engine::rules::notation::side_name;
use shakmaty::Position;
use shakmaty::san::San;

pub fn entry(Problem { position, mate, is_lost, best }: Problem, title: Option<String>) -> Result<Entry, String> {
    let side = side_name(position.turn());
    match (mate, best.first()) {
        (None, _) if is_lost => {
            return Err(format!(
                "the negative length says that {side}, who is to move, gets mated: a puzzle starts at the winner's move"
            ));
        }
        // A test suite is full of best moves that are no mates, and a full search of each would take seconds.
        (None, Some(&first)) if !leads_to_mate(&position, first) && !has_plain_mate(&position) => {
            return Err(format!(
                "no mate was found after the best move {}: state one with dm, or import the line as PGN with --tactics",
                San::from_move(&position, first)
            ));
        }
        _ => {}
    }
    let recorded = Recorded::of(0, position.clone());
    Ok(Entry::puzzle(Puzzle { title, ..Puzzle::new(position, Goal::Mate(mate.map(u32::from))) }, recorded))
}
