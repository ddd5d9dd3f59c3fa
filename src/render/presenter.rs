//! Frames as a viewer sees them come: the highlight glides, and captions and screens fade.

use super::fade::Fade;
use super::renderer::Renderer;
use super::transitions::Transitions;
use crate::layout::Frame;
use shakki_art::image::{Area, Canvas};
use std::time::Duration;

pub struct Presenter {
    pub renderer: Renderer,
    /// The one on show, which knows what lies under a touch.
    pub frame: Option<Frame>,
    transitions: Transitions,
    fade: Fade,
}

impl Presenter {
    pub fn new() -> Result<Presenter, String> {
        Ok(Presenter {
            renderer: Renderer::new()?,
            frame: None,
            transitions: Transitions::default(),
            fade: Fade::default(),
        })
    }

    /// The canvas no longer holds the last frame.
    pub fn forget_canvas(&mut self) {
        self.renderer.forget_canvas();
        self.fade.stop();
    }

    /// Whether the same frame must be shown again.
    pub fn is_changing(&self) -> bool {
        self.fade.is_running() || self.transitions.is_running()
    }

    /// Returns the areas that changed. `clock` is any that runs while it draws.
    pub fn show(
        &mut self,
        mut frame: Frame,
        is_still: bool,
        canvas: &mut Canvas,
        now: Duration,
        clock: impl Fn() -> Duration,
    ) -> Vec<Area> {
        if is_still {
            // With nothing to start from, every change is a cut.
            self.transitions = Transitions::default();
        }
        if self.transitions.apply(&mut frame, now) {
            self.fade.start(canvas, now);
        }
        if self.fade.is_running() {
            self.renderer.forget_canvas();
        }
        let started = clock();
        let damaged = self.renderer.draw(&frame, canvas);
        self.fade.blend(canvas, now, clock().saturating_sub(started));
        self.frame = Some(frame);
        damaged
    }
}
