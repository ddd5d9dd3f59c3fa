//! What each key means. A USB remote and a presenter's clicker are keyboards too.

use crate::scene::Button;
use sdl2::keyboard::Keycode;

pub fn button(key: Keycode) -> Option<Button> {
    Some(match key {
        Keycode::UP => Button::Up,
        Keycode::DOWN => Button::Down,
        Keycode::LEFT => Button::Left,
        Keycode::RIGHT => Button::Right,
        Keycode::RETURN | Keycode::KP_ENTER | Keycode::SELECT => Button::Ok,
        Keycode::ESCAPE | Keycode::BACKSPACE | Keycode::AC_BACK => Button::Back,
        Keycode::HOME | Keycode::AC_HOME | Keycode::MEDIASELECT => Button::Home,
        Keycode::SPACE | Keycode::AUDIOPLAY | Keycode::PAUSE => Button::Play,
        Keycode::PAGEUP | Keycode::AUDIOPREV => Button::Prev,
        Keycode::PAGEDOWN | Keycode::AUDIONEXT => Button::Next,
        Keycode::L => Button::Lang,
        Keycode::I | Keycode::F1 => Button::Info,
        _ => {
            return Button::named(key.name().trim_start_matches("Keypad ")).filter(|it| matches!(it, Button::Digit(_)));
        }
    })
}
