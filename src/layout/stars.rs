//! Results as stars. One that has not been earned is an outline, so that they do not rest on colour.

use super::palette::{Colour, FAINT, GOLD, INK, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Point, Rect, circle, edged, filled, star};
use super::text::{LEFT, serif};
use crate::scene::Award;

/// `grown` is 0 for an outline alone, and 1 for a full star.
fn one(pen: &mut Pen, centre: Point, size: f32, grown: f32, colours: [Colour; 2]) {
    let centre = pen.snapped(centre);
    if grown < 1.0 {
        pen.draw([edged(star(centre, size * 0.46), (size / 16.0).max(1.5), colours[1])]);
    }
    if grown > 0.0 {
        pen.draw([filled(star(centre, size * 0.52 * grown), colours[0])]);
    }
}

pub fn row(pen: &mut Pen, earned: u8, (x, y): Point, size: f32, is_on_gold: bool) {
    let colours = if is_on_gold { [INK, alpha(INK, 150)] } else { [GOLD, FAINT] };
    for place in 0..3 {
        one(pen, (x + size * (f32::from(place) - 1.0), y), size, f32::from(u8::from(place < earned)), colours);
    }
}

/// Returns the height used.
pub fn award(pen: &mut Pen, award: &Award, room: Rect, size: f32) -> f32 {
    for place in 0..3 {
        let centre = (room.x + size * (0.5 + 1.08 * f32::from(place)), room.y + size * 0.52);
        let along =
            if place < award.stars { (award.shown * 4.0 - f32::from(place)).clamp(0.0, 2.0) / 2.0 } else { 0.0 };
        // It swells past its size and settles, while sparks fly off it.
        let swell = (along * 3.0).min(1.0) + 0.3 * (along * std::f32::consts::PI).sin().max(0.0).powi(2);
        one(pen, centre, size, if along < 1.0 { swell } else { 1.0 }, [GOLD, FAINT]);
        if along > 0.0 && along < 1.0 {
            let sparks = circle(centre, size * (0.4 + 0.45 * along)).into_iter().step_by(4);
            pen.draw(sparks.map(|at| filled(circle(at, 5.0 * (1.0 - along)), GOLD)));
        }
    }
    let words = Rect { h: size * 0.75, ..room.below(room.y + size * 1.05) };
    pen.label(&award.text, serif(size * 0.68, TEXT), words, LEFT);
    words.bottom() - room.y
}
