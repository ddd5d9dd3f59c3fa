//! The three faces, measured and drawn by SDL_ttf.

use super::line::{bytes_of, printable};
use crate::layout::Measure;
use crate::layout::frame::Face;
use sdl2::pixels::Color;
use sdl2::rwops::RWops;
use sdl2::ttf::{Font, Hinting, Sdl2TtfContext};
use shakki_art::image::Stencil;
use std::cell::RefCell;
use std::collections::HashMap;

/// Resizing a window asks for ever new sizes, so the open fonts are limited, as are the widths that each remembers.
const MOST_FONTS: usize = 32;
const MOST_WIDTHS: usize = 1500;

struct OpenFont {
    font: Font<'static, 'static>,
    widths: HashMap<String, u32>,
}

pub struct Fonts {
    context: &'static Sdl2TtfContext,
    open: RefCell<HashMap<(Face, u16), OpenFont>>,
}

impl Fonts {
    pub fn new() -> Result<Fonts, String> {
        // Every font borrows the context, which lives as long as the program.
        let context = Box::leak(Box::new(sdl2::ttf::init()?));
        Ok(Fonts { context, open: RefCell::default() })
    }

    fn with<T: Default>(&self, face: Face, size: u16, work: impl FnOnce(&mut OpenFont) -> T) -> T {
        let mut open = self.open.borrow_mut();
        if !open.contains_key(&(face, size)) {
            let mut font = match RWops::from_bytes(bytes_of(face))
                .and_then(|data| self.context.load_font_from_rwops(data, size))
            {
                Ok(font) => font,
                Err(error) => {
                    log::error!("cannot open a font at size {size}: {error}");
                    return T::default();
                }
            };
            font.set_hinting(Hinting::Light);
            if open.len() >= MOST_FONTS {
                open.clear();
            }
            open.insert((face, size), OpenFont { font, widths: HashMap::new() });
        }
        open.get_mut(&(face, size)).map(work).unwrap_or_default()
    }

    /// One line, and the distance from its top to its baseline.
    pub fn render(&self, text: &str, face: Face, size: u16) -> (Stencil, i32) {
        let rendered = self.with(face, size, |open| {
            // Each pixel is an index to 256 shades between the two colours.
            let surface = open.font.render(&printable(text)).shaded(Color::WHITE, Color::BLACK).ok()?;
            let (width, height) = (surface.width() as usize, surface.height() as usize);
            let rows = surface.without_lock()?.chunks(surface.pitch() as usize);
            let coverage = rows.map(|row| &row[..width]).collect::<Vec<_>>().concat();
            Some((Stencil { width, height, coverage }, open.font.ascent()))
        });
        rendered.unwrap_or_default()
    }

    #[cfg(test)]
    pub fn family(&self, face: Face) -> Option<String> {
        self.with(face, 32, |open| open.font.face_family_name())
    }
}

impl Measure for Fonts {
    fn width(&self, text: &str, face: Face, size: u16) -> u32 {
        self.with(face, size, |open| {
            if let Some(&width) = open.widths.get(text) {
                return width;
            }
            if open.widths.len() >= MOST_WIDTHS {
                open.widths.clear();
            }
            let width = open.font.size_of(&printable(text)).map_or(0, |(width, _)| width);
            open.widths.insert(text.into(), width);
            width
        })
    }

    fn has_glyphs(&self, text: &str, face: Face) -> bool {
        // SDL_ttf's lookup takes 16 bits, and no face here has anything beyond them.
        let has = |font: &Font, letter: char| letter <= '\u{FFFF}' && font.find_glyph(letter).is_some();
        text.is_ascii()
            || self.with(face, 32, |open| text.chars().all(|letter| letter.is_ascii() || has(&open.font, letter)))
    }
}
