//! The dark wall with its pool of light. It is computed, so that it fills a screen of any shape, and that is quicker
//! than copying it from a picture would be.

use shakki_pixels::image::{Area, Canvas};
use shakki_pixels::math::{V3, hash, rgb, smooth};
use shakki_pixels::wide::widest;

const UNLIT: u32 = 0x0B1418;
/// Each row starts the noise at one of this many places.
const NOISE_STARTS: usize = 1024;

/// Positions are in pixels.
pub struct Light {
    pub pool: (f32, f32),
    pub radii: (f32, f32),
    pub glow: u32,
    /// The heights between which the wall darkens towards a floor.
    pub dusk: Option<(f32, f32)>,
}

/// Blue, green and red, in 256ths of a step.
type Fine = [u16; 3];

pub struct Wall {
    /// Each column's share of the light, in 65536ths.
    columns: Vec<u16>,
    /// Each row's colour in the dark, what full light adds, and where its noise starts.
    rows: Vec<(Fine, Fine, usize)>,
    /// Undithered, so slow a gradient shows bands.
    noise: Vec<u16>,
}

impl Wall {
    pub fn new(light: &Light, (width, height): (usize, usize)) -> Wall {
        let falloff = |at: usize, centre: f32, radius: f32| (-1.5 * ((at as f32 - centre) / radius).powi(2)).exp();
        let fine = |colour: V3| [colour.z, colour.y, colour.x].map(|share| (share * 255.0 * 256.0) as u16);
        let row = |y: usize| {
            let level = light.dusk.map_or(1.0, |(from, to)| 1.0 - 0.6 * smooth(from, to, y as f32));
            let lit = (rgb(light.glow) - rgb(UNLIT)) * (level * falloff(y, light.pool.1, light.radii.1));
            (fine(rgb(UNLIT) * level), fine(lit), (hash(3, y as i32) * NOISE_STARTS as f32) as usize)
        };
        Wall {
            columns: (0..width).map(|x| (falloff(x, light.pool.0, light.radii.0) * 65535.0) as u16).collect(),
            rows: (0..height).map(row).collect(),
            noise: (0..width + NOISE_STARTS).map(|i| (hash(i as i32, 7) * 255.9) as u16).collect(),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, clip: Area) {
        let Some(area) = clip.meet(Area::at(0, 0, self.columns.len(), self.rows.len())) else { return };
        let left = area.left as usize;
        for (row, &(dark, lit, start)) in canvas.rows(area).zip(&self.rows[area.top as usize..]) {
            let (shares, noise) = (&self.columns[left..], &self.noise[start + left..]);
            widest(
                #[inline(always)]
                move || {
                    for ((pixel, &share), &noise) in row.iter_mut().zip(shares).zip(noise) {
                        let channel = |of: usize| {
                            let added = ((u32::from(lit[of]) * u32::from(share)) >> 16) as u16;
                            dark[of].wrapping_add(added).wrapping_add(noise)
                        };
                        let (low, high) = (channel(0) >> 8 | channel(1) & 0xFF00, channel(2) >> 8 | 0xFF00);
                        *pixel = (u32::from(low) | u32::from(high) << 16).to_le_bytes();
                    }
                },
            );
        }
    }
}
