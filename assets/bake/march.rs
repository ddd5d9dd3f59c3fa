//! Ray-marches a piece into two sprites: its body, and what it casts on the board.

use crate::sampling::{sampled, trimmed};
use crate::solid::Solid;
use shakki_pixels::camera::Camera;
use shakki_pixels::math::{V3, len2, noise, smooth, v3};
use shakki_pixels::sprite::Sprite;

pub struct Material {
    albedo: V3,
    grain: f32,
    gloss: f32,
    edge: f32,
}

pub const BOXWOOD: Material = Material { albedo: v3(0.92, 0.80, 0.60), grain: 0.10, gloss: 0.55, edge: 0.50 };
pub const EBONY: Material = Material { albedo: v3(0.010, 0.009, 0.009), grain: 0.45, gloss: 1.0, edge: 1.0 };
const GILT: Material = Material { albedo: v3(0.85, 0.44, 0.035), grain: 0.0, gloss: 1.0, edge: 0.55 };

const KEY: V3 = v3(-0.58, 0.62, 0.53);
const FILL: V3 = v3(0.85, 0.25, 0.46);
/// Steeper than the key light, so that a shadow stays near its own square.
const CAST: V3 = v3(-0.52, 0.84, 0.15);
/// Every piece fits in a cylinder of this radius.
const REACH: f32 = 0.48;

fn march(solid: &Solid, from: V3, dir: V3) -> Option<V3> {
    let a = dir.x * dir.x + dir.z * dir.z;
    let mid = -(from.x * dir.x + from.z * dir.z) / a;
    let miss = len2(from.x + dir.x * mid, from.z + dir.z * mid);
    if miss > REACH {
        return None;
    }
    let half = ((REACH * REACH - miss * miss) / a).sqrt();
    let (t0, t1) = (-from.y / dir.y, (solid.height + 0.02 - from.y) / dir.y);
    let (mut t, end) = ((mid - half).max(t0.min(t1)), (mid + half).min(t0.max(t1)));
    while t < end {
        let d = solid.distance(from + dir * t);
        if d < 0.0006 {
            return Some(from + dir * t);
        }
        t += d * 0.85;
    }
    None
}

/// How much of a round light, `width` radians in radius, reaches `p`.
fn light_reaching(solid: &Solid, p: V3, dir: V3, width: f32) -> f32 {
    let (mut t, mut least) = (0.02, 1f32);
    while p.y + dir.y * t < solid.height + 0.2 && least > -1.0 {
        let d = solid.distance(p + dir * t);
        least = least.min(d / (width * t));
        t += (d * 0.7).clamp(0.012 + 0.03 * t, 0.2);
    }
    smooth(-1.0, 1.0, least)
}

fn openness(solid: &Solid, p: V3, n: V3) -> f32 {
    let closed: f32 = [0.012, 0.03, 0.06, 0.11, 0.18]
        .iter()
        .map(|&h| {
            let q = p + n * h;
            (1.0 - solid.distance(q).min(q.y + 0.02) / h).clamp(0.0, 1.0)
        })
        .sum();
    (1.0 - 0.27 * closed).max(0.05)
}

/// The studio that the lacquer mirrors: a key strip, two rim strips, a ceiling and the board.
fn studio(r: V3, lit: f32) -> V3 {
    let azimuth = r.x.atan2(r.z).to_degrees();
    let tall = smooth(-0.95, -0.35, r.y) * smooth(0.98, 0.80, r.y);
    let strip = |centre: f32, width: f32| smooth(width, width * 0.35, (azimuth - centre).abs()) * tall;
    v3(1.0, 0.95, 0.86) * (strip(-58.0, 27.0) * (5.0 + 4.0 * r.y) * (0.25 + 0.75 * lit))
        + v3(0.72, 0.86, 1.0) * (strip(112.0, 30.0) * 3.0)
        + v3(1.0, 0.85, 0.65) * (strip(-140.0, 20.0) * 1.2)
        + v3(0.9, 0.95, 1.0) * (smooth(0.35, 1.0, r.y) * 0.9)
        + v3(0.20, 0.135, 0.08) * smooth(0.1, -0.5, r.y)
}

/// The linear colour of the surface at `p`, seen along `dir`.
fn shade(solid: &Solid, m: &Material, p: V3, dir: V3) -> V3 {
    let (m, n) = (if solid.is_gilt_at(p) { &GILT } else { m }, solid.normal(p));
    let open = openness(solid, p, n);
    let lit = light_reaching(solid, p + n * 0.008, KEY, 0.28);
    let facing = (-n.dot(dir)).clamp(0.0, 1.0);
    let across = p.x + 0.6 * p.z + 0.03 * noise(p.y * 5.0, p.x * 6.0);
    let albedo =
        m.albedo * (1.0 + m.grain * (noise(across * 34.0, p.y * 2.0) + 0.6 * noise(across * 120.0, p.y * 7.0)));
    let light = v3(1.0, 0.97, 0.92) * (((n.dot(KEY) + 0.15) / 1.15).max(0.0) * lit * 1.02)
        + v3(0.75, 0.85, 1.0) * (n.dot(FILL).max(0.0) * 0.13 * open)
        + v3(0.20, 0.125, 0.065).mix(v3(0.25, 0.225, 0.20), 0.5 + 0.5 * n.y) * open;
    // Light wood darkens towards the silhouette, which keeps it apart from light squares.
    let edge = v3(m.edge, m.edge.powf(1.3), m.edge.powf(1.7)).mix(v3(1.0, 1.0, 1.0), smooth(0.05, 0.6, facing));
    let fresnel = 0.05 + 0.30 * (1.0 - facing).powi(4);
    let mirror = studio(dir + n * (2.0 * facing), lit) * (fresnel * m.gloss * open);
    (albedo * light * edge + mirror).map(|v| if v < 0.7 { v } else { 1.0 - 0.3 * ((0.7 - v) / 0.3).exp() })
}

/// Renders the part of the picture that holds `corners`; `sample` returns premultiplied display colour.
fn render(camera: &Camera, at: V3, corners: [V3; 2], samples: usize, sample: impl Fn(V3) -> (V3, f32)) -> Sprite {
    let (mut lo, mut hi) = ((f32::MAX, f32::MAX), (f32::MIN, f32::MIN));
    for i in 0..8 {
        let p = camera.project(at + v3(corners[i & 1].x, corners[i >> 1 & 1].y, corners[i >> 2].z));
        lo = (lo.0.min(p.0.floor()), lo.1.min(p.1.floor()));
        hi = (hi.0.max(p.0.ceil()), hi.1.max(p.1.ceil()));
    }
    let foot = camera.project(at);
    let size = ((hi.0 - lo.0) as usize, (hi.1 - lo.1) as usize);
    let image = sampled(size, samples, |x, y| sample(camera.ray(lo.0 + x, lo.1 + y)));
    trimmed(&Sprite { image, anchor: (foot.0 - lo.0, foot.1 - lo.1), scale: camera.scale_at(at) })
}

fn to_display(linear: V3) -> V3 {
    linear.map(|v| v.clamp(0.0, 1.0).powf(1.0 / 2.2))
}

pub fn body(solid: &Solid, m: &Material, camera: &Camera, at: V3, samples: usize) -> Sprite {
    render(camera, at, [v3(-REACH, 0.0, -REACH), v3(REACH, solid.height, REACH)], samples, |ray| {
        march(solid, camera.eye - at, ray).map_or((V3::default(), 0.0), |p| (to_display(shade(solid, m, p, ray)), 1.0))
    })
}

/// Cast shadow, contact shadow and a reflection that fades out `mirror_height` above the board.
pub fn ground(solid: &Solid, m: &Material, camera: &Camera, mirror_height: f32) -> Sprite {
    render(camera, V3::default(), [v3(-0.7, -mirror_height, -0.9), v3(1.3, 0.0, 0.7)], 1, |ray| {
        let p = camera.on_plane(ray, 0.0);
        let up = v3(ray.x, -ray.y, ray.z);
        let mut shadow = 0.0;
        if len2(p.x, p.z) < 1.3 {
            let cast = (1.0 - light_reaching(solid, p, CAST, 0.22)) * smooth(1.3, 0.25, len2(p.x, p.z));
            let gap = solid.distance(p + v3(0.0, 0.03, 0.0));
            shadow = 1.0
                - (1.0 - 0.46 * cast) * (1.0 - 0.30 * smooth(0.2, -0.04, gap)) * (1.0 - 0.6 * smooth(0.04, -0.01, gap));
        }
        let (colour, alpha) = march(solid, p, up).filter(|q| q.y < mirror_height).map_or((V3::default(), 0.0), |q| {
            (to_display(shade(solid, m, q, up)), 0.24 * smooth(mirror_height, 0.0, q.y))
        });
        (colour * (alpha * (1.0 - shadow)), alpha + shadow * (1.0 - alpha))
    })
}
