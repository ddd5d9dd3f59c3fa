//! The three faces, shaped by rustybuzz and filled by tiny-skia.

use super::line::{bytes_of, printable};
use crate::layout::Measure;
use crate::layout::frame::Face;
use rustybuzz::{Direction, ShapePlan, UnicodeBuffer, script};
use shakki_art::image::Stencil;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};
use ttf_parser::{GlyphId, OutlineBuilder};

const MOST_LINES: usize = 4000;

/// Each glyph with its place, and the line's advance, in the font's own units.
struct Shaped {
    glyphs: Vec<(GlyphId, (i32, i32))>,
    advance: i32,
}

struct OpenFace {
    face: rustybuzz::Face<'static>,
    plan: ShapePlan,
    lines: RefCell<HashMap<String, Rc<Shaped>>>,
}

pub struct Fonts([OpenFace; 3]);

/// Collects outlines that are moved to their places.
struct Tracer(PathBuilder, (f32, f32));

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x + self.1.0, y + self.1.1);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x + self.1.0, y + self.1.1);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (right, up) = self.1;
        self.0.quad_to(x1 + right, y1 + up, x + right, y + up);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (right, up) = self.1;
        self.0.cubic_to(x1 + right, y1 + up, x2 + right, y2 + up, x + right, y + up);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

impl OpenFace {
    fn new(face: Face) -> Result<OpenFace, String> {
        let face = rustybuzz::Face::from_slice(bytes_of(face), 0).ok_or("a font is damaged")?;
        let plan = ShapePlan::new(&face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
        Ok(OpenFace { face, plan, lines: RefCell::default() })
    }

    fn scale(&self, size: u16) -> f32 {
        f32::from(size) / self.face.units_per_em() as f32
    }

    fn shape(&self, text: &str) -> Rc<Shaped> {
        let mut lines = self.lines.borrow_mut();
        if let Some(known) = lines.get(text) {
            return Rc::clone(known);
        }
        if lines.len() >= MOST_LINES {
            lines.clear();
        }
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&printable(text));
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(script::LATIN);
        let (glyphs, mut line) =
            (rustybuzz::shape_with_plan(&self.face, &self.plan, buffer), Shaped { glyphs: Vec::new(), advance: 0 });
        for (glyph, place) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            line.glyphs.push((GlyphId(glyph.glyph_id as u16), (line.advance + place.x_offset, place.y_offset)));
            line.advance += place.x_advance;
        }
        Rc::clone(lines.entry(text.into()).or_insert(Rc::new(line)))
    }

    fn coverage(&self, text: &str, size: u16, ascent: f32) -> Option<Mask> {
        let (scale, mut tracer) = (self.scale(size), Tracer(PathBuilder::new(), (0.0, 0.0)));
        for &(glyph, (x, y)) in &self.shape(text).glyphs {
            tracer.1 = (x as f32, y as f32);
            self.face.outline_glyph(glyph, &mut tracer);
        }
        let path = tracer.0.finish()?;
        // A j or an f may reach to the left of its place.
        let left = (path.bounds().left() * scale).floor().min(0.0);
        let (right, descent) = (path.bounds().right() * scale, -f32::from(self.face.descender()) * scale);
        let mut mask = Mask::new((right - left).ceil() as u32, (ascent + descent).ceil() as u32)?;
        mask.fill_path(&path, FillRule::Winding, true, Transform::from_row(scale, 0.0, 0.0, -scale, -left, ascent));
        Some(mask)
    }
}

impl Fonts {
    pub fn new() -> Result<Fonts, String> {
        Ok(Fonts([OpenFace::new(Face::Serif)?, OpenFace::new(Face::Sans)?, OpenFace::new(Face::Bold)?]))
    }

    /// One line, and the distance from its top to its baseline.
    pub fn render(&self, text: &str, face: Face, size: u16) -> (Stencil, i32) {
        let open = &self.0[face as usize];
        let ascent = (f32::from(open.face.ascender()) * open.scale(size)).ceil();
        let Some(mask) = open.coverage(text, size, ascent) else { return Default::default() };
        let (width, height) = (mask.width() as usize, mask.height() as usize);
        (Stencil { width, height, coverage: mask.data().to_vec() }, ascent as i32)
    }
}

impl Measure for Fonts {
    /// Rounded down, so that what fits in the native program fits here.
    fn width(&self, text: &str, face: Face, size: u16) -> u32 {
        let open = &self.0[face as usize];
        (open.shape(text).advance as f32 * open.scale(size)) as u32
    }

    fn has_glyphs(&self, text: &str, face: Face) -> bool {
        text.chars().all(|letter| letter.is_ascii() || self.0[face as usize].face.glyph_index(letter).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::fonts::sdl;

    #[test]
    fn a_line_is_as_wide_and_as_dark_as_in_the_native_program() {
        let (own, native) = (Fonts::new().unwrap(), sdl::Fonts::new().unwrap());
        let ink = |(line, _): (Stencil, i32)| line.coverage.into_iter().map(f32::from).sum::<f32>();
        for face in [Face::Serif, Face::Sans, Face::Bold] {
            for (text, size) in [("Tervetuloa! Yö, åska ja AVAIN.", 26), ("The office of José Raúl, 1.e4", 48)] {
                let (width, native_width) = (own.width(text, face, size), native.width(text, face, size));
                assert!((native_width - 3..=native_width).contains(&width), "{face:?} {text}: {width}, {native_width}");
                let darkness = ink(own.render(text, face, size)) / ink(native.render(text, face, size));
                assert!((0.9..1.1).contains(&darkness), "{face:?} {text}: {darkness}");
            }
        }
    }
}
