//! Outlines as pixels. A panel's even middle is kept as a single column.

use crate::layout::frame::{Layer, SUBPIXELS};
use shakki_art::image::{Area, Canvas, Image};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, PixmapMut, Stroke, Transform};

const WHOLE: i32 = SUBPIXELS as i32;
/// A shorter stretch, in pixels, is not worth leaving out.
const SHORTEST_MIDDLE: i32 = 32;

pub struct Shape {
    pub image: Image,
    /// From the drawing's origin.
    corner: (i32, i32),
    /// The image's column that stands this many more times.
    middle: (i32, i32),
}

impl Shape {
    pub fn of(layers: &[Layer]) -> Shape {
        let (start, length) = even_middle(layers).unwrap_or_default();
        let mut shortened = layers.to_vec();
        let points = shortened.iter_mut().flat_map(|layer| &mut layer.points);
        points.filter(|(x, _)| *x > start * WHOLE).for_each(|(x, _)| *x -= length * WHOLE);
        let (image, corner) = painted(&shortened);
        Shape { image, corner, middle: (start - corner.0, length) }
    }

    pub fn area(&self, (x, y): (i32, i32)) -> Area {
        Area::at(x + self.corner.0, y + self.corner.1, self.image.width + self.middle.1 as usize, self.image.height)
    }

    /// `clip` lies within `placed`, its area.
    pub fn blend(&self, canvas: &mut Canvas, placed: Area, opacity: u8, clip: Area) {
        let (column, length) = self.middle;
        let (left, right) = (placed.left + column, placed.left + column + length);
        for (shift, side) in [(0, Area { right: left, ..placed }), (length, Area { left: right, ..placed })] {
            if let Some(side) = side.meet(clip) {
                canvas.blend(&self.image, (placed.left + shift, placed.top), opacity, side);
            }
        }
        for row in (Area { left, right, ..placed }).meet(clip).into_iter().flat_map(|middle| middle.bands(1)) {
            let colour = self.image.pixels()[(row.top - placed.top) as usize * self.image.width + column as usize];
            canvas.fill(row, colour, opacity);
        }
    }
}

/// The pixels beyond its points that a layer may touch.
fn reach(layer: &Layer) -> i32 {
    layer.stroke.unwrap_or(0) / 2 / WHOLE + 2
}

/// The first pixel and the length of the widest stretch without a point, if only level lines cross it.
fn even_middle(layers: &[Layer]) -> Option<(i32, i32)> {
    let mut columns: Vec<i32> =
        layers.iter().flat_map(|layer| &layer.points).map(|it| it.0.div_euclid(WHOLE)).collect();
    columns.sort_unstable();
    let gap = columns.windows(2).max_by_key(|pair| pair[1] - pair[0])?;
    let margin = layers.iter().map(reach).max()? + 1;
    let (start, length) = (gap[0] + margin, gap[1] - gap[0] - 2 * margin);
    let is_level = |layer: &Layer| {
        let mut sides = layer.points.iter().zip(layer.points.iter().cycle().skip(1));
        sides.all(|(from, to)| from.1 == to.1 || (from.0 > start * WHOLE) == (to.0 > start * WHOLE))
    };
    (length >= SHORTEST_MIDDLE && layers.iter().all(is_level)).then_some((start, length))
}

fn painted(layers: &[Layer]) -> (Image, (i32, i32)) {
    let around = |&(x, y): &(i32, i32), reach: i32| {
        let side = 2 * reach as usize + 1;
        Area::at(x.div_euclid(WHOLE) - reach, y.div_euclid(WHOLE) - reach, side, side)
    };
    let points = layers.iter().flat_map(|layer| layer.points.iter().map(|point| around(point, reach(layer))));
    let bounds = points.reduce(Area::join).unwrap_or(Area::at(0, 0, 1, 1));
    let mut image = Image::clear(bounds.width(), bounds.height());
    if let Some(mut pixmap) = PixmapMut::from_bytes(image.bytes.to_mut(), bounds.width() as u32, bounds.height() as u32)
    {
        layers.iter().for_each(|layer| _ = paint_layer(&mut pixmap, layer, bounds));
    }
    (image, (bounds.left, bounds.top))
}

fn paint_layer(pixmap: &mut PixmapMut, layer: &Layer, bounds: Area) -> Option<()> {
    let mut points = layer
        .points
        .iter()
        .map(|&(x, y)| (x as f32 / SUBPIXELS - bounds.left as f32, y as f32 / SUBPIXELS - bounds.top as f32));
    let (mut path, (x, y)) = (PathBuilder::new(), points.next()?);
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    if layer.closed {
        path.close();
    }
    let (path, mut paint, [red, green, blue, alpha]) = (path.finish()?, Paint::default(), layer.colour.to_be_bytes());
    // tiny-skia writes red first, and the screen wants blue there.
    paint.set_color_rgba8(blue, green, red, alpha);
    match layer.stroke {
        None => pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
        Some(width) => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: width as f32 / SUBPIXELS, line_cap, line_join, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_without_its_middle_looks_as_it_does_whole() {
        let layer =
            |points: &[(i32, i32)], stroke| Layer { points: points.into(), closed: true, stroke, colour: 0x80C040C0 };
        let plate = [(0, 0), (3000, 0), (3100, 205), (3000, 411), (5, 411), (-90, 200)];
        let wedge = [(0, 0), (3000, 0), (0, 411)];
        for (points, is_shortened) in [(&plate[..], true), (&wedge[..], false)] {
            let layers = [layer(points, None), layer(points, Some(70))];
            let (shape, (whole, corner)) = (Shape::of(&layers), painted(&layers));
            assert_eq!(shape.image.width < whole.width / 4, is_shortened);
            let (placed, mut drawn) = (shape.area((-corner.0, -corner.1)), Image::clear(whole.width, whole.height));
            placed.bands(7).for_each(|band| shape.blend(&mut drawn.canvas(), placed, u8::MAX, band));
            assert_eq!(placed, drawn.canvas().area());
            assert!(drawn.bytes.iter().zip(&*whole.bytes).all(|(a, b)| a.abs_diff(*b) <= 2));
        }
    }
}
