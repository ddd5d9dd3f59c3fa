//! The keys that come through SDL. A USB remote and a presenter's clicker are keyboards too.

use super::bindings::{Bindings, Code};
use crate::scene::Button;
use sdl2::keyboard::{Keycode, Scancode};

/// The Linux codes of SDL's scancodes from 4 up, which are those of the USB keyboard page.
const MAIN_KEYS: [u8; 98] = [
    30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44, 2, 3, 4, 5,
    6, 7, 8, 9, 10, 11, 28, 1, 14, 15, 57, 12, 13, 26, 27, 43, 43, 39, 40, 41, 51, 52, 53, 58, 59, 60, 61, 62, 63, 64,
    65, 66, 67, 68, 87, 88, 99, 70, 119, 110, 102, 104, 111, 107, 109, 106, 105, 108, 103, 69, 98, 55, 74, 78, 96, 79,
    80, 81, 75, 76, 77, 71, 72, 73, 82, 83, 86, 127,
];
/// Further scancodes, with their Linux codes: the modifiers, and then a remote's keys.
const OTHER_KEYS: [(i32, u8); 22] = [
    (224, 29),
    (225, 42),
    (226, 56),
    (227, 125),
    (228, 97),
    (229, 54),
    (230, 100),
    (231, 126),
    (118, 139),
    (120, 128),
    (155, 128),
    (258, 163),
    (259, 165),
    (260, 166),
    (261, 164),
    (263, 226),
    (269, 172),
    (270, 158),
    (271, 159),
    (285, 168),
    (286, 208),
    (102, 116),
];
/// PLAYCD and PLAY, which SDL reports as PLAYPAUSE.
const FOLDED_KEYS: [u8; 2] = [200, 207];
const FIRST_MEDIA_KEY: i32 = 257;
/// SDL3's numbers for back, home, forward and play, which come through sdl2-compat with no scancode.
const SDL3_KEYS: [(i32, u32); 4] = [(282, 158), (281, 172), (283, 159), (271, 164)];
/// A key that types nothing has its scancode for a keycode, with this bit set.
const TYPES_NOTHING: i32 = 1 << 30;

/// Whether the key is taken from SDL. Any other must be read from its device.
pub fn delivers(code: Code) -> bool {
    let mut known = MAIN_KEYS.into_iter().chain(OTHER_KEYS.map(|(_, code)| code)).chain(FOLDED_KEYS);
    known.any(|known| Code(known.into()) == code)
}

fn code_of(scancode: i32) -> Option<Code> {
    let main = usize::try_from(scancode - 4).ok().and_then(|index| MAIN_KEYS.get(index));
    let code = main.or(OTHER_KEYS.iter().find(|(known, _)| *known == scancode).map(|(_, code)| code))?;
    Some(Code((*code).into()))
}

/// The code of a key that types nothing. sdl2-compat numbers the media keys as SDL3 does, but has their scancodes right.
fn named_code(key: Keycode, place: Option<Scancode>) -> Option<Code> {
    let number = Some(key.into_i32()).filter(|key| key & TYPES_NOTHING != 0)? ^ TYPES_NOTHING;
    match place {
        Some(place) if number >= FIRST_MEDIA_KEY => code_of(place as i32),
        None if let Some(&(_, code)) = SDL3_KEYS.iter().find(|(known, _)| *known == number) => Some(Code(code)),
        _ => code_of(number),
    }
}

/// The code that the config binds the key by: that of its place. The sdl2 crate has none for rewind and fast forward.
pub fn code(key: Keycode, place: Option<Scancode>) -> Option<Code> {
    place.and_then(|place| code_of(place as i32)).or_else(|| named_code(key, place))
}

/// Unless the key is rebound the layout has its say, so L is the key that types an L.
pub fn button(key: Keycode, place: Option<Scancode>, bindings: &Bindings) -> Option<Button> {
    let named = named_code(key, place);
    let usual = match key {
        Keycode::RETURN | Keycode::SELECT => Some(Button::Ok),
        Keycode::ESCAPE | Keycode::BACKSPACE => Some(Button::Back),
        Keycode::SPACE => Some(Button::Play),
        Keycode::L => Some(Button::Lang),
        Keycode::I => Some(Button::Info),
        _ if named.is_some() => named.and_then(|code| code.meaning(false)),
        _ => char::from_u32(key.into_i32() as u32).and_then(|typed| Button::named(&typed.to_string())),
    };
    code(key, place).map_or(usual, |code| bindings.button(code, usual))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_mean_the_same_through_sdl_as_from_the_device() {
        let keys = [
            (Keycode::UP, Scancode::Up, Button::Up),
            (Keycode::RETURN, Scancode::Return, Button::Ok),
            (Keycode::KP_ENTER, Scancode::KpEnter, Button::Ok),
            (Keycode::AC_BACK, Scancode::AcBack, Button::Back),
            (Keycode::HOME, Scancode::Home, Button::Home),
            (Keycode::AUDIOPLAY, Scancode::AudioPlay, Button::Play),
            (Keycode::PAGEUP, Scancode::PageUp, Button::Prev),
            (Keycode::AUDIONEXT, Scancode::AudioNext, Button::Next),
            (Keycode::L, Scancode::L, Button::Lang),
            (Keycode::F1, Scancode::F1, Button::Info),
            (Keycode::NUM_0, Scancode::Num0, Button::Digit(0)),
            (Keycode::KP_7, Scancode::Kp7, Button::Digit(7)),
        ];
        for (key, place, meaning) in keys {
            assert_eq!(button(key, Some(place), &Bindings::default()), Some(meaning));
            assert_eq!(code_of(place as i32).unwrap().meaning(false), Some(meaning));
        }
    }

    #[test]
    fn media_keys_mean_the_same_through_sdl2_compat() {
        let meaning = |number: i32, place| {
            button(Keycode::from_i32(number | TYPES_NOTHING).unwrap(), place, &Bindings::default())
        };
        assert_eq!(meaning(271, Some(Scancode::AudioPlay)), Some(Button::Play));
        assert_eq!(meaning(269, Some(Scancode::AudioStop)), Some(Button::Back));
        let without_scancode = [282, 281, 283, 271, 285].map(|number| meaning(number, None).unwrap());
        assert_eq!(without_scancode, [Button::Back, Button::Home, Button::Next, Button::Play, Button::Prev]);
    }

    #[test]
    fn a_key_can_be_rebound_or_turned_off() {
        let bindings = Bindings([(Code(29), Some(Button::Ok)), (Code(1), None)].into());
        assert_eq!(button(Keycode::LCTRL, Some(Scancode::LCtrl), &bindings), Some(Button::Ok));
        assert_eq!(button(Keycode::ESCAPE, Some(Scancode::Escape), &bindings), None);
        assert_eq!(button(Keycode::N, Some(Scancode::L), &bindings), None);
    }
}
