//! Keyboards and gamepads, turned into buttons.

pub mod keyboard;
pub mod pads;
pub mod repeat;

use crate::scene::Button;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Pressed(Button),
    Released(Button),
}
