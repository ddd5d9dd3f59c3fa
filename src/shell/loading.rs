//! What the loop can learn of the session in the middle of a long turn.

use crate::disc::Meter;
use crate::layout::loading::LoadingBar;
use crate::text::Words;
use std::sync::{Arc, Mutex};

/// Work of unknown length lights one such part of the bar after another.
const PARTS: u8 = 10;

/// The session writes it.
#[derive(Clone, Default)]
pub struct Loading {
    pub meter: Meter,
    caption: Arc<Mutex<String>>,
}

/// The loop reads it, in one turn.
pub struct Follower<'a> {
    loading: &'a Loading,
    steps: u32,
    part: u8,
}

impl Loading {
    pub fn set_language(&self, words: Words) {
        let text = words.get("loading");
        if let Ok(mut caption) = self.caption.lock() {
            *caption = text;
        }
    }

    pub fn follow(&self) -> Follower<'_> {
        Follower { loading: self, steps: self.meter.steps(), part: 0 }
    }
}

impl Follower<'_> {
    /// Since it was last asked.
    pub fn has_advanced(&mut self) -> bool {
        let steps = self.loading.meter.steps();
        let has_advanced = std::mem::replace(&mut self.steps, steps) != steps;
        self.part = (self.part + u8::from(has_advanced)) % PARTS;
        has_advanced
    }

    pub fn notice(&self) -> LoadingBar {
        let edge = |part: u8| f32::from(part) / f32::from(PARTS);
        LoadingBar {
            caption: self.loading.caption.lock().map(|caption| caption.clone()).unwrap_or_default(),
            lit: self.loading.meter.share().map_or(edge(self.part)..edge(self.part + 1), |share| 0.0..share),
        }
    }
}
