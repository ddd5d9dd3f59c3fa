//! The top of every screen: the breadcrumb and the action bar.

use super::icons::{chevron, icon};
use super::lists::highlight;
use super::palette::{GOLD, INK, MUTED, RULE, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Rect, edged, filled, rect};
use super::text::{CENTRE, LEFT, Style, bold, sans};
use crate::scene::{Action, Bar, BarEntry, Body, Icon, Scene, Target};

const GAP: f32 = 12.0;
const CRUMB_GAP: f32 = 48.0;
/// Labels give way to the breadcrumb until it has this much room.
const TRAIL_ROOM: f32 = 440.0;
const WIDEST_TOGGLE: f32 = 500.0;

fn label_style(pen: &Pen) -> Style {
    sans(pen.grown(28.0), TEXT)
}

fn pill(pen: &mut Pen, pill: Rect, index: usize, is_focused: bool) {
    let outline = pen.aligned(pill).rounded(pill.h / 2.0);
    pen.draw([filled(outline.clone(), alpha(INK, 190)), edged(outline, 2.0, RULE)]);
    if is_focused {
        highlight(pen, pill, pill.h / 2.0);
    }
    pen.region(pill.inset(-GAP / 2.0, -8.0), Target::Action(index));
}

/// An action that is wider than it is tall shows its label.
fn action(pen: &mut Pen, entry: &BarEntry, place: Rect, index: usize, is_focused: bool) {
    let (colour, background) = if is_focused { (INK, GOLD) } else { (TEXT, INK) };
    pill(pen, place, index, is_focused);
    let is_labelled = place.w > place.h + 1.0;
    let centre = (place.x + place.h / 2.0 + if is_labelled { 4.0 } else { 0.0 }, place.centre().1);
    pen.draw(icon(entry.icon, pen.aligned(Rect::around(centre, place.h * 0.64)), colour, background));
    if is_labelled {
        pen.text(&entry.label, Style { colour, ..label_style(pen) }, (place.x + place.h, centre.1), LEFT);
    }
}

/// The languages side by side, or with no room for that, only the one in use. Returns its left edge.
fn language_toggle(pen: &mut Pen, bar: &Bar, header: Rect, spare: f32) -> f32 {
    let ((names, current), index) = (&bar.languages, bar.entries.len() - 1);
    let (is_focused, size) = (bar.focus == Some(index), pen.grown(30.0).min(36.0));
    let width_of = |language: usize| pen.width(&names[language], bold(size, TEXT)) + 44.0;
    let has_room = if names.len() == 2 {
        spare > 300.0
    } else {
        (0..names.len()).map(width_of).sum::<f32>() < (spare - 100.0).min(WIDEST_TOGGLE)
    };
    let shown: Vec<usize> = if has_room { (0..names.len()).collect() } else { vec![*current] };
    let widths: Vec<f32> = shown.iter().copied().map(width_of).collect();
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
        let style = if language == *current { bold(size, on_plate) } else { sans(size, off_plate) };
        pen.text(&names[language], style, cell.centre(), CENTRE);
        x += width;
    }
    place.x
}

fn crumb_style(index: usize) -> Style {
    if index == 0 { bold(32.0, GOLD) } else { sans(32.0, TEXT) }
}

/// A page that is being watched or played has its own title at the end.
fn crumbs(scene: &Scene) -> Vec<&String> {
    let title = matches!(scene.body, Body::Board { .. } | Body::Page { .. }).then_some(&scene.title);
    let mut crumbs: Vec<&String> = scene.trail.iter().chain(title).collect();
    // "Easy 17" need not follow "Easy".
    if let [.., before, last] = crumbs[..]
        && last.starts_with(before.as_str())
    {
        crumbs.remove(crumbs.len() - 2);
    }
    crumbs
}

fn trail_width(pen: &Pen, crumbs: &[&String]) -> f32 {
    crumbs.iter().enumerate().map(|(index, crumb)| pen.width(crumb, crumb_style(index)) + CRUMB_GAP).sum()
}

/// Where the whole trail does not fit, its end is kept, which tells most; failing that, its start.
fn breadcrumb(pen: &mut Pen, crumbs: &[&String], room: Rect) {
    let mut parts =
        (0..crumbs.len()).map(|from| &crumbs[from..]).chain((1..crumbs.len()).rev().map(|to| &crumbs[..to]));
    let shown = parts.find(|part| trail_width(pen, part) - CRUMB_GAP <= room.w).unwrap_or_default();
    let (mut left, middle) = (room.x, room.centre().1);
    for (index, crumb) in shown.iter().enumerate() {
        if index > 0 {
            pen.draw([chevron((left - CRUMB_GAP / 2.0, middle), 9.0, MUTED)]);
        }
        left += pen.text(crumb, crumb_style(index), (left, middle), LEFT) + CRUMB_GAP;
    }
}

pub fn trail(pen: &mut Pen, scene: &Scene, room: Rect) {
    breadcrumb(pen, &crumbs(scene), room);
}

pub fn draw(pen: &mut Pen, scene: &Scene) {
    let (bar, header) = (&scene.bar, pen.plan.header.inset(0.0, if pen.look.large_text { -8.0 } else { 0.0 }));
    let round = header.h + GAP;
    let mut right = language_toggle(pen, bar, header, header.w - bar.entries.len() as f32 * round);
    let mut left = header.x;
    let mut others: Vec<_> = bar.entries.iter().enumerate().take(bar.entries.len() - 1).collect();
    if others.first().is_some_and(|(_, first)| first.action == Action::Back) {
        action(pen, others.remove(0).1, Rect { w: header.h, ..header }, 0, bar.focus == Some(0));
        left += header.h + 22.0;
    }
    let crumbs = crumbs(scene);
    let mut spare = right - left - others.len() as f32 * round - trail_width(pen, &crumbs).min(TRAIL_ROOM);
    let mut widths = Vec::new();
    for (_, it) in &others {
        let label = Some(pen.width(&it.label, label_style(pen)) + 22.0)
            .filter(|&label| it.action.needs_label() && label <= spare);
        spare -= label.unwrap_or(0.0);
        widths.push(header.h + label.unwrap_or(0.0));
    }
    for (&(index, it), width) in others.iter().zip(widths).rev() {
        right -= width + GAP;
        action(pen, it, rect(right, header.y, width, header.h), index, bar.focus == Some(index));
    }
    breadcrumb(pen, &crumbs, Rect { x: left, w: right - left - 18.0, ..header });
}
