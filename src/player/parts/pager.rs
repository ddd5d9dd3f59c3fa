//! Words that are too long to stand above the viewer's board, shown a part at a time while the board stays in use.

use super::caption;
use crate::disc::reel::{BESIDE_A_TASK, reading_time};
use std::time::Duration;

/// Parts are uneven, and each ends with its number.
const PART: usize = 100;

#[derive(Clone, Copy)]
pub struct Pager {
    pub parts: usize,
    /// How long one part stays.
    pub each: Duration,
    pub elapsed: Duration,
}

impl Pager {
    /// For a text whose longest translation has this many characters.
    pub fn new(length: usize) -> Pager {
        let parts = if length > BESIDE_A_TASK { length.div_ceil(PART) } else { 1 };
        Pager { parts, each: reading_time(length / parts), elapsed: Duration::ZERO }
    }

    /// The last part stays.
    fn part(&self) -> usize {
        ((self.elapsed.as_millis() / self.each.as_millis()) as usize).min(self.parts - 1)
    }

    pub fn wake(&self) -> Option<Duration> {
        let next = self.part() + 1;
        (next < self.parts).then(|| self.each * next as u32 - self.elapsed)
    }

    pub fn show(&self, whole: &str) -> String {
        caption::part(whole, self.part(), self.parts)
    }
}
