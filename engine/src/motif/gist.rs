//! The part of a search's line that is worth telling.

use super::gain::{Gain, balance, settled};
use super::story::{Story, explain};
use crate::rules::position::played_out;
use shakmaty::{Chess, Move, Position};

/// A beginner follows no more than three moves.
const MOST_PLIES: usize = 5;

/// What the side to move has won by the end of the line, in pawns, with the last captures played out.
pub fn material_after(position: &Chess, line: &[Move]) -> i32 {
    let end = played_out(position, line);
    balance(&settled(&end), position.turn()) - balance(position.board(), position.turn())
}

/// The line as far as a short mate, or a gain that the rest of it does not give back. None if it has neither.
pub fn gist(position: &Chess, line: &[Move], last: Option<Move>) -> Option<Story> {
    let kept = material_after(position, line);
    let mut best: Option<Story> = None;
    for end in (0..line.len().min(MOST_PLIES)).step_by(2) {
        let mut story = explain(position, &line[..=end], last);
        if story.gain == Gain::Mate {
            return Some(story);
        }
        // Some of it goes back later, so no piece is named as won.
        if story.points > kept + 1 {
            story.points = kept;
            story.gain = if story.gain == Gain::Unclear { Gain::Unclear } else { Gain::Material };
        }
        // A longer line must earn its length, and each move on the way must be to the point.
        let enough = best.as_ref().map_or(1 + end as i32 / 2, |best| best.points + 3);
        let takes = line[end].is_capture() || line[end].is_promotion();
        if takes && story.points >= enough && (end == 0 || story.hinted().is_some_and(|motif| motif.ply == 0)) {
            best = Some(story);
        }
    }
    best
}
