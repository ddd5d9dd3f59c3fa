//! The column beside the board. Words hang from its top and everything else stands on its bottom.

use super::frame::Change;
use super::icons::icon;
use super::lists::{self, RowStyle};
use super::palette::{CORAL, GOLD, INK, MINT, PANEL, TEXT};
use super::pen::Pen;
use super::shapes::{Rect, edged, rect};
use super::text::{LEFT, SMALLEST, Style, bold, sans, serif};
use super::{boards, graph, menus, props, score, stars, table};
use crate::scene::{Icon, List, Mood, MoveRow, Panel, Seat};

/// The type and spacing at one step of tightening.
#[derive(Clone, Copy)]
struct Fit {
    heading: f32,
    caption: f32,
    gap: f32,
    /// Beside the flat board there is room for little else.
    is_compact: bool,
}

/// Each caption size with its heading size and gap.
const ROOMY: [(f32, f32, f32); 7] = [
    (48.0, 88.0, 26.0),
    (44.0, 88.0, 24.0),
    (40.0, 88.0, 20.0),
    (36.0, 72.0, 16.0),
    (34.0, 64.0, 12.0),
    (30.0, 56.0, 10.0),
    (28.0, 48.0, 8.0),
];
const COMPACT: [(f32, f32, f32); 6] =
    [(40.0, 60.0, 6.0), (36.0, 60.0, 6.0), (34.0, 56.0, 4.0), (32.0, 56.0, 4.0), (30.0, 52.0, 2.0), (28.0, 48.0, 0.0)];

/// The steps that large text tries first.
const LARGE: [(f32, f32, f32); 4] = [(64.0, 88.0, 20.0), (60.0, 88.0, 16.0), (56.0, 80.0, 14.0), (52.0, 72.0, 12.0)];
const LARGE_COMPACT: [(f32, f32, f32); 3] = [(56.0, 64.0, 2.0), (48.0, 60.0, 2.0), (44.0, 56.0, 0.0)];

const FEWEST_MOVE_ROWS: usize = 4;

fn hangs(panel: &Panel) -> bool {
    matches!(
        panel,
        Panel::Heading(_)
            | Panel::Kicker(_)
            | Panel::Caption(_)
            | Panel::Remark { .. }
            | Panel::Refusal(_)
            | Panel::Seats(_)
            | Panel::Award(_)
    )
}

/// The first fit at which the panels have room, or else the tightest; the height of those that stand; and the height
/// that is left over.
fn fit(pen: &mut Pen, panels: &[Panel], room: Rect) -> (Fit, f32, f32) {
    let is_compact = panels.iter().any(|panel| matches!(panel, Panel::Flat { .. }));
    let ((upper, lower), endless) = (split(panels), Rect { h: f32::MAX / 4.0, ..room });
    // A game's captions keep to one size, which most of them fit.
    let largest = pen.grown(if panels.iter().any(|panel| matches!(panel, Panel::Seats(_))) { 40.0 } else { 48.0 });
    let (larger, usual): (&[_], &[_]) = if is_compact { (&LARGE_COMPACT, &COMPACT) } else { (&LARGE, &ROOMY) };
    let larger = if pen.look.large_text { larger } else { &[] };
    let mut chosen = (Fit { heading: 0.0, caption: 0.0, gap: 0.0, is_compact }, 0.0, 0.0);
    for &(caption, heading, gap) in larger.iter().chain(usual).filter(|step| step.0 <= largest) {
        let fit = Fit { heading, caption, gap, is_compact };
        let ((above, below), fits) =
            pen.sketch(|pen| (stack(pen, upper, endless, fit), stack(pen, lower, endless, fit)));
        chosen = (fit, below, room.h - above - gap - below);
        if fits && above + gap + below <= room.h {
            break;
        }
    }
    chosen
}

/// Those that hang, and those that stand.
fn split(panels: &[Panel]) -> (&[Panel], &[Panel]) {
    panels.split_at(panels.iter().rposition(hangs).map_or(0, |last| last + 1))
}

fn move_list(panels: &mut [Panel]) -> Option<&mut Vec<MoveRow>> {
    panels.iter_mut().find_map(|panel| if let Panel::Moves(rows) = panel { Some(rows) } else { None })
}

/// A long move list gets the room that the other panels leave.
fn fit_with_moves(pen: &mut Pen, panels: &mut [Panel], room: Rect) -> (Fit, f32) {
    let whole = move_list(panels).map(|rows| std::mem::replace(rows, score::nearest(rows, FEWEST_MOVE_ROWS)));
    let ((fit, mut below, spare), pitch) = (fit(pen, panels, room), score::row_pitch(pen));
    if let Some((rows, whole)) = move_list(panels).zip(whole) {
        let more = ((spare / pitch) as usize).min(whole.len() - rows.len());
        *rows = score::nearest(&whole, rows.len() + more);
        below += pitch * more as f32;
    }
    (fit, below)
}

pub fn draw(pen: &mut Pen, panels: &mut [Panel], room: Rect) {
    let (fit, below) = fit_with_moves(pen, panels, room);
    // Beside the flat board, a long text needs the room of a heading that has a second line under it.
    let least = if pen.look.large_text { LARGE_COMPACT[LARGE_COMPACT.len() - 1] } else { COMPACT[COMPACT.len() - 2] };
    if let [Panel::Heading(_) | Panel::Seats([Seat { clock: None, .. }, _]), Panel::Kicker(_), ..] = panels
        && fit.is_compact
        && fit.caption < least.0
    {
        return draw(pen, &mut panels[1..], room);
    }
    let (upper, lower) = split(panels);
    pen.changing(Change::Fade, |pen| stack(pen, upper, Rect { h: room.h - below - fit.gap, ..room }, fit));
    stack(pen, lower, room.below(room.bottom() - below), fit);
}

fn stack(pen: &mut Pen, panels: &[Panel], room: Rect, fit: Fit) -> f32 {
    let mut y = room.y;
    for it in panels {
        y += panel(pen, it, room.below(y), fit) + fit.gap;
    }
    (y - room.y - fit.gap).max(0.0)
}

fn panel(pen: &mut Pen, panel: &Panel, room: Rect, fit: Fit) -> f32 {
    match panel {
        Panel::Heading(text) if fit.is_compact => {
            pen.label(text, serif(fit.heading, TEXT), Rect { h: fit.heading, ..room }, LEFT);
            fit.heading
        }
        Panel::Heading(text) => menus::title(pen, text, room, fit.heading),
        Panel::Kicker(text) => {
            let style = bold(fit.caption.min(pen.grown(34.0)), GOLD);
            let style = if text.contains('\n') {
                sans(fit.caption.min(pen.grown(30.0)), GOLD)
            } else {
                pen.fitted(text, style, SMALLEST, room.w)
            };
            pen.paragraph(text, style, room, LEFT)
        }
        Panel::Caption(text) => pen.paragraph(text, sans(fit.caption, TEXT), room, LEFT),
        Panel::Remark { now, coming } => {
            let size = if fit.is_compact { fit.caption } else { (fit.caption - 8.0).clamp(28.0, pen.grown(34.0)) };
            let reserve = |text: &String| pen.sketch(|pen| remark(pen, text, Mood::Plain, size, room)).0;
            let kept = coming.iter().map(reserve).fold(0.0, f32::max);
            now.as_ref().map_or(0.0, |(text, mood)| remark(pen, text, *mood, size, room)).max(kept)
        }
        Panel::Refusal(text) => remark(pen, text, Mood::Bad, fit.caption, room),
        Panel::Award(award) => stars::award(pen, award, room, fit.heading.min(80.0)),
        Panel::Graph(course) => graph::draw(pen, course, Rect { h: fit.caption.min(44.0) * 4.5, ..room }),
        Panel::Picture(_) => 0.0,
        Panel::Legend(entries) => props::legend(pen, entries, room),
        Panel::Prompt(hint) => score::prompt(pen, hint, room),
        Panel::Seats(seats) => pen.changing(Change::Cut, |pen| score::seats(pen, seats, room, fit.is_compact)),
        Panel::Moves(rows) => score::moves(pen, rows, room),
        Panel::Clocks(clocks) => props::clocks(pen, clocks, room),
        Panel::Post(post) => props::post(pen, post, room),
        Panel::Written(parts) => props::written(pen, parts, room),
        Panel::Table(cells) => table::draw(pen, cells, room, (fit.caption - 4.0).min(pen.grown(36.0)), 2.0),
        Panel::List(list) => choices(pen, list, room, fit),
        Panel::Flat { board, promotion } => {
            let (width, height) = boards::FLAT_SIZE;
            let x = if pen.plan.is_upright() { room.centre().0 - width / 2.0 } else { room.right() - width };
            boards::flat(pen, board, promotion.as_ref(), Rect { x, w: width, h: height, ..room }, true);
            height
        }
        Panel::Steps { step, steps, moments } => score::progress(pen, (*step, *steps), moments, room),
    }
}

/// The engine's words, behind a sign that does not rest on colour alone.
fn remark(pen: &mut Pen, text: &str, mood: Mood, size: f32, room: Rect) -> f32 {
    let (sign, colour) = match mood {
        Mood::Plain => (Icon::Info, GOLD),
        Mood::Good => (Icon::Tick, MINT),
        Mood::Bad => (Icon::Cross, CORAL),
    };
    let style = sans(size, colour);
    let badge = Rect::around((room.x + 18.0, room.y + style.leading() / 2.0), 36.0);
    pen.panel(badge, 18.0, colour);
    pen.draw(icon(sign, pen.aligned(badge).inset(4.0, 4.0), INK, colour));
    pen.paragraph(text, style, rect(room.x + 50.0, room.y, room.w - 50.0, room.h), LEFT)
}

/// A note on the near edge of the board that takes this room.
pub fn refusal(pen: &mut Pen, text: &str, board: Rect) {
    let (room, margin) = (board.inset(board.w * 0.06, 0.0), 20.0);
    let words = Rect { h: pen.grown(96.0), ..room.inset(margin + 25.0, 0.0) };
    let (style, height) = pen.fitted_paragraph(text, sans(pen.grown(34.0), CORAL), SMALLEST, words);
    let width = room.w.min(pen.width(text, style) + 52.0 + 2.0 * margin);
    let note = rect(room.centre().0 - width / 2.0, board.bottom() - height - 4.0, width, height + 16.0);
    pen.panel(note, 14.0, PANEL);
    pen.draw([edged(pen.aligned(note).rounded(14.0), 2.0, CORAL)]);
    remark(pen, text, Mood::Bad, style.size, Rect { h: height + 1.0, ..note.inset(margin, 8.0) });
}

fn choices(pen: &mut Pen, list: &List, room: Rect, fit: Fit) -> f32 {
    let is_tight = fit.caption < 40.0;
    let (label, pitch): (Style, f32) = match (list.items.iter().any(|item| item.detail.is_some()), is_tight) {
        _ if fit.caption > 48.0 => (bold(40.0, TEXT), 108.0),
        (true, false) => (bold(34.0, TEXT), 98.0),
        (true, true) => (bold(30.0, TEXT), 84.0),
        (false, false) => (bold(34.0, TEXT), 80.0),
        (false, true) => (bold(30.0, TEXT), 80.0),
    };
    let detail = label.size - if is_tight { 4.0 } else { 2.0 };
    let height = lists::rows(pen, list, room, pitch, RowStyle { label, detail, icon: 42.0, boxed: true });
    let pager = Rect { y: room.y + height, h: 64.0, ..room };
    if lists::pager(pen, list.page, pager) > 0.0 { height + pager.h } else { height }
}
