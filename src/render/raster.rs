//! Turns one drawing into pixels.

use super::colour::premultiplied;
use super::fonts::Fonts;
use super::shape::Shape;
use crate::layout::frame::{Art, SUBPIXELS};
use crate::layout::pieces::sprite_index;
use shakki_art::image::{Area, Canvas, Image, Pixel, Stencil};

/// The tent filter's radius that keeps a sprite sharp.
pub const SHARP: f32 = 0.75;

pub enum Raster {
    /// With its corner's offset from the drawing's origin.
    Image((Image, (i32, i32))),
    Shape(Shape),
    /// With its height over the baseline.
    Text((Stencil, i32), Pixel),
    Fill((usize, usize), Pixel),
}

impl Raster {
    pub fn of(art: &Art, fonts: &Fonts) -> Raster {
        match *art {
            Art::Fill { width, height, colour } => Raster::Fill((width, height), premultiplied(colour)),
            Art::Outlines(ref layers) => Raster::Shape(Shape::of(layers)),
            Art::Text { ref text, face, size, colour } => {
                Raster::Text(fonts.render(text, face, size), premultiplied(colour))
            }
            Art::Photo { ref photo, width } => Raster::Image(photo.0.placed((0.0, 0.0), width as f32, SHARP)),
            Art::Sprite { piece, is_ground, foot, scale } => {
                let masters = if is_ground { &shakki_art::GROUNDS } else { &shakki_art::BODIES };
                let master = &masters[sprite_index(piece)];
                let pixels = |subpixels: i32| subpixels as f32 / SUBPIXELS;
                Raster::Image(master.placed((pixels(foot.0), pixels(foot.1)), pixels(scale.max(1)), SHARP))
            }
        }
    }

    pub fn area(&self, (x, y): (i32, i32)) -> Area {
        match self {
            Raster::Image((image, offset)) => Area::at(x + offset.0, y + offset.1, image.width, image.height),
            Raster::Shape(shape) => shape.area((x, y)),
            Raster::Text((line, ascent), _) => Area::at(x, y - ascent, line.width, line.height),
            Raster::Fill((width, height), _) => Area::at(x, y, *width, *height),
        }
    }

    /// `placed` is its area.
    pub fn blend(&self, canvas: &mut Canvas, placed: Area, opacity: u8, clip: Area) {
        let (corner, Some(clip)) = ((placed.left, placed.top), placed.meet(clip)) else { return };
        match self {
            Raster::Image((image, _)) => canvas.blend(image, corner, opacity, clip),
            Raster::Shape(shape) => shape.blend(canvas, placed, opacity, clip),
            Raster::Text((line, _), colour) => canvas.paint(line, corner, *colour, opacity, clip),
            Raster::Fill(_, colour) => canvas.fill(clip, *colour, opacity),
        }
    }

    /// With a little for its key, so that even fills count against the cache.
    pub fn bytes(&self) -> usize {
        256 + match self {
            Raster::Image((image, _)) | Raster::Shape(Shape { image, .. }) => image.bytes.len(),
            Raster::Text((line, _), _) => line.coverage.len(),
            Raster::Fill(..) => 0,
        }
    }
}
