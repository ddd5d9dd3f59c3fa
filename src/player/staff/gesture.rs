//! The way to the staff screen, which no visitor finds by playing.

use crate::scene::{Button, Target};
use std::time::Duration;

const KEYS: [Button; 6] = [Button::Back, Button::Left, Button::Back, Button::Right, Button::Back, Button::Left];
const CORNERS: [u8; 4] = [0, 1, 2, 3];
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Gesture {
    latest: Vec<Target>,
    pause: Duration,
}

impl Gesture {
    pub fn pass(&mut self, time: Duration) {
        self.pause = self.pause.saturating_add(time);
    }

    /// True if this press or touch completes it.
    pub fn follow(&mut self, input: Target) -> bool {
        if std::mem::take(&mut self.pause) > LONGEST_PAUSE {
            self.latest.clear();
        }
        self.latest.push(input);
        self.latest.drain(..self.latest.len().saturating_sub(KEYS.len()));
        let is_complete =
            self.latest.ends_with(&KEYS.map(Target::Button)) || self.latest.ends_with(&CORNERS.map(Target::Corner));
        if is_complete {
            self.latest.clear();
        }
        is_complete
    }
}
