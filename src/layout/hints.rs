//! The bar at the bottom that names the keys, and its key caps.

use super::icons::{icon, triangle};
use super::palette::{PANEL, RULE, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Outline, Point, Rect, circle, edged, filled, rect};
use super::text::{CENTRE, LEFT, bold, sans};
use crate::scene::{Button, Device, Hint, Icon, Target};
use shakki_art::image::Area;

const KEY: f32 = 44.0;
const HINT_ROW: f32 = 56.0;

fn key_width(key: Button, device: Device) -> f32 {
    match (key, device) {
        (Button::Ok, Device::Keyboard) => 96.0,
        (Button::Ok, Device::Remote) | (Button::Back, Device::Keyboard) => 68.0,
        _ => KEY,
    }
}

/// A pad's four buttons, with one of them lit, since their letters differ from maker to maker.
fn pad_buttons((x, y): Point, lit: Point) -> [Outline; 4] {
    let button = |(right, down): Point| {
        let ring = circle((x + 11.0 * right, y + 11.0 * down), if (right, down) == lit { 7.0 } else { 4.0 });
        filled(ring, if (right, down) == lit { TEXT } else { alpha(TEXT, 90) })
    };
    [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)].map(button)
}

fn key_cap(pen: &mut Pen, key: Button, cap: Rect) {
    let cap = pen.aligned(cap);
    pen.draw([filled(cap.rounded(12.0), PANEL), edged(cap.rounded(12.0), 2.0, RULE)]);
    let pointing = |direction: Point| [filled(triangle(cap.centre(), direction), TEXT)];
    let name = match (key, pen.look.device) {
        (Button::Left, _) => return pen.draw(pointing((-10.0, 0.0))),
        (Button::Right, _) => return pen.draw(pointing((10.0, 0.0))),
        (Button::Up, _) => return pen.draw(pointing((0.0, -10.0))),
        (Button::Down, _) => return pen.draw(pointing((0.0, 10.0))),
        (Button::Back, Device::Keyboard) => "Esc",
        (Button::Back, Device::Pad) => return pen.draw(pad_buttons(cap.centre(), (1.0, 0.0))),
        (Button::Back, _) => return pen.draw(icon(Icon::Back, cap.inset(5.0, 5.0), TEXT, PANEL)),
        (_, Device::Keyboard) => "Enter",
        (_, Device::Pad) => return pen.draw(pad_buttons(cap.centre(), (0.0, 1.0))),
        (_, Device::Touch) => return pen.draw(pointing((10.0, 0.0))),
        (_, Device::Remote) => "OK",
    };
    pen.text(name, bold(26.0, TEXT), cap.centre(), CENTRE);
}

/// The key caps from `x`, each of which can be touched. Returns where they end.
pub fn keys(pen: &mut Pen, keys: &[Button], (mut x, middle): Point) -> f32 {
    for &key in keys {
        let cap = rect(x, middle - KEY / 2.0, key_width(key, pen.look.device), KEY);
        key_cap(pen, key, cap);
        pen.region(cap.inset(-4.0, -10.0), Target::Button(key));
        x += cap.w + 8.0;
    }
    x + 8.0
}

/// The dark band along the lower edge.
pub fn band(pen: &mut Pen) {
    let (width, height) = pen.frame.size;
    let top = pen.pixel((0.0, pen.plan.hints.y - 12.0)).1.round() as i32;
    pen.fill_area(
        Area { left: 0, top, right: width as i32, bottom: (height as i32).max(top + 1) },
        alpha(0x060C0FFF, 200),
    );
    pen.fill_area(Area::at(0, top, width as usize, 1), alpha(RULE, 110));
}

pub fn draw(pen: &mut Pen, hints: &[Hint], room: Rect) {
    let places = |pen: &Pen, size: f32, gap: f32| {
        let (mut x, mut row) = (room.x, 0.0);
        let place = |hint: &Hint| {
            let keys: f32 = hint.keys.iter().map(|&key| key_width(key, pen.look.device) + 8.0).sum();
            let width = keys + 8.0 + pen.width(&hint.label, sans(size, TEXT));
            if x + width > room.right() {
                (x, row) = (room.x, row + 1.0);
            }
            x += width + gap;
            rect(x - width - gap, room.y + row * HINT_ROW, width, HINT_ROW)
        };
        hints.iter().map(place).collect::<Vec<_>>()
    };
    let tries = [(pen.grown(30.0), 56.0), (34.0_f32.min(pen.grown(30.0)), 36.0), (28.0, 36.0), (26.0, 22.0)];
    let fits = |&(size, gap): &(f32, f32)| places(pen, size, gap).iter().all(|place| room.holds(*place));
    let (size, gap) = tries.into_iter().find(fits).unwrap_or(tries[3]);
    for (hint, place) in hints.iter().zip(places(pen, size, gap)) {
        if let [key] = hint.keys[..] {
            pen.region(place, Target::Button(key));
        }
        let x = keys(pen, &hint.keys, (place.x + 1.0, place.centre().1));
        pen.text(&hint.label, sans(size, TEXT), (x - 1.0, place.centre().1), LEFT);
    }
}
