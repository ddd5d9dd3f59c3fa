//! Jobs and answers as bytes, for a worker that shares no memory with the player. Both ends are the same build, so this
//! is no stored format. serde would not do, since it knows neither shakmaty's moves nor its positions.

mod answers;
mod bytes;
mod chess;
mod jobs;

pub use bytes::{Wire, from_bytes, to_bytes};
