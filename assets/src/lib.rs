//! The art of shakki: the baked board and pieces, the flat symbols, the fonts, and the pixel loops that place them.
//!
//! This crate is a part of the player and promises no stable API.

pub mod wall;

pub use shakki_pixels::{camera, image, math, sprite};

use image::Image;
use sprite::Sprite;
use std::borrow::Cow;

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

const fn baked(size: (usize, usize), anchor: (f32, f32), scale: f32, bytes: &'static [u8]) -> Sprite {
    Sprite { image: Image { width: size.0, height: size.1, bytes: Cow::Borrowed(bytes) }, anchor, scale }
}

// STAGE, STILL_LIFE, and BODIES, GROUNDS and SYMBOLS in the order pawn, knight, bishop, rook, queen, king, White first.
include!(concat!(env!("OUT_DIR"), "/baked.rs"));
