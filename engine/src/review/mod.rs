//! Going over a game: which moves decided it, and why. The hints and the coach say the same things during one.

mod advice;
mod assess;
mod finding;
mod moments;
mod standpoint;
#[cfg(test)]
mod tests;
mod topic;

pub use advice::{Advice, Tip, advise, tip, warning};
pub use assess::{assess, skim};
pub use finding::{Cause, Finding, Grade, Slip};
pub use moments::Assessment;
pub use topic::Topic;
