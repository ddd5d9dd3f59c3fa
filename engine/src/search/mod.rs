//! The alpha-beta search: how a position stands, and the line that shows why.
//!
//! Every search is limited by nodes and never by time, so it answers alike on any machine.

mod alpha_beta;
mod analysis;
pub(crate) mod eval;
mod lines;
pub mod material;
mod order;
pub(crate) mod repetitions;
mod score;
mod table;
pub mod tuned;

pub(crate) use self::alpha_beta::Search;
pub use self::analysis::{Analysis, analyse, appraise};
pub use self::eval::evaluate as plain_evaluation;
pub use self::score::winning_chances;
