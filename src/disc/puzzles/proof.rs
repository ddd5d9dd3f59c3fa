//! Whether a puzzle has the mate that it claims.

use super::puzzle::Puzzle;
use crate::disc::problem::{Problem, SourceFile};
use engine::exercise::PUZZLE_NODES;
use engine::mate::{LONGEST_MATE, Prover};
use engine::rules::notation::side_name;
use shakmaty::Position;

/// How much longer than its claim a false puzzle's mate is looked for.
const FURTHER: u8 = 2;
/// Enough for nearly any mate in three, and no wait that a viewer would notice.
const QUICK_NODES: u64 = 50_000;

impl Puzzle {
    /// By a quick search. What that cannot settle gets the benefit of the doubt.
    pub fn is_false(&self) -> bool {
        self.mate.is_some_and(|claim| matches!(Prover::new(QUICK_NODES).shortest(&self.position, claim), Ok(None)))
    }

    pub fn disproof(&self, file: &SourceFile) -> Option<Problem> {
        let (claim, [at_position, at_claim]) = (self.mate?, self.spans.clone());
        if claim > LONGEST_MATE {
            return Some(
                file.problem(at_claim, format!("a mate may take at most {LONGEST_MATE} moves, and this says {claim}")),
            );
        }
        let mut prover = Prover::new(PUZZLE_NODES);
        // Finding all keys judges every first move, as the player must be able to.
        let cause = match prover.keys(&self.position, claim) {
            Ok(keys) if keys.is_empty() => match prover.shortest(&self.position, claim + FURTHER) {
                Ok(Some(mate)) => format!("there is no mate in {claim} here; did you mean `mate = {}`?", mate.moves),
                _ => format!("there is no mate in {claim} here, with {} to move", side_name(self.position.turn())),
            },
            Ok(_) => return None,
            Err(_) => format!("this mate in {claim} is too deep to be judged while the viewer waits"),
        };
        Some(file.problem(at_position, cause))
    }
}
