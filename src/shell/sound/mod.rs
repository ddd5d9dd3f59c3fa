//! Sounds, and the card that plays them.

mod card;
pub mod decode;
pub mod outputs;

pub use crate::media::clip::Clip;
pub use card::{Sound, Track};
