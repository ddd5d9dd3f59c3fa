//! The screens that only a kiosk has: the countdown and the attract loop.

use super::boards;
use super::frame::Change;
use super::lists::{self, RowStyle};
use super::palette::{FAINT, GOLD, MUTED, RULE, TEXT};
use super::pen::Pen;
use super::plan::Stage;
use super::shapes::{Rect, arc, circle, edged, line, rect};
use super::text::{CENTRE, LEFT, SMALLEST, bold, sans, serif};
use crate::scene::{BoardView, COUNTDOWN_SECONDS, List, Picture};

/// How far the attract loop's picture and words wander from clip to clip.
const DRIFT: f32 = 90.0;

pub fn countdown(pen: &mut Pen, title: &str, text: &str, seconds: u32, list: &List) {
    let safe = pen.plan.safe;
    let room = safe.inset((safe.w - 960.0) / 2.0, (safe.h - 720.0) / 2.0);
    pen.label(title, serif(104.0, TEXT), Rect { h: 110.0, ..room }, CENTRE);
    pen.block(text, sans(44.0, TEXT), rect(room.x, room.y + 124.0, room.w, 180.0), CENTRE);
    let centre = (room.centre().0, room.y + 440.0);
    let left = arc(centre, 110.0, -90, -90 + (360 * seconds.min(COUNTDOWN_SECONDS) / COUNTDOWN_SECONDS) as i32);
    pen.draw([edged(circle(centre, 110.0), 6.0, RULE), line(left, 14.0, GOLD)]);
    pen.text(&seconds.to_string(), bold(96.0, GOLD), centre, CENTRE);
    let button = rect(centre.0 - 190.0, room.y + 600.0, 380.0, 100.0);
    lists::rows(pen, list, button, 100.0, RowStyle { label: bold(40.0, TEXT), detail: 28.0, icon: 56.0, boxed: true });
}

/// The board and the words change sides with each clip, and never come back to quite the same place.
pub fn attract(
    pen: &mut Pen,
    board: &BoardView,
    picture: Option<&Picture>,
    invitations: &[(String, String)],
    credit: &str,
    is_mirrored: bool,
    drift: (f32, f32),
) {
    let (plan, (right, down)) = (pen.plan, (DRIFT * (drift.0 - 0.5), DRIFT * (drift.1 - 0.5)));
    let (mut centre, mut room) = (plan.stage.centre, plan.column.inset(12.0, DRIFT / 2.0));
    match (is_mirrored, plan.is_upright()) {
        (true, false) => (centre.0, room.x) = (plan.size.0 - centre.0, plan.size.0 - room.right()),
        (true, true) => (centre.1, room.y) = (plan.size.1 - centre.1, plan.size.1 - room.bottom()),
        (false, _) => {}
    }
    let stage = Stage {
        centre: (centre.0 + right / 2.0, centre.1 + down + 30.0),
        zoom: plan.stage.zoom * (0.88 + 0.06 * drift.0),
    };
    match picture {
        Some(it) => super::picture::draw(pen, it, stage.extent().inset(0.0, 30.0)),
        None => boards::solid(pen, board, stage, false),
    }
    let room = Rect { x: room.x + right / 4.0, y: room.y - down, ..room };
    let each = (room.h - 60.0) / invitations.len().max(1) as f32;
    pen.changing(Change::Fade, |pen| {
        for (index, (invitation, press)) in invitations.iter().enumerate() {
            let place = rect(room.x, room.y + each * index as f32, room.w, each - 130.0);
            let (style, _) =
                pen.fitted_paragraph(invitation, serif(88.0, if index == 0 { TEXT } else { MUTED }), SMALLEST, place);
            let y = place.y + pen.paragraph(invitation, style, place, LEFT) + 10.0;
            pen.paragraph(press, sans(36.0, GOLD), rect(room.x, y, room.w, 100.0), LEFT);
        }
        pen.block(credit, sans(30.0, FAINT), room.below(room.bottom() - 80.0), LEFT);
    });
}
