//! The order in which a search tries moves: the sooner the best one comes, the more it can skip.

use shakmaty::{Chess, Color, Move, MoveList, Position};

use super::material;

const REMEMBERED: i32 = 4_000_000;
const GOOD_CAPTURE: i32 = 3_000_000;
const KILLER: i32 = 2_000_000;
const BAD_CAPTURE: i32 = -2_000_000;

pub fn is_quiet(candidate: Move) -> bool {
    !candidate.is_capture() && !candidate.is_promotion()
}

/// The biggest victim first, taken by the smallest piece.
pub fn capture_rank(capture: Move) -> i32 {
    material::gain(capture) - capture.role() as i32
}

pub fn loses_material(position: &Chess, candidate: Move) -> bool {
    material::gain(candidate) < material::value(candidate.role()) && material::exchange(position, candidate) < 0
}

/// Learns which quiet moves have been refuting others.
pub struct Order {
    /// The last two refutations at each ply.
    killers: Vec<[Option<Move>; 2]>,
    /// By colour, piece and destination.
    merit: [[[i32; 64]; 6]; 2],
}

impl Order {
    pub fn new(plies: usize) -> Order {
        Order { killers: vec![[None; 2]; plies], merit: [[[0; 64]; 6]; 2] }
    }

    pub fn sort(&mut self, position: &Chess, moves: &mut MoveList, remembered: Option<Move>, ply: usize) {
        // The cached sort is stable, so that ties fall alike on every platform.
        moves.sort_by_cached_key(|&candidate| {
            -if Some(candidate) == remembered {
                REMEMBERED
            } else if !is_quiet(candidate) {
                capture_rank(candidate) + if loses_material(position, candidate) { BAD_CAPTURE } else { GOOD_CAPTURE }
            } else if let Some(age) = self.killers[ply].iter().position(|&killer| killer == Some(candidate)) {
                KILLER - age as i32
            } else {
                *self.merit(position.turn(), candidate)
            }
        });
    }

    /// Notes that `refutation` worked where the moves `tried` before it did not.
    pub fn reward(&mut self, color: Color, refutation: Move, tried: &[Move], depth: i32, ply: usize) {
        if !is_quiet(refutation) {
            return;
        }
        let killers = &mut self.killers[ply];
        if killers[0] != Some(refutation) {
            *killers = [Some(refutation), killers[0]];
        }
        *self.merit(color, refutation) += depth * depth;
        for &failed in tried.iter().filter(|&&failed| is_quiet(failed)) {
            *self.merit(color, failed) -= depth * depth;
        }
    }

    fn merit(&mut self, color: Color, quiet: Move) -> &mut i32 {
        &mut self.merit[color as usize][quiet.role() as usize - 1][quiet.to().to_usize()]
    }
}
