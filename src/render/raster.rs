//! Turns one drawing into pixels.

use super::colour::premultiplied;
use super::fonts::Fonts;
use crate::layout::frame::{Art, Layer, SUBPIXELS};
use crate::layout::pieces::sprite_index;
use shakki_art::image::{Area, Image, Pixel};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, PixmapMut, Stroke, Transform};

/// The tent filter's radius that keeps a sprite sharp.
pub const SHARP: f32 = 0.75;

pub enum Raster {
    /// With its corner's offset from the drawing's origin.
    Image(Image, (i32, i32)),
    Fill((usize, usize), Pixel),
}

impl Raster {
    pub fn of(art: &Art, fonts: &Fonts) -> Raster {
        let (image, offset) = match *art {
            Art::Fill { width, height, colour } => return Raster::Fill((width, height), premultiplied(colour, 255)),
            Art::Outlines(ref layers) => outlines(layers),
            Art::Text { ref text, face, size, colour } => {
                let (image, ascent) = fonts.render(text, face, size, colour);
                (image, (0, -ascent))
            }
            Art::Photo { ref photo, width } => photo.0.placed((0.0, 0.0), width as f32, SHARP),
            Art::Sprite { piece, is_ground, foot, scale } => {
                let masters = if is_ground { &shakki_art::GROUNDS } else { &shakki_art::BODIES };
                let master = &masters[sprite_index(piece)];
                let pixels = |subpixels: i32| subpixels as f32 / SUBPIXELS;
                master.placed((pixels(foot.0), pixels(foot.1)), pixels(scale.max(1)), SHARP)
            }
        };
        Raster::Image(image, offset)
    }

    pub fn area(&self, (x, y): (i32, i32)) -> Area {
        match self {
            Raster::Image(image, offset) => Area::at(x + offset.0, y + offset.1, image.width, image.height),
            Raster::Fill((width, height), _) => Area::at(x, y, *width, *height),
        }
    }

    /// With a little for its key, so that even fills count against the cache.
    pub fn bytes(&self) -> usize {
        256 + if let Raster::Image(image, _) = self { image.bytes.len() } else { 0 }
    }
}

fn outlines(layers: &[Layer]) -> (Image, (i32, i32)) {
    let whole = SUBPIXELS as i32;
    let reach = |layer: &Layer, &(x, y): &(i32, i32)| {
        let margin = layer.stroke.unwrap_or(0) / 2 / whole + 2;
        Area::at(
            x.div_euclid(whole) - margin,
            y.div_euclid(whole) - margin,
            2 * margin as usize + 1,
            2 * margin as usize + 1,
        )
    };
    let points = layers.iter().flat_map(|layer| layer.points.iter().map(move |point| reach(layer, point)));
    let bounds = points.reduce(Area::join).unwrap_or(Area::at(0, 0, 1, 1));
    let mut image = Image::clear(bounds.width(), bounds.height());
    if let Some(mut pixmap) = PixmapMut::from_bytes(image.bytes.to_mut(), bounds.width() as u32, bounds.height() as u32)
    {
        layers.iter().for_each(|layer| _ = paint_layer(&mut pixmap, layer, bounds));
    }
    (image, (bounds.left, bounds.top))
}

fn paint_layer(pixmap: &mut PixmapMut, layer: &Layer, bounds: Area) -> Option<()> {
    let mut points = layer
        .points
        .iter()
        .map(|&(x, y)| (x as f32 / SUBPIXELS - bounds.left as f32, y as f32 / SUBPIXELS - bounds.top as f32));
    let (mut path, (x, y)) = (PathBuilder::new(), points.next()?);
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    if layer.closed {
        path.close();
    }
    let (path, mut paint, [red, green, blue, alpha]) = (path.finish()?, Paint::default(), layer.colour.to_be_bytes());
    // tiny-skia writes red first, and the screen wants blue there.
    paint.set_color_rgba8(blue, green, red, alpha);
    match layer.stroke {
        None => pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
        Some(width) => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: width as f32 / SUBPIXELS, line_cap, line_join, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }
    Some(())
}
