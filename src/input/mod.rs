//! Keyboards, gamepads and remotes, turned into buttons.

pub mod bindings;
pub mod keyboard;
mod news;
pub mod pads;
#[cfg(target_os = "linux")]
pub mod remotes;
pub mod repeat;

pub use news::News;
