//! A rating's course as a line, and a theme's strength as a bar.

use super::palette::{CORAL, Colour, FAINT, GOLD, INK, MINT, MUTED, PANEL, RULE, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Point, Rect, circle, filled, line, rect};
use super::text::{CENTRE, LEFT, RIGHT, SMALLEST, bold, sans, serif};
use crate::scene::{Bars, Chart, Meter};

/// The scale's ends are whole steps, with no more than this many between them.
const STEPS: [u32; 6] = [100, 200, 500, 1000, 5000, 20_000];
const MOST_STEPS: u32 = 4;
/// A short course fills only a part of the width, so that there is room to go on.
const FEWEST_PLACES: usize = 10;

/// The values of the level lines, lowest first.
fn scale(values: &[u16]) -> Vec<u32> {
    let (least, most) =
        (values.iter().min().map_or(0, |&it| it.into()), values.iter().max().map_or(0, |&it| it.into()));
    let ends = |step: u32| (u32::saturating_sub(least, 1) / step, u32::div_ceil(most + 1, step));
    let step = STEPS.into_iter().find(|&step| ends(step).1 - ends(step).0 <= MOST_STEPS).unwrap_or(STEPS[5]);
    (ends(step).0..=ends(step).1).map(|level| level * step).collect()
}

pub fn course(pen: &mut Pen, chart: &Chart, room: Rect) {
    pen.panel(room, 16.0, PANEL);
    let inner = room.inset(24.0, 16.0);
    let (top, now) = (Rect { h: 72.0, ..inner }, chart.values.last().copied().unwrap_or_default());
    let taken = pen.label(&now.to_string(), serif(64.0, GOLD), top, RIGHT);
    pen.label(&chart.heading, bold(34.0, TEXT), Rect { w: top.w - taken - 16.0, ..top }, LEFT);

    let plot = rect(inner.x + 84.0, inner.y + 100.0, inner.w - 96.0, inner.h - 120.0);
    let mut levels = scale(&chart.values);
    let (low, high) = (levels[0] as f32, levels[levels.len() - 1] as f32);
    let height = |value: f32| plot.bottom() - plot.h * (value - low) / (high - low);
    if plot.h / (levels.len() as f32) < 36.0 {
        levels.drain(1..levels.len() - 1);
    }
    for level in levels {
        let y = height(level as f32);
        pen.fill(rect(plot.x, y, plot.w, 1.5), alpha(RULE, 150));
        pen.text(&level.to_string(), sans(28.0, MUTED), (plot.x - 14.0, y), RIGHT);
    }
    let pitch = plot.w / (chart.values.len().max(FEWEST_PLACES) - 1) as f32;
    let place = |(index, &value): (usize, &u16)| (plot.x + pitch * index as f32, height(value.into()));
    let points: Vec<Point> = chart.values.iter().enumerate().map(place).collect();
    let Some(&end) = points.last() else { return };
    if points.len() > 1 {
        let under = points.iter().copied().chain([(end.0, plot.bottom()), (plot.x, plot.bottom())]).collect();
        pen.draw([filled(under, alpha(GOLD, 36)), line(points, 5.0, GOLD)]);
    }
    pen.draw([filled(circle(end, 10.0), GOLD)]);
}

/// With their sum above. Where the labels would crowd, only every second one is written.
pub fn bars(pen: &mut Pen, Bars { heading, bars }: &Bars, room: Rect) {
    pen.panel(room, 16.0, PANEL);
    let inner = room.inset(20.0, 12.0);
    let top = Rect { h: 64.0, ..inner };
    let sum = bars.iter().fold(0u64, |sum, (_, count)| sum.saturating_add(*count));
    let taken =
        pen.label(&sum.to_string(), serif(56.0, GOLD), Rect { x: top.centre().0, w: top.w / 2.0, ..top }, RIGHT);
    pen.label(heading, bold(34.0, TEXT), Rect { w: top.w - taken - 16.0, ..top }, LEFT);
    let plot = rect(inner.x, inner.y + 104.0, inner.w, inner.h - 144.0);
    let (width, most) = (plot.w / bars.len().max(1) as f32, bars.iter().map(|(_, count)| *count).max().unwrap_or(0));
    let small = sans(SMALLEST, MUTED);
    let has_room_for = |pen: &Pen, text: &str| pen.width(text, small) + 4.0 <= width;
    let (all_counts, all_labels) = (has_room_for(pen, &most.to_string()), has_room_for(pen, "00"));
    let highest = bars.iter().rposition(|(_, count)| *count == most);
    for (index, (label, count)) in bars.iter().enumerate() {
        let height = (plot.h * *count as f32 / most.max(1) as f32).max(2.0);
        let bar = rect(plot.x + width * (index as f32 + 0.12), plot.bottom() - height, width * 0.76, height);
        pen.fill(bar, if *count > 0 { GOLD } else { RULE });
        if *count > 0 && (all_counts || Some(index) == highest) {
            let half = pen.width(&count.to_string(), small) / 2.0;
            let x = bar.centre().0.min(plot.right() - half).max(plot.x + half);
            pen.text(&count.to_string(), sans(SMALLEST, TEXT), (x, bar.y - 18.0), CENTRE);
        }
        if all_labels || (bars.len() - index) % 2 == 1 {
            pen.text(label, small, (bar.centre().0, plot.bottom() + 22.0), CENTRE);
        }
    }
}

/// The notch in its middle is the viewer's own level.
pub fn meter(pen: &mut Pen, Meter(share): Meter, room: Rect, is_focused: bool) {
    let colour: Colour = match share {
        _ if is_focused => INK,
        Some(..0.43) => CORAL,
        Some(0.57..) => MINT,
        _ => GOLD,
    };
    pen.panel(room, room.h / 2.0, alpha(if is_focused { INK } else { RULE }, 80));
    if let Some(share) = share {
        pen.panel(Rect { w: (room.w * share).max(room.h), ..room }, room.h / 2.0, colour);
        pen.fill(rect(room.centre().0 - 1.0, room.y - 4.0, 2.0, room.h + 8.0), if is_focused { INK } else { FAINT });
    }
}
