//! Repeats a held arrow. One timer serves every device, and nothing else ever repeats.

use crate::scene::Button;
use std::time::Duration;

pub const DELAY: Duration = Duration::from_millis(450);
/// Where a TV sends no release, the kernel holds its key down for 550 ms.
pub const REMOTE_DELAY: Duration = Duration::from_millis(700);
const INTERVAL: Duration = Duration::from_millis(140);
/// After this many repeats, some twenty seconds, the key is taken to be jammed: it must not keep a visit alive.
const MOST_REPEATS: u32 = 150;

#[derive(Default)]
pub struct Repeater {
    /// The arrow, and when it next repeats.
    held: Option<(Button, Duration)>,
    repeats: u32,
}

impl Repeater {
    pub fn hold(&mut self, button: Button, first_repeat: Duration) {
        *self = Repeater { held: Button::ARROWS.contains(&button).then_some((button, first_repeat)), repeats: 0 };
    }

    pub fn release(&mut self, button: Button) {
        self.held.take_if(|(held, _)| *held == button);
    }

    pub fn due(&self) -> Option<Duration> {
        self.held.map(|(_, at)| at)
    }

    /// The arrow, if it is time to press it again.
    pub fn repeat(&mut self, now: Duration) -> Option<Button> {
        let (button, _) = self.held.filter(|(_, at)| *at <= now)?;
        self.repeats += 1;
        self.held = (self.repeats < MOST_REPEATS).then_some((button, now + INTERVAL));
        Some(button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_repeats_until_released_and_ok_never_does() {
        let (mut repeater, at) = (Repeater::default(), Duration::from_millis);
        repeater.hold(Button::Down, DELAY);
        assert_eq!(
            [449, 450, 500, 590].map(|now| repeater.repeat(at(now))),
            [None, Some(Button::Down), None, Some(Button::Down)]
        );
        repeater.release(Button::Down);
        assert_eq!(repeater.due(), None);
        repeater.hold(Button::Ok, DELAY);
        assert_eq!(repeater.repeat(at(9000)), None);
    }

    #[test]
    fn a_jammed_arrow_stops_repeating() {
        let mut repeater = Repeater::default();
        repeater.hold(Button::Up, DELAY);
        let repeats = (1..1000).filter_map(|second| repeater.repeat(Duration::from_secs(second))).count();
        assert_eq!((repeats, repeater.due()), (MOST_REPEATS as usize, None));
    }
}
