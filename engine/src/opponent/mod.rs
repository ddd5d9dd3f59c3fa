//! The computer opponent, its hints and the coach.
//!
//! Every search is limited by nodes and never by time, so one seed always gives one answer.

mod antichess;
mod book;
mod coach;
mod deepening;
mod dice;
mod level;
mod novice;
mod pawn_game;
mod small_game;
#[cfg(test)]
mod tests;

use std::time::Duration;

use fastrand::Rng;
use shakmaty::{Chess, Move, Position, Role};

use self::dice::dice;
use self::novice::Novice;
pub use self::{
    antichess::choose_antichess,
    coach::{Warning, coach},
    level::{Level, Rung},
    pawn_game::choose_pawn_move,
    small_game::choose_small_move,
};
use crate::search::repetitions::{self, Repetitions};
use crate::search::{Search, eval, material};
pub use book::main_line;

impl Level {
    fn style(self, rng: &mut Rng) -> Style {
        match self {
            Level::One => Style::Glance(Novice::BEGINNER),
            Level::Two => Style::Glance(Novice::IMPROVER),
            // Without lapses, the step up from the second level would be too steep.
            Level::Three if rng.u32(..4) == 0 => Style::Glance(Novice::IMPROVER),
            Level::Three => Style::Calculate { nodes: 400, whim: 100 },
            Level::Four => Style::Calculate { nodes: 2_500, whim: 40 },
            Level::Five => Style::Calculate { nodes: FULL_NODES, whim: 4 },
        }
    }

    /// For how many moves of a game the level remembers its openings.
    fn book_moves(self) -> u32 {
        match self {
            Level::One => 1,
            Level::Two => 2,
            Level::Three => 3,
            Level::Four | Level::Five => u32::MAX,
        }
    }
}

enum Style {
    Glance(Novice),
    /// A search that favours each move by a random amount of up to `whim` centipawns.
    Calculate {
        nodes: u32,
        whim: i32,
    },
}

const FULL_NODES: u32 = 40_000;
/// Enough to mate with a rook well inside fifty moves.
const FINISHING_NODES: u32 = 8_000;
/// What a slow Raspberry Pi searches, for turning time on the clock into nodes.
const SLOW_NODES_A_MILLISECOND: u128 = 100;
/// A move may use one part in this many of the time left.
const CLOCK_SHARES: u128 = 40;
const FEWEST_NODES: u32 = 300;

/// The computer's move, or `None` if there is no legal one.
///
/// `earlier` are the game's earlier positions, oldest first; `time_left` is the mover's clock, if any.
pub fn choose(
    position: &Chess,
    earlier: &[Chess],
    level: Level,
    time_left: Option<Duration>,
    seed: u64,
) -> Option<Move> {
    let mut rng = dice(seed, repetitions::key(position));
    if position.fullmoves().get() <= level.book_moves()
        && let Some(known) = book::pick(position, &mut rng)
    {
        return Some(known);
    }

    let repetitions = Repetitions::new(position, earlier);
    let (nodes, whim) = match level.style(&mut rng) {
        Style::Glance(_) if is_time_to_finish(position) => (FINISHING_NODES, 0),
        Style::Calculate { nodes, .. } if is_time_to_finish(position) => (nodes.max(FINISHING_NODES), 0),
        Style::Glance(novice) => return novice.choose(position, &repetitions, &mut rng),
        Style::Calculate { nodes, whim } => (nodes, whim),
    };
    Search::new(eval::evaluate, repetitions, affordable(nodes, time_left)).best_move(position, || rng.i32(0..=whim))
}

/// A good move to show the viewer: the top level's search, with nothing left to chance.
pub fn hint(position: &Chess, earlier: &[Chess]) -> Option<Move> {
    Search::new(eval::evaluate, Repetitions::new(position, earlier), FULL_NODES).best_move(position, || 0)
}

fn affordable(nodes: u32, time_left: Option<Duration>) -> u32 {
    let allowed = time_left.map_or(u128::MAX, |left| left.as_millis() * SLOW_NODES_A_MILLISECOND / CLOCK_SHARES);
    nodes.min(u32::try_from(allowed).unwrap_or(u32::MAX).max(FEWEST_NODES))
}

/// A lead alone is not enough: a child who has just lost the queen must still get chances. The easy levels play in
/// earnest only when the other side has next to nothing left, or when the game has begun to drag.
fn is_time_to_finish(position: &Chess) -> bool {
    let lead = material::balance(position);
    let their_pieces = material::pieces(position.board(), !position.turn());
    let is_bare = !position.them().more_than_one();
    let drags = position.halfmoves() >= 30 || position.fullmoves().get() > 60;
    is_bare || (lead >= 4 * material::value(Role::Pawn) && (drags || their_pieces <= material::value(Role::Knight)))
}
