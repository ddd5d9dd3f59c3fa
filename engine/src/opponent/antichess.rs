//! The opponent at Antichess, where the side with no move left wins.

use super::deepening::bring_best_first;
use crate::rules::history::FIFTY_MOVES;
use crate::rules::position::played;
use shakmaty::{Move, Position, variant::Antichess};

use super::dice::dice;
use super::level::Level;
use crate::search::repetitions;

const WIN: i32 = 30_000;
const MAX_PLY: i32 = 48;

/// The computer's move, or `None` if there is no legal one. `Level::Five` also serves as the hint.
pub fn choose_antichess(position: &Antichess, level: Level, seed: u64) -> Option<Move> {
    let (mut search, max_depth) = match level {
        Level::One => (Search { horizon: 1, nodes_left: 1_000 }, 1),
        Level::Two => (Search { horizon: 3, nodes_left: 2_000 }, 1),
        Level::Three => (Search { horizon: 6, nodes_left: 5_000 }, 2),
        Level::Four => (Search { horizon: MAX_PLY, nodes_left: 20_000 }, 3),
        Level::Five => (Search { horizon: MAX_PLY, nodes_left: 100_000 }, MAX_PLY),
    };
    let mut rng = dice(seed, repetitions::key(position));
    let mut roots = position.legal_moves();
    // The first of equally good moves is kept, so this varies the play.
    roots.sort_by_cached_key(|_| rng.u32(..));
    if roots.len() > 1 {
        bring_best_first(&mut roots, max_depth, -WIN, is_decided, |m, depth, best| {
            Some(-search.node(&played(position, m), depth, 1, -WIN, -best)?)
        });
    }
    roots.first().copied()
}

fn is_decided(score: i32) -> bool {
    score.abs() >= WIN - MAX_PLY
}

/// Its methods return `None` once the nodes have run out.
struct Search {
    /// The plies that it sees, even along forced captures.
    horizon: i32,
    nodes_left: u32,
}

impl Search {
    fn node(&mut self, position: &Antichess, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let moves = position.legal_moves();
        let Some(first) = moves.first() else { return Some(WIN - ply) };
        if position.halfmoves() >= FIFTY_MOVES || position.is_insufficient_material() {
            return Some(0);
        }
        // Captures are compulsory and few, so they are followed past the depth; a single move costs no depth at all.
        if ply >= self.horizon || (depth <= 0 && !first.is_capture()) {
            return Some(evaluate(position));
        }
        let depth = depth - i32::from(moves.len() > 1);
        for &candidate in &moves {
            alpha = alpha.max(-self.node(&played(position, candidate), depth, ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

/// The count of pieces alone: at these depths a term for mobility only makes the play worse.
fn evaluate(position: &Antichess) -> i32 {
    position.them().count() as i32 - position.us().count() as i32
}
