//! What a player overlooked, which lets the opponent's reply work.

use super::cost::Cost;
use super::placed::Placed;
use super::sight::at_stake;
use crate::rules::position::{ends, mate_in_one, played};
use shakmaty::{Chess, Move, Position, Role, Square};

/// The pieces stand where they did before the move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Oversight {
    /// The piece that moved was protecting `ward`, or standing in the way to it.
    WasGuarding {
        mover: Placed,
        ward: Placed,
    },
    WasShielding {
        mover: Placed,
        ward: Placed,
    },
    /// It was keeping the mating piece from this square.
    WasCovering {
        mover: Placed,
        square: Square,
    },
    /// These two were threatened already.
    WasAttacked(Placed),
    MateWasThreatened,
    /// The piece that it took was protected, and worth less.
    DearCapture(Role),
    UnsafeSquare(Square),
}

/// None where the board does not plainly show one.
pub fn oversight(before: &Chess, tried: Move, cost: &Cost) -> Option<Oversight> {
    let (board, after, (from, to)) = (before.board(), played(before, tried), ends(tried));
    let (mover, reply) = (Placed::at(board, from)?, cost.reply()?.played);
    let (replier, target) = ends(reply);
    let was_covering = board.attacks_from(from).contains(target) && !after.board().attacks_from(to).contains(target);
    let passed = before.clone().swap_turn().ok();
    match cost {
        Cost::Mated { .. } if passed.as_ref().and_then(mate_in_one).is_some_and(|mate| ends(mate) == ends(reply)) => {
            Some(Oversight::MateWasThreatened)
        }
        Cost::Mated { .. } if was_covering && target != to && mover.role != Role::King => {
            Some(Oversight::WasCovering { mover, square: target })
        }
        Cost::Taken { .. } if reply.is_en_passant() || tried.is_castle() || tried.is_promotion() => None,
        Cost::Taken { .. } if target == to => {
            Some(tried.capture().map_or(Oversight::UnsafeSquare(to), Oversight::DearCapture))
        }
        Cost::Taken { .. } => {
            let ward = Placed::at(board, target)?;
            match board.attacks_from(replier).contains(target) {
                true if at_stake(board, target) > 0 => Some(Oversight::WasAttacked(ward)),
                true => was_covering.then_some(Oversight::WasGuarding { mover, ward }),
                false => shakmaty::attacks::between(replier, target)
                    .contains(from)
                    .then_some(Oversight::WasShielding { mover, ward }),
            }
        }
        _ => None,
    }
}
