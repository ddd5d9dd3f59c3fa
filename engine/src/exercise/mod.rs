//! A position and a goal, and the judge of every move that is asked for outside a game.
//!
//! A new goal is a variant of `Goal` and a file that implements `Judge`.

mod find;
mod goal;
mod improve;
mod judge;
mod last_move;
mod lose_all;
mod mating;
mod play_out;
mod recall;
mod tactic;
mod task;
#[cfg(test)]
mod tests;

pub use find::Find;
pub use goal::{Exercise, Goal};
pub use improve::Improve;
pub use judge::{Brief, Miss, Outcome, Plan, Reason, Refutation, Resource};
pub use last_move::LastMove;
pub use lose_all::LoseAll;
pub use mating::{Mating, PUZZLE_NODES};
pub use play_out::{PlayOut, Purpose};
pub use recall::{Guess, Recall};
pub use tactic::{Aim, Tactic};
pub use task::Task;
