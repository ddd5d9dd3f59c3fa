//! Tables, whose cells wrap.

use super::icons::icon;
use super::palette::{FAINT, GOLD, INK, MUTED, RULE, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Rect, rect};
use super::text::{LEFT, SMALLEST, Style, bold, sans};
use crate::scene::{Cell, Table};

const GUTTER: f32 = 20.0;
const ICON_GAP: f32 = 12.0;

/// Of its text and of its detail.
fn styles(cell: &Cell, size: f32) -> (Style, Style) {
    (if cell.strong { bold(size, GOLD) } else { sans(size, TEXT) }, sans((size - 4.0).max(SMALLEST), MUTED))
}

fn cell(pen: &mut Pen, cell: &Cell, mut room: Rect, size: f32) -> f32 {
    let (style, small) = styles(cell, size);
    if let Some(it) = cell.icon {
        pen.draw(icon(it, pen.aligned(rect(room.x, room.y, style.leading(), style.leading())), TEXT, INK));
        (room.x, room.w) = (room.x + style.leading() + ICON_GAP, room.w - style.leading() - ICON_GAP);
    }
    let first = pen.paragraph(&cell.text, style, room, LEFT);

    first + cell.detail.as_ref().map_or(0.0, |detail| pen.paragraph(detail, small, room.below(room.y + first), LEFT))
}

/// The width that a cell needs so that none of its words is broken.
fn narrowest(pen: &Pen, cell: &Cell, size: f32) -> f32 {
    let widest = |text: &str, style| text.split(' ').map(|word| pen.width(word, style)).fold(0.0, f32::max);
    let (style, small) = styles(cell, size);
    let icon = cell.icon.map_or(0.0, |_| style.leading() + ICON_GAP);
    icon + widest(&cell.text, style).max(widest(cell.detail.as_deref().unwrap_or_default(), small))
}

/// Each column has its share, or more if a word needs it and the others can spare it.
fn column_widths(pen: &Pen, table: &Table, whole: f32, size: f32) -> Vec<f32> {
    let slack = |(index, share): (usize, &f32)| {
        let cells = table.rows.iter().filter_map(|row| row.get(index));
        share * whole - cells.map(|cell| narrowest(pen, cell, size) + GUTTER + 1.0).fold(0.0, f32::max)
    };
    let slacks: Vec<f32> = table.shares.iter().enumerate().map(slack).collect();
    let sum = |sign: f32| slacks.iter().map(|slack| (sign * slack).max(0.0)).sum::<f32>();
    let given = Some(sum(-1.0) / sum(1.0)).filter(|given| *given <= 1.0);
    let change = |slack: f32| given.map_or(0.0, |given| if slack < 0.0 { slack } else { slack * given });
    table.shares.iter().zip(&slacks).map(|(share, &slack)| share * whole - change(slack)).collect()
}

/// Returns the height used.
pub fn draw(pen: &mut Pen, table: &Table, room: Rect, size: f32, padding: f32) -> f32 {
    let widths = column_widths(pen, table, room.w + GUTTER, size);
    let column = |index: usize, y: f32| {
        rect(room.x + widths[..index].iter().sum::<f32>(), y, widths[index] - GUTTER, room.bottom() - y)
    };
    let mut y = room.y;
    for (index, name) in table.header.iter().enumerate() {
        pen.label(
            name,
            bold(pen.grown(SMALLEST).min(size), FAINT),
            Rect { h: pen.grown(36.0), ..column(index, y) },
            LEFT,
        );
    }
    y += if table.header.is_empty() { 0.0 } else { pen.grown(36.0) + 4.0 };
    for row in &table.rows {
        pen.fill(rect(room.x, y, room.w, 1.0), alpha(RULE, 140));
        let heights = row.iter().enumerate().map(|(index, it)| cell(pen, it, column(index, y + padding), size));
        y += heights.fold(0.0, f32::max) + 2.0 * padding;
    }
    y - room.y
}
