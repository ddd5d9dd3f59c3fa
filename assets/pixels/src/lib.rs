//! The vectors, camera and pixel loops that shakki's art shares with its bake. It promises no stable API.

pub mod camera;
pub mod image;
pub mod math;
pub mod sprite;
pub mod wide;
