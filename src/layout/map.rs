//! The course as a road. Its stations are the stages, and the dots after each are its lessons.

use super::frame::Change;
use super::icons::icon;
use super::palette::{GOLD, INK, MUTED, PANEL, RULE, TEAL, TEXT};
use super::pen::Pen;
use super::shapes::{Point, Rect, circle, edged, filled, line, rect};
use super::text::{CENTRE, LEFT, RIGHT, bold, sans};
use super::{lists, menus, stars};
use crate::scene::{Icon, Item, List, Stop, Target};
use shakmaty::Role;

const RADIUS: f32 = 52.0;
const NOTE_HEIGHT: f32 = 64.0;
/// The room for a station's name, over or under it.
const NAME_HEIGHT: f32 = 126.0;

/// A wave that has its turning points at the whole numbers, where the stations are.
struct Road {
    room: Rect,
    stations: usize,
    is_upright: bool,
}

impl Road {
    fn at(&self, along: f32) -> Point {
        let shares = (along / self.stations as f32, 0.5 + 0.5 * (along * std::f32::consts::PI).cos());
        self.room.at(if self.is_upright { (1.0 - shares.1, shares.0) } else { shares })
    }

    /// `count` points at even distances between a station's rim and the next one's.
    fn spaced(&self, station: usize, count: usize) -> Vec<Point> {
        let fine = (0..=400).map(|step| self.at(station as f32 + step as f32 / 400.0));
        let distance = |a: Point, b: Point| (a.0 - b.0).hypot(a.1 - b.1);
        let ends = [station, station + 1].map(|end| self.at(end as f32));
        let open: Vec<Point> = fine.filter(|&at| ends.iter().all(|&end| distance(at, end) > RADIUS + 6.0)).collect();
        let mut run = 0.0;
        let lengths: Vec<f32> = open
            .windows(2)
            .map(|pair| {
                run += distance(pair[0], pair[1]);
                run
            })
            .collect();
        let place =
            |index: usize| lengths.partition_point(|&length| length < run * (index as f32 + 0.5) / count as f32);
        (0..count).filter_map(|index| open.get(place(index)).copied()).collect()
    }
}

pub fn draw(pen: &mut Pen, title: &str, list: &List, stops: &[Vec<Stop>], intro: Option<&str>, note: Option<&str>) {
    let (safe, is_upright, top) = (pen.plan.safe, pen.plan.is_upright(), pen.plan.menu.list.y);
    let whole = rect(safe.x, top, safe.w, pen.plan.hints.y - 30.0 - top);
    let (title_room, intro_room) = match is_upright {
        true => (whole, rect(whole.x, top + 110.0, whole.w, 130.0)),
        false => (Rect { w: 560.0, ..whole }, rect(whole.x + 580.0, top, whole.w - 580.0, 100.0)),
    };
    menus::title(pen, title, title_room, 72.0);
    intro.into_iter().for_each(|intro| pen.block(intro, sans(pen.grown(32.0), MUTED), intro_room, LEFT));
    let note_room = whole.below(whole.bottom() - NOTE_HEIGHT * if is_upright { 2.0 } else { 1.0 });
    let between = rect(whole.x, intro_room.bottom() + 16.0, whole.w, note_room.y - intro_room.bottom() - 20.0);
    let room = match is_upright {
        true => between.inset(between.w / 2.0 - 110.0, RADIUS + 16.0),
        false => rect(between.x + 150.0, between.y, between.w - 150.0 - RADIUS, between.h)
            .inset(0.0, NAME_HEIGHT + RADIUS + 8.0),
    };
    let road = Road { room, stations: list.items.len(), is_upright };
    let way: Vec<Point> = (0..=24 * road.stations).map(|step| road.at(step as f32 / 24.0)).collect();
    // A piece at a time, so that no drawing is as large as the screen.
    for start in (0..way.len() - 1).step_by(6) {
        pen.draw([line(way[start..way.len().min(start + 7)].to_vec(), 40.0, PANEL)]);
    }
    let goal = road.at(road.stations as f32);
    pen.draw([filled(circle(goal, RADIUS * 0.8), PANEL)]);
    pen.draw(icon(Icon::Flag, Rect::around(goal, RADIUS * 1.1), GOLD, PANEL));
    for (index, item) in list.items.iter().enumerate() {
        station(pen, &road, whole, index, item, list.focus == Some(index));
    }
    for (index, lessons) in stops.iter().enumerate() {
        road.spaced(index, lessons.len()).into_iter().zip(lessons).for_each(|(at, &stop)| lesson(pen, at, stop));
    }
    pen.changing(Change::Fade, |pen| {
        note.into_iter().for_each(|note| pen.block(note, sans(pen.grown(36.0), TEXT), note_room, CENTRE))
    });
}

fn lesson(pen: &mut Pen, at: Point, stop: Stop) {
    let at = pen.snapped(at);
    match stop {
        Stop::Done => pen.draw([filled(circle(at, 9.0), GOLD)]),
        Stop::Ahead => pen.draw([edged(circle(at, 6.5), 2.5, RULE)]),
        Stop::Next => {
            pen.draw([filled(circle(at, 9.0), TEXT)]);
            pen.draw(icon(Icon::Piece(Role::Pawn), Rect::around((at.0, at.1 - 22.0), 68.0), TEXT, INK));
        }
    }
}

fn station(pen: &mut Pen, road: &Road, whole: Rect, index: usize, item: &Item, is_focused: bool) {
    let (centre, is_first_side) = (pen.snapped(road.at(index as f32)), index.is_multiple_of(2));
    let (disc, background) = (Rect::around(centre, 2.0 * RADIUS), if item.done { TEAL } else { PANEL });
    pen.draw([
        filled(circle(centre, RADIUS), background),
        edged(circle(centre, RADIUS), 3.0, if item.done { GOLD } else { RULE }),
    ]);
    if is_focused {
        lists::highlight(pen, disc.inset(-6.0, -6.0), RADIUS + 6.0);
    }
    let (colour, behind) = if is_focused { (INK, GOLD) } else { (GOLD, background) };
    let lift = if item.stars > 0 { 11.0 } else { 0.0 };
    let square = Rect::around((centre.0, centre.1 - lift), 68.0 - lift);
    item.icon.into_iter().for_each(|it| pen.draw(icon(it, square, colour, behind)));
    if item.stars > 0 {
        stars::row(pen, item.stars, (centre.0, centre.1 + 28.0), 22.0, is_focused);
    }
    let (name, align) = match (road.is_upright, is_first_side) {
        (true, true) => (rect(whole.x, centre.1 - 80.0, disc.x - 20.0 - whole.x, 160.0), RIGHT),
        (true, false) => (rect(disc.right() + 20.0, centre.1 - 80.0, whole.right() - disc.right() - 20.0, 160.0), LEFT),
        (false, _) => {
            let half =
                (road.room.w / road.stations as f32 - 10.0).min(centre.0 - whole.x).min(whole.right() - centre.0);
            let y = if is_first_side { disc.bottom() + 10.0 } else { disc.y - 10.0 - NAME_HEIGHT };
            (rect(centre.0 - half, y, 2.0 * half, NAME_HEIGHT), CENTRE)
        }
    };
    let style = bold(pen.grown(34.0), if is_focused { GOLD } else { TEXT });
    let (style, height) = pen.fitted_paragraph(&item.label, style, 26.0, Rect { h: name.h - 36.0, ..name });
    let slack = name.h - 36.0 - height;
    let y = name.y
        + if road.is_upright {
            slack / 2.0
        } else if is_first_side {
            0.0
        } else {
            slack
        };
    pen.paragraph(&item.label, style, Rect { y, h: height, ..name }, align);
    if let Some(detail) = &item.detail {
        pen.label(detail, sans(28.0, MUTED), Rect { y: y + height, h: 36.0, ..name }, align);
    }
    pen.region(disc.inset(-10.0, -10.0), Target::Item(index));
    pen.region(name, Target::Item(index));
}
