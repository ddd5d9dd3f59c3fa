//! Reads `pieces.toml` and turns each piece into a signed distance field.

use crate::outline::{Point, flatten, mirrored};
use crate::symbols::Flat;
use serde::Deserialize;
use shakki_pixels::math::{V3, len2, smooth, v3};
use std::f32::consts::TAU;

#[derive(Deserialize)]
pub struct Set {
    pub foot: String,
    pub piece: Vec<Piece>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub letter: char,
    pub height: f32,
    pub squat: f32,
    pub gilt: Option<f32>,
    pub foot: [f32; 2],
    #[serde(default)]
    pub turn: f32,
    pub parts: Vec<Part>,
    pub flat: Flat,
}

#[derive(Deserialize, Default, Clone)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    lathe: Option<String>,
    slab: Option<String>,
    half: [f32; 3],
    round: f32,
    ribs: Option<[f32; 4]>,
    ball: Option<f32>,
    egg: Option<[f32; 3]>,
    block: Option<[f32; 3]>,
    rod: Option<[f32; 2]>,
    at: [f32; 3],
    to: [f32; 3],
    tilt: f32,
    around: u32,
    pair: bool,
    cut: bool,
    blend: f32,
}

/// The signed distance to a closed outline, sampled on a grid.
#[derive(Default)]
struct Field {
    origin: Point,
    w: usize,
    h: usize,
    d: Vec<f32>,
}

const CELL: f32 = 0.004;

impl Field {
    fn new(outline: &[Point], blur_passes: usize) -> Field {
        let (mut lo, mut hi) = ((9f32, 9f32), (-9f32, -9f32));
        for p in outline {
            lo = (lo.0.min(p.0 - 0.12), lo.1.min(p.1 - 0.12));
            hi = (hi.0.max(p.0 + 0.12), hi.1.max(p.1 + 0.12));
        }
        let (w, h) = (((hi.0 - lo.0) / CELL) as usize, ((hi.1 - lo.1) / CELL) as usize);
        let mut d = Vec::with_capacity(w * h);
        for i in 0..w * h {
            let p = (lo.0 + (i % w) as f32 * CELL, lo.1 + (i / w) as f32 * CELL + 1e-5);
            let (mut best, mut inside, mut a) = (f32::MAX, false, outline[outline.len() - 1]);
            for &b in outline {
                let (e, q) = ((b.0 - a.0, b.1 - a.1), (p.0 - a.0, p.1 - a.1));
                let t = ((q.0 * e.0 + q.1 * e.1) / (e.0 * e.0 + e.1 * e.1 + 1e-12)).clamp(0.0, 1.0);
                best = best.min((q.0 - e.0 * t).powi(2) + (q.1 - e.1 * t).powi(2));
                inside ^= (a.1 > p.1) != (b.1 > p.1) && q.0 < e.0 * q.1 / e.1;
                a = b;
            }
            d.push(if inside { -best.sqrt() } else { best.sqrt() });
        }
        // Blurring hides the polyline's facets; deep inside a slab it also removes the central ridge.
        for pass in 0..blur_passes {
            let old = d.clone();
            for i in (w..w * (h - 1)).filter(|i| i % w > 0 && i % w < w - 1) {
                let weight = if pass < 2 { 0.8 } else { 0.8 * smooth(0.0, -0.04, old[i]) };
                d[i] += ((old[i - 1] + old[i + 1] + old[i - w] + old[i + w]) / 4.0 - old[i]) * weight;
            }
        }
        Field { origin: lo, w, h, d }
    }

    fn at(&self, x: f32, y: f32) -> f32 {
        let (gx, gy) = ((x - self.origin.0) / CELL, (y - self.origin.1) / CELL);
        let (cx, cy) = (gx.clamp(0.0, self.w as f32 - 1.01), gy.clamp(0.0, self.h as f32 - 1.01));
        let (i, j) = (cx as usize, cy as usize);
        let (u, v, k) = (cx - i as f32, cy - j as f32, j * self.w + i);
        let row = |k: usize| self.d[k] * (1.0 - u) + self.d[k + 1] * u;
        let d = row(k) * (1.0 - v) + row(k + self.w) * v;
        if gx == cx && gy == cy {
            return d;
        }
        let beyond = len2(gx - cx, gy - cy) * CELL;
        (d * d + beyond * beyond + 0.24 * beyond).sqrt()
    }
}

fn smooth_min(a: f32, b: f32, k: f32) -> f32 {
    let h = (k - (a - b).abs()).max(0.0);
    a.min(b) - h * h / (4.0 * k)
}

pub struct Solid {
    parts: Vec<(Part, Field)>,
    turn: (f32, f32),
    pub height: f32,
    squat: f32,
    gilt: Option<f32>,
}

impl Solid {
    /// `turn_deg` spins the piece about its axis.
    pub fn new(set: &Set, piece: &Piece, turn_deg: f32) -> Solid {
        let foot: Vec<Point> = flatten(&set.foot).iter().map(|p| (p.0 * piece.foot[0], p.1 * piece.foot[1])).collect();
        let mut parts = vec![(Part { lathe: Some(String::new()), ..Part::default() }, Field::new(&mirrored(&foot), 2))];
        for part in &piece.parts {
            let field = match (&part.lathe, &part.slab) {
                (Some(path), _) => Field::new(&mirrored(&flatten(path)), 2),
                (_, Some(path)) => Field::new(&flatten(path), 120),
                _ => Field::default(),
            };
            parts.push((part.clone(), field));
        }
        Solid { parts, turn: turn_deg.to_radians().sin_cos(), height: piece.height, squat: 1.0, gilt: piece.gilt }
    }

    /// The same at this share of its height.
    pub fn squat(self, share: f32) -> Solid {
        Solid { height: self.height * share, squat: share, ..self }
    }

    pub fn is_gilt_at(&self, p: V3) -> bool {
        self.gilt.is_some_and(|height| p.y / self.squat > height)
    }

    pub fn distance(&self, p: V3) -> f32 {
        let (s, c) = self.turn;
        let p = v3(c * p.x - s * p.z, p.y / self.squat, s * p.x + c * p.z);
        self.squat
            * self.parts.iter().fold(9.0, |d, (part, field)| {
                let k = part.blend.max(0.006);
                if !part.cut {
                    smooth_min(d, part.distance(field, p), k)
                } else if d < 0.08 {
                    -smooth_min(-d, part.distance(field, p), k)
                } else {
                    d
                }
            })
    }

    pub fn normal(&self, p: V3) -> V3 {
        [v3(1.0, -1.0, -1.0), v3(-1.0, -1.0, 1.0), v3(-1.0, 1.0, -1.0), v3(1.0, 1.0, 1.0)]
            .iter()
            .fold(V3::default(), |n, &k| n + k * self.distance(p + k * 0.002))
            .unit()
    }
}

impl Part {
    fn distance(&self, field: &Field, mut p: V3) -> f32 {
        if self.lathe.is_some() {
            return field.at(len2(p.x, p.z), p.y);
        }
        if self.slab.is_some() {
            let mut half = (self.half[0] + self.half[1] * p.x + self.half[2] * p.y).max(0.02);
            let mut edge = field.at(p.x, p.y);
            if let Some([x, y, count, depth]) = self.ribs
                && edge < 0.06
            {
                let angle = (p.y - y).atan2(p.x - x) + 0.9 * (p.y - y + 0.25).clamp(0.0, 0.6) * len2(p.x - x, p.y - y);
                let groove = depth * (1.0 - (angle * count / 2.0).sin().abs()) * smooth(0.06, 0.02, edge);
                half -= groove;
                edge += groove * 0.7;
            }
            let r = self.round.min(half);
            let (a, b) = ((edge + self.round) * r / self.round, p.z.abs() - half + r);
            let d = len2(a.max(0.0), b.max(0.0)) + a.max(b).min(0.0) - r;
            return d.max(edge);
        }
        if self.pair {
            p.z = p.z.abs();
        }
        if self.around > 0 {
            let sector = TAU / self.around as f32;
            let angle = (p.z.atan2(p.x) + sector / 2.0).rem_euclid(sector) - sector / 2.0;
            let r = len2(p.x, p.z);
            p = v3(r * angle.cos(), p.y, r * angle.sin());
        }
        p = p - self.at.into();
        if self.tilt != 0.0 {
            let (s, c) = self.tilt.to_radians().sin_cos();
            p = v3(c * p.x - s * p.y, s * p.x + c * p.y, p.z);
        }
        if let Some(r) = self.ball {
            p.length() - r
        } else if let Some(radii) = self.egg {
            let inverse = V3::from(radii).map(f32::recip);
            let k = (p * inverse).length();
            k * (k - 1.0) / (p * inverse * inverse).length().max(1e-6)
        } else if let Some(size) = self.block {
            let q = p.map(f32::abs) - size.into();
            q.map(|v| v.max(0.0)).length() + q.x.max(q.y).max(q.z).min(0.0)
        } else {
            let [r0, r1] = self.rod.expect("a part needs a shape");
            let axis = V3::from(self.to) - self.at.into();
            let t = (p.dot(axis) / axis.dot(axis)).clamp(0.0, 1.0);
            (p - axis * t).length() - (r0 + (r1 - r0) * t)
        }
    }
}
