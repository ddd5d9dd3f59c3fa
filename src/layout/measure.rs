//! The fonts, as far as the layout knows them.

use super::frame::Face;

/// What the layout needs to know about the fonts.
pub trait Measure {
    /// In pixels, at a size in pixels.
    fn width(&self, text: &str, face: Face, size: u16) -> u32;

    fn has_glyphs(&self, text: &str, face: Face) -> bool;
}
