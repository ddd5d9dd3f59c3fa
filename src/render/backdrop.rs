//! What lies behind everything: the wall, and on it the empty board or the still life.

use super::fonts::Fonts;
use super::raster::SHARP;
use crate::layout::Frame;
use crate::layout::frame::{Backdrop, Face};
use crate::layout::palette::COORDINATES;
use shakki_art::camera::{Camera, square};
use shakki_art::image::Image;
use shakki_art::math::v3;
use shakki_art::sprite::Sprite;
use shakki_art::wall::Wall;
use shakmaty::Color;
use tiny_skia::{FilterQuality, PixmapMut, PixmapPaint, PixmapRef, Transform};

const GLOW: u32 = 0x2A4850;
const STILL_LIFE_GLOW: u32 = 0x3C626A;

/// Paints over `reused` if it has the right size.
pub fn paint(frame: &Frame, fonts: &Fonts, reused: Option<Image>) -> Image {
    let (width, height) = (frame.size.0 as usize, frame.size.1 as usize);
    let reused = reused.filter(|image| (image.width, image.height) == (width, height));
    let mut image = reused.unwrap_or_else(|| Image::clear(width, height));
    let radii = (900.0 * frame.scale, 640.0 * frame.scale);
    let mut set = |wall: Wall, picture: Option<(&Sprite, (f32, f32), f32)>| {
        let mut canvas = image.canvas();
        wall.paint(&mut canvas);
        if let Some((sprite, at, zoom)) = picture {
            let ((placed, corner), all) = (sprite.placed(at, zoom, SHARP), canvas.area());
            canvas.blend(&placed, corner, u8::MAX, all);
        }
    };
    match frame.backdrop {
        Backdrop::Black => image.canvas().pixels.fill([0, 0, 0, u8::MAX]),
        Backdrop::Wall => {
            set(Wall { pool: (0.3 * width as f32, 0.3 * height as f32), radii, glow: GLOW, dusk: None }, None)
        }
        Backdrop::StillLife { corner, zoom } => {
            let (pool, dusk) = (
                (corner.0 - 540.0 * zoom, corner.1 - 680.0 * zoom),
                (corner.1 - 560.0 * zoom, corner.1 - 180.0 * zoom),
            );
            set(
                Wall { pool, radii, glow: STILL_LIFE_GLOW, dusk: Some(dusk) },
                Some((&shakki_art::STILL_LIFE, corner, zoom)),
            );
        }
        Backdrop::Stage { centre, zoom, bottom } => {
            let pool = (centre.0 - 12.0 * zoom, centre.1 - 80.0 * zoom);
            set(Wall { pool, radii, glow: GLOW, dusk: None }, Some((&shakki_art::STAGE, centre, zoom)));
            coordinates(&mut image, fonts, &Camera::over_board(centre, zoom), zoom, bottom);
        }
    }
    image
}

/// Letters and digits on the frame: they follow its slant, but are foreshortened only slightly.
fn coordinates(image: &mut Image, fonts: &Fonts, camera: &Camera, zoom: f32, bottom: Color) -> Option<()> {
    let size = (44.0 * zoom).round().max(1.0);
    let mut pixmap = PixmapMut::from_bytes(image.bytes.to_mut(), image.width as u32, image.height as u32)?;
    for index in 0..8u8 {
        let (along, named) = (f32::from(index), bottom.fold_wb(index, 7 - index));
        let labels = [(b'a', square(along, -0.79)), (b'1', square(-0.79, along)), (b'1', square(7.79, along))];
        for (first, at) in labels {
            let (glyph, ascent) =
                fonts.render(&char::from(first + named).to_string(), Face::Bold, size as u16, COORDINATES);
            let (here, behind) = (camera.project(at), camera.project(at - v3(0.0, 0.0, 0.1)));
            let (k, slant) = (camera.scale_at(at) / 150.0 * 44.0 / size, (behind.0 - here.0) / (behind.1 - here.1));
            let place = Transform::from_row(k, 0.0, slant * k * 0.88, k * 0.88, here.0, here.1)
                .pre_translate(glyph.width as f32 / -2.0, size * 0.32 - ascent as f32);
            let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            let glyph = PixmapRef::from_bytes(&glyph.bytes, glyph.width as u32, glyph.height as u32)?;
            pixmap.draw_pixmap(0, 0, glyph, &smooth, place, None);
        }
    }
    Some(())
}
