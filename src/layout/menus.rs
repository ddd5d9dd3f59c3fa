//! The submenus.

use super::frame::Change;
use super::lists::{self, RowStyle};
use super::palette::{GOLD, MUTED, TEXT};
use super::pen::Pen;
use super::shapes::{Rect, rect};
use super::text::{CENTRE, LEFT, bold, sans, serif};
use super::{boards, figures};
use crate::scene::{BoardView, Figure, Item, List, ListShape, Standing};

const TITLE_HEIGHT: f32 = 84.0;

/// A title over a gold rule, from the top of `room`. Returns the height used.
pub fn title(pen: &mut Pen, text: &str, room: Rect, size: f32) -> f32 {
    let one_line = pen.fitted(text, serif(size, TEXT), 56.0, room.w);
    let style = match pen.width(text, one_line) <= room.w {
        true => one_line,
        false => pen.fitted_paragraph(text, one_line, 40.0, Rect { h: 2.0 * one_line.leading(), ..room }).0,
    };
    let height = pen.paragraph(text, style, Rect { h: 2.0 * one_line.leading(), ..room }, LEFT);
    pen.fill(rect(room.x, room.y + height + 10.0, 88.0, 4.0), GOLD);
    height + 14.0
}

/// What stands beside a submenu.
#[derive(Clone, Copy)]
pub enum Picture<'a> {
    Board(&'a BoardView),
    Figure(&'a Figure),
}

pub fn submenu(
    pen: &mut Pen,
    title: &str,
    list: &List,
    intro: Option<&str>,
    picture: Option<Picture>,
    note: Option<&str>,
) {
    let mut plan = if pen.look.large_text { pen.plan.roomy_menu } else { pen.plan.menu };
    if picture.is_none() && note.is_none() && matches!(list.shape, ListShape::Rows { columns: 2.., .. }) {
        plan.list.w = pen.plan.safe.w;
    }
    let mut room = heading(pen, title, list, intro, plan.list);
    let own = list.items.iter().take_while(|item| item.standing == Standing::InList).count();
    if own < list.items.len() {
        lists::pills(pen, list, own..list.items.len(), room.below(room.bottom() - lists::PILL_HEIGHT));
        room.h -= lists::PILL_HEIGHT + 14.0;
    }
    let list = &List { items: list.items[..own].to_vec(), focus: list.focus.filter(|&focus| focus < own), ..*list };
    let displaced = match list.shape {
        ListShape::Tiles { .. } => {
            lists::tiles(pen, list, room);
            None
        }
        ListShape::Rows { .. } => entries(pen, list, room, picture.is_some()),
    };
    match picture {
        Some(Picture::Board(board)) => boards::preview(pen, board, plan.preview),
        Some(Picture::Figure(figure)) => figures::draw(pen, figure, plan.preview.extent()),
        None => {}
    }
    let mut room = plan.note;
    pen.changing(Change::Fade, |pen| {
        for (text, colour, share) in [(displaced, GOLD, 0.4), (note, TEXT, 1.0)] {
            let Some(text) = text else { continue };
            let (style, _) =
                pen.fitted_paragraph(text, sans(pen.grown(36.0), colour), 26.0, Rect { h: room.h * share, ..room });
            room = room.below(room.y + pen.paragraph(text, style, room, CENTRE));
        }
    });
}

/// The title and the words under it. Returns the room that is left.
fn heading(pen: &mut Pen, text: &str, list: &List, intro: Option<&str>, mut room: Rect) -> Rect {
    let pager = lists::pager(pen, list.page, Rect { h: TITLE_HEIGHT, ..room });
    let used = title(pen, text, Rect { w: room.w - pager, ..room }, 72.0);
    room = room.below(room.y + used + 22.0);
    if let Some(intro) = intro {
        let (style, _) =
            pen.fitted_paragraph(intro, sans(pen.grown(36.0), MUTED), 28.0, Rect { h: room.h / 2.5, ..room });
        room = room.below(room.y + pen.paragraph(intro, style, Rect { h: room.h / 2.5, ..room }, LEFT) + 24.0);
    }
    room
}

/// Large text or two columns may leave a list no room for second lines. The highlighted row's is then returned, to join the note.
fn entries<'a>(pen: &mut Pen, list: &'a List, room: Rect, has_note: bool) -> Option<&'a str> {
    let (rows, columns) = list.shape.size();
    // Every page of a list has the same pitch.
    let filled = if list.page.1 > 1 { rows } else { list.items.len().clamp(1, rows) };
    let pitch = ((room.h + 8.0) / filled as f32).min(pen.grown(120.0).min(136.0)).floor();
    let (has_details, is_tight) = (list.items.iter().any(|item| item.detail.is_some()), pitch < 104.0);
    let icon = if columns > 1 || is_tight { 52.0 } else { 64.0 };
    let style = |label, detail| RowStyle { label, detail, icon, boxed: false };
    if has_details && is_tight && has_note && (pen.look.large_text || columns > 1) {
        let items = list.items.iter().map(|item| Item { detail: None, ..item.clone() }).collect();
        let label = if pen.look.large_text { bold(48.0, TEXT) } else { serif(40.0, TEXT) };
        lists::rows(pen, &List { items, ..*list }, room, pitch, style(label, 28.0));
        return list.items[list.focus?].detail.as_deref();
    }
    let style = match (is_tight, columns > 1) {
        (true, _) if has_details => style(bold(34.0, TEXT), 28.0),
        (false, false) if has_details && pitch < 120.0 => style(serif(46.0, TEXT), 28.0),
        (false, false) if has_details => style(serif(56.0, TEXT), pen.grown(30.0)),
        (false, false) => style(serif(pen.grown(56.0), TEXT), 30.0),
        (true, false) => style(serif(pen.grown(48.0), TEXT), 28.0),
        (_, true) => style(serif(pen.grown(40.0), TEXT), 28.0),
    };
    lists::rows(pen, list, room, pitch, style);
    None
}
