//! Scores are in centipawns for the side to move.

use shakmaty::{Chess, Position};

/// A mate scores this, less the plies that it takes.
pub const MATE: i32 = 30_000;
pub const INFINITY: i32 = MATE + 1_000;
pub const MAX_PLY: usize = 64;

pub fn is_mate(score: i32) -> bool {
    score.abs() >= MATE - MAX_PLY as i32
}

/// Moves the point from which a mate is counted.
pub fn nearer_by(plies: i32, score: i32) -> i32 {
    if is_mate(score) { score + score.signum() * plies } else { score }
}

pub fn score_without_moves(position: &Chess, ply: usize) -> i32 {
    if position.is_check() { ply as i32 - MATE } else { 0 }
}

/// The chances, from 0 to 100, of the side that stands that well. Mistakes are measured in these points.
pub fn winning_chances(centipawns: i32) -> f32 {
    100.0 / (1.0 + (-0.00368 * centipawns as f32).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_run_from_a_lost_game_to_a_won_one() {
        let chances = [-MATE, -300, 0, 100, MATE].map(|score| winning_chances(score).round());
        assert_eq!(chances, [0.0, 25.0, 50.0, 59.0, 100.0]);
    }
}
