//! What an ending is played for.

use crate::endgame::Finish;

/// Plies with no capture or pawn move that make a draw.
pub const FIFTY_MOVES: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Mate,
    Promote,
    Draw,
}

impl Purpose {
    pub(super) fn finish(self) -> Finish {
        if self == Purpose::Promote { Finish::Promotion } else { Finish::Mate }
    }
}
