//! Premultiplied pixels in the byte order of a window surface: blue, green, red, alpha.

use crate::wide::{prefer_large_pages, widest};
use std::borrow::Cow;

pub type Pixel = [u8; 4];

#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Borrowed for the baked art, which stays in the program's file until it is drawn.
    pub bytes: Cow<'static, [u8]>,
}

/// How much of each pixel a shape covers.
#[derive(Default)]
pub struct Stencil {
    pub width: usize,
    pub height: usize,
    pub coverage: Vec<u8>,
}

/// A box of pixels; `right` and `bottom` lie just outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// Pixels to draw on, perhaps someone else's.
pub struct Canvas<'a> {
    pub width: usize,
    pub pixels: &'a mut [Pixel],
}

impl Area {
    pub fn at(left: i32, top: i32, width: usize, height: usize) -> Area {
        Area { left, top, right: left + width as i32, bottom: top + height as i32 }
    }

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub fn meet(self, other: Area) -> Option<Area> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Area { left, top, right, bottom })
    }

    /// The same pixels in strips of at most this height.
    pub fn bands(self, height: usize) -> impl Iterator<Item = Area> {
        let tops = (self.top..self.bottom).step_by(height);
        tops.map(move |top| Area { top, bottom: self.bottom.min(top + height as i32), ..self })
    }

    pub fn join(self, other: Area) -> Area {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Area { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }
}

impl Image {
    pub fn clear(width: usize, height: usize) -> Image {
        let mut bytes = vec![0; width * height * 4];
        prefer_large_pages(&mut bytes);
        Image { width, height, bytes: Cow::Owned(bytes) }
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.bytes.as_chunks().0
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas { width: self.width, pixels: self.bytes.to_mut().as_chunks_mut().0 }
    }
}

/// Multiplies all four channels by `share` / 256, two at a time.
#[inline]
fn scaled(pixel: u32, share: u32) -> u32 {
    (((pixel & 0xFF00FF) * share) >> 8) & 0xFF00FF | (((pixel >> 8) & 0xFF00FF) * share) & 0xFF00FF00
}

#[inline]
fn over(source: u32, target: &mut Pixel) {
    *target = source.wrapping_add(scaled(u32::from_le_bytes(*target), 256 - (source >> 24))).to_le_bytes();
}

impl Canvas<'_> {
    pub fn area(&self) -> Area {
        Area::at(0, 0, self.width, self.pixels.len() / self.width.max(1))
    }

    pub fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [Pixel]> {
        let rows = self.pixels.chunks_exact_mut(self.width).skip(area.top as usize).take(area.height());
        rows.map(move |row| &mut row[area.left as usize..area.right as usize])
    }

    /// Calls `each` with the matching rows of the canvas and of `source`, which lies at `placed`.
    fn with_rows<T>(&mut self, source: &[T], placed: Area, clip: Area, each: impl Fn(&mut [Pixel], &[T])) {
        let Some(area) = placed.meet(clip).and_then(|area| area.meet(self.area())) else { return };
        let sources = source.chunks_exact(placed.width()).skip((area.top - placed.top) as usize);
        for (target, source) in self.rows(area).zip(sources) {
            each(target, &source[(area.left - placed.left) as usize..][..area.width()]);
        }
    }

    pub fn blend(&mut self, image: &Image, at: (i32, i32), opacity: u8, clip: Area) {
        let share = u32::from(opacity) + 1;
        self.with_rows(image.pixels(), Area::at(at.0, at.1, image.width, image.height), clip, |target, source| {
            widest(
                #[inline(always)]
                || {
                    let pairs = target.iter_mut().zip(source);
                    if opacity == u8::MAX {
                        for (target, source) in pairs {
                            over(u32::from_le_bytes(*source), target);
                        }
                    } else {
                        for (target, source) in pairs {
                            over(scaled(u32::from_le_bytes(*source), share), target);
                        }
                    }
                },
            )
        });
    }

    pub fn paint(&mut self, stencil: &Stencil, at: (i32, i32), colour: Pixel, opacity: u8, clip: Area) {
        let colour = scaled(u32::from_le_bytes(colour), u32::from(opacity) + 1);
        let placed = Area::at(at.0, at.1, stencil.width, stencil.height);
        self.with_rows(&stencil.coverage, placed, clip, |target, source| {
            widest(
                #[inline(always)]
                || {
                    for (target, &coverage) in target.iter_mut().zip(source) {
                        over(scaled(colour, u32::from(coverage) + 1), target);
                    }
                },
            )
        });
    }

    pub fn fill(&mut self, area: Area, colour: Pixel, opacity: u8) {
        let Some(area) = area.meet(self.area()) else { return };
        let source = scaled(u32::from_le_bytes(colour), u32::from(opacity) + 1);
        for row in self.rows(area) {
            widest(
                #[inline(always)]
                || {
                    for target in row {
                        over(source, target);
                    }
                },
            );
        }
    }
}
