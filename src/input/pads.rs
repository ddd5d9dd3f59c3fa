//! Gamepads, which may come and go while the player runs.

use super::Signal;
use crate::scene::Button;
use gilrs::{Axis, EventType, GilrsBuilder};
use std::collections::HashMap;
use std::time::Duration;

/// A stick counts as pushed past the first share of its travel, and as let go under the second.
const STICK: (f32, f32) = (0.6, 0.4);

/// What one pad is holding down.
#[derive(Default)]
struct Pad {
    buttons: Vec<Button>,
    stick: (f32, f32),
    /// A stick is one arrow at a time, even when it is pushed a little askew.
    pushed: Option<Button>,
}

fn button(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        gilrs::Button::South => Button::Ok,
        gilrs::Button::East => Button::Back,
        gilrs::Button::Start => Button::Home,
        gilrs::Button::West => Button::Play,
        gilrs::Button::LeftTrigger => Button::Prev,
        gilrs::Button::RightTrigger => Button::Next,
        gilrs::Button::North => Button::Lang,
        gilrs::Button::Select => Button::Info,
        _ => return None,
    })
}

impl Pad {
    fn signals(&mut self, event: EventType) -> Vec<Signal> {
        match event {
            EventType::ButtonPressed(pressed, _) => {
                self.buttons.extend(button(pressed));
                button(pressed).map(Signal::Pressed).into_iter().collect()
            }
            EventType::ButtonReleased(released, _) => {
                self.buttons.retain(|&held| Some(held) != button(released));
                button(released).map(Signal::Released).into_iter().collect()
            }
            EventType::AxisChanged(Axis::LeftStickX, x, _) => self.push_stick((x, self.stick.1)),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => self.push_stick((self.stick.0, y)),
            // A pad that is unplugged sends no releases.
            EventType::Disconnected => {
                let Pad { buttons, pushed, .. } = std::mem::take(self);
                buttons.into_iter().chain(pushed).map(Signal::Released).collect()
            }
            _ => Vec::new(),
        }
    }

    fn push_stick(&mut self, (x, y): (f32, f32)) -> Vec<Signal> {
        self.stick = (x, y);
        let travel = [(Button::Left, -x), (Button::Right, x), (Button::Up, y), (Button::Down, -y)];
        if travel.iter().any(|&(arrow, far)| Some(arrow) == self.pushed && far > STICK.1) {
            return Vec::new();
        }
        let farthest = travel.into_iter().filter(|(_, far)| *far >= STICK.0).max_by(|a, b| a.1.total_cmp(&b.1));
        let released = std::mem::replace(&mut self.pushed, farthest.map(|(arrow, _)| arrow));
        released.map(Signal::Released).into_iter().chain(self.pushed.map(Signal::Pressed)).collect()
    }
}

/// Blocks, so it needs a thread of its own: gilrs misses pads that are plugged in while nobody is waiting on it.
pub fn listen(send: impl Fn(Signal)) {
    let mut gilrs = match GilrsBuilder::new().with_force_feedback(false).build() {
        Ok(gilrs) => gilrs,
        Err(error) => return log::warn!("gamepads are not available: {error}"),
    };
    let mut pads: HashMap<_, Pad> = HashMap::new();
    loop {
        match gilrs.next_event_blocking(None) {
            Some(event) => pads.entry(event.id).or_default().signals(event.event).into_iter().for_each(&send),
            // Around an unplugging it returns at once, hundreds of times.
            None => std::thread::sleep(Duration::from_millis(10)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_is_one_arrow_with_hysteresis() {
        let mut pad = Pad::default();
        let path = [(0.5, 0.0), (0.7, 0.1), (0.7, 0.65), (0.45, 0.2), (0.3, 0.2), (0.0, 0.99)];
        let signals: Vec<_> = path.into_iter().flat_map(|stick| pad.push_stick(stick)).collect();
        assert_eq!(
            signals,
            [Signal::Pressed(Button::Right), Signal::Released(Button::Right), Signal::Pressed(Button::Up)]
        );
    }

    #[test]
    fn unplugging_releases_what_was_held() {
        let (mut pad, down) = (Pad::default(), gilrs::Button::DPadDown);
        assert_eq!(
            pad.signals(EventType::ButtonPressed(down, down.to_nec().unwrap())),
            [Signal::Pressed(Button::Down)]
        );
        assert_eq!(pad.signals(EventType::Disconnected), [Signal::Released(Button::Down)]);
    }
}
