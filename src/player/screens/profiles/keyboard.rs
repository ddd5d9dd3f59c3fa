//! Spelling a name with the arrows.

use crate::player::parts::list::{Focus, Picked};
use crate::player::parts::portrait::LONGEST_NAME;
use crate::player::screen::Input;
use crate::scene::{Icon, Item, List, ListShape};
use crate::text::Words;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ-";

pub struct Keyboard {
    pub name: String,
    /// Over the letters, Erase and Done.
    pub focus: Focus,
}

impl Keyboard {
    pub fn new(name: String) -> Keyboard {
        Keyboard { name, focus: Focus::new(LETTERS.chars().count() + 2, ListShape::Tiles { rows: 4, columns: 8 }) }
    }

    /// The item is Done.
    pub fn update(&mut self, input: &Input) -> Picked<()> {
        let index = match self.focus.update(input) {
            Picked::Item(index) => index,
            Picked::Nothing => return Picked::Nothing,
            Picked::Above => return Picked::Above,
            Picked::NotMine => return Picked::NotMine,
        };
        match LETTERS.chars().nth(index) {
            Some(_) if self.name.chars().count() >= LONGEST_NAME => {}
            Some(letter) if self.name.is_empty() || self.name.ends_with('-') => self.name.push(letter),
            Some(letter) => self.name.extend(letter.to_lowercase()),
            None if self.focus.is_on_last() => return Picked::Item(()),
            None => _ = self.name.pop(),
        }
        Picked::Nothing
    }

    pub fn view(&self, words: Words) -> List {
        self.focus.view(|index| match LETTERS.chars().nth(index) {
            Some(letter) => {
                Item { id: format!("letter-{}", letter.to_lowercase()), label: letter.into(), ..Item::default() }
            }
            None if index == LETTERS.chars().count() => {
                Item::new("erase-letter", words.get("who.erase-letter"), Icon::Cross)
            }
            None => Item::new("name-done", words.get("who.name-done"), Icon::Tick),
        })
    }
}
