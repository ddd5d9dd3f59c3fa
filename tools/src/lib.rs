//! The player's two searches, compiled for the tools: shakki's library keeps them private.

#[path = "../../src/chess/mate/mod.rs"]
pub mod mate;
#[path = "../../src/chess/opponent/mod.rs"]
pub mod opponent;
