//! How hard people find a puzzle, on the scale of Lichess's puzzle ratings.

use shakmaty::{Chess, Move, Position};

use crate::rules::position::played;

/// The rating of the puzzle whose solution is `line`: legal moves of both sides, the solver's first.
pub fn rate(position: &Chess, line: &[Move]) -> u16 {
    let Some(&key) = line.first() else { return 400 };
    let terms = [
        (327, line.len().div_ceil(2).min(5) as i32),
        (-109, i32::from(key.is_capture())),
        (-301, i32::from(played(position, key).is_check())),
        (12, position.board().occupied().count() as i32),
    ];
    terms.into_iter().fold(845, |sum, (weight, count)| sum + weight * count).clamp(400, 3000) as u16
}
