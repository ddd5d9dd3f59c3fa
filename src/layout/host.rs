//! The panel on the main menu with the place's logo, name and notices.

use super::palette::{GOLD, PANEL, RULE, TEXT, alpha};
use super::pen::Pen;
use super::picture;
use super::shapes::{Rect, rect};
use super::text::{LEFT, SMALLEST, sans, serif};
use crate::scene::Host;

const MARGIN: f32 = 28.0;
const HEAD: f32 = 112.0;
const GAP: f32 = 26.0;

/// The logo and the name, side by side.
fn head(pen: &mut Pen, host: &Host, mut room: Rect) {
    if let Some(logo) = &host.logo {
        let (width, align) = if host.name.is_some() { (room.w * 0.36, 0.0) } else { (room.w, 0.5) };
        let place = picture::fitted(&logo.photo, Rect { w: width, ..room }, (align, 0.5));
        picture::photo(pen, &logo.photo, place);
        room = Rect { x: place.right() + 24.0, w: room.right() - place.right() - 24.0, ..room };
    }
    host.name.iter().for_each(|name| pen.block(name, serif(52.0, GOLD), room, LEFT));
}

/// Returns the height used.
fn contents(pen: &mut Pen, host: &Host, notices: &[&str], size: f32, room: Rect) -> f32 {
    let mut y = room.y;
    if host.has_head() {
        let height = if host.logo.is_some() { HEAD } else { HEAD * 0.65 };
        head(pen, host, Rect { h: height, ..room });
        y += height + GAP;
    }
    for notice in notices {
        if y > room.y {
            pen.fill(rect(room.x, y - GAP / 2.0, room.w, 2.0), alpha(RULE, 140));
        }
        y += pen.paragraph(notice, sans(size, TEXT), room.below(y), LEFT) + GAP;
    }
    y - GAP - room.y
}

/// No taller than it needs, and clear of the pieces' heads if it can be. `welcome` is one that is too long for its own line.
/// Returns the room that is left.
pub fn draw(pen: &mut Pen, host: &Host, welcome: Option<&str>, room: Rect) -> Rect {
    let notices: Vec<&str> = welcome.into_iter().chain(host.notices.iter().map(String::as_str)).collect();
    if welcome.is_none() && host.is_silent() {
        return room;
    }
    let inner = room.inset(MARGIN, MARGIN);
    let mut chosen = (SMALLEST, inner.h);
    for style in sans(pen.grown(34.0), TEXT).ladder(SMALLEST) {
        let (height, fits) = pen.sketch(|pen| contents(pen, host, &notices, style.size, inner));
        if fits && height <= inner.h {
            chosen = (style.size, height);
            break;
        }
    }
    let spare = if pen.plan.is_upright() { inner.h - chosen.1 } else { 0.0 };
    pen.panel(Rect { y: room.y + spare, h: chosen.1 + 2.0 * MARGIN, ..room }, 20.0, alpha(PANEL, 242));
    contents(pen, host, &notices, chosen.0, inner.below(inner.y + spare));
    let used = chosen.1 + 2.0 * MARGIN + GAP;
    if pen.plan.is_upright() { Rect { h: room.h - used, ..room } } else { room.below(room.y + used) }
}
