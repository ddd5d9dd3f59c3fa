//! Images that know where they touch the board, and their resampling.

use crate::image::{Area, Image, Pixel};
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
    /// Every pixel has this many, some of them zero, so that the loops over them unroll.
    count: usize,
    /// The first source index of each.
    firsts: Vec<usize>,
    weights: Vec<f32>,
}

impl Taps {
    fn new(pixels: usize, source: usize, first_centre: f32, step: f32, radius: f32) -> Taps {
        let count = ((2.0 * radius).ceil() as usize).clamp(1, source.max(1));
        let mut taps = Taps { count, firsts: Vec::with_capacity(pixels), weights: Vec::with_capacity(pixels * count) };
        for i in 0..pixels {
            let centre = first_centre + i as f32 * step - 0.5;
            let lowest = (centre - radius).floor() as i32 + 1;
            let weight = |j: i32| (1.0 - (j as f32 - centre).abs() / radius).max(0.0);
            let total: f32 = (lowest..=lowest + (2.0 * radius) as i32).map(weight).sum();
            let first = lowest.clamp(0, source.saturating_sub(count) as i32);
            taps.firsts.push(first as usize);
            taps.weights.extend((first..first + count as i32).map(|j| weight(j) / total));
        }
        taps
    }

    /// `count` is their own, given again so that it can be a constant.
    #[inline(always)]
    fn iter(&self, count: usize) -> impl Iterator<Item = (usize, &[f32])> {
        self.firsts.iter().copied().zip(self.weights.chunks_exact(count))
    }
}

/// Sums these rows, each with its weight.
#[inline(always)]
fn sum_down(line: &mut [f32], rows: &[u8], weights: &[f32]) {
    line.fill(0.0);
    for (bytes, &weight) in rows.chunks_exact(line.len()).zip(weights) {
        for (sum, &value) in line.iter_mut().zip(bytes) {
            *sum += f32::from(value) * weight;
        }
    }
}

#[inline(always)]
fn sum_across(row: &mut [Pixel], line: &[[f32; 4]], columns: &Taps, count: usize) {
    for (pixel, (first, weights)) in row.iter_mut().zip(columns.iter(count)) {
        let mut sum = [0f32; 4];
        for (channels, weight) in line[first..first + count].iter().zip(weights) {
            (0..4).for_each(|c| sum[c] += channels[c] * weight);
        }
        *pixel = sum.map(byte);
    }
}

/// Rounds through the float's own mantissa, which vectorises where a saturating cast does not.
#[inline]
fn byte(value: f32) -> u8 {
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
        let mut line = vec![[0f32; 4]; source.width];
        let canvas = out.canvas();
        for (row, (first, weights)) in canvas.pixels.chunks_mut(canvas.width).zip(rows.iter(rows.count)) {
            widest(
                #[inline(always)]
                || {
                    sum_down(line.as_flattened_mut(), &source.bytes[first * source.width * 4..], weights);
                    match columns.count {
                        2 => sum_across(row, &line, &columns, 2),
                        3 => sum_across(row, &line, &columns, 3),
                        4 => sum_across(row, &line, &columns, 4),
                        count => sum_across(row, &line, &columns, count),
                    }
                },
            );
        }
        (out, (x as i32, y as i32))
    }
}
