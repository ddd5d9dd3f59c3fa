//! Gamepads and arcade encoders, which may come and go while the player runs.

use super::bindings::Code;
use super::news::{Held, News};
use crate::scene::Button;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, EventType, GilrsBuilder};
use std::collections::HashMap;
use std::time::Duration;

/// A stick counts as pushed past the first share of its travel, and as let go under the second.
const STICK: (f32, f32) = (0.6, 0.4);
/// Up, down, left and right. A stick sends these too, so a pad that reports a push both ways acts once.
const D_PAD: [Code; 4] = [Code(544), Code(545), Code(546), Code(547)];
/// Any other axis sends two codes from this one up, one for each way, so that it can be taught.
const OTHER_AXES: u32 = 1000;
const KIND: &str = "gamepad or arcade encoder";

#[derive(Default)]
struct Pad {
    held: Held,
    stick: (f32, f32),
    /// A stick is one arrow at a time, even when it is pushed a little askew.
    pushed: Option<Code>,
}

/// A button's code, and what it means unless it is rebound. `raw` is gilrs's code.
fn identify(button: gilrs::Button, raw: u32) -> (Code, Option<Button>) {
    // On Linux the event's type, 1 for a key, is above the code.
    let code = Code(if cfg!(target_os = "linux") && raw >> 16 == 1 { raw & 0xffff } else { raw });
    match button {
        gilrs::Button::DPadUp => (D_PAD[0], Some(Button::Up)),
        gilrs::Button::DPadDown => (D_PAD[1], Some(Button::Down)),
        gilrs::Button::DPadLeft => (D_PAD[2], Some(Button::Left)),
        gilrs::Button::DPadRight => (D_PAD[3], Some(Button::Right)),
        gilrs::Button::South => (code, Some(Button::Ok)),
        gilrs::Button::East => (code, Some(Button::Back)),
        gilrs::Button::Start => (code, Some(Button::Home)),
        gilrs::Button::West => (code, Some(Button::Play)),
        gilrs::Button::LeftTrigger => (code, Some(Button::Prev)),
        gilrs::Button::RightTrigger => (code, Some(Button::Next)),
        gilrs::Button::North => (code, Some(Button::Lang)),
        gilrs::Button::Select => (code, Some(Button::Info)),
        gilrs::Button::Unknown if code.is_pad_button() => (code, code.meaning(false)),
        _ => (code, None),
    }
}

/// The axis's number, if gilrs's code is an axis's.
fn axis_number(raw: u32) -> Option<u32> {
    (cfg!(target_os = "linux") && raw >> 16 == 3).then_some(raw & 0xffff)
}

fn is_d_pad(button: gilrs::Button) -> bool {
    D_PAD.contains(&identify(button, 0).0)
}

impl Pad {
    fn news(&mut self, event: EventType) -> Vec<News> {
        // Where a d-pad is two axes, gilrs takes each for one button, half pressed at rest, and so loses Up and Left.
        let is_axis = |button, raw: gilrs::ev::Code| is_d_pad(button) && axis_number(raw.into_u32()).is_some();
        match event {
            EventType::ButtonChanged(button, travel, raw) if is_axis(button, raw) => self.push_d_pad(button, travel),
            EventType::ButtonPressed(button, raw) if !is_axis(button, raw) => {
                let (code, usual) = identify(button, raw.into_u32());
                self.held.press(code, usual).into_iter().collect()
            }
            EventType::ButtonReleased(button, raw) if !is_axis(button, raw) => {
                self.held.release(identify(button, raw.into_u32()).0).into_iter().collect()
            }
            EventType::AxisChanged(Axis::LeftStickX, x, _) => self.push_stick((x, self.stick.1)),
            EventType::AxisChanged(Axis::LeftStickY, y, _) => self.push_stick((self.stick.0, y)),
            EventType::AxisChanged(_, travel, raw) if let Some(axis) = axis_number(raw.into_u32()) => {
                self.push_other_axis(axis, travel)
            }
            EventType::Connected => vec![News::Connected(KIND)],
            EventType::Disconnected => std::mem::take(self).held.unplug(),
            _ => Vec::new(),
        }
    }

    /// `travel` is 0 for up or left, and 1 for down or right.
    fn push_d_pad(&mut self, button: gilrs::Button, travel: f32) -> Vec<News> {
        match button {
            gilrs::Button::DPadUp | gilrs::Button::DPadDown => self.push_stick((self.stick.0, 1.0 - 2.0 * travel)),
            _ => self.push_stick((2.0 * travel - 1.0, self.stick.1)),
        }
    }

    fn push_other_axis(&mut self, axis: u32, travel: f32) -> Vec<News> {
        let news = |(way, far): (u32, f32)| match Code(OTHER_AXES + 2 * axis + way) {
            code if far >= STICK.0 => self.held.press(code, None),
            code if far <= STICK.1 => self.held.release(code),
            _ => None,
        };
        [(0, -travel), (1, travel)].into_iter().filter_map(news).collect()
    }

    fn push_stick(&mut self, (x, y): (f32, f32)) -> Vec<News> {
        self.stick = (x, y);
        let travel = D_PAD.into_iter().zip([y, -y, -x, x]);
        if travel.clone().any(|(code, far)| Some(code) == self.pushed && far > STICK.1) {
            return Vec::new();
        }
        let farthest = travel.filter(|(_, far)| *far >= STICK.0).max_by(|a, b| a.1.total_cmp(&b.1));
        let before = std::mem::replace(&mut self.pushed, farthest.map(|(code, _)| code));
        let released = before.and_then(|code| self.held.release(code));
        let pressed = self.pushed.and_then(|code| self.held.press(code, code.meaning(false)));
        released.into_iter().chain(pressed).collect()
    }
}

/// Reports each pad's name and news. Blocks, so it needs a thread of its own: gilrs misses pads that are plugged in
/// while nobody is waiting on it.
pub fn listen(report: impl Fn(&str, News)) {
    // gilrs's dead zone would swallow the first push of a d-pad that is two axes. `STICK` does its work.
    let builder = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false).set_update_state(false);
    let mut gilrs = match builder.build() {
        Ok(gilrs) => gilrs,
        Err(error) => return log::warn!("gamepads are not available: {error}"),
    };
    gilrs.gamepads().for_each(|(_, pad)| report(pad.os_name(), News::Connected(KIND)));
    let mut pads: HashMap<_, Pad> = HashMap::new();
    loop {
        match gilrs.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut gilrs) {
            Some(event) => {
                gilrs.update(&event);
                for news in pads.entry(event.id).or_default().news(event.event) {
                    report(gilrs.gamepad(event.id).os_name(), news);
                }
            }
            // Around an unplugging it returns at once, hundreds of times.
            None => std::thread::sleep(Duration::from_millis(10)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(button: gilrs::Button) -> EventType {
        EventType::ButtonPressed(button, button.to_nec().unwrap())
    }

    #[test]
    fn a_stick_is_one_arrow_with_hysteresis() {
        let mut pad = Pad::default();
        let path = [(0.5, 0.0), (0.7, 0.1), (0.7, 0.65), (0.45, 0.2), (0.3, 0.2), (0.0, 0.99)];
        let news: Vec<_> = path.into_iter().flat_map(|stick| pad.push_stick(stick)).collect();
        let (right, up) = (News::Pressed(D_PAD[3], Some(Button::Right)), News::Pressed(D_PAD[0], Some(Button::Up)));
        assert_eq!(news, [right, News::Released(D_PAD[3], Some(Button::Right)), up]);
    }

    #[test]
    fn a_push_reported_twice_acts_once_and_unplugging_releases_it() {
        let mut pad = Pad::default();
        assert_eq!(pad.news(press(gilrs::Button::DPadDown)), [News::Pressed(D_PAD[1], Some(Button::Down))]);
        assert_eq!(pad.push_stick((0.0, -1.0)), []);
        assert_eq!(
            pad.news(EventType::Disconnected),
            [News::Released(D_PAD[1], Some(Button::Down)), News::Disconnected]
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn arcade_buttons_go_by_raw_code() {
        let meanings = [288, 289, 290].map(|code| identify(gilrs::Button::Unknown, 1 << 16 | code).1);
        assert_eq!(meanings, [Some(Button::Ok), Some(Button::Back), None]);
    }

    /// As gilrs reports the pad 0079:0011, whose mapping is `dpup:-a1,dpdown:+a1`.
    #[test]
    fn a_d_pad_that_is_two_axes_goes_all_four_ways() {
        let (mut pad, mut pressed) = (Pad::default(), Vec::new());
        for button in [gilrs::Button::DPadUp, gilrs::Button::DPadRight] {
            let news = [0.0, 0.5, 1.0, 0.5].into_iter().flat_map(|travel| pad.push_d_pad(button, travel));
            pressed.extend(news.filter_map(|news| if let News::Pressed(_, button) = news { button } else { None }));
        }
        assert_eq!(pressed, [Button::Up, Button::Down, Button::Left, Button::Right]);
    }

    #[test]
    fn an_unknown_axis_sends_a_code_for_each_way() {
        let mut pad = Pad::default();
        let news: Vec<_> = [0.9, 1.0, -1.0].into_iter().flat_map(|travel| pad.push_other_axis(3, travel)).collect();
        assert_eq!(
            news,
            [News::Pressed(Code(1007), None), News::Pressed(Code(1006), None), News::Released(Code(1007), None)]
        );
    }
}
