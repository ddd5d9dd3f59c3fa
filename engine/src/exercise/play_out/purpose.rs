//! What an ending is played for.

use crate::endgame::Finish;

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
