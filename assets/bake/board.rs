//! The wooden board, with its shadow and the glow behind it, on a clear background.

use crate::sampling::{sampled, trimmed};
use shakki_pixels::camera::Camera;
use shakki_pixels::math::{V3, hash, len2, noise, rgb, smooth, v3};
use shakki_pixels::sprite::Sprite;

/// Half the board's width, frame included.
const EDGE: f32 = 4.56;
const THICKNESS: f32 = 0.30;

const MAPLE: u32 = 0xD9BC8A;
const WALNUT: u32 = 0xAB7C53;
const ROSEWOOD: u32 = 0x4C2D1E;
const INLAY: u32 = 0xD2AE6C;

fn wood(colour: u32, along: f32, across: f32, seed: f32, figure: f32) -> V3 {
    let (u, v) = (along + seed * 91.0, across + seed * 57.0);
    let v = v + 0.16 * noise(u * 0.8, v * 1.6) + 0.02 * noise(u * 3.0, v * 5.0);
    let grain = 0.8 * noise(u * 0.3, v * 4.0)
        + 0.8 * noise(u * 0.6, v * 17.0)
        + 0.7 * noise(u * 2.5, v * 55.0)
        + 0.4 * noise(u * 14.0, v * 130.0);
    let k = figure * (grain + 0.5 * (seed - 0.5));
    rgb(colour) * v3(1.0 + k, 1.0 + 1.2 * k, 1.0 + 1.5 * k)
}

/// The colour of the board's top at a point.
pub fn top(x: f32, z: f32) -> V3 {
    let out = x.abs().max(z.abs());
    if out < 4.0 {
        let (i, j) = ((x + 4.0) as i32, (z + 4.0) as i32);
        let joint = 0.5 - (x + 3.5 - i as f32).abs().max((z + 3.5 - j as f32).abs());
        let veneer =
            if (i + j) % 2 == 0 { wood(MAPLE, x, z, hash(i, j), 0.055) } else { wood(WALNUT, z, x, hash(i, j), 0.13) };
        return veneer * (0.8 + 0.2 * smooth(0.0, 0.008, joint));
    }
    if out < 4.025 {
        return rgb(0x1A100B);
    }
    if out < 4.055 {
        return rgb(INLAY);
    }
    let rail = if x.abs() > z.abs() { wood(ROSEWOOD, z, x, 0.3, 0.28) } else { wood(ROSEWOOD, x, z, 0.6, 0.28) };
    // The far rail catches the wall's light, so that black pieces stand out against it.
    let rail =
        rail.mix(rgb(0xB8946F), 0.66 * smooth(-3.3, -4.3, z) * smooth(4.5, 3.6, x.abs()) + 0.08 * smooth(2.0, -4.0, z));
    let bevel_light = if z > x.abs() {
        0.42
    } else if -x > z.abs() {
        0.32
    } else {
        0.16
    };
    rail.mix(rgb(0xC79A6E), bevel_light * smooth(EDGE - 0.06, EDGE - 0.015, out))
}

/// The playing board, anchored at its middle, at scale 1.
pub fn stage() -> Sprite {
    let centre = (672.0, 600.0);
    let camera = Camera::over_board(centre, 1.0);
    let image = sampled((1400, 1180), 3, |x, y| {
        let ray = camera.ray(x, y);
        let p = camera.on_plane(ray, 0.0);
        let front = camera.eye + ray * ((EDGE - camera.eye.z) / ray.z);
        if p.x.abs().max(p.z.abs()) < EDGE {
            return (top(p.x, p.z) * (1.03 - 0.0018 * ((p.x + 0.8).powi(2) + (p.z - 0.3).powi(2))), 1.0);
        }
        if front.x.abs() < EDGE && (-THICKNESS..0.0).contains(&front.y) {
            return (wood(ROSEWOOD, front.x, front.y, 0.8, 0.3) * (0.85 + 1.3 * front.y), 1.0);
        }
        let q = camera.on_plane(ray, -THICKNESS);
        let gap = len2(((q.x - 0.15).abs() - EDGE + 0.2).max(0.0), (q.z.abs() - EDGE + 0.2).max(0.0));
        let shadow = 0.65 * smooth(0.9, 0.0, gap) * smooth(-4.5, 0.0, q.z);
        // Without the glow, Black's back rank vanishes against the wall.
        let glow = 0.9 * (-((x - centre.0) / 470.0).powi(4) - ((y - centre.1 + 335.0) / 80.0).powi(2)).exp();
        (rgb(0x6A8F95) * glow, glow + shadow * (1.0 - glow))
    });
    trimmed(&Sprite { image, anchor: centre, scale: 1.0 })
}
