//! The coach, who would rather keep quiet than raise a false alarm.

use crate::rules::position::{mate_in_one, played};
use shakmaty::{Chess, Move, Position, Role};

use crate::search::{Search, eval, material, repetitions::Repetitions};

/// The exchange, or a minor piece for a pawn.
const SERIOUS_LOSS: i32 = material::value(Role::Rook) - material::value(Role::Bishop);
/// How much better another move must be, with everything weighed. Less than this is a sacrifice with a point.
const CLEARLY_BETTER: i32 = 150;
const NODES: u32 = 15_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Warning {
    /// `reply` is the opponent's mate in one.
    AllowsMate { reply: Move },
    /// `reply` is the capture that wins material.
    Hangs { reply: Move },
}

/// Looks at the legal move `tried` from `before`, and warns of what another move would have avoided.
pub fn coach(before: &Chess, tried: Move) -> Option<Warning> {
    let now = played(before, tried);
    if let Some(reply) = mate_in_one(&now) {
        let avoidable = before.legal_moves().iter().any(|&other| mate_in_one(&played(before, other)).is_none());
        return avoidable.then_some(Warning::AllowsMate { reply });
    }

    let serious = material::balance(before) - SERIOUS_LOSS;
    let (reply, outlook) = now
        .capture_moves()
        .into_iter()
        .filter(|reply| reply.capture() != Some(Role::Pawn))
        // The loss must show on the square itself, where the viewer can see it, and last through the tactics after it.
        .filter(|&reply| -material::balance(&now) - material::legal_exchange(&now, reply) <= serious)
        .filter(|&reply| score(material::balance, &played(&now, reply)) <= serious)
        .map(|reply| (reply, score(eval::evaluate, &played(&now, reply))))
        .min_by_key(|&(_, outlook)| outlook)?;

    // Asked of the moves themselves, not of two scores from different depths.
    let better = Search::new(eval::evaluate, Repetitions::new(before, &[]), NODES).best_move(before, || 0)?;
    let avoidable = better != tried && -score(eval::evaluate, &played(before, better)) >= outlook + CLEARLY_BETTER;
    avoidable.then_some(Warning::Hangs { reply })
}

fn score(evaluate: fn(&Chess) -> i32, position: &Chess) -> i32 {
    Search::new(evaluate, Repetitions::new(position, &[]), NODES).main_line(position).0
}
