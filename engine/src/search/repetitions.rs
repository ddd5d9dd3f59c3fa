//! The positions that have been on the board, for seeing a repetition coming.

use crate::rules::history::FIFTY_MOVES;
use crate::rules::position::played;
use shakmaty::{Chess, EnPassantMode, Move, Position, zobrist::Zobrist64};

pub fn key(position: &impl Position) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

/// The position after a move and its key, updated from `old_key` where that is possible.
pub fn after_with_key(position: &Chess, old_key: u64, m: Move) -> (Chess, u64) {
    let next = played(position, m);
    let updated = position.update_zobrist_hash(Zobrist64(old_key), m, EnPassantMode::Legal);
    let new_key = updated.map_or_else(|| key(&next), |hash| hash.0);
    (next, new_key)
}

/// The keys of a game so far, oldest first.
pub struct Repetitions(Vec<u64>);

impl Repetitions {
    pub fn new(position: &Chess, earlier: &[Chess]) -> Repetitions {
        // Nothing before the last capture or pawn move can come again.
        let first = earlier.len().saturating_sub(position.halfmoves() as usize);
        Repetitions(earlier[first..].iter().chain([position]).map(key).collect())
    }

    pub fn push(&mut self, key: u64) {
        self.0.push(key);
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// Whether the next position is drawn by rule, or is a repetition, which could as well be repeated again.
    pub fn is_draw(&self, next: &Chess, key: u64) -> bool {
        self.0.iter().rev().take(next.halfmoves() as usize).any(|&seen| seen == key)
            || (next.halfmoves() >= FIFTY_MOVES && !next.is_checkmate())
            || next.is_insufficient_material()
    }
}
