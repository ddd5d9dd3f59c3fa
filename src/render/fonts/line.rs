//! What both ways of drawing a line of text share.

use crate::layout::frame::Face;

pub fn bytes_of(face: Face) -> &'static [u8] {
    match face {
        Face::Serif => shakki_art::SERIF,
        Face::Sans => shakki_art::SANS,
        Face::Bold => shakki_art::BOLD,
    }
}

/// SDL_ttf panics on a NUL, and other control characters would be drawn as boxes.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
