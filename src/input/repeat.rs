//! Repeats a held arrow. One timer serves every device, and nothing else ever repeats.

use super::Signal;
use crate::scene::Button;
use std::time::Duration;

const DELAY: Duration = Duration::from_millis(450);
const INTERVAL: Duration = Duration::from_millis(140);

#[derive(Default)]
pub struct Repeater {
    /// The arrow, and when it next repeats.
    held: Option<(Button, Duration)>,
}

impl Repeater {
    /// The press that the signal amounts to.
    pub fn take(&mut self, signal: Signal, now: Duration) -> Option<Button> {
        match signal {
            Signal::Pressed(button) => {
                self.held = Button::ARROWS.contains(&button).then_some((button, now + DELAY));
                Some(button)
            }
            Signal::Released(button) => {
                self.held.take_if(|(held, _)| *held == button);
                None
            }
        }
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn due(&mut self, now: Duration) -> Option<Button> {
        let (button, at) = self.held.as_mut().filter(|(_, at)| *at <= now)?;
        *at = now + INTERVAL;
        Some(*button)
    }

    pub fn wake(&self, now: Duration) -> Option<Duration> {
        self.held.map(|(_, at)| at.saturating_sub(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_repeats_until_released_and_ok_never_does() {
        let (mut repeater, at) = (Repeater::default(), Duration::from_millis);
        assert_eq!(repeater.take(Signal::Pressed(Button::Down), at(0)), Some(Button::Down));
        assert_eq!(
            [449, 450, 500, 590].map(|now| repeater.due(at(now))),
            [None, Some(Button::Down), None, Some(Button::Down)]
        );
        repeater.take(Signal::Released(Button::Down), at(600));
        assert_eq!(repeater.wake(at(600)), None);
        repeater.take(Signal::Pressed(Button::Ok), at(700));
        assert_eq!(repeater.due(at(9000)), None);
    }
}
