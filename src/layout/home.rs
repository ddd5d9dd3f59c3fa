//! The main menu.

use super::boards;
use super::frame::Backdrop;
use super::icons::icon;
use super::lists::{self, PILL_HEIGHT, RowStyle};
use super::palette::{GOLD, INK, PANEL, TEXT, alpha};
use super::pen::Pen;
use super::plan::Stage;
use super::shapes::{Rect, edged, rect};
use super::text::{LEFT, sans, serif};
use crate::scene::{BoardView, Host, Icon, Item, List, ListShape, Picture, Standing, Target};

const CARD_WIDTH: f32 = 620.0;
const CARD_HEIGHT: f32 = 150.0;
const TITLE_WIDTH: f32 = 700.0;
const LOWEST_COVER: f32 = 200.0;
const LOWEST_BOARD: f32 = 360.0;
const HOST_WIDTH: f32 = 720.0;

/// Returns the room that is left for a picture.
pub fn draw(pen: &mut Pen, title: &str, tagline: &str, list: &List, large: usize, host: &Host) -> Rect {
    let (room, (raised, zoom)) = (pen.plan.home, pen.plan.still_life);
    let is_long = pen.width(tagline, sans(30.0, GOLD)) > room.w - 2.0;
    // The pieces make way for the host's panel.
    let zoom = if is_long || !host.is_silent() { zoom.min(0.76) } else { zoom };
    let corner = (pen.frame.size.0 as f32, (pen.frame.size.1 as f32 - raised * pen.frame.scale).round());
    pen.frame.backdrop = Backdrop::StillLife { corner, zoom: zoom * pen.frame.scale };
    let one_line = pen.fitted(title, serif(168.0, TEXT), 84.0, room.w.min(TITLE_WIDTH));
    match pen.width(title, one_line) <= room.w {
        true => _ = pen.label(title, one_line, rect(room.x, room.y, room.w, 140.0), LEFT),
        false => pen.block(title, serif(72.0, TEXT), rect(room.x, room.y, room.w, 158.0), LEFT),
    }
    if !is_long {
        pen.block(tagline, sans(40.0, GOLD), rect(room.x + 2.0, room.y + 162.0, room.w, 70.0), LEFT);
    }

    let entries = rect(room.x, room.y + 236.0, room.w, room.h - 236.0 - PILL_HEIGHT - 16.0);
    let (items, focus) = (list.items[..large].to_vec(), list.focus.filter(|&focus| focus < large));
    let shape = ListShape::Rows { rows: large.max(1), columns: 1 };
    let pitch = (entries.h / large.max(1) as f32).min(140.0);
    let share = (pitch / 133.0).min(1.0);
    let style = RowStyle {
        label: serif((64.0 * share).round(), TEXT),
        detail: (pen.grown(30.0).min(36.0) * share).max(26.0),
        icon: 84.0 * share,
        boxed: false,
    };
    let mut list_of_entries = List { items, focus, shape, page: (1, 1) };
    if share < 0.7 {
        list_of_entries.items.iter_mut().for_each(|item| item.detail = None);
    }
    lists::rows(pen, &list_of_entries, entries, pitch, style);
    let has_card = list.items.last().is_some_and(|item| item.standing == Standing::Card);
    let (end, row) = (
        list.items.len() - usize::from(has_card),
        rect(room.x, room.bottom() - PILL_HEIGHT, pen.plan.safe.w, PILL_HEIGHT),
    );
    let pills = lists::pills(pen, list, large..end, row);
    let (mut above, mut below) = (row.y - 16.0, pills.bottom() + 20.0);
    if has_card {
        let place = match rect(row.right() - CARD_WIDTH, row.bottom() - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT) {
            beside if pen.plan.is_upright() => Rect { x: row.x, y: pills.bottom() + 20.0, w: row.w, ..beside },
            beside if beside.x < pills.right() + 20.0 => Rect { y: row.y - 16.0 - CARD_HEIGHT, ..beside },
            beside => beside,
        };
        card(pen, &list.items[end], place, list.focus == Some(end));
        pen.region(place, Target::Item(end));
        (above, below) = (above.min(place.y - 16.0), place.bottom() + 20.0);
    }
    let top = pen.plan.header.bottom() + 28.0;
    let free = match pen.plan.is_upright() {
        true => rect(row.x, below, row.w, pen.plan.hints.y - 32.0 - below),
        false => rect(row.right() - HOST_WIDTH, top, HOST_WIDTH, above - top),
    };
    super::host::draw(pen, host, is_long.then_some(tagline), free)
}

/// The curator's cover or else the preview takes the still life's place, if there is room. True for the preview.
pub fn feature(pen: &mut Pen, host: &Host, preview: Option<&BoardView>, free: Rect) -> bool {
    match (&host.cover, preview) {
        (Some(cover), _) if free.h >= LOWEST_COVER => {
            pen.frame.backdrop = Backdrop::Wall;
            super::picture::draw(pen, &Picture { caption: None, ..cover.clone() }, free);
            false
        }
        (None, Some(board)) if free.h >= LOWEST_BOARD => {
            let left = if pen.plan.is_upright() { free.x } else { pen.plan.home.right() + 40.0 };
            pen.frame.backdrop = Backdrop::Wall;
            boards::preview(pen, board, Stage::within(Rect { x: left, w: free.right() - left, ..free }));
            true
        }
        _ => false,
    }
}

/// The way on in the course.
fn card(pen: &mut Pen, item: &Item, place: Rect, is_focused: bool) {
    pen.panel(place, 20.0, alpha(PANEL, 242));
    pen.draw([edged(pen.aligned(place).rounded(20.0), 3.0, GOLD)]);
    if is_focused {
        lists::highlight(pen, place, 20.0);
    }
    let [text, detail, accent, behind] = if is_focused { [INK, INK, INK, GOLD] } else { [TEXT, GOLD, GOLD, INK] };
    let badge = Rect::around((place.x + 62.0, place.centre().1), 80.0);
    pen.panel(badge, 40.0, accent);
    pen.draw(icon(Icon::Play, pen.aligned(badge).inset(12.0, 12.0), behind, accent));
    let words = rect(place.x + 120.0, place.y + 12.0, place.w - 140.0, 60.0);
    pen.label(&item.label, serif(52.0, text), words, LEFT);
    if let Some(second) = &item.detail {
        pen.block(second, sans(pen.grown(30.0), detail), Rect { y: words.bottom(), h: place.h - 80.0, ..words }, LEFT);
    }
}
