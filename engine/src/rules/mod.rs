//! What the Laws say: legal moves, why a move is refused, how a game ends, and the clocks.

pub mod clock;
mod dead;
pub mod diagram;
pub mod history;
pub mod notation;
pub mod position;
pub mod refusal;
pub mod small_game;
pub mod way;

#[cfg(test)]
mod properties;
