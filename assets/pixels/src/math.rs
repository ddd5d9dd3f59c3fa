//! Vectors, easing and noise.
//! One unit is one square; x runs right, y up, z towards the viewer.

use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default)]
pub struct V3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

#[inline]
pub const fn v3(x: f32, y: f32, z: f32) -> V3 {
    V3 { x, y, z }
}

impl From<[f32; 3]> for V3 {
    #[inline]
    fn from(a: [f32; 3]) -> V3 {
        v3(a[0], a[1], a[2])
    }
}
impl Add for V3 {
    type Output = V3;
    #[inline]
    fn add(self, o: V3) -> V3 {
        v3(self.x + o.x, self.y + o.y, self.z + o.z)
    }
}
impl Sub for V3 {
    type Output = V3;
    #[inline]
    fn sub(self, o: V3) -> V3 {
        v3(self.x - o.x, self.y - o.y, self.z - o.z)
    }
}
impl Mul for V3 {
    type Output = V3;
    #[inline]
    fn mul(self, o: V3) -> V3 {
        v3(self.x * o.x, self.y * o.y, self.z * o.z)
    }
}
impl Mul<f32> for V3 {
    type Output = V3;
    #[inline]
    fn mul(self, k: f32) -> V3 {
        v3(self.x * k, self.y * k, self.z * k)
    }
}

impl V3 {
    #[inline]
    pub fn dot(self, o: V3) -> f32 {
        self.x * o.x + self.y * o.y + self.z * o.z
    }
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
    #[inline]
    pub fn unit(self) -> V3 {
        self * (1.0 / self.length().max(1e-12))
    }
    #[inline]
    pub fn mix(self, o: V3, t: f32) -> V3 {
        self + (o - self) * t
    }
    #[inline]
    pub fn map(self, f: impl Fn(f32) -> f32) -> V3 {
        v3(f(self.x), f(self.y), f(self.z))
    }
}

#[inline]
pub fn len2(a: f32, b: f32) -> f32 {
    (a * a + b * b).sqrt()
}

/// Smoothstep; `a > b` gives a falling edge.
#[inline]
pub fn smooth(a: f32, b: f32, x: f32) -> f32 {
    let t = ((x - a) / (b - a)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A repeatable pseudo-random number in 0..1.
#[inline]
pub fn hash(x: i32, y: i32) -> f32 {
    let mut h = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    h = (h ^ (h >> 15)).wrapping_mul(0x2C1B_3C6D);
    h = (h ^ (h >> 13)).wrapping_mul(0x297A_2D39);
    (h >> 8) as f32 / (1 << 24) as f32
}

/// Value noise in -0.5..0.5.
#[inline]
pub fn noise(x: f32, y: f32) -> f32 {
    let (i, j) = ((x + 4096.0) as i32 - 4096, (y + 4096.0) as i32 - 4096);
    let (u, v) = (smooth(0.0, 1.0, x - i as f32), smooth(0.0, 1.0, y - j as f32));
    let row = |j| hash(i, j) * (1.0 - u) + hash(i + 1, j) * u;
    row(j) * (1.0 - v) + row(j + 1) * v - 0.5
}

/// 0xRRGGBB as components in 0..1.
#[inline]
pub fn rgb(hex: u32) -> V3 {
    v3((hex >> 16) as f32, (hex >> 8 & 255) as f32, (hex & 255) as f32) * (1.0 / 255.0)
}
