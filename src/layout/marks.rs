//! The shapes of the marks, in squares, so that one set serves both boards.

use super::palette::{Colour, GOLD, INK, MINT, RED, TEAL, TEXT, alpha};
use super::shapes::{Outline, Point, Rect, circle, edged, filled, line, star};
use crate::scene::{Mark, Tone, coordinates, ease};
use shakki_art::math::len2;
use shakmaty::Square;

const CURSOR_GLOW: Colour = 0xFFE9A8FF;
const TRAIL: Colour = 0xF4D03F52;
const BLUE: Colour = 0x1F5FD6FF;
const YELLOW: Colour = 0xFFD21FFF;
const SHAFT: f32 = 0.085;
const EDGE: f32 = 0.028;

/// Marks are drawn in this order, with the pieces' shadows after the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Floor,
    Lines,
    Spots,
    Stars,
}

pub fn level(mark: &Mark) -> Level {
    match mark {
        Mark::Trail(_) | Mark::Tint(..) | Mark::Cursor(_) => Level::Floor,
        Mark::Arrow(..) | Mark::Cover(..) => Level::Lines,
        Mark::Dot(_) | Mark::Ring(_) | Mark::Cross(_) => Level::Spots,
        Mark::Star(_) => Level::Stars,
    }
}

/// A fill with an edge, so that one of the two shows on any square.
fn solid(points: Vec<Point>, tone: Tone, edge: f32) -> Vec<Outline> {
    let (fill, rim) = match tone {
        Tone::Plan => (TEAL, TEXT),
        Tone::Threat => (RED, TEXT),
        Tone::Choice => (GOLD, INK),
        Tone::Blue => (BLUE, TEXT),
        Tone::Yellow => (YELLOW, INK),
    };
    vec![edged(points.clone(), 2.0 * edge, rim), filled(points, fill)]
}

fn distance(a: Point, b: Point) -> f32 {
    len2(b.0 - a.0, b.1 - a.1)
}

fn between(a: Point, b: Point, share: f32) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// One step along a file goes beside the pieces, which would hide all of it.
fn points(route: &[Square]) -> Vec<Point> {
    let aside =
        if matches!(route, [from, to] if from.file() == to.file() && from.distance(*to) == 1) { 0.3 } else { 0.0 };
    route.iter().copied().map(coordinates).map(|(file, rank)| (file + aside, rank)).collect()
}

/// The start of the route, `grown` of its length but never less than an arrow's head.
fn grown_route(route: &[Point], grown: f32) -> Vec<Point> {
    let whole: f32 = route.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
    let (mut left, mut points) = ((whole * grown).max(0.9), route[..1].to_vec());
    for pair in route.windows(2) {
        let length = distance(pair[0], pair[1]);
        if left > 0.0 && length > 0.0 {
            points.push(between(pair[0], pair[1], (left.max(0.7) / length).min(1.0)));
        }
        left -= length;
    }
    points
}

/// The outline of an arrow along two or more distinct points. A threat is a barbed dart, so that it is told from a
/// move without seeing its colour, and a yellow arrow has two heads.
fn arrow(route: &[Point], tone: Tone) -> Vec<Point> {
    let heading = |i: usize| {
        let length = distance(route[i], route[i + 1]);
        ((route[i + 1].0 - route[i].0) / length, (route[i + 1].1 - route[i].1) / length)
    };
    let offset =
        |p: Point, d: Point, ahead: f32, aside: f32| (p.0 + d.0 * ahead - d.1 * aside, p.1 + d.1 * ahead + d.0 * aside);
    let (end, last) = (route[route.len() - 1], heading(route.len() - 2));
    // A short arrow goes right to the middle of its square, or its own piece would hide it.
    let tip = if route.len() == 2 && distance(route[0], end) < 1.2 { 0.0 } else { -0.2 };
    let side = |sign: f32| {
        let bend = |i: usize| {
            let (into, out) = (heading(i - 1), heading(i));
            let mitre = sign * SHAFT / (1.0 + into.0 * out.0 + into.1 * out.1).max(0.25);
            offset(offset(route[i], into, 0.0, mitre), out, 0.0, mitre)
        };
        let (tail, head) = match tone {
            Tone::Threat => (0.03, &[(0.3, 0.12), (0.5, 0.28)][..]),
            Tone::Yellow => (SHAFT, &[(0.56, SHAFT), (0.56, 0.25), (0.3, SHAFT), (0.3, 0.24)][..]),
            Tone::Plan | Tone::Choice | Tone::Blue => (SHAFT, &[(0.38, SHAFT), (0.38, 0.24)][..]),
        };
        let head = head.iter().map(|&(back, aside)| offset(end, last, tip - back, aside * sign));
        [offset(route[0], heading(0), 0.2, tail * sign)]
            .into_iter()
            .chain((1..route.len() - 1).map(bend))
            .chain(head)
            .collect()
    };
    let (left, mut right): (Vec<Point>, Vec<Point>) = (side(1.0), side(-1.0));
    right.reverse();
    [left, vec![offset(end, last, tip, 0.0)], right].concat()
}

/// A blue arrow is a row of beads behind its head.
fn beaded(from: Point, to: Point) -> Vec<Outline> {
    const PITCH: f32 = 0.27;
    let length = distance(from, to);
    let head = if length < 1.2 { 0.62 } else { 0.82 };
    let back = |way: f32| between(to, from, way / length);
    let ways = (1u8..).map(|bead| head - 0.33 + PITCH * f32::from(bead)).take_while(|&way| way < length - 0.2);
    let beads = ways.flat_map(|way| solid(circle(back(way), 0.095), Tone::Blue, 0.024));
    // The middle of a plain arrow's outline is its head.
    beads.chain(solid(arrow(&[from, to], Tone::Blue)[2..5].to_vec(), Tone::Blue, 0.024)).collect()
}

fn square(square: Square, side: f32) -> Rect {
    Rect::around(coordinates(square), side)
}

/// A threatened square is striped, a blue one has corners and a yellow one a diamond. Any other is framed.
fn tint(square: Rect, tone: Tone) -> Vec<Outline> {
    let mut outlines = match tone {
        Tone::Threat => {
            let stripe = |step: u8| {
                let (low, high) = ((f32::from(step) / 4.0 - 1.0).max(0.0), (f32::from(step) / 4.0).min(1.0));
                line(vec![square.at((low, high)), square.at((high, low))], 0.03, alpha(TEXT, 190))
            };
            [filled(square.corners(), alpha(RED, 190))].into_iter().chain((1..8).map(stripe)).collect()
        }
        Tone::Blue => {
            let corner = |(x, y): (f32, f32)| {
                let points = [(x, y), ((x - 0.4).abs(), y), (x, (y - 0.4).abs())];
                filled(points.map(|point| square.at(point)).to_vec(), BLUE)
            };
            let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(corner);
            [filled(square.corners(), alpha(BLUE, 80))].into_iter().chain(corners).collect()
        }
        Tone::Yellow => {
            let diamond = [(0.5, 0.04), (0.96, 0.5), (0.5, 0.96), (0.04, 0.5)].map(|point| square.at(point));
            vec![filled(square.corners(), alpha(YELLOW, 210)), edged(diamond.to_vec(), 0.045, INK)]
        }
        Tone::Plan | Tone::Choice => {
            vec![filled(square.corners(), alpha(MINT, 70)), edged(square.inset(0.055, 0.055).corners(), 0.1, TEAL)]
        }
    };
    outlines.push(edged(square.corners(), EDGE, TEXT));
    outlines
}

/// The mark's outlines in files and ranks, and its opacity, when it is `grown` of the way in.
pub fn outlines(mark: &Mark, grown: f32) -> (Vec<Outline>, f32) {
    let outlines = match *mark {
        Mark::Trail(at) => vec![filled(square(at, 1.0).corners(), TRAIL)],
        Mark::Tint(at, tone) => tint(square(at, 0.95), tone),
        Mark::Cursor(at) => {
            let frame = square(at, 0.96).rounded(0.06);
            vec![
                filled(frame.clone(), alpha(CURSOR_GLOW, 150)),
                edged(frame.clone(), 0.14, INK),
                edged(frame, 0.075, GOLD),
            ]
        }
        Mark::Dot(at) => solid(circle(coordinates(at), 0.165), Tone::Plan, EDGE),
        Mark::Ring(at) => {
            let ring = circle(coordinates(at), 0.43);
            vec![edged(ring.clone(), 0.125, TEXT), edged(ring, 0.075, TEAL)]
        }
        Mark::Cross(at) => {
            let c = square(at, 0.3).corners();
            let strokes =
                |width, colour| [line(vec![c[0], c[2]], width, colour), line(vec![c[1], c[3]], width, colour)];
            [strokes(0.155, TEXT), strokes(0.1, RED)].concat()
        }
        Mark::Star(at) => {
            // Ranks count upwards, so the star is drawn upside down here.
            let (file, rank) = coordinates(at);
            solid(star((file, rank - 0.03), -0.42), Tone::Choice, EDGE)
        }
        Mark::Cover(from, to) => {
            let (from, to) = (coordinates(from), coordinates(to));
            let way = vec![from, between(from, to, ease(grown))];
            return (vec![line(way.clone(), 0.085, TEXT), line(way, 0.045, RED)], 1.0);
        }
        Mark::Arrow(ref route, tone) => {
            let route = grown_route(&points(route), ease(grown));
            let outlines = match route[..] {
                [from, to] if tone == Tone::Blue => beaded(from, to),
                [_, _, ..] => solid(arrow(&route, tone), tone, 0.024),
                _ => Vec::new(),
            };
            return (outlines, (grown * 4.0).min(1.0));
        }
    };
    (outlines, grown)
}
