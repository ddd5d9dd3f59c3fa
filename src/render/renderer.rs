//! Keeps the rasters and the backdrop from frame to frame.

use super::backdrop::Scenery;
use super::damage::{self, Placed};
use super::fonts::Fonts;
use super::raster::Raster;
use crate::layout::Frame;
use crate::layout::frame::Art;
use shakki_art::image::{Area, Canvas};
use std::collections::HashMap;
use std::rc::Rc;

/// Rasters that are not on screen are kept up to this many bytes, at 1080p.
const SPARE_BYTES: f32 = 3e6;

/// So many pixels get all their layers at a time, while they are in the processor's cache.
const BAND_PIXELS: usize = 32 << 10;

pub struct Renderer {
    pub fonts: Fonts,
    /// Each with the number of the frame that last used it.
    rasters: HashMap<Art, (Rc<Raster>, u64)>,
    frames: u64,
    scenery: Option<Scenery>,
    /// What the canvas holds; None if that is not known.
    shown: Option<Vec<Placed>>,
}

impl Renderer {
    pub fn new() -> Result<Renderer, String> {
        Ok(Renderer { fonts: Fonts::new()?, rasters: HashMap::new(), frames: 0, scenery: None, shown: None })
    }

    /// The next frame is drawn whole.
    pub fn forget_canvas(&mut self) {
        self.shown = None;
    }

    /// Draws on the canvas that holds the last frame, and returns the areas that changed.
    pub fn draw(&mut self, frame: &Frame, canvas: &mut Canvas) -> Vec<Area> {
        if self.scenery.take_if(|scenery| !scenery.is_of(frame)).is_some() {
            self.shown = None;
        }
        let placed = self.place(frame);
        let damaged = match &self.shown {
            Some(shown) => damage::between(shown, &placed, canvas.area()),
            None => vec![canvas.area()],
        };
        let scenery = self.scenery.get_or_insert_with(|| Scenery::new(frame, &self.fonts));
        for clip in damaged.iter().flat_map(|area| area.bands(BAND_PIXELS.div_ceil(area.width()))) {
            scenery.paint(canvas, clip);
            placed.iter().for_each(|it| it.raster.blend(canvas, it.area, it.opacity, clip));
        }
        self.shown = Some(placed);
        self.evict((SPARE_BYTES * frame.scale * frame.scale) as usize);
        damaged
    }

    fn place(&mut self, frame: &Frame) -> Vec<Placed> {
        self.frames += 1;
        let mut placed = Vec::with_capacity(frame.drawings.len());
        for drawing in &frame.drawings {
            let raster = match self.rasters.get_mut(&drawing.art) {
                Some((raster, used)) => {
                    *used = self.frames;
                    Rc::clone(raster)
                }
                None => {
                    let raster = Rc::new(Raster::of(&drawing.art, &self.fonts));
                    self.rasters.insert(drawing.art.clone(), (Rc::clone(&raster), self.frames));
                    raster
                }
            };
            placed.push(Placed { area: raster.area(drawing.origin), raster, opacity: drawing.opacity });
        }
        placed
    }

    /// When the rasters that are off screen outgrow `limit`, drops the older half of them.
    fn evict(&mut self, limit: usize) {
        let mut spare: Vec<(u64, usize)> = self
            .rasters
            .values()
            .filter(|(_, used)| *used < self.frames)
            .map(|(raster, used)| (*used, raster.bytes()))
            .collect();
        if spare.iter().map(|(_, bytes)| bytes).sum::<usize>() > limit {
            spare.sort_unstable();
            let oldest_kept = spare[spare.len() / 2].0;
            self.rasters.retain(|_, (_, used)| *used > oldest_kept);
        }
    }
}
