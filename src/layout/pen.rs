//! Collects a frame: takes the layout's units, and keeps pixels.

use super::frame::{Art, Backdrop, Change, Drawing, Frame, Layer, SUBPIXELS};
use super::measure::Measure;
use super::palette::{Colour, alpha};
use super::plan::{self, Plan};
use super::shapes::{Outline, Point, Rect, filled};
use crate::scene::{Look, Target};
use shakki_art::image::Area;

pub struct Pen<'a> {
    pub plan: &'static Plan,
    pub look: Look,
    pub measure: &'a dyn Measure,
    pub frame: Frame,
    /// Where the plan's corner lies on a screen that is wider or taller than the plan.
    offset: Point,
    /// These two apply to whatever is drawn next.
    pub opacity: f32,
    pub change: Change,
    /// Each line of text with the string that it is part of, for finding overlaps.
    pub(super) lines: Vec<(Rect, String)>,
    pub(super) is_sketching: bool,
    /// False when only the overflow is wanted.
    pub(super) keeps_pictures: bool,
}

impl<'a> Pen<'a> {
    pub fn new(size: (u32, u32), look: Look, measure: &'a dyn Measure) -> Pen<'a> {
        let (plan, (width, height)) = (plan::for_size(size), (size.0 as f32, size.1 as f32));
        let scale = (width / plan.size.0).min(height / plan.size.1);
        let offset = (((width - plan.size.0 * scale) / 2.0).round(), ((height - plan.size.1 * scale) / 2.0).round());
        let frame = Frame {
            size,
            scale,
            screen: String::new(),
            backdrop: Backdrop::Wall,
            drawings: Vec::new(),
            regions: Vec::new(),
            flat_board: None,
            stage_takes_touch: false,
            bottom: shakmaty::Color::White,
            pieces: Vec::new(),
            texts: Vec::new(),
            overflow: Vec::new(),
        };
        Pen {
            plan,
            look,
            measure,
            frame,
            offset,
            opacity: 1.0,
            change: Change::Cut,
            lines: Vec::new(),
            is_sketching: false,
            keeps_pictures: true,
        }
    }

    /// The size to try first: with large text, a larger one. Whatever uses it steps down again to fit.
    pub fn grown(&self, size: f32) -> f32 {
        if self.look.large_text { (size * 1.3 / 4.0).round() * 4.0 } else { size }
    }

    pub fn pixel(&self, (x, y): Point) -> Point {
        (self.offset.0 + x * self.frame.scale, self.offset.1 + y * self.frame.scale)
    }

    /// The screen's own, which on a tall one lies below the plan's.
    pub fn lower_edge(&self) -> f32 {
        (self.frame.size.1 as f32 - self.offset.1) / self.frame.scale
    }

    /// The nearest point that lies on the pixel grid.
    pub fn snapped(&self, (x, y): Point) -> Point {
        let snap = |value: f32| (value * self.frame.scale).round() / self.frame.scale;
        (snap(x), snap(y))
    }

    pub fn area(&self, rect: Rect) -> Area {
        let ((left, top), (right, bottom)) = (self.pixel((rect.x, rect.y)), self.pixel((rect.right(), rect.bottom())));
        let [left, top, right, bottom] = [left, top, right, bottom].map(|edge| edge.round() as i32);
        Area { left, top, right: right.max(left + 1), bottom: bottom.max(top + 1) }
    }

    /// Runs `draw` for its result alone, and tells whether all its text fitted.
    pub fn sketch<T>(&mut self, draw: impl FnOnce(&mut Pen) -> T) -> (T, bool) {
        let (was_sketching, overflowed) = (std::mem::replace(&mut self.is_sketching, true), self.frame.overflow.len());
        let result = draw(self);
        self.is_sketching = was_sketching;
        (result, self.frame.overflow.drain(overflowed..).count() == 0)
    }

    /// Runs `draw` with its drawings coming and going in this way.
    pub fn changing<T>(&mut self, change: Change, draw: impl FnOnce(&mut Pen) -> T) -> T {
        let before = std::mem::replace(&mut self.change, change);
        let result = draw(self);
        self.change = before;
        result
    }

    pub fn is_drawing(&self) -> bool {
        self.keeps_pictures && !self.is_sketching
    }

    pub fn push(&mut self, art: Art, origin: (i32, i32)) {
        let opacity = (self.opacity * 255.0).round() as u8;

        if self.is_drawing() && opacity > 0 {
            self.frame.drawings.push(Drawing { art, origin, opacity, change: self.change });
        }
    }

    pub fn fill_area(&mut self, area: Area, colour: Colour) {
        self.push(Art::Fill { width: area.width(), height: area.height(), colour }, (area.left, area.top));
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.fill_area(self.area(rect), colour);
    }

    /// The outlines become one drawing, so that they fade and glide together.
    pub fn draw(&mut self, outlines: impl IntoIterator<Item = Outline>) {
        if !self.is_drawing() {
            return;
        }
        let subpixel = |point: Point| {
            let (x, y) = self.pixel(point);
            ((x * SUBPIXELS).round() as i32, (y * SUBPIXELS).round() as i32)
        };
        let layer = |outline: Outline| Layer {
            points: outline.points.into_iter().map(subpixel).collect(),
            closed: outline.closed,
            stroke: outline.stroke.map(|width| (width * self.frame.scale * SUBPIXELS).round() as i32),
            colour: outline.colour,
        };
        let mut layers: Vec<Layer> = outlines.into_iter().map(layer).collect();
        let Some(&(x, y)) = layers.iter().flat_map(|layer| &layer.points).next() else { return };
        let whole = SUBPIXELS as i32;
        let origin = (x.div_euclid(whole), y.div_euclid(whole));
        for point in layers.iter_mut().flat_map(|layer| &mut layer.points) {
            *point = (point.0 - origin.0 * whole, point.1 - origin.1 * whole);
        }
        self.push(Art::Outlines(layers), origin);
    }

    /// The rectangle with its corner on the pixel grid, so that equal ones are drawn alike wherever they stand.
    pub fn aligned(&self, rect: Rect) -> Rect {
        let (x, y) = self.snapped((rect.x, rect.y));
        Rect { x, y, ..rect }
    }

    pub fn panel(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.draw([filled(self.aligned(rect).rounded(radius), colour)]);
    }

    /// Changes a colour in all that has been drawn, at whatever strength it has there.
    pub fn recolour(&mut self, from: Colour, to: Colour) {
        let change = |colour: &mut Colour| {
            if alpha(*colour, 0) == alpha(from, 0) {
                *colour = alpha(to, *colour as u8);
            }
        };
        for drawing in &mut self.frame.drawings {
            match &mut drawing.art {
                Art::Fill { colour, .. } | Art::Text { colour, .. } => change(colour),
                Art::Outlines(layers) => layers.iter_mut().for_each(|layer| change(&mut layer.colour)),
                Art::Sprite { .. } | Art::Photo { .. } => {}
            }
        }
    }

    pub fn region(&mut self, rect: Rect, target: Target) {
        if !self.is_sketching {
            self.frame.regions.push((self.area(rect), target));
        }
    }

    pub fn finish(mut self, screen: String) -> Frame {
        // Rounding to whole pixels may move an edge this far.
        let mut safe = self.plan.safe.inset(-2.0 / self.frame.scale, -2.0 / self.frame.scale);
        safe.h += self.lower_edge() - self.plan.size.1;
        for (index, (line, text)) in self.lines.iter().enumerate() {
            let overlaps = |(other, (rect, _)): (usize, &(Rect, String))| other != index && rect.overlaps(*line);
            if !safe.holds(*line) || self.lines.iter().enumerate().any(overlaps) {
                self.frame.overflow.push(text.clone());
            }
        }
        self.frame.overflow.sort();
        self.frame.overflow.dedup();
        Frame { screen, ..self.frame }
    }
}
