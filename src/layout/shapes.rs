//! Rectangles and outlines, in the layout's own units.

use super::palette::Colour;

pub type Point = (f32, f32);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub fn around((x, y): Point, side: f32) -> Rect {
        rect(x - side / 2.0, y - side / 2.0, side, side)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn inset(self, x: f32, y: f32) -> Rect {
        rect(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    /// What is left from `y` down.
    pub fn below(self, y: f32) -> Rect {
        rect(self.x, y, self.w, self.bottom() - y)
    }

    /// The point at these shares of the width and height.
    pub fn at(self, (x, y): Point) -> Point {
        (self.x + x * self.w, self.y + y * self.h)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn holds(self, other: Rect) -> bool {
        self.x <= other.x && self.y <= other.y && other.right() <= self.right() && other.bottom() <= self.bottom()
    }

    pub fn corners(self) -> Vec<Point> {
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|share| self.at(share)).to_vec()
    }

    pub fn rounded(self, radius: f32) -> Vec<Point> {
        let inner = self.inset(radius, radius).corners();
        let starts = [180, 270, 0, 90];
        inner.into_iter().zip(starts).flat_map(|(centre, from)| arc(centre, radius, from, from + 90)).collect()
    }
}

/// Clockwise on the screen, in degrees from three o'clock.
pub fn arc((x, y): Point, radius: f32, from: i32, to: i32) -> Vec<Point> {
    let angles = (from..=to).step_by(10).map(|degrees| (degrees as f32).to_radians().sin_cos());
    angles.map(|(sin, cos)| (x + radius * cos, y + radius * sin)).collect()
}

pub fn circle(centre: Point, radius: f32) -> Vec<Point> {
    arc(centre, radius, 0, 350)
}

/// Five points, the first towards smaller y.
pub fn star((x, y): Point, radius: f32) -> Vec<Point> {
    let point = |i: u8| {
        let (sin, cos) = (f32::from(i) * 36.0).to_radians().sin_cos();
        let reach = if i.is_multiple_of(2) { radius } else { 0.45 * radius };
        (x + reach * sin, y - reach * cos)
    };
    (0..10).map(point).collect()
}

#[derive(Debug, Clone)]
pub struct Outline {
    pub points: Vec<Point>,
    pub closed: bool,
    pub stroke: Option<f32>,
    pub colour: Colour,
}

impl Outline {
    /// Taken to other units: `place` moves each point, and a stroke becomes `unit` times as wide.
    pub fn placed(self, place: impl Fn(Point) -> Point, unit: f32) -> Outline {
        let (points, stroke) = (self.points.into_iter().map(place).collect(), self.stroke.map(|width| width * unit));
        Outline { points, stroke, ..self }
    }
}

pub fn filled(points: Vec<Point>, colour: Colour) -> Outline {
    Outline { points, closed: true, stroke: None, colour }
}

pub fn edged(points: Vec<Point>, width: f32, colour: Colour) -> Outline {
    Outline { points, closed: true, stroke: Some(width), colour }
}

pub fn line(points: Vec<Point>, width: f32, colour: Colour) -> Outline {
    Outline { points, closed: false, stroke: Some(width), colour }
}
