//! The layout's colours as pixels.

use crate::layout::palette::Colour;
use shakki_art::image::Pixel;

pub fn premultiplied(colour: Colour) -> Pixel {
    let [red, green, blue, alpha] = colour.to_be_bytes();
    [blue, green, red, 255].map(|channel| (u32::from(channel) * u32::from(alpha) / 255) as u8)
}
