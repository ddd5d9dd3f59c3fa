//! A career as a picture: each title over the years that it was won or held in.

use super::palette::{FAINT, GOLD, MUTED, RULE, alpha};
use super::pen::Pen;
use super::shapes::{Rect, rect};
use super::text::{CENTRE, LEFT, SMALLEST, sans};
use crate::scene::Career;

const ROW: f32 = 60.0;
const AXIS: f32 = 40.0;
const BAR: f32 = 14.0;
const MOST_TICKS: u16 = 8;

pub fn height(career: &Career) -> f32 {
    ROW * career.titles.len() as f32 + AXIS
}

pub fn draw(pen: &mut Pen, career: &Career, room: Rect) {
    let (room, (first, last)) = (room.inset(34.0, 0.0), career.years);
    let year_width = room.w / f32::from(last - first);
    let x = |year: u16| room.x + year_width * f32::from(year - first);
    let step = ((last - first) / 5).div_ceil(MOST_TICKS) * 5;
    for year in (first..=last).step_by(step.into()) {
        pen.fill(rect(x(year), room.bottom() - AXIS - 4.0, 2.0, 10.0), RULE);
        pen.text(&year.to_string(), sans(SMALLEST, FAINT), (x(year), room.bottom() - AXIS / 2.0 + 4.0), CENTRE);
    }
    for (index, (title, spans)) in career.titles.iter().enumerate() {
        let top = room.y + ROW * index as f32;
        let style = pen.fitted(title, sans(28.0, MUTED), SMALLEST, room.w);
        let line = pen.wrap(title, style, room.w).into_iter().next().unwrap_or_default();
        pen.label(&line, style, rect(room.x, top, room.w, 36.0), LEFT);
        let track = rect(room.x, top + 38.0, room.w, BAR);
        pen.panel(track, BAR / 2.0, alpha(RULE, 110));
        for &(from, to) in spans {
            pen.panel(Rect { x: x(from), w: (x(to) - x(from)).max(BAR), ..track }, BAR / 2.0, GOLD);
        }
    }
}
