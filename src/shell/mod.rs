//! What any run on a desktop or a TV needs: the window, the loop, config, files, sound, speech and threads.

pub mod atomic;
pub mod attendant;
mod audio;
pub mod child;
pub mod clock;
pub mod config;
mod controls;
pub mod disc_source;
mod display;
pub mod faults;
pub mod folder;
pub mod folder_scan;
mod heap;
mod jobs;
pub mod loading;
pub mod machine;
mod mailbox;
mod main_loop;
pub mod office;
mod ordinary;
mod session;
mod session_thread;
pub mod sound;
mod speech;
pub mod staging;
pub mod store;
pub mod turn;
mod voices;
mod window;
#[cfg(windows)]
mod windows_voice;

pub use main_loop::{Run, play};
pub use session::Setup;
