//! Lists as rows or tiles, and the highlight.

use super::frame::{Change, Face};
use super::icons::{chevron, icon};
use super::palette::{Colour, FAINT, GOLD, INK, MUTED, PANEL, RULE, TEAL, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Rect, edged, filled, rect};
use super::text::{CENTRE, LEFT, RIGHT, Style, bold, sans};
use super::{chart, stars};
use crate::scene::{Button, Item, List, Target};
use std::ops::Range;

pub const PILL_HEIGHT: f32 = 72.0;

#[derive(Clone, Copy)]
pub struct RowStyle {
    pub label: Style,
    pub detail: f32,
    pub icon: f32,
    /// Each row is a button of its own, where otherwise a thin rule parts them.
    pub boxed: bool,
}

/// The gold plate with its glow.
pub fn highlight(pen: &mut Pen, plate: Rect, radius: f32) {
    let plate = pen.aligned(plate);
    let glow = [15.0, 11.0, 7.0, 4.0].map(|spread: f32| edged(plate.rounded(radius), 2.0 * spread, alpha(GOLD, 9)));
    pen.changing(Change::Glide, |pen| pen.draw(glow.into_iter().chain([filled(plate.rounded(radius), GOLD)])));
}

/// The colours of a label, a detail and an icon, and what lies behind them.
fn colours(is_focused: bool) -> [Colour; 4] {
    if is_focused { [INK, INK, INK, GOLD] } else { [TEXT, MUTED, GOLD, INK] }
}

/// The room for a row's words, between its icon and its digit.
fn words_room(item: &Item, cell: Rect, style: RowStyle) -> Rect {
    let margin = style.icon * 0.3;
    let start = cell.x + if item.icon.is_some() { style.icon + 2.0 * margin } else { 26.0 };
    let end = match (style.boxed || item.value.is_some(), item.icon) {
        (true, Some(_)) => margin,
        (true, None) => 26.0,
        (false, _) => margin + 38.0,
    };
    rect(start, cell.y + 2.0, cell.right() - end - start, cell.h - 4.0)
}

/// The size that suits every plain label of the list, unless one is far longer than the rest.
fn even_label(pen: &mut Pen, list: &List, cell: Rect, style: RowStyle) -> Style {
    let plain = list.items.iter().filter(|item| item.detail.is_none() && item.value.is_none() && item.meter.is_none());
    plain.fold(style.label, |label, item| {
        pen.fitted_paragraph(&item.label, label, style.label.size * 0.8, words_room(item, cell, style)).0
    })
}

fn row(pen: &mut Pen, item: &Item, cell: Rect, style: RowStyle, is_focused: bool, shows_digit: bool) {
    let [text, detail, accent, background] = colours(is_focused);
    let (margin, middle, mut room) = (style.icon * 0.3, cell.centre().1, words_room(item, cell, style));
    if let Some(it) = item.icon {
        let centre = cell.x + margin + style.icon / 2.0;
        let mut square = Rect::around((centre, middle), style.icon);
        // The stars stand under the icon, where they take no room from the words.
        if item.stars > 0 {
            square = Rect::around((centre, middle - 13.0), style.icon.min(cell.h - 34.0));
            stars::row(pen, item.stars, (centre, square.bottom() + 13.0), 25.0, is_focused);
        }
        pen.draw(icon(it, pen.aligned(square), accent, background));
    }
    if item.stars > 0 && item.icon.is_none() {
        room.w -= 90.0;
        stars::row(pen, item.stars, (room.right() + 40.0, middle), 25.0, is_focused);
    }
    if let Some(value) = &item.value {
        let value_room = rect(room.right() - room.w * 0.55, room.y, room.w * 0.55 - 8.0, room.h);
        room.w -= pen.label(value, bold(style.label.size - 4.0, accent), value_room, RIGHT) + 24.0;
    } else if !style.boxed {
        let end = (room.right() + 18.0, middle);
        match (is_focused, item.digit.filter(|_| shows_digit)) {
            (true, _) => pen.draw([chevron(pen.snapped(end), 6.0 + style.icon / 7.0, INK)]),
            (false, Some(digit)) => _ = pen.text(&digit.to_string(), sans(28.0, FAINT), end, CENTRE),
            (false, None) => {}
        }
    }
    let label = Style { colour: text, ..style.label };
    if let Some(meter) = item.meter {
        let bar = rect(room.x, cell.bottom() - 22.0, room.w, 10.0);
        pen.label(&item.label, bold(pen.grown(30.0), text), Rect { h: bar.y - room.y - 2.0, ..room }, LEFT);
        return chart::meter(pen, meter, bar, is_focused);
    }
    let Some(second) = &item.detail else { return pen.block(&item.label, label, room, LEFT) };
    let (upper, lower) = (label.size * if label.face == Face::Serif { 1.04 } else { 1.16 }, style.detail * 1.25);
    let top = middle - (upper + lower) / 2.0;
    pen.label(&item.label, label, rect(room.x, top, room.w, upper), LEFT);
    pen.label(second, sans(style.detail, detail), rect(room.x, top + upper, room.w, lower), LEFT);
}

/// Draws the rows at this pitch from the top of `room`, and returns their height.
pub fn rows(pen: &mut Pen, list: &List, room: Rect, pitch: f32, style: RowStyle) -> f32 {
    let (rows, columns) = list.shape.size();
    let width = (room.w + 20.0) / columns as f32;
    let cell = |i: usize| {
        rect(room.x + width * (i / rows) as f32, room.y + pitch * (i % rows) as f32, width - 20.0, pitch - 8.0)
    };
    for (index, item) in list.items.iter().enumerate() {
        let (cell, is_last) = (cell(index), index + 1 == list.items.len() || (index + 1) % rows == 0);
        if style.boxed {
            pen.panel(cell, 12.0, PANEL);
        } else if !is_last && list.focus != Some(index) && list.focus != Some(index + 1) {
            let indent = if item.icon.is_some() { style.icon * 1.6 } else { 26.0 };
            pen.fill(rect(cell.x + indent, cell.bottom() + 4.0, cell.w - indent, 1.0), alpha(RULE, 120));
        }
    }
    list.focus.into_iter().for_each(|focus| highlight(pen, cell(focus), 13.0));
    let style = RowStyle { label: even_label(pen, list, cell(0), style), ..style };
    // Among settings, a lone digit would look like a value.
    let shows_digits = list.items.iter().all(|item| item.value.is_none() && item.meter.is_none());
    for (index, item) in list.items.iter().enumerate() {
        row(pen, item, cell(index), style, list.focus == Some(index), shows_digits);
        pen.region(cell(index).inset(0.0, -4.0), Target::Item(index));
    }
    pitch * list.items.len().min(rows) as f32 - 8.0
}

pub fn tiles(pen: &mut Pen, list: &List, room: Rect) {
    let (rows, columns) = list.shape.size();
    let (width, height) = ((room.w + 12.0) / columns as f32, ((room.h + 12.0) / rows as f32).min(124.0));
    let cell = |i: usize| {
        rect(room.x + width * (i % columns) as f32, room.y + height * (i / columns) as f32, width - 12.0, height - 12.0)
    };
    for (index, item) in list.items.iter().enumerate() {
        let outline = pen.aligned(cell(index)).rounded(12.0);
        pen.draw([
            filled(outline.clone(), if item.done { TEAL } else { PANEL }),
            edged(outline, 1.5, alpha(RULE, 130)),
        ]);
    }
    list.focus.into_iter().for_each(|focus| highlight(pen, cell(focus), 12.0));
    for (index, item) in list.items.iter().enumerate() {
        let (cell, is_focused) = (cell(index), list.focus == Some(index));
        let [text, _, accent, background] = colours(is_focused);
        let face = Rect { h: if item.stars > 0 { cell.h - 22.0 } else { cell.h }, ..cell };
        match item.icon {
            Some(it) => pen.draw(icon(
                it,
                pen.aligned(Rect::around(face.centre(), face.h.min(face.w) * 0.8)),
                accent,
                background,
            )),
            None => _ = pen.label(&item.label, bold(pen.grown(40.0), text), face.inset(4.0, 0.0), CENTRE),
        }
        if item.stars > 0 {
            stars::row(pen, item.stars, (cell.centre().0, cell.bottom() - 19.0), 24.0, is_focused);
        }
        pen.region(cell.inset(-6.0, -6.0), Target::Item(index));
    }
}

/// Short cuts side by side in `row`; on an upright screen, more rows follow. Returns the room that they take.
pub fn pills(pen: &mut Pen, list: &List, places: Range<usize>, row: Rect) -> Rect {
    let items = &list.items[places.clone()];
    let whole =
        |pen: &Pen, size: f32| items.iter().map(|item| pen.width(&item.label, bold(size, TEXT)) + 108.0).sum::<f32>();
    let size = if whole(pen, 34.0) <= row.w { 34.0 } else { 26.0 };
    let (mut x, mut y) = (row.x, row.y);
    for (index, item) in places.zip(items) {
        let is_focused = list.focus == Some(index);
        let style = bold(size, if is_focused { INK } else { TEXT });
        let width = pen.width(&item.label, style) + 60.0 + size;
        if x + width > row.right() && pen.plan.is_upright() {
            (x, y) = (row.x, y + row.h + 12.0);
        }
        let pill = rect(x, y, width, row.h);
        pen.panel(pill, row.h / 2.0, alpha(PANEL, 235));
        pen.draw([edged(pen.aligned(pill).rounded(row.h / 2.0), 2.0, RULE)]);
        if is_focused {
            highlight(pen, pill, row.h / 2.0);
        }
        let (colour, background) = if is_focused { (INK, GOLD) } else { (GOLD, PANEL) };
        let square = Rect::around((x + 22.0 + size / 2.0, pill.centre().1), size + 8.0);
        item.icon.into_iter().for_each(|it| pen.draw(icon(it, square, colour, background)));
        pen.text(&item.label, style, (x + 34.0 + size, pill.centre().1), LEFT);
        pen.region(pill, Target::Item(index));
        x += pill.w + 14.0;
    }
    rect(row.x, row.y, x - row.x, y + row.h - row.y)
}

/// `‹ 2 / 3 ›` at the right end of `room`, where there is more than one page. Returns its width.
pub fn pager(pen: &mut Pen, (page, pages): (usize, usize), room: Rect) -> f32 {
    if pages < 2 {
        return 0.0;
    }
    let (text, style, middle) = (format!("{page} / {pages}"), sans(32.0, MUTED), room.centre().1);
    let width = pen.width(&text, style) + 128.0;
    pen.text(&text, style, (room.right() - width / 2.0, middle), CENTRE);
    let ends = [
        (room.right() - width + 32.0, -12.0, page > 1, Button::Prev),
        (room.right() - 32.0, 12.0, page < pages, Button::Next),
    ];
    for (x, reach, leads_on, button) in ends {
        pen.draw([chevron((x, middle), reach, if leads_on { GOLD } else { alpha(RULE, 140) })]);
        pen.region(Rect::around((x, middle), 64.0), Target::Button(button));
    }
    width
}
