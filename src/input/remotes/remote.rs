//! One device's key events, turned into presses: one press, one action.

use crate::input::bindings::Code;
use crate::input::keyboard;
use crate::input::news::{Held, News};
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Cec,
    Infrared,
    /// A keyboard, a USB remote, or an encoder with no stick, which gilrs ignores.
    Keys,
    /// Its buttons are gilrs's to read.
    WithAxes,
}

pub struct Remote {
    kind: Kind,
    debounce: Duration,
    shows_all: bool,
    held: Held,
    last_press: Option<(Code, Duration)>,
}

impl Kind {
    /// A keyboard or an air mouse is never grabbed, since the rest of the machine needs it.
    pub fn is_grabbed(self) -> bool {
        matches!(self, Kind::Cec | Kind::Infrared)
    }

    pub fn description(self) -> &'static str {
        match self {
            Kind::Cec => "HDMI-CEC remote",
            Kind::Infrared => "infrared remote",
            Kind::Keys | Kind::WithAxes => "keyboard, USB remote or buttons",
        }
    }
}

impl Remote {
    pub fn new(kind: Kind, debounce: Duration, shows_all: bool) -> Remote {
        Remote { kind, debounce, shows_all, held: Held::default(), last_press: None }
    }

    /// False for a key that reaches the player some other way.
    pub fn wants(&self, code: Code) -> bool {
        match self.kind {
            Kind::Cec | Kind::Infrared => true,
            Kind::WithAxes if code.is_pad_button() => false,
            _ => !code.is_pointer_button() && (self.shows_all || !keyboard::delivers(code)),
        }
    }

    /// `value` is the kernel's: 0 for a release, 1 for a press, and 2 for the device's own repeat.
    pub fn take(&mut self, code: Code, value: i32, time: Duration) -> Option<News> {
        let button = code.meaning(self.kind == Kind::Cec);
        // The time is the wall clock's, which can be set back.
        let is_echo = self.last_press.is_some_and(|(last, at)| last == code && time.abs_diff(at) < self.debounce);
        match value {
            _ if !self.wants(code) => None,
            // SDL saw the press of a key that was down before the grab, and will not see it end.
            0 => self.held.release(code).or(Some(News::Released(code, button))),
            1 if !is_echo => {
                self.last_press = Some((code, time));
                self.held.press(code, button)
            }
            _ => None,
        }
    }

    pub fn unplug(&mut self) -> Vec<News> {
        self.held.unplug()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Button;

    /// The buttons pressed by events of (code, value, milliseconds).
    fn presses(kind: Kind, events: &[(u32, i32, u64)]) -> Vec<Button> {
        let mut remote = Remote::new(kind, Duration::from_millis(80), false);
        let news = events.iter().map(|&(code, value, at)| remote.take(Code(code), value, Duration::from_millis(at)));
        news.filter_map(|news| if let Some(News::Pressed(_, button)) = news { button } else { None }).collect()
    }

    #[test]
    fn repeats_and_echoes_are_no_presses() {
        let held = [(352, 1, 0), (352, 2, 500), (352, 2, 625), (352, 0, 700)];
        assert_eq!(presses(Kind::Cec, &held), [Button::Ok]);
        let echoed = [(352, 1, 0), (352, 0, 20), (352, 1, 50), (352, 0, 70), (174, 1, 75), (352, 1, 200)];
        assert_eq!(presses(Kind::Cec, &echoed), [Button::Ok, Button::Back, Button::Ok]);
        let clock_set_back = [(352, 1, 9000), (352, 0, 9100), (352, 1, 0)];
        assert_eq!(presses(Kind::Infrared, &clock_set_back), [Button::Ok, Button::Ok]);
    }

    #[test]
    fn what_sdl_or_gilrs_delivers_is_left_to_them() {
        let events = [103, 28, 158, 207, 272, 289, 353].map(|code| (code, 1, 0));
        assert_eq!(presses(Kind::WithAxes, &events), [Button::Ok]);
        assert_eq!(presses(Kind::Keys, &events), [Button::Back, Button::Ok]);
        assert_eq!(presses(Kind::Cec, &events[..3]), [Button::Up, Button::Ok, Button::Prev]);
    }

    #[test]
    fn unplugging_releases_what_was_held() {
        let mut remote = Remote::new(Kind::Cec, Duration::ZERO, false);
        remote.take(Code(108), 1, Duration::ZERO);
        assert_eq!(remote.unplug(), [News::Released(Code(108), Some(Button::Down)), News::Disconnected]);
    }
}
