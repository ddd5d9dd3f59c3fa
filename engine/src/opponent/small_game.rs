//! The opponent at the small games that have pieces in them.

use super::deepening::bring_best_first;
use super::dice::dice;
use super::level::Level;
use crate::rules::diagram::Diagram;
use crate::rules::small_game::Ending;
use crate::search::material;
use shakmaty::{Color, Move, Role};

const WIN: i32 = 10_000;

/// How many plies a level looks ahead, the nodes that it may use, and how often in a hundred moves it does not look.
fn manner(level: Level) -> (i32, u32, u32) {
    match level {
        Level::One => (1, 1_000, 40),
        Level::Two => (2, 3_000, 25),
        Level::Three => (3, 10_000, 5),
        Level::Four => (5, 40_000, 0),
        Level::Five => (12, 150_000, 0),
    }
}

/// The computer's move, or `None` if it has none. `Level::Five` also serves as the hint.
pub fn choose_small_move(diagram: &Diagram, level: Level, seed: u64) -> Option<Move> {
    let (deepest, mut nodes_left, lapses) = manner(level);
    let (mut rng, mut moves) = (dice(seed, diagram.board.occupied().0), diagram.legal_moves());
    crate::chance::shuffle(&mut rng, &mut moves);
    if rng.u32(..100) >= lapses {
        let score = |m, depth, best: i32| Some(-search(&after(diagram, m), depth, -2 * WIN, -best, &mut nodes_left)?);
        bring_best_first(&mut moves, deepest, -2 * WIN, |best| best.abs() > WIN / 2, score);
    }
    moves.first().copied()
}

fn after(diagram: &Diagram, m: Move) -> Diagram {
    let mut next = diagram.clone();
    next.play(m);
    next
}

fn search(diagram: &Diagram, depth: i32, mut alpha: i32, beta: i32, nodes_left: &mut u32) -> Option<i32> {
    *nodes_left = nodes_left.checked_sub(1)?;
    match diagram.ending() {
        Some(Ending::Stuck | Ending::NoCapture) => return Some(0),
        Some(_) => return Some(-WIN - depth),
        None if depth <= 0 => return Some(evaluate(diagram)),
        None => {}
    }
    let mut moves = diagram.legal_moves();
    moves.sort_by_key(|&m| -material::gain(m));
    for m in moves {
        alpha = alpha.max(-search(&after(diagram, m), depth - 1, -beta, -alpha, nodes_left)?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}

/// A pawn is worth more with every step, and a knight with every square that it can safely go to.
fn evaluate(diagram: &Diagram) -> i32 {
    let (board, turn) = (&diagram.board, diagram.mover().unwrap_or(Color::White));
    let worth = |(square, piece): (shakmaty::Square, shakmaty::Piece)| {
        let is_safe = |&to: &shakmaty::Square| board.attacks_to(to, !piece.color, board.occupied()).is_empty();
        let worth = match piece.role {
            Role::Pawn => 100 + 3 * i32::from(piece.color.relative_rank(square.rank())).pow(2),
            Role::Knight => 15 * board.attacks_from(square).into_iter().filter(is_safe).count() as i32,
            _ => board.attacks_from(square).count() as i32,
        };
        if piece.color == turn { worth } else { -worth }
    };
    board.iter().map(worth).sum()
}
