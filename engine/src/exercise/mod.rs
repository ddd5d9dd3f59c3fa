//! A position and a goal, and the judge of every move that is asked for outside a game.
//!
//! A new goal is a variant of `Goal` and a file that implements `Judge`.

mod goal;
mod judge;
mod last_move;
mod lose_all;
mod mating;
mod recall;
mod tactic;
mod task;
#[cfg(test)]
mod tests;

pub use goal::{Exercise, Goal};
pub use judge::{Brief, Miss, Outcome, Plan, Reason, Refutation};
pub use last_move::LastMove;
pub use lose_all::LoseAll;
pub use mating::{Mating, PUZZLE_NODES};
pub use recall::{Guess, Recall};
pub use tactic::{Aim, Tactic};
pub use task::Task;
