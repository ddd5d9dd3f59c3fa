//! Whether a position is fit to show as a mate puzzle.

use shakki_tools::board::lead;
use shakki_tools::looks::{has_ordinary_set, oddities};
use shakmaty::{Chess, Color, Position};

use crate::selfplay::plain_gain;

/// The most that White may be ahead, in pawns.
pub const MAX_LEAD: i32 = 4;
const MAX_DEFICIT: i32 = 9;
const MAX_BLEMISHES: i32 = 12;

/// Rules out what no puzzle may have: White in check, a lopsided game, a big piece for the taking, or clutter.
pub fn is_presentable(position: &Chess) -> bool {
    let board = position.board();
    !position.is_check()
        && (-MAX_DEFICIT..=MAX_LEAD).contains(&lead(board, Color::White))
        && loot(position) <= 3
        && blemishes(position) <= MAX_BLEMISHES
        && Color::ALL.into_iter().all(|side| has_ordinary_set(board, side))
}

/// What a teacher would frown at, in points.
pub fn blemishes(position: &Chess) -> i32 {
    let board = position.board();
    let ahead = lead(board, Color::White);
    let crowd = (board.occupied().count() as i32 - 24).max(0);
    let oddities: i32 = Color::ALL.into_iter().map(|side| oddities(board, side)).sum();
    let queens_freely = position.promotion_moves().into_iter().any(|played| plain_gain(position, played) >= 0);
    3 * i32::from(queens_freely)
        + 4 * (ahead - 2).max(0)
        + (-ahead - 4).max(0)
        + 2 * (loot(position) - 1).max(0)
        + crowd / 2
        + oddities
}

/// The most that one plain capture wins.
fn loot(position: &Chess) -> i32 {
    position.capture_moves().into_iter().map(|capture| plain_gain(position, capture)).max().unwrap_or(0)
}
