//! Whether anyone is at the kiosk: idleness, the "still there?" countdown, and the wait for the next visitor.

use super::attract::Attract;
use super::screen::Attention;
use crate::scene::COUNTDOWN_SECONDS;
use std::time::Duration;

const COUNTDOWN: Duration = Duration::from_secs(COUNTDOWN_SECONDS as u64);
/// Someone who is thinking over a move gets this many times the idle time.
const THINKING_PATIENCE: u32 = 5;

pub enum Presence {
    /// With how long the viewer has done nothing.
    Here(Duration),
    /// With the time that is left.
    Asked(Duration),
    Gone(Box<Attract>),
}

/// None where the viewer is never asked: at home, and while a film runs.
pub fn patience(idle: Option<Duration>, attention: Attention) -> Option<Duration> {
    match attention {
        Attention::Reading => idle,
        Attention::Thinking => idle.map(|idle| idle.saturating_mul(THINKING_PATIENCE)),
        Attention::Watching => None,
    }
}

impl Presence {
    pub const ARRIVED: Presence = Presence::Here(Duration::ZERO);

    /// True when the countdown has run out.
    pub fn pass(&mut self, time: Duration, patience: Option<Duration>) -> bool {
        match (&mut *self, patience) {
            (Presence::Here(_), None) => *self = Presence::ARRIVED,
            (Presence::Here(idle), Some(patience)) if *idle + time >= patience => *self = Presence::Asked(COUNTDOWN),
            (Presence::Here(idle), Some(_)) => *idle += time,
            (Presence::Asked(left), _) => {
                *left = left.saturating_sub(time);
                return left.is_zero();
            }
            (Presence::Gone(_), _) => {}
        }
        false
    }

    pub fn wake(&self, patience: Option<Duration>) -> Option<Duration> {
        match self {
            Presence::Here(idle) => patience.map(|patience| patience.saturating_sub(*idle)),
            Presence::Asked(left) => Some(engine::rules::clock::until_next_second(*left)),
            Presence::Gone(attract) => attract.wake(),
        }
    }
}
