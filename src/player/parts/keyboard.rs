//! Spelling a name or a sentence with the arrows.

use super::list::{Focus, Picked};
use super::portrait::LONGEST_NAME;
use crate::player::screen::Input;
use crate::scene::{Icon, Item, List, ListShape};
use crate::text::Words;

const NAME_SIGNS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ-";
const SENTENCE_SIGNS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ-.,!?0123456789 ";
const LONGEST_SENTENCE: usize = 80;
const COLUMNS: usize = 8;

#[derive(Clone, Copy)]
enum Key {
    Sign(char),
    Shift,
    Erase,
    Done,
}

pub struct Keyboard {
    pub text: String,
    pub focus: Focus,
    keys: Vec<Key>,
    is_name: bool,
    /// The next letter is in the other case than it would be.
    is_shifted: bool,
}

impl Keyboard {
    pub fn for_name(name: String) -> Keyboard {
        Keyboard::new(name, true, NAME_SIGNS.chars().map(Key::Sign))
    }

    pub fn for_sentence(sentence: String) -> Keyboard {
        Keyboard::new(sentence, false, SENTENCE_SIGNS.chars().map(Key::Sign).chain([Key::Shift]))
    }

    fn new(text: String, is_name: bool, keys: impl Iterator<Item = Key>) -> Keyboard {
        let keys: Vec<Key> = keys.chain([Key::Erase, Key::Done]).collect();
        let focus = Focus::new(keys.len(), ListShape::Tiles { rows: keys.len().div_ceil(COLUMNS), columns: COLUMNS });
        Keyboard { text, focus, keys, is_name, is_shifted: false }
    }

    fn in_case(&self, sign: char) -> String {
        let ends: &[char] = if self.is_name { &['-'] } else { &['.', '!', '?'] };
        let begins = self.text.is_empty() || self.text.trim_end().ends_with(ends);
        if begins != self.is_shifted { sign.into() } else { sign.to_lowercase().collect() }
    }

    /// The item is Done.
    pub fn update(&mut self, input: &Input) -> Picked<()> {
        let longest = if self.is_name { LONGEST_NAME } else { LONGEST_SENTENCE };
        match self.focus.update(input).map(|index| self.keys[index]) {
            Picked::Item(Key::Sign(_)) if self.text.chars().count() >= longest => {}
            Picked::Item(Key::Sign(sign)) => {
                self.text += &self.in_case(sign);
                self.is_shifted = false;
            }
            Picked::Item(Key::Shift) => self.is_shifted ^= true,
            Picked::Item(Key::Erase) => _ = self.text.pop(),
            other => return other.map(drop),
        }
        Picked::Nothing
    }

    pub fn view(&self, words: Words) -> List {
        self.focus.view(|index| match self.keys[index] {
            Key::Sign(' ') => Item::new("space", words.get("who.space"), Icon::Space),
            Key::Sign(sign) => {
                let label = if self.is_name { sign.into() } else { self.in_case(sign) };
                Item { id: format!("letter-{}", sign.to_lowercase()), label, ..Item::default() }
            }
            Key::Shift => Item { id: "shift".into(), label: "Aa".into(), ..Item::default() },
            Key::Erase => Item::new("erase-letter", words.get("who.erase-letter"), Icon::Cross),
            Key::Done => Item::new("name-done", words.get("who.name-done"), Icon::Tick),
        })
    }
}
