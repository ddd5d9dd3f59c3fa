//! What any run on a desktop or a TV needs: the window, the loop, config, files, sound, speech and threads.

pub mod atomic;
pub mod child;
pub mod config;
mod controls;
mod display;
mod fade;
pub mod folder;
mod heap;
mod mailbox;
mod main_loop;
mod session;
pub mod shelf;
mod sound;
mod speech;
pub mod store;
mod survey;

pub use main_loop::{Setup, play};
