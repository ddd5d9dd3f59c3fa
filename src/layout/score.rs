//! The panels that follow a game: the seats, the move list, a side line's prompt and the progress bar.

use super::hints;
use super::icons::{flat_piece, stacked_piece};
use super::palette::{DARK_SQUARE, FAINT, GOLD, INK, LIGHT_SQUARE, MINT, MUTED, PANEL, RED, RULE, TEAL, TEXT};
use super::pen::Pen;
use super::shapes::{Point, Rect, rect};
use super::text::{LEFT, RIGHT, bold, sans};
use crate::scene::{ClockFace, Hint, MoveRow, Seat, Target};
use shakmaty::Color;
use std::cmp::Ordering;

const SEAT: f32 = 52.0;

/// A longer reel has one bar instead of one dash a step.
const MOST_DASHES: usize = 14;

/// A pawn on a square stands for a side. In print an empty ring means White, so a dark disc with a rim would mislead.
pub fn side_sign(pen: &mut Pen, color: Color, centre: Point, size: f32) {
    let square = pen.aligned(Rect::around(centre, size));
    pen.panel(square, size / 5.0, color.fold_wb(DARK_SQUARE, LIGHT_SQUARE));
    pen.draw(flat_piece(color.pawn(), square));
}

pub fn seats(pen: &mut Pen, seats: &[Seat; 2], room: Rect, is_compact: bool) -> f32 {
    let (pitch, size) = match (is_compact, seats[0].clock.is_some()) {
        (true, true) => (48.0, 28.0),
        (true, false) => (42.0, 28.0),
        (false, _) => (SEAT, 34.0),
    };
    let pitch = pen.grown(pitch);
    for (row, seat) in seats.iter().enumerate() {
        let mut line = rect(room.x, room.y + pitch * row as f32, room.w, pitch).inset(0.0, 3.0);
        if let Some(face) = &seat.clock {
            line.w -= time(pen, face, line.inset(0.0, -1.0)) + 10.0;
        }
        side_sign(pen, seat.color, (line.x + line.h / 2.0 - 3.0, line.centre().1), line.h - 6.0);
        let words = rect(line.x + line.h + 8.0, line.y, line.w * 0.66, line.h);
        let end = words.x + pen.label(&seat.name, bold(pen.grown(size), TEXT), words, LEFT) + 14.0;
        captured(pen, seat, Rect { x: end, w: line.right() - end, ..line });
    }
    if is_compact {
        return 2.0 * pitch;
    }
    pen.fill(rect(room.x, room.y + 2.0 * pitch + 10.0, 88.0, 4.0), GOLD);
    2.0 * pitch + 14.0
}

/// At the right end of `room`. Returns its width.
fn time(pen: &mut Pen, face: &ClockFace, room: Rect) -> f32 {
    let width = room.h * if face.time.len() > "10:00".len() { 3.7 } else { 2.8 };
    let (dial, (background, digits)) = (Rect { x: room.right() - width, w: width, ..room }, face_colours(face));
    pen.panel(dial, 10.0, if background == INK { PANEL } else { background });
    pen.label(&face.time, bold((room.h * 0.84).floor(), digits), dial.inset(10.0, 0.0), RIGHT);
    width
}

/// A face's background and the colour of its digits.
pub fn face_colours(face: &ClockFace) -> (u32, u32) {
    match (face.fallen, face.running) {
        (true, _) => (RED, TEXT),
        // Not white, which would seem to be White's.
        (_, true) => (MINT, INK),
        _ => (INK, MUTED),
    }
}

/// On a light tray at the right end of `room`, with like pieces close together.
fn captured(pen: &mut Pen, seat: &Seat, room: Rect) {
    if seat.captured.is_empty() {
        return;
    }
    let steps: Vec<f32> =
        seat.captured.windows(2).map(|pair| room.h * if pair[0] == pair[1] { 0.28 } else { 0.7 }).collect();
    let whole: f32 = steps.iter().sum();
    let squeeze = ((room.w - room.h) / whole.max(1.0)).min(1.0);
    let mut x = room.right() - room.h - whole * squeeze;
    pen.panel(rect(x, room.y, room.right() - x, room.h), 10.0, DARK_SQUARE);
    for (&role, step) in seat.captured.iter().zip(steps.into_iter().chain([0.0])) {
        pen.draw(stacked_piece(
            role.of(!seat.color),
            pen.aligned(rect(x + 2.0, room.y + 2.0, room.h - 4.0, room.h - 4.0)),
        ));
        x += step * squeeze;
    }
}

pub fn row_pitch(pen: &Pen) -> f32 {
    pen.grown(44.0) + 2.0
}

/// So many of the rows, ending with the one after the move on the board where they can.
pub fn nearest(rows: &[MoveRow], count: usize) -> Vec<MoveRow> {
    let now = rows.iter().position(|row| row.moves.iter().flatten().any(|(_, place)| place.is_eq())).unwrap_or(0);
    rows.iter().skip((now + 2).min(rows.len()).saturating_sub(count)).take(count).cloned().collect()
}

pub fn moves(pen: &mut Pen, rows: &[MoveRow], room: Rect) -> f32 {
    let (pitch, size) = (row_pitch(pen), pen.grown(32.0));
    let frame = Rect { h: pitch * rows.len() as f32 + 20.0, ..room };
    let width = ((frame.w - 120.0) / 2.0).min(260.0);
    pen.panel(frame, 12.0, PANEL);
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.moves.iter().any(Option::is_some)) {
        let y = frame.y + 10.0 + pitch * index as f32;
        pen.text(&format!("{}.", row.number), sans(size - 2.0, FAINT), (frame.x + 84.0, y + pitch / 2.0), RIGHT);
        for (side, written) in row.moves.iter().enumerate() {
            let Some((written, place)) = written else { continue };
            let cell = rect(frame.x + 104.0 + width * side as f32, y, width - 8.0, pitch);
            let style = match place {
                Ordering::Less => sans(size, TEXT),
                Ordering::Equal => bold(size, TEXT),
                Ordering::Greater => sans(size, FAINT),
            };
            if place.is_eq() {
                pen.panel(cell, 10.0, TEAL);
            }
            pen.label(written, style, cell.inset(16.0, 0.0), LEFT);
        }
    }
    frame.h
}

pub fn prompt(pen: &mut Pen, hint: &Hint, room: Rect) -> f32 {
    let style = sans(pen.grown(30.0), GOLD);
    let x = hints::keys(pen, &hint.keys, (room.x + 1.0, room.y + 24.0));
    let words = rect(x, room.y + 24.0 - style.leading() / 2.0, room.right() - x, 2.0 * style.leading());
    let height = 48.0 - style.leading() + pen.paragraph(&hint.label, style, words, LEFT);
    hint.keys.first().into_iter().for_each(|&key| pen.region(Rect { h: height, ..room }, Target::Button(key)));
    height
}

pub fn progress(pen: &mut Pen, (step, steps): (usize, usize), moments: &[usize], room: Rect) -> f32 {
    let (style, middle) = (sans(30.0, MUTED), room.y + 18.0);
    pen.text(&format!("{step} / {steps}"), style, (room.right(), middle), RIGHT);
    let track = rect(room.x, middle - 4.0, room.w - pen.width(&format!("{steps} / {steps}"), style) - 24.0, 8.0);
    let dash = track.w / steps.max(1) as f32;
    if steps <= MOST_DASHES && moments.is_empty() {
        for index in 0..steps {
            pen.panel(
                rect(track.x + dash * index as f32, track.y, dash - 8.0, 8.0),
                4.0,
                if index < step { GOLD } else { RULE },
            );
        }
    } else {
        pen.panel(track, 4.0, RULE);
        pen.panel(Rect { w: (dash * step as f32).max(8.0), ..track }, 4.0, GOLD);
        for &moment in moments {
            pen.panel(
                rect(track.x + dash * moment as f32 - 4.0, middle - 9.0, 4.0, 18.0),
                2.0,
                if moment <= step { GOLD } else { MUTED },
            );
        }
    }
    36.0
}
