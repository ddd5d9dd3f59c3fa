//! What stands beside a list in place of a board.

use super::icons::icon;
use super::palette::{GOLD, INK, MINT, MUTED, PANEL, RULE, TEAL, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Rect, circle, edged, filled, rect};
use super::text::{CENTRE, SMALLEST, bold};
use super::{chart, picture};
use crate::scene::{Figure, Icon, LadderRung};
use shakmaty::Role;

pub fn draw(pen: &mut Pen, figure: &Figure, room: Rect) {
    match figure {
        Figure::Picture(it) => picture::draw(pen, it, room),
        Figure::Chart(course) => chart::course(pen, course, room),
        &Figure::Portrait(portrait) => {
            let radius = room.h * 0.44;
            pen.draw([filled(circle(room.centre(), radius), TEAL), edged(circle(room.centre(), radius), 6.0, GOLD)]);
            pen.draw(icon(portrait, Rect::around(room.centre(), radius * 1.35), GOLD, TEAL));
        }
        Figure::Bars(bars) => chart::bars(pen, bars, room),
        Figure::Entry(text) => {
            let field = room.inset(0.0, room.h * 0.12);
            pen.panel(field, 16.0, PANEL);
            pen.draw([edged(pen.aligned(field).rounded(16.0), 3.0, GOLD)]);
            let inner = field.inset(20.0, 10.0);
            let (style, height) = pen.fitted_paragraph(text, bold(72.0, TEXT), SMALLEST, inner);
            pen.paragraph(text, style, inner.below(inner.y + (inner.h - height).max(0.0) / 2.0), CENTRE);
        }
        Figure::Ladder(rungs) => ladder(pen, rungs, room),
    }
}

/// Stairs, with a tick on each opponent that has been beaten and a pawn on the chosen one.
fn ladder(pen: &mut Pen, rungs: &[LadderRung], room: Rect) {
    pen.panel(room, 16.0, PANEL);
    let inner = room.inset(20.0, 12.0);
    let (width, floor) = (inner.w / rungs.len() as f32, inner.bottom() - 40.0);
    for (index, rung) in rungs.iter().enumerate() {
        let height = width + (floor - inner.y - 2.4 * width) * index as f32 / rungs.len() as f32;
        let stair = rect(inner.x + width * index as f32 + 2.0, floor - height, width - 4.0, height);
        let middle = stair.centre().0;
        pen.panel(
            stair,
            5.0,
            if rung.is_chosen {
                GOLD
            } else if rung.is_beaten {
                TEAL
            } else {
                alpha(RULE, 110)
            },
        );
        if rung.is_beaten {
            let badge = Rect::around((middle, stair.y + width / 2.0), width * 0.8);
            pen.draw(icon(Icon::Tick, badge, if rung.is_chosen { INK } else { MINT }, TEAL));
        }
        if rung.is_chosen {
            pen.draw(icon(
                Icon::Piece(Role::Pawn),
                Rect::around((middle, stair.y - width * 0.62), width * 1.5),
                TEXT,
                PANEL,
            ));
        }
        if let Some(number) = rung.number {
            pen.text(&number.to_string(), bold(28.0, MUTED), (middle, floor + 22.0), CENTRE);
        }
    }
}
