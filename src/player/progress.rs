//! What the viewer has solved.

use crate::disc::PuzzleSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Puzzles by their list and id, which outlast any change of order.
    pub solved: BTreeSet<String>,
}

impl Progress {
    pub fn solved_in(&self, set: &PuzzleSet) -> usize {
        set.puzzles.iter().filter(|puzzle| self.solved.contains(&puzzle.key)).count()
    }
}
