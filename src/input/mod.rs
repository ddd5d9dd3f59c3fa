//! Keyboards, gamepads and remotes, turned into buttons.

#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has its devices read directly"))]

pub mod bindings;
pub mod keyboard;
mod news;
pub mod pads;
#[cfg(target_os = "linux")]
pub mod remotes;
pub mod repeat;

pub use news::News;
