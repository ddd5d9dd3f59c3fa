//! The notice that lies over the last screen while the next one is slow to come.

use super::frame::Frame;
use super::measure::Measure;
use super::palette::{GOLD, INK, PANEL, RULE, TEXT, alpha};
use super::pen::Pen;
use super::shapes::{Rect, rect};
use super::text::{CENTRE, sans};
use crate::scene::Look;
use shakki_art::image::Area;
use std::ops::Range;

#[derive(Debug, Clone, PartialEq)]
pub struct LoadingBar {
    pub caption: String,
    /// The part of the bar that is lit, within 0 to 1.
    pub lit: Range<f32>,
}

/// Nothing is `behind` it before the first screen.
pub fn over(behind: Option<Frame>, notice: &LoadingBar, size: (u32, u32), measure: &dyn Measure) -> Frame {
    let mut pen = Pen::new(size, Look::default(), measure);
    if let Some(behind) = behind {
        pen.frame = behind;
    }
    pen.fill_area(Area::at(0, 0, size.0 as usize, size.1 as usize), alpha(INK, 150));
    let (x, y) = pen.plan.safe.centre();
    pen.panel(rect(x - 400.0, y - 130.0, 800.0, 260.0), 24.0, PANEL);
    pen.label(&notice.caption, sans(56.0, TEXT), rect(x - 340.0, y - 90.0, 680.0, 90.0), CENTRE);
    let bar = rect(x - 340.0, y + 44.0, 680.0, 24.0);
    pen.fill(bar, RULE);
    let Range { start, end } = notice.lit;
    pen.fill(Rect { x: bar.x + bar.w * start, w: (bar.w * (end - start)).max(8.0), ..bar }, GOLD);
    pen.frame
}
