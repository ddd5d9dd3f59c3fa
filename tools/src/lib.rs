//! What the tools share.

pub mod board;
pub mod entry;
pub mod looks;
pub mod openings;
pub mod uci;
