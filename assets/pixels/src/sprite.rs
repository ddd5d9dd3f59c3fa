//! Images that know where they touch the board, and their resampling.

use crate::image::{Area, Image};
use crate::wide::widest;

#[derive(Clone)]
pub struct Sprite {
    pub image: Image,
    /// The pixel position of the point that is placed: the centre of a piece's foot.
    pub anchor: (f32, f32),
    /// For a piece, its pixels per square.
    pub scale: f32,
}

/// Tent-filter weights for each output pixel along one axis.
struct Taps {
    /// The first source index and the count of weights.
    spans: Vec<(usize, usize)>,
    weights: Vec<f32>,
}

impl Taps {
    fn new(count: usize, source: usize, first_centre: f32, step: f32, radius: f32) -> Taps {
        let mut taps = Taps { spans: Vec::with_capacity(count), weights: Vec::new() };
        for i in 0..count {
            let centre = first_centre + i as f32 * step - 0.5;
            let (lo, hi) = ((centre - radius).ceil() as i32, (centre + radius).floor() as i32);
            let weight = |j: i32| 1.0 - (j as f32 - centre).abs() / radius;
            let total: f32 = (lo..=hi).map(weight).sum();
            let before = taps.weights.len();
            taps.weights.extend((lo.max(0)..=hi.min(source as i32 - 1)).map(|j| weight(j) / total));
            taps.spans.push((lo.clamp(0, source as i32) as usize, taps.weights.len() - before));
        }
        taps
    }

    fn iter(&self) -> impl Iterator<Item = (usize, &[f32])> {
        let mut rest = self.weights.as_slice();
        self.spans.iter().map(move |&(first, count)| {
            let weights;
            (weights, rest) = rest.split_at(count);
            (first, weights)
        })
    }
}

/// Rounds through the float's own mantissa, which vectorises where a saturating cast does not.
#[inline]
pub fn byte(value: f32) -> u8 {
    (value + 8_388_608.0).to_bits() as u8
}

impl Sprite {
    pub fn is_solid_at(&self, x: i32, y: i32) -> bool {
        let is_inside = (0..self.image.width as i32).contains(&x) && (0..self.image.height as i32).contains(&y);
        is_inside && self.image.pixels()[y as usize * self.image.width + x as usize][3] >= 128
    }

    /// The box round its solid pixels.
    pub fn solid_area(&self) -> Area {
        let pixels = (0..self.image.height as i32).flat_map(|y| (0..self.image.width as i32).map(move |x| (x, y)));
        let solid = pixels.filter(|&(x, y)| self.is_solid_at(x, y)).map(|(x, y)| Area::at(x, y, 1, 1));
        solid.reduce(Area::join).unwrap_or(Area::at(0, 0, 1, 1))
    }

    /// Resamples to `scale` with the anchor on the sub-pixel position `at`; returns the image and its corner.
    /// `blur` is the filter's radius in output pixels: 0.75 is sharp, more gives depth of field.
    pub fn placed(&self, at: (f32, f32), scale: f32, blur: f32) -> (Image, (i32, i32)) {
        let (k, source) = (scale / self.scale, &self.image);
        let (left, top) = (at.0 - self.anchor.0 * k, at.1 - self.anchor.1 * k);
        if k == 1.0 && blur < 1.0 && left.fract() == 0.0 && top.fract() == 0.0 {
            return (source.clone(), (left as i32, top as i32));
        }
        let (x, y) = ((left - blur).floor(), (top - blur).floor());
        let extent = |source: usize| (source as f32 * k + 2.0 * blur) as usize + 2;
        let mut out = Image::clear(extent(source.width), extent(source.height));
        let radius = (blur / k).max(1.0);
        let columns = Taps::new(out.width, source.width, (x + 0.5 - left) / k, 1.0 / k, radius);
        let rows = Taps::new(out.height, source.height, (y + 0.5 - top) / k, 1.0 / k, radius);
        let stride = source.width * 4;
        let mut line = vec![0f32; stride];
        let canvas = out.canvas();
        for (row, (first, weights)) in canvas.pixels.chunks_mut(canvas.width).zip(rows.iter()) {
            line.fill(0.0);
            for (bytes, &weight) in source.bytes[first * stride..].chunks(stride).zip(weights) {
                widest(
                    #[inline(always)]
                    || {
                        for (sum, &value) in line.iter_mut().zip(bytes) {
                            *sum += f32::from(value) * weight;
                        }
                    },
                );
            }
            for (pixel, (first, weights)) in row.iter_mut().zip(columns.iter()) {
                let mut sum = [0f32; 4];
                for (channels, weight) in line[first * 4..].as_chunks::<4>().0.iter().zip(weights) {
                    (0..4).for_each(|c| sum[c] += channels[c] * weight);
                }
                *pixel = sum.map(byte);
            }
        }
        (out, (x as i32, y as i32))
    }
}
