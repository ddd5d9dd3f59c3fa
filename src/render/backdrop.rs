//! What lies behind everything: the wall, and on it the empty board or the still life.

use super::colour::premultiplied;
use super::fonts::Fonts;
use super::raster::SHARP;
use crate::layout::Frame;
use crate::layout::frame::{Backdrop, Face};
use crate::layout::palette::COORDINATES;
use shakki_art::camera::{Camera, square};
use shakki_art::image::{Area, Canvas, Image};
use shakki_art::math::v3;
use shakki_art::wall::{Light, Wall};
use shakmaty::Color;
use tiny_skia::{FilterQuality, PixmapMut, PixmapPaint, PixmapRef, Point, Transform};

const GLOW: u32 = 0x2A4850;
const STILL_LIFE_GLOW: u32 = 0x3C626A;

/// With its corner.
type Picture = (Image, (i32, i32));

/// It holds no screenful of pixels, and at 1080p borrows its picture from the baked art.
pub struct Scenery {
    backdrop: Backdrop,
    size: (u32, u32),
    /// None for a black screen.
    wall: Option<Wall>,
    pictures: Vec<Picture>,
}

impl Scenery {
    pub fn new(frame: &Frame, fonts: &Fonts) -> Scenery {
        let (width, height) = (frame.size.0 as usize, frame.size.1 as usize);
        let light = |pool| Light { pool, radii: (900.0 * frame.scale, 640.0 * frame.scale), glow: GLOW, dusk: None };
        let (light, pictures) = match frame.backdrop {
            Backdrop::Black => (None, Vec::new()),
            Backdrop::Wall => (Some(light((0.3 * width as f32, 0.3 * height as f32))), Vec::new()),
            Backdrop::StillLife { corner, zoom } => {
                let pool = light((corner.0 - 540.0 * zoom, corner.1 - 680.0 * zoom));
                let dusk = Some((corner.1 - 560.0 * zoom, corner.1 - 180.0 * zoom));
                let picture = shakki_art::STILL_LIFE.placed(corner, zoom, SHARP);
                (Some(Light { glow: STILL_LIFE_GLOW, dusk, ..pool }), vec![picture])
            }
            Backdrop::Stage { centre, zoom, bottom } => {
                let mut pictures = vec![shakki_art::STAGE.placed(centre, zoom, SHARP)];
                pictures.extend(coordinates(fonts, &Camera::over_board(centre, zoom), zoom, bottom));
                (Some(light((centre.0 - 12.0 * zoom, centre.1 - 80.0 * zoom))), pictures)
            }
        };
        let wall = light.map(|light| Wall::new(&light, (width, height)));
        Scenery { backdrop: frame.backdrop, size: frame.size, wall, pictures }
    }

    pub fn is_of(&self, frame: &Frame) -> bool {
        (self.backdrop, self.size) == (frame.backdrop, frame.size)
    }

    pub fn paint(&self, canvas: &mut Canvas, clip: Area) {
        match &self.wall {
            Some(wall) => wall.paint(canvas, clip),
            None => canvas.fill(clip, [0, 0, 0, u8::MAX], u8::MAX),
        }
        self.pictures.iter().for_each(|(image, corner)| canvas.blend(image, *corner, u8::MAX, clip));
    }
}

/// Letters and digits on the frame: they follow its slant, but are foreshortened only slightly.
fn coordinates(fonts: &Fonts, camera: &Camera, zoom: f32, bottom: Color) -> Vec<Picture> {
    let size = (44.0 * zoom).round().max(1.0);
    let mut pictures = Vec::new();
    for index in 0..8u8 {
        let (along, named) = (f32::from(index), bottom.fold_wb(index, 7 - index));
        let labels = [(b'a', square(along, -0.79)), (b'1', square(-0.79, along)), (b'1', square(7.79, along))];
        for (first, at) in labels {
            let (stencil, ascent) = fonts.render(&char::from(first + named).to_string(), Face::Bold, size as u16);
            let mut glyph = Image::clear(stencil.width, stencil.height);
            let whole = glyph.canvas().area();
            glyph.canvas().paint(&stencil, (0, 0), premultiplied(COORDINATES), u8::MAX, whole);
            let (here, behind) = (camera.project(at), camera.project(at - v3(0.0, 0.0, 0.1)));
            let (k, slant) = (camera.scale_at(at) / 150.0 * 44.0 / size, (behind.0 - here.0) / (behind.1 - here.1));
            let place = Transform::from_row(k, 0.0, slant * k * 0.88, k * 0.88, here.0, here.1)
                .pre_translate(glyph.width as f32 / -2.0, size * 0.32 - ascent as f32);
            pictures.extend(transformed(&glyph, place));
        }
    }
    pictures
}

fn transformed(image: &Image, place: Transform) -> Option<Picture> {
    let (width, height) = (image.width as f32, image.height as f32);
    let mut corners = [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)].map(Point::from);
    place.map_points(&mut corners);
    let area = corners.into_iter().map(|it| Area::at(it.x as i32 - 1, it.y as i32 - 1, 3, 3)).reduce(Area::join)?;
    let mut out = Image::clear(area.width(), area.height());
    let source = PixmapRef::from_bytes(&image.bytes, image.width as u32, image.height as u32)?;
    let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    let place = place.post_translate(-area.left as f32, -area.top as f32);
    PixmapMut::from_bytes(out.bytes.to_mut(), area.width() as u32, area.height() as u32)?
        .draw_pixmap(0, 0, source, &smooth, place, None);
    Some((out, (area.left, area.top)))
}
