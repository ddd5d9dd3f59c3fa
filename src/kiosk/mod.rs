//! Everything round the player that touches the machine: the window, the loop, threads, sound and files.

pub mod atomic;
mod caretaker;
mod cec;
mod child;
pub mod config;
mod controls;
mod display;
mod fade;
pub mod folder;
mod heap;
mod hours;
mod mailbox;
mod main_loop;
mod session;
pub mod shelf;
mod sound;
mod speech;
pub mod stats;
pub mod store;
mod survey;
mod watchdog;

pub use main_loop::{Setup, play};
