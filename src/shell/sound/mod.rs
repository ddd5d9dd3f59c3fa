//! Sounds, and the card that plays them.

mod card;
mod clip;
pub mod cues;
pub mod decode;

pub use card::{Sound, Track};
pub use clip::Clip;
