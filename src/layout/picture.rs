//! A curator's picture with its caption and credit.

use super::frame::Art;
use super::palette::{FAINT, MUTED};
use super::pen::Pen;
use super::shapes::{Rect, rect};
use super::text::{CENTRE, SMALLEST, sans};
use crate::scene::{Photo, Picture};

const GAP: f32 = 14.0;

/// As large as fits in `room`; `align` is its place there, in shares of the room to spare.
pub fn fitted(photo: &Photo, room: Rect, align: (f32, f32)) -> Rect {
    let width = room.w.min(room.h * photo.aspect()).max(1.0);
    let height = width / photo.aspect();
    rect(room.x + align.0 * (room.w - width), room.y + align.1 * (room.h - height), width, height)
}

pub fn photo(pen: &mut Pen, photo: &Photo, place: Rect) {
    let area = pen.area(place);
    pen.push(Art::Photo { photo: photo.clone(), width: area.width() }, (area.left, area.top));
}

/// The picture and the words under it, together in the middle of `room`.
pub fn draw(pen: &mut Pen, picture: &Picture, room: Rect) {
    let parts =
        [(&picture.caption, sans(pen.grown(30.0), MUTED), 0.36), (&picture.credit, sans(SMALLEST, FAINT), 0.22)];
    let mut words = Vec::new();
    for (text, style, share) in parts {
        let Some(text) = text else { continue };
        words.push((text, pen.fitted_paragraph(text, style, SMALLEST, Rect { h: room.h * share, ..room })));
    }
    let below = words.iter().map(|(_, (_, height))| height).sum::<f32>() + if words.is_empty() { 0.0 } else { GAP };
    let place = fitted(&picture.photo, Rect { h: room.h - below, ..room }, (0.5, 0.5));
    photo(pen, &picture.photo, place);
    let mut y = place.bottom() + GAP;
    for (text, (style, height)) in words {
        y += pen.paragraph(text, style, Rect { y, h: height, ..room }, CENTRE);
    }
}
