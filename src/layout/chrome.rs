//! What every screen has: the breadcrumb and the action bar above, and the hint bar below.

use super::icons::{chevron, icon, triangle};
use super::lists::highlight;
use super::palette::{GOLD, INK, MUTED, PANEL, RULE, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Point, Rect, edged, filled, rect};
use super::text::{CENTRE, LEFT, Style, bold, sans};
use crate::scene::{Action, Bar, Button, Hint, Icon, Scene, Target};
use shakki_art::image::Area;

const GAP: f32 = 12.0;
const LABEL: Style = sans(28.0, TEXT);
const KEY: f32 = 44.0;
const HINT_ROW: f32 = 56.0;
/// Labels give way to the breadcrumb until it has this much room.
const TRAIL_ROOM: f32 = 440.0;

fn pill(pen: &mut Pen, pill: Rect, index: usize, is_focused: bool) {
    let outline = pen.aligned(pill).rounded(pill.h / 2.0);
    pen.draw([filled(outline.clone(), alpha(INK, 190)), edged(outline, 2.0, RULE)]);
    if is_focused {
        highlight(pen, pill, pill.h / 2.0);
    }
    pen.region(pill.inset(-GAP / 2.0, -8.0), Target::Action(index));
}

/// An action that is wider than it is tall shows its label.
fn action(pen: &mut Pen, action: &Action, place: Rect, index: usize, is_focused: bool) {
    let (colour, background) = if is_focused { (INK, GOLD) } else { (TEXT, INK) };
    pill(pen, place, index, is_focused);
    let is_labelled = place.w > place.h + 1.0;
    let centre = (place.x + place.h / 2.0 + if is_labelled { 4.0 } else { 0.0 }, place.centre().1);
    pen.draw(icon(action.icon, pen.aligned(Rect::around(centre, 36.0)), colour, background));
    if is_labelled {
        pen.text(&action.label, Style { colour, ..LABEL }, (place.x + place.h, centre.1), LEFT);
    }
}

/// Two languages side by side, or with more of them or no room, only the one in use. Returns its left edge.
fn language_toggle(pen: &mut Pen, bar: &Bar, header: Rect, has_room: bool) -> f32 {
    let ((names, current), index) = (&bar.languages, bar.actions.len() - 1);
    let is_focused = bar.focus == Some(index);
    let shown: Vec<usize> = if names.len() == 2 && has_room { vec![0, 1] } else { vec![*current] };
    let widths: Vec<f32> = shown.iter().map(|&language| pen.width(&names[language], bold(30.0, TEXT)) + 44.0).collect();
    let globe = if shown.len() == 1 { 46.0 } else { 0.0 };
    let width = widths.iter().sum::<f32>() + 12.0 + globe;
    let place = rect(header.right() - width, header.y, width, header.h);
    pill(pen, place, index, is_focused);
    let (plate, on_plate, off_plate) = if is_focused { (INK, GOLD, INK) } else { (TEXT, INK, MUTED) };
    if globe > 0.0 {
        pen.draw(icon(Icon::Globe, Rect::around((place.x + 30.0, place.centre().1), 36.0), off_plate, INK));
    }
    let mut x = place.x + 6.0 + globe;
    for (language, width) in shown.into_iter().zip(widths) {
        let cell = rect(x, place.y + 6.0, width, place.h - 12.0);
        if language == *current {
            pen.panel(cell, cell.h / 2.0, plate);
        }
        let style = if language == *current { bold(30.0, on_plate) } else { sans(30.0, off_plate) };
        pen.text(&names[language], style, cell.centre(), CENTRE);
        x += width;
    }
    place.x
}

fn crumb_style(index: usize) -> Style {
    if index == 0 { bold(32.0, GOLD) } else { sans(32.0, TEXT) }
}

pub fn header(pen: &mut Pen, scene: &Scene) {
    let (bar, header) = (&scene.bar, pen.plan.header);
    let round = header.h + GAP;
    let mut right = language_toggle(pen, bar, header, bar.actions.len() as f32 * round + 300.0 < header.w);
    let mut left = header.x;
    let mut others: Vec<_> = bar.actions.iter().enumerate().take(bar.actions.len() - 1).collect();
    if others.first().is_some_and(|(_, first)| first.id == "back") {
        action(pen, others.remove(0).1, Rect { w: header.h, ..header }, 0, bar.focus == Some(0));
        left += header.h + 22.0;
    }
    // A page that is being watched or played has its own title at the end of the breadcrumb.
    let is_playing = scene.body.board().is_some() && !matches!(scene.body, crate::scene::Body::Menu { .. });
    let mut crumbs: Vec<&String> = scene.trail.iter().chain(is_playing.then_some(&scene.title)).collect();
    // "Easy 17" need not follow "Easy".
    if let [.., before, last] = crumbs[..]
        && last.starts_with(before.as_str())
    {
        crumbs.remove(crumbs.len() - 2);
    }
    let crumb_widths: Vec<f32> =
        crumbs.iter().enumerate().map(|(i, crumb)| pen.width(crumb, crumb_style(i)) + 48.0).collect();
    let mut spare = right - left - others.len() as f32 * round - crumb_widths.iter().sum::<f32>().min(TRAIL_ROOM);
    let mut widths = Vec::new();
    for (_, it) in &others {
        let extra = pen.width(&it.label, LABEL) + 22.0;
        let is_labelled = extra <= spare
            && !matches!(it.icon, Icon::SkipBack | Icon::Info | Icon::Gear)
            && !["next-moment", "leap-on"].contains(&it.id);
        spare -= if is_labelled { extra } else { 0.0 };
        widths.push(header.h + if is_labelled { extra } else { 0.0 });
    }
    for (&(index, it), width) in others.iter().zip(widths).rev() {
        right -= width + GAP;
        action(pen, it, rect(right, header.y, width, header.h), index, bar.focus == Some(index));
    }
    let middle = header.centre().1;
    for (index, (crumb, width)) in crumbs.into_iter().zip(crumb_widths).enumerate() {
        if left + width - 30.0 > right {
            break;
        }
        if index > 0 {
            pen.draw([chevron((left - 24.0, middle), 9.0, MUTED)]);
        }
        pen.text(crumb, crumb_style(index), (left, middle), LEFT);
        left += width;
    }
}

fn key_width(key: Button) -> f32 {
    if key == Button::Ok { 68.0 } else { KEY }
}

fn key_cap(pen: &mut Pen, key: Button, cap: Rect) {
    let cap = pen.aligned(cap);
    pen.draw([filled(cap.rounded(12.0), PANEL), edged(cap.rounded(12.0), 2.0, RULE)]);
    let pointing = |direction: Point| [filled(triangle(cap.centre(), direction), TEXT)];
    match key {
        Button::Left => pen.draw(pointing((-10.0, 0.0))),
        Button::Right => pen.draw(pointing((10.0, 0.0))),
        Button::Up => pen.draw(pointing((0.0, -10.0))),
        Button::Down => pen.draw(pointing((0.0, 10.0))),
        Button::Back => pen.draw(icon(Icon::Back, cap.inset(5.0, 5.0), TEXT, PANEL)),
        _ => _ = pen.text("OK", bold(26.0, TEXT), cap.centre(), CENTRE),
    }
}

/// The key caps from `x`, each of which can be touched. Returns where they end.
pub fn keys(pen: &mut Pen, keys: &[Button], (mut x, middle): Point) -> f32 {
    for &key in keys {
        let cap = rect(x, middle - KEY / 2.0, key_width(key), KEY);
        key_cap(pen, key, cap);
        pen.region(cap.inset(-4.0, -10.0), Target::Button(key));
        x += cap.w + 8.0;
    }
    x + 8.0
}

pub fn hint_bar(pen: &mut Pen, hints: &[Hint]) {
    let (room, (width, height)) = (pen.plan.hints, pen.frame.size);
    let top = pen.pixel((0.0, room.y - 12.0)).1.round() as i32;
    pen.fill_area(
        Area { left: 0, top, right: width as i32, bottom: (height as i32).max(top + 1) },
        alpha(0x060C0FFF, 200),
    );
    pen.fill_area(Area::at(0, top, width as usize, 1), alpha(RULE, 110));
    let places = |pen: &Pen, size: f32, gap: f32| {
        let (mut x, mut row) = (room.x, 0.0);
        let place = |hint: &Hint| {
            let keys: f32 = hint.keys.iter().map(|&key| key_width(key) + 8.0).sum();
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
