//! Everything round the player that touches the machine: the window, the loop, threads and saved files.

mod display;
pub mod folder;
mod main_loop;
pub mod store;

pub use main_loop::play;
