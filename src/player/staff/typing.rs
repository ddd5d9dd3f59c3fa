//! The pages where digits are typed: the PIN pad, a new PIN, the clock and the hours.

use super::errand::{Errand, Setting};
use super::lock::PinLock;
use super::state::Staff;
use super::topic::Topic;
use crate::player::screen::Context;
use crate::player::venue::PIN_DIGITS;
use chrono::{Datelike, NaiveDateTime};
use std::ops::Range;

const CLOCK_FORM: &str = "__.__.20__  __:__";
const HOURS_FORM: &str = "__:__ – __:__";
/// As the machine believes them.
const YEARS: Range<i32> = 2026..2100;

/// `09002030` as `9:00-20:30`.
fn times(typed: &str) -> Option<String> {
    let time = |digits: &str| Some((digits.get(..2)?.parse::<u8>().ok()?, digits.get(2..4)?.parse::<u8>().ok()?));
    let (from, to) = (time(typed)?, time(typed.get(4..)?)?);
    let is_sound = from != to && from < (24, 0) && to <= (24, 0) && from.1 < 60 && to.1 < 60;
    is_sound.then(|| format!("{}:{:02}-{}:{:02}", from.0, from.1, to.0, to.1))
}

fn date_and_time(typed: &str) -> Option<NaiveDateTime> {
    let written = super::digits::in_form(CLOCK_FORM, typed);
    NaiveDateTime::parse_from_str(&written, "%d.%m.%Y  %H:%M").ok().filter(|time| YEARS.contains(&time.year()))
}

impl Staff {
    /// None for a PIN, whose digits are not shown.
    pub(super) fn form(&self) -> Option<&'static str> {
        match self.topic() {
            Topic::Clock => Some(CLOCK_FORM),
            Topic::Times(..) => Some(HOURS_FORM),
            _ => None,
        }
    }

    /// None on a page that takes none.
    pub(super) fn most_digits(&self) -> Option<usize> {
        match self.topic() {
            Topic::PinPad if self.door.lock.is_waiting() => Some(0),
            Topic::PinPad | Topic::NewPin => Some(*PIN_DIGITS.end()),
            _ => self.form().map(|form| form.matches('_').count()),
        }
    }

    pub(super) fn enter_typed(&mut self, context: &mut Context) {
        let typed = std::mem::take(&mut self.typed);
        match self.topic() {
            Topic::PinPad if typed.is_empty() => {}
            Topic::PinPad => self.try_pin(&typed, context),
            Topic::NewPin => self.take_pin(typed, context),
            _ if typed.is_empty() => self.go_on(context),
            Topic::Clock if let Some(time) = date_and_time(&typed) => {
                self.ask(Errand::SetClock(time), context.effects);
                self.go_on(context);
            }
            Topic::Times(..) if let Some(times) = times(&typed) => self.set_hours(&times, context),
            _ => self.slip = Some("no-such-time"),
        }
    }

    fn try_pin(&mut self, typed: &str, context: &mut Context) {
        let is_right = self.door.pin.as_deref() == Some(typed);
        let lock = if is_right { PinLock::default() } else { self.door.lock.after_wrong_guess() };
        if std::mem::replace(&mut self.door.lock, lock) != lock {
            self.ask(Errand::KeepLock(lock), context.effects);
        }
        if is_right {
            self.path.clear();
            self.enter(Topic::Menu, context);
        } else {
            self.slip = Some("wrong-pin");
        }
    }

    fn take_pin(&mut self, typed: String, context: &mut Context) {
        match self.first_pin.take() {
            None if !PIN_DIGITS.contains(&typed.len()) => self.slip = Some("short-pin"),
            None => self.first_pin = Some(typed),
            Some(first) if first != typed => self.slip = Some("pins-differ"),
            Some(pin) => {
                // From here on the first start must not come again, or a visitor could choose the PIN.
                let kiosk = self.wants_kiosk.then_some([Setting::Kiosk(true), Setting::FirstStartDone]);
                self.set([Setting::Pin(pin)].into_iter().chain(kiosk.into_iter().flatten()), context.effects);
                self.go_on(context);
            }
        }
    }
}
