//! The pieces' flat symbols, written out as Rust.

use crate::outline::{Point, flatten, mirrored};
use serde::Deserialize;

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Flat {
    halves: Vec<String>,
    shapes: Vec<String>,
    balls: Vec<[f32; 3]>,
    lines: Vec<String>,
    dots: Vec<[f32; 3]>,
}

fn circle(&[x, y, radius]: &[f32; 3]) -> Vec<Point> {
    (0..30).map(|i| (i as f32 * 12.0).to_radians().sin_cos()).map(|(s, c)| (x + radius * c, y + radius * s)).collect()
}

fn slices(outlines: impl Iterator<Item = Vec<Point>>) -> String {
    let point = |p: &Point| format!("({:.3}, {:.3})", (50.0 + p.0) / 100.0, (100.0 - p.1) / 100.0);
    let outlines = outlines.map(|points| format!("&[{}]", points.iter().map(point).collect::<Vec<_>>().join(", ")));
    format!("&[{}]", outlines.collect::<Vec<_>>().join(", "))
}

impl Flat {
    pub fn source(&self) -> String {
        let whole = self.shapes.iter().map(|path| flatten(path));
        let halves = self.halves.iter().map(|path| mirrored(&flatten(path)));
        format!(
            "Symbol {{ shapes: {}, lines: {}, dots: {} }}",
            slices(whole.chain(halves).chain(self.balls.iter().map(circle))),
            slices(self.lines.iter().map(|path| flatten(path))),
            slices(self.dots.iter().map(circle)),
        )
    }
}
