//! The cameras that the art is baked through, which the player also projects with.

use crate::math::{V3, v3};

/// A pinhole camera that looks down at the origin and puts it on the pixel `centre`.
#[derive(Debug, Clone, Copy)]
pub struct Camera {
    pub eye: V3,
    forward: V3,
    up: V3,
    focal: f32,
    centre: (f32, f32),
}

impl Camera {
    /// `scale` is the size of one unit at the origin, in pixels.
    #[inline]
    pub fn new(elevation_deg: f32, distance: f32, scale: f32, centre: (f32, f32)) -> Camera {
        let (s, c) = elevation_deg.to_radians().sin_cos();
        Camera {
            eye: v3(0.0, s, c) * distance,
            forward: v3(0.0, -s, -c),
            up: v3(0.0, c, -s),
            focal: scale * distance,
            centre,
        }
    }

    /// The playing board's camera, with the middle of the board on `centre`; `zoom` is 1 at the baked size.
    #[inline]
    pub fn over_board(centre: (f32, f32), zoom: f32) -> Camera {
        Camera::new(60.0, 26.0, 97.5 * zoom, centre)
    }

    /// Pixels per unit at `p`.
    #[inline]
    pub fn scale_at(&self, p: V3) -> f32 {
        self.focal / (p - self.eye).dot(self.forward)
    }

    #[inline]
    pub fn project(&self, p: V3) -> (f32, f32) {
        let (d, k) = (p - self.eye, self.scale_at(p));
        (self.centre.0 + d.x * k, self.centre.1 - d.dot(self.up) * k)
    }

    #[inline]
    pub fn ray(&self, x: f32, y: f32) -> V3 {
        (self.forward * self.focal + v3(x - self.centre.0, 0.0, 0.0) + self.up * (self.centre.1 - y)).unit()
    }

    /// Where a ray from the eye meets the horizontal plane at `height`.
    #[inline]
    pub fn on_plane(&self, ray: V3, height: f32) -> V3 {
        self.eye + ray * ((height - self.eye.y) / ray.y.min(-1e-4))
    }
}

/// The centre of a square as the viewer sees the board; columns and rows count from 0 at the near left.
#[inline]
pub fn square(column: f32, row: f32) -> V3 {
    v3(column - 3.5, 0.0, 3.5 - row)
}
