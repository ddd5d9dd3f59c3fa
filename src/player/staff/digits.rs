//! The pad of digits for a PIN, a date or opening hours.

use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::Input;
use crate::scene::{Button, Icon, Item, List, ListShape};
use crate::text::Words;

const ERASE: usize = 9;
const ZERO: usize = 10;
const ENTER: usize = 11;

pub fn focus() -> Focus {
    Focus::new(ENTER + 1, ListShape::Tiles { rows: 4, columns: 3 })
}

fn digit_at(index: usize) -> u8 {
    if index == ZERO { 0 } else { index as u8 + 1 }
}

/// The item is Enter. A number key takes the highlight there, so that OK ends what was typed.
pub fn update(typed: &mut String, most: usize, focus: &mut Focus, input: &Input) -> Picked<()> {
    let digit = match (input, focus.update(input)) {
        (&Input::Press(Button::Digit(digit)), _) => {
            focus.index = ENTER;
            digit
        }
        (_, Picked::Item(ENTER)) => return Picked::Item(()),
        (_, Picked::Item(ERASE)) => {
            typed.pop();
            return Picked::Nothing;
        }
        (_, Picked::Item(index)) => digit_at(index),
        (_, other) => return other.map(drop),
    };
    if typed.len() < most {
        typed.push(char::from(b'0' + digit));
    }
    Picked::Nothing
}

pub fn view(focus: &Focus, words: Words) -> List {
    focus.view(|index| match index {
        ERASE => Item::new("erase", words.get("who.erase-letter"), Icon::Cross),
        ENTER => Item::new("enter", words.get("who.name-done"), Icon::Tick),
        _ => Item { id: digit_at(index).to_string(), label: digit_at(index).to_string(), ..Item::default() },
    })
}

/// The form with its first blanks filled in.
pub fn in_form(form: &str, typed: &str) -> String {
    let mut digits = typed.chars();
    form.chars().map(|sign| if sign == '_' { digits.next().unwrap_or(sign) } else { sign }).collect()
}
