//! A sheet of facts beside its list of sections.

use super::frame::Change;
use super::lists::{self, RowStyle};
use super::palette::{GOLD, MUTED, PANEL, TEXT, alpha};
use super::pen::Pen;
use super::shapes::Rect;
use super::text::{LEFT, SMALLEST, sans, serif};
use super::{career, menus, picture, table};
use crate::scene::{List, Sheet};

const PICTURE_SHARE: f32 = 0.34;

/// Each size of type with the padding of its rows.
const FITS: [(f32, f32); 9] = [
    (52.0, 10.0),
    (44.0, 8.0),
    (40.0, 16.0),
    (36.0, 14.0),
    (34.0, 12.0),
    (32.0, 10.0),
    (30.0, 8.0),
    (28.0, 5.0),
    (26.0, 3.0),
];

pub fn draw(pen: &mut Pen, title: &str, list: &List, sheet: &Sheet) {
    let sections = pen.plan.sections;
    let mut rows = sections.below(sections.y + menus::title(pen, title, sections, 72.0) + 22.0);
    if lists::pager(pen, list.page, rows.below(rows.bottom() - 40.0)) > 0.0 {
        rows.h -= 48.0;
    }
    let pitch = ((rows.h + 8.0) / list.items.len().max(1) as f32).min(92.0).floor();
    let label = serif(pen.grown(44.0).min(pitch - 12.0), TEXT);
    lists::rows(pen, list, rows, pitch, RowStyle { label, detail: 26.0, icon: 44.0, boxed: false });

    pen.panel(pen.plan.sheet, 18.0, alpha(PANEL, 215));
    let paper = pen.plan.sheet.inset(36.0, 22.0);
    let top = Rect { h: 64.0, ..paper };
    let pager = lists::pager(pen, sheet.page, top);
    pen.changing(Change::Fade, |pen| {
        pen.label(&sheet.heading, serif(56.0, GOLD), Rect { w: top.w - pager, ..top }, LEFT);
        let mut room = paper.below(top.bottom() + 10.0);
        if let Some(it) = &sheet.picture {
            room.w *= 1.0 - PICTURE_SHARE;
            picture::draw(pen, it, Rect { x: room.right() + 24.0, w: paper.w * PICTURE_SHARE - 24.0, ..room });
        }
        if let Some(foot) = &sheet.foot {
            let (style, height) =
                pen.fitted_paragraph(foot, sans(pen.grown(28.0), MUTED), SMALLEST, Rect { h: pen.grown(80.0), ..room });
            pen.paragraph(foot, style, room.below(room.bottom() - height), LEFT);
            room.h -= height + 6.0;
        }
        if let Some(it) = &sheet.career {
            career::draw(pen, it, room.below(room.bottom() - career::height(it)));
            room.h -= career::height(it);
        }
        let largest = pen.grown(40.0);
        let fits = |&(size, padding): &(f32, f32)| {
            let (height, fits) = pen.sketch(|pen| body(pen, sheet, Rect { h: f32::MAX / 4.0, ..room }, size, padding));
            fits && height <= room.h
        };
        let (size, padding) =
            FITS.into_iter().filter(|&(size, _)| size <= largest).find(fits).unwrap_or(FITS[FITS.len() - 1]);
        body(pen, sheet, room, size, padding);
    });
}

fn body(pen: &mut Pen, sheet: &Sheet, room: Rect, size: f32, padding: f32) -> f32 {
    let lead =
        sheet.lead.as_ref().map_or(0.0, |lead| pen.paragraph(lead, sans(size, TEXT), room, LEFT) + 2.0 * padding);
    lead + table::draw(pen, &sheet.table, room.below(room.y + lead), size, padding)
}
