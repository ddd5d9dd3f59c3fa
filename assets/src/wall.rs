//! The dark wall with its pool of light. It is computed, so that it fills a screen of any shape.

use shakki_pixels::image::Canvas;
use shakki_pixels::math::{hash, rgb, smooth};
use shakki_pixels::sprite::byte;
use shakki_pixels::wide::widest;

const UNLIT: u32 = 0x0B1418;

/// Positions are in pixels.
pub struct Wall {
    pub pool: (f32, f32),
    pub radii: (f32, f32),
    pub glow: u32,
    /// The heights between which the wall darkens towards a floor.
    pub dusk: Option<(f32, f32)>,
}

impl Wall {
    pub fn paint(&self, canvas: &mut Canvas) {
        let falloff = |at: usize, centre: f32, radius: f32| (-1.5 * ((at as f32 - centre) / radius).powi(2)).exp();
        let across: Vec<f32> = (0..canvas.width).map(|x| falloff(x, self.pool.0, self.radii.0)).collect();
        // Undithered, so slow a gradient shows bands.
        let dither: Vec<f32> = (0..canvas.width + 1024).map(|i| hash(i as i32, 7) - 0.5).collect();
        for (y, row) in canvas.pixels.chunks_exact_mut(canvas.width).enumerate() {
            let level = 255.0 * self.dusk.map_or(1.0, |(from, to)| 1.0 - 0.6 * smooth(from, to, y as f32));
            let base = rgb(UNLIT) * level;
            let lit = (rgb(self.glow) - rgb(UNLIT)) * (level * falloff(y, self.pool.1, self.radii.1));
            let noise = &dither[(hash(3, y as i32) * 1024.0) as usize..];
            widest(
                #[inline(always)]
                || {
                    for ((pixel, &share), &noise) in row.iter_mut().zip(&across).zip(noise) {
                        let channel = |base: f32, lit: f32| u32::from(byte(base + lit * share + noise));
                        let colour =
                            channel(base.x, lit.x) << 16 | channel(base.y, lit.y) << 8 | channel(base.z, lit.z);
                        *pixel = (0xFF00_0000 | colour).to_le_bytes();
                    }
                },
            );
        }
    }
}
