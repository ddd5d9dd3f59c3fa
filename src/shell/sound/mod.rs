//! Sounds, and the card that plays them.

mod card;
mod clip;
pub mod cues;
pub mod decode;
pub mod outputs;

pub use card::{Sound, Track};
pub use clip::Clip;
