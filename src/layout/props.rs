//! A lesson's props: the chess clock, the letter in the post, the written move, and the legend.

use super::icons::icon;
use super::marks;
use super::palette::{DARK_SQUARE, GOLD, INK, LIGHT_SQUARE, MUTED, PANEL, RED, RULE, TEXT, alpha};
use super::pen::Pen;
use super::score::{face_colours, side_sign};
use super::shapes::{Point, Rect, circle, edged, filled, line, rect};
use super::text::{CENTRE, LEFT, RIGHT, bold, sans, serif};
use crate::scene::{Clocks, Icon, Mark, Post};
use shakmaty::Color;

const CASE: u32 = 0x4C2D1EFF;
const BRASS: u32 = 0xD2AE6CFF;

/// A prop is no wider than the column of a wide screen.
fn middle_of(room: Rect, height: f32) -> Rect {
    let width = room.w.min(640.0);
    rect(room.centre().0 - width / 2.0, room.y, width, height)
}

pub fn legend(pen: &mut Pen, entries: &[(Mark, String)], room: Rect) -> f32 {
    let (mut x, middle) = (room.x, room.y + 22.0);
    let size = pen.grown(if entries.len() > 2 { 26.0 } else { 32.0 });
    for (mark, label) in entries {
        let (outlines, _) = marks::outlines(mark, 1.0);
        let points = || outlines.iter().flat_map(|outline| &outline.points);
        let mean = |of: fn(&Point) -> f32| points().map(of).sum::<f32>() / points().count().max(1) as f32;
        let (centre, unit) =
            ((mean(|point| point.0), mean(|point| point.1)), if matches!(mark, Mark::Ring(_)) { 40.0 } else { 72.0 });
        let place = |point: Point| (x + 20.0 + (point.0 - centre.0) * unit, middle + (point.1 - centre.1) * unit);
        pen.draw(outlines.into_iter().map(|outline| outline.placed(place, 76.0)));
        x += 50.0 + pen.text(label, sans(size, MUTED), (x + 50.0, middle), LEFT) + size;
    }
    44.0
}

/// Two faces in a wooden case. The button of the clock that runs stands up.
pub fn clocks(pen: &mut Pen, clocks: &Clocks, room: Rect) -> f32 {
    let whole = middle_of(room, 204.0);
    let case = whole.below(whole.y + 26.0);
    let half = (case.w - 54.0) / 2.0;
    let dial = |index: usize| rect(case.x + 18.0 + (half + 18.0) * index as f32, case.y + 18.0, half, 100.0);
    for (index, face) in clocks.faces.iter().enumerate() {
        let rise = if face.running { 26.0 } else { 9.0 };
        pen.panel(rect(dial(index).centre().0 - 48.0, case.y - rise, 96.0, 44.0), 8.0, BRASS);
    }
    pen.panel(case, 16.0, CASE);
    pen.draw([edged(pen.aligned(case).rounded(16.0), 2.0, alpha(BRASS, 150))]);
    let names = case.bottom() - 31.0;
    for (index, face) in clocks.faces.iter().enumerate() {
        let (dial, (background, digits)) = (dial(index), face_colours(face));
        pen.panel(dial, 10.0, background);
        let flag = if face.fallen { 52.0 } else { 0.0 };
        if face.fallen {
            pen.draw(icon(Icon::Flag, Rect::around((dial.x + 42.0, dial.centre().1), 52.0), TEXT, RED));
        }
        pen.label(
            &face.time,
            bold(60.0, digits),
            rect(dial.x + flag + 10.0, dial.y, dial.w - flag - 20.0, dial.h),
            CENTRE,
        );
        let (x, inwards, align) = if index == 0 { (dial.x, 1.0, LEFT) } else { (dial.right(), -1.0, RIGHT) };
        side_sign(pen, Color::ALL[index], (x + 15.0 * inwards, names), 30.0);
        pen.text(&face.name, sans(26.0, LIGHT_SQUARE), (x + 36.0 * inwards, names), align);
    }
    pen.text(&clocks.control, bold(26.0, GOLD), (case.centre().0, names), CENTRE);
    whole.h
}

fn home(pen: &mut Pen, square: Rect, is_computer: bool) {
    let placed = |points: &[Point]| points.iter().map(|&point| square.at(point)).collect::<Vec<_>>();
    let part = |x: f32, y: f32, w: f32, h: f32| placed(&rect(x, y, w, h).corners());
    if is_computer {
        let base = placed(&[(0.1, 0.8), (0.9, 0.8), (1.0, 0.95), (0.0, 0.95)]);
        pen.draw([
            filled(part(0.1, 0.2, 0.8, 0.56), MUTED),
            filled(part(0.16, 0.26, 0.68, 0.44), INK),
            filled(base, MUTED),
        ]);
    } else {
        let roof = placed(&[(0.0, 0.48), (0.5, 0.05), (1.0, 0.48)]);
        pen.draw([
            filled(part(0.14, 0.46, 0.72, 0.5), LIGHT_SQUARE),
            filled(roof, DARK_SQUARE),
            filled(part(0.4, 0.62, 0.2, 0.34), CASE),
        ]);
    }
}

/// Two homes, and the move on its way from one to the other.
pub fn post(pen: &mut Pen, post: &Post, room: Rect) -> f32 {
    let whole = middle_of(room, 250.0);
    pen.panel(whole, 16.0, PANEL);
    let ends = [whole.x + 100.0, whole.right() - 100.0];
    for (x, name) in ends.into_iter().zip(&post.names) {
        home(pen, Rect::around((x, whole.y + 160.0), 76.0), post.by_email);
        pen.text(name, sans(28.0, MUTED), (x, whole.y + 222.0), CENTRE);
    }
    let way = (0..=8).map(|dot| ends[0] + 70.0 + (ends[1] - ends[0] - 140.0) * dot as f32 / 8.0);
    pen.draw(way.map(|x| filled(circle((x, whole.y + 176.0), 4.0), RULE)));
    let x = ends[0] + (ends[1] - ends[0]) * post.place;
    let card = pen.aligned(rect(x - 86.0, whole.y + 18.0 + 200.0 * post.place * (1.0 - post.place), 172.0, 96.0));
    pen.panel(card, 8.0, TEXT);
    if post.by_email {
        pen.text("@", bold(26.0, RULE), card.at((0.5, 0.2)), CENTRE);
    } else {
        let flap = line(vec![card.at((0.03, 0.05)), card.at((0.5, 0.36)), card.at((0.97, 0.05))], 2.5, DARK_SQUARE);
        pen.draw([flap, filled(circle(card.at((0.5, 0.34)), 7.0), RED)]);
    }
    pen.label(&post.written, bold(36.0, INK), card.below(card.y + 40.0).inset(6.0, 0.0), CENTRE);
    whole.h
}

/// The move in large type, and each of its signs with its meaning.
pub fn written(pen: &mut Pen, parts: &[(String, String)], room: Rect) -> f32 {
    const ROW: f32 = 44.0;
    let whole = middle_of(room, (ROW * parts.len() as f32).max(100.0) + 32.0);
    pen.panel(whole, 16.0, PANEL);
    let spelled: String = parts.iter().map(|(sign, _)| sign.as_str()).collect();
    pen.label(&spelled, serif(84.0, GOLD), rect(whole.x + 12.0, whole.y, 206.0, whole.h), CENTRE);
    pen.fill(rect(whole.x + 228.0, whole.y + 16.0, 1.0, whole.h - 32.0), RULE);
    let top = whole.centre().1 - ROW * parts.len() as f32 / 2.0;
    for (index, (sign, meaning)) in parts.iter().enumerate() {
        let row = rect(whole.x + 246.0, top + ROW * index as f32, whole.w - 256.0, ROW);
        // A move of one sign stands beside it already.
        let indent = if parts.len() > 1 { 62.0 } else { 0.0 };
        if parts.len() > 1 {
            pen.label(sign, bold(30.0, GOLD), Rect { w: indent - 6.0, ..row }, LEFT);
        }
        pen.label(meaning, sans(30.0, TEXT), rect(row.x + indent, row.y, row.w - indent, ROW), LEFT);
    }
    whole.h
}
