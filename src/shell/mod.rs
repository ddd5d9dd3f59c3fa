//! What any run on a desktop or a TV needs: the window, the loop, config, files, sound, speech and threads.

pub mod atomic;
pub mod child;
pub mod config;
mod controls;
pub mod disc_source;
mod display;
mod fade;
pub mod folder;
mod folder_scan;
mod heap;
mod mailbox;
mod main_loop;
mod session;
mod sound;
mod speech;
pub mod store;

pub use main_loop::{Setup, play};
