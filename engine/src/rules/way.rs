//! The three ways out of check.

use shakmaty::{Bitboard, Move, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Way {
    Flee,
    Capture,
    Block,
}

impl Way {
    /// How a move gets out of the check that these pieces give.
    pub fn of(checkers: Bitboard, m: Move) -> Way {
        if checkers.contains(m.to()) || m.is_en_passant() {
            Way::Capture
        } else if m.role() == Role::King {
            Way::Flee
        } else {
            Way::Block
        }
    }
}
