//! Pictures and sounds as plain data, for any shell.

pub mod clip;
pub mod cues;
pub mod photo;
