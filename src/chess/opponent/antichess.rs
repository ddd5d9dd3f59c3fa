//! The opponent at Antichess, where the side with no move left wins.

use shakmaty::{Move, Position, variant::Antichess};

use super::{Level, dice, history};

const WIN: i32 = 30_000;
const MAX_PLY: i32 = 48;
/// What each piece still to be lost costs.
const PIECE: i32 = 12;
/// What each square that a side's pieces reach is worth: a side with few moves is the one that gets forced.
const SQUARE: i32 = 4;

/// The computer's move, or `None` if there is no legal one. `Level::Five` also serves as the hint.
pub fn choose_antichess(position: &Antichess, level: Level, seed: u64) -> Option<Move> {
    // The plies that it sees, how many of them it looks at when nothing is forced, its nodes, and its whim.
    let (horizon, max_depth, nodes, whim) = match level {
        Level::One => (1, 1, 1_000, 200),
        Level::Two => (3, 1, 2_000, 80),
        Level::Three => (7, 2, 5_000, 40),
        Level::Four => (MAX_PLY, 3, 20_000, 20),
        Level::Five => (MAX_PLY, MAX_PLY, 150_000, 6),
    };
    let mut rng = dice(seed, history::key(position));
    let mut roots: Vec<(Move, i32)> = position.legal_moves().iter().map(|&root| (root, rng.i32(0..=whim))).collect();
    if roots.len() > 1 {
        let mut search = Search { horizon, nodes_left: nodes };
        for depth in 1..=max_depth {
            if search.bring_best_first(position, &mut roots, depth).is_none_or(is_decided) {
                break;
            }
        }
    }
    roots.first().map(|&(best, _)| best)
}

fn is_decided(score: i32) -> bool {
    score.abs() >= WIN - MAX_PLY
}

/// Its methods return `None` once the nodes have run out.
struct Search {
    horizon: i32,
    nodes_left: u32,
}

impl Search {
    fn bring_best_first(&mut self, position: &Antichess, roots: &mut [(Move, i32)], depth: i32) -> Option<i32> {
        let mut alpha = -WIN;
        for index in 0..roots.len() {
            let (candidate, favour) = roots[index];
            let bar = if is_decided(alpha) { alpha } else { alpha - favour };
            let score = -self.node(&history::after(position, candidate), depth - 1, 1, -WIN, -bar)?;
            if score > bar {
                alpha = if is_decided(score) { score } else { score + favour };
                roots[..=index].rotate_right(1);
            }
        }
        Some(alpha)
    }

    fn node(&mut self, position: &Antichess, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let moves = position.legal_moves();
        let Some(first) = moves.first() else { return Some(WIN - ply) };
        if position.halfmoves() >= 100 || position.is_insufficient_material() {
            return Some(0);
        }
        // Captures are compulsory and few, so they are followed past the depth; a single move costs no depth at all.
        if ply >= self.horizon || (depth <= 0 && !first.is_capture()) {
            return Some(evaluate(position));
        }
        let depth = depth - i32::from(moves.len() > 1);
        for &candidate in &moves {
            alpha = alpha.max(-self.node(&history::after(position, candidate), depth, ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

fn evaluate(position: &Antichess) -> i32 {
    let board = position.board();
    let freedom = |square| SQUARE * board.attacks_from(square).without(board.occupied()).count() as i32 - PIECE;
    position.us().into_iter().map(freedom).sum::<i32>() - position.them().into_iter().map(freedom).sum::<i32>()
}
