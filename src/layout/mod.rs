//! Turns a scene and a screen size into a frame: things to draw, and the regions that can be hit.

mod boards;
mod chrome;
mod column;
pub mod frame;
mod icons;
mod lists;
mod marks;
mod menus;
pub mod palette;
mod pen;
mod plan;
mod props;
mod score;
mod shapes;
mod sheet;
mod text;

pub use frame::Frame;

use crate::scene::{Body, Scene};
use frame::Face;
use pen::Pen;

/// What the layout needs to know about the fonts.
pub trait Measure {
    /// In pixels, at a size in pixels.
    fn width(&self, text: &str, face: Face, size: u16) -> u32;

    fn has_glyphs(&self, text: &str, face: Face) -> bool;
}

pub fn lay_out(scene: &Scene, size: (u32, u32), measure: &dyn Measure) -> Frame {
    let mut pen = Pen::new(size, measure);
    let kind = match &scene.body {
        Body::Home { tagline, list, large } => {
            menus::home(&mut pen, &scene.title, tagline, list, *large);
            "home"
        }
        Body::Menu { list, intro, preview, note } => {
            menus::submenu(&mut pen, &scene.title, list, intro.as_deref());
            menus::preview(&mut pen, preview.as_ref(), note.as_deref());
            "menu"
        }
        Body::Stage { board, panels } => {
            let (stage, column) = (pen.plan.stage, pen.plan.column);
            boards::solid(&mut pen, board, stage, true);
            column::draw(&mut pen, panels, column);
            "stage"
        }
        Body::Sheet { list, sheet } => {
            sheet::draw(&mut pen, &scene.title, list, sheet);
            "sheet"
        }
    };
    chrome::header(&mut pen, scene);
    chrome::hint_bar(&mut pen, &scene.hints);
    pen.finish(format!("{kind} {}", scene.page))
}
