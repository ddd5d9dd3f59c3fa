//! Why a try at mate fails.

use super::task::Way;
use crate::rules::position::{ends, played};
use shakmaty::{Chess, Move, Position, Role, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    Stalemate,
    KingEscapes(Square),
    /// By a piece of this kind.
    CheckerTaken(Role),
    Blocked(Role, Square),
    /// The last move allowed gave no check.
    NoCheck,
    /// A piece of this kind is lost.
    Taken(Role),
    CounterCheck,
    TooSlow,
}

impl Mistake {
    /// `position` follows the try, `reply` refutes it, and the attacker had `moves_left` more moves.
    pub fn of(position: &Chess, reply: Option<Move>, moves_left: u8) -> Mistake {
        let Some(reply) = reply else { return Mistake::Stalemate };
        let to = ends(reply).1;
        if position.is_check() {
            return match Way::of(position.checkers(), reply) {
                Way::Capture => Mistake::CheckerTaken(reply.role()),
                Way::Flee => Mistake::KingEscapes(to),
                Way::Block => Mistake::Blocked(reply.role(), to),
            };
        }
        match reply.capture() {
            _ if moves_left == 0 => Mistake::NoCheck,
            Some(role) => Mistake::Taken(role),
            None if played(position, reply).is_check() => Mistake::CounterCheck,
            None => Mistake::TooSlow,
        }
    }
}

/// A move that mates at once.
pub fn mate_in_one(position: &Chess) -> Option<Move> {
    position.legal_moves().into_iter().find(|&m| played(position, m).is_checkmate())
}
