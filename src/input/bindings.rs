//! Keys and buttons by their Linux codes, which every kind of device shares, and what each one means.

use crate::scene::Button;
use std::collections::BTreeMap;
use std::fmt;

/// A number of the kernel's `input-event-codes.h`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(pub u32);

/// The config's changes to what keys mean. None turns a key off.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bindings(pub BTreeMap<Code, Option<Button>>);

impl Code {
    /// Reads `KEY_OK` or `352`.
    pub fn named(name: &str) -> Option<Code> {
        #[cfg(target_os = "linux")]
        if let Ok(key) = name.to_ascii_uppercase().parse::<evdev::KeyCode>() {
            return Some(Code(key.code().into()));
        }
        name.parse().ok().map(Code)
    }

    /// The buttons of gamepads, joysticks and arcade encoders.
    pub fn is_pad_button(self) -> bool {
        matches!(self.0, 256..=271 | 288..=319 | 544..=547 | 704..)
    }

    /// Those that only a gamepad with the usual layout has.
    pub fn is_gamepads(self) -> bool {
        matches!(self.0, 304..=319 | 544..=547)
    }

    /// The buttons of mice, pens and touch screens.
    pub fn is_pointer_button(self) -> bool {
        matches!(self.0, 272..=287 | 320..=351)
    }

    /// What it means unless it is rebound.
    pub fn meaning(self, is_cec: bool) -> Option<Button> {
        Some(match self.0 {
            103 | 544 => Button::Up,
            108 | 545 => Button::Down,
            105 | 546 => Button::Left,
            106 | 547 => Button::Right,
            // ENTER, KPENTER, an encoder's first button, OK, SELECT
            28 | 96 | 288 | 352 | 353 => Button::Ok,
            // On CEC, BACK is "previous chapter" and PREVIOUS is "previous channel".
            158 if is_cec => Button::Prev,
            412 if is_cec => Button::Back,
            // ESC, BACKSPACE, STOP, BACK, STOPCD, EXIT, an encoder's second button
            1 | 14 | 128 | 158 | 166 | 174 | 289 => Button::Back,
            // HOME, MENU, HOMEPAGE, MEDIA, TITLE, DVD, ROOT_MENU, MEDIA_TOP_MENU
            102 | 139 | 172 | 226 | 369 | 389 | 618 | 619 => Button::Home,
            // SPACE, PAUSE, PLAYPAUSE, PLAYCD, PAUSECD, PLAY
            57 | 119 | 164 | 200 | 201 | 207 => Button::Play,
            // PAGEUP, PREVIOUSSONG, REWIND, CHANNELDOWN, PREVIOUS
            104 | 165 | 168 | 403 | 412 => Button::Prev,
            // PAGEDOWN, FORWARD, NEXTSONG, FASTFORWARD, CHANNELUP, NEXT
            109 | 159 | 163 | 208 | 402 | 407 => Button::Next,
            // L, SOUND, LANGUAGE, SUBTITLE, AUDIO, RED
            38 | 213 | 368 | 370 | 392 | 398 => Button::Lang,
            // I, F1, INFO, CONTEXT_MENU
            23 | 59 | 358 | 438 => Button::Info,
            row @ 2..=11 => Button::Digit((row - 1) as u8 % 10),
            numeric @ 512..=521 => Button::Digit((numeric - 512) as u8),
            keypad => {
                let digit = [82, 79, 80, 81, 75, 76, 77, 71, 72, 73].iter().position(|&code| code == keypad)?;
                Button::Digit(digit as u8)
            }
        })
    }
}

/// As `named` reads it.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        #[cfg(target_os = "linux")]
        if let Ok(code) = u16::try_from(self.0) {
            let name = format!("{:?}", evdev::KeyCode::new(code));
            if Code::named(&name) == Some(*self) {
                return f.write_str(&name);
            }
        }
        write!(f, "{}", self.0)
    }
}

impl Bindings {
    /// What the key means, given what it would mean without the config.
    pub fn button(&self, code: Code, usual: Option<Button>) -> Option<Button> {
        self.0.get(&code).copied().unwrap_or(usual)
    }
}

/// A meaning as the config writes it.
pub fn name_of(button: Option<Button>) -> String {
    match button {
        Some(Button::Digit(digit)) => digit.to_string(),
        _ => Button::NAMED.iter().find(|(_, known)| Some(*known) == button).map_or("none", |(name, _)| name).into(),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn meanings(names: &str, is_cec: bool) -> String {
        let meaning = |name: &str| name_of(Code::named(&format!("KEY_{name}")).unwrap().meaning(is_cec));
        names.split(' ').map(meaning).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_keys_of_each_kind_of_remote() {
        let cec = "UP LEFT OK EXIT ROOT_MENU PLAYCD PAUSECD FORWARD BACK NUMERIC_0 NUMERIC_9 SOUND INFO POWER";
        assert_eq!(meanings(cec, true), "up left ok back home play play next prev 0 9 lang info none");
        let infrared = "DOWN RIGHT ENTER EXIT DVD PLAY PAUSE NEXT PREVIOUS LANGUAGE SLEEP";
        assert_eq!(meanings(infrared, false), "down right ok back home play play next prev lang none");
        let usb = "SELECT BACK ESC HOMEPAGE PLAYPAUSE NEXTSONG PREVIOUSSONG 1 9 0 KP0 KP7";
        assert_eq!(meanings(usb, false), "ok back back home play next prev 1 9 0 0 7");
    }

    #[test]
    fn a_key_can_be_rebound_or_turned_off() {
        let bindings = Bindings([(Code(401), Some(Button::Home)), (Code(352), None)].into());
        let meanings = [401, 352, 174].map(|code| bindings.button(Code(code), Code(code).meaning(false)));
        assert_eq!(meanings, [Some(Button::Home), None, Some(Button::Back)]);
    }

    #[test]
    fn every_code_is_read_back_as_it_is_shown() {
        for code in (0..800).chain([196_610]).map(Code) {
            assert_eq!(Code::named(&code.to_string()), Some(code));
        }
        assert_eq!(Code(352).to_string(), "KEY_OK");
    }
}
