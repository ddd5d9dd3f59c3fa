//! The art of shakki: the baked board and pieces, the flat symbols, the fonts, and the pixel loops that place them.
//!
//! This crate is a part of the player and promises no stable API.

pub mod wall;

pub use shakki_pixels::{camera, image, math, sprite};

use image::{Area, Image};
use sprite::Sprite;
use std::borrow::Cow;
use std::sync::LazyLock;

pub static SANS: &[u8] = notosans::REGULAR_TTF;
pub static BOLD: &[u8] = notosans::BOLD_TTF;
pub static SERIF: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/serif.otf"));

/// A piece's flat symbol, in a unit square with y down.
pub struct Symbol {
    /// Closed outlines, each filled and then stroked.
    pub shapes: &'static [&'static [(f32, f32)]],
    /// Open strokes in the detail colour.
    pub lines: &'static [&'static [(f32, f32)]],
    /// Closed outlines filled with the detail colour.
    pub dots: &'static [&'static [(f32, f32)]],
}

/// Native art stays in the program's file until it is drawn.
#[cfg(not(target_family = "wasm"))]
fn unpacked(bytes: &'static [u8]) -> Cow<'static, [u8]> {
    Cow::Borrowed(bytes)
}

/// Undoes the build script's `packed`.
#[cfg(target_family = "wasm")]
fn unpacked(bytes: &'static [u8]) -> Cow<'static, [u8]> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().expect("the build script wrote it");
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    reader.next_frame(&mut pixels).expect("the build script wrote it");
    for pixel in pixels.as_chunks_mut().0 {
        let [blue, green, red, alpha] = *pixel;
        *pixel = [blue.wrapping_add(green), green, red.wrapping_add(green), alpha].map(|third| 3 * third);
    }
    Cow::Owned(pixels)
}

fn baked(size: (usize, usize), anchor: (f32, f32), scale: f32, bytes: &'static [u8]) -> Sprite {
    Sprite { image: Image { width: size.0, height: size.1, bytes: unpacked(bytes) }, anchor, scale }
}

// STAGE, STILL_LIFE, and BODIES, BODY_AREAS, GROUNDS and SYMBOLS in the order pawn, knight, bishop, rook, queen, king, White first.
include!(concat!(env!("OUT_DIR"), "/baked.rs"));
