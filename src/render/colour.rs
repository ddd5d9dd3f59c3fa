//! The layout's colours as pixels.

use crate::layout::palette::Colour;
use shakki_art::image::Pixel;

pub fn premultiplied(colour: Colour, coverage: u8) -> Pixel {
    let [red, green, blue, alpha] = colour.to_be_bytes();
    let alpha = u32::from(alpha) * u32::from(coverage) / 255;
    [blue, green, red, 255].map(|channel| (u32::from(channel) * alpha / 255) as u8)
}
