//! A brief celebration, which holds nothing up.

use super::timeline::FRAME;
use crate::player::record::Stars;
use crate::scene::{Award, Panel};
use std::time::Duration;

const LENGTH: Duration = Duration::from_millis(1300);

#[derive(Debug, Clone, Copy)]
pub struct Cheer {
    stars: Stars,
    elapsed: Duration,
}

impl Cheer {
    pub fn new(stars: Stars) -> Cheer {
        Cheer { stars, elapsed: Duration::ZERO }
    }

    pub fn pass(&mut self, time: Duration) {
        self.elapsed = LENGTH.min(self.elapsed + time);
    }

    pub fn wake(&self) -> Option<Duration> {
        (self.elapsed < LENGTH).then(|| FRAME.min(LENGTH - self.elapsed))
    }

    pub fn panel(&self, text: String) -> Panel {
        Panel::Award(Award { text, stars: self.stars.count(), shown: self.elapsed.div_duration_f32(LENGTH) })
    }
}
