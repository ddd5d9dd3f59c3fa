//! The canvas's pixels, brought up to date with a scene.

use crate::layout;
use crate::render::Presenter;
use crate::scene::Scene;
use shakki_art::image::Image;
use std::time::Duration;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

pub struct Surface {
    pub presenter: Presenter,
    pub scene: Option<Scene>,
    drawn: Image,
    /// The same with red first, as a canvas has it.
    pub shown: Image,
}

impl Surface {
    pub fn new() -> Result<Surface, String> {
        Ok(Surface { presenter: Presenter::new()?, scene: None, drawn: Image::clear(0, 0), shown: Image::clear(0, 0) })
    }

    /// Returns the boxes that changed.
    pub fn update(&mut self, scene: Scene, size: (u32, u32), now: Duration) -> Vec<[i32; 4]> {
        let (width, height) = (size.0 as usize, size.1 as usize);
        if (self.drawn.width, self.drawn.height) != (width, height) {
            (self.drawn, self.shown) = (Image::clear(width, height), Image::clear(width, height));
            self.presenter.forget_canvas();
        } else if self.scene.as_ref() == Some(&scene) && !self.presenter.is_changing() {
            return Vec::new();
        }
        let frame = layout::lay_out(&scene, size, &self.presenter.renderer.fonts);
        let clock = || Duration::from_secs_f64(milliseconds() / 1000.0);
        let damaged = self.presenter.show(frame, scene.look.reduced_motion, &mut self.drawn.canvas(), now, clock);
        self.scene = Some(scene);
        let (drawn, shown) = (self.drawn.pixels(), self.shown.canvas().pixels);
        for (area, y) in damaged.iter().flat_map(|area| (area.top..area.bottom).map(move |y| (area, y as usize))) {
            let row = y * width + area.left as usize..y * width + area.right as usize;
            for (shown, &drawn) in shown[row.clone()].iter_mut().zip(&drawn[row]) {
                let pixel = u32::from_le_bytes(drawn);
                *shown = (pixel & 0xFF00 | (pixel >> 16) & 0xFF | (pixel & 0xFF) << 16 | 0xFF << 24).to_le_bytes();
            }
        }
        damaged.iter().map(|area| [area.left, area.top, area.right - area.left, area.bottom - area.top]).collect()
    }
}
