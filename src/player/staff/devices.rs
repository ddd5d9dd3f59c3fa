//! Showing what each device sends, and teaching a pad its buttons.

use super::errand::{Setting, Signal};
use super::state::Staff;
use super::topic::Topic;
use crate::player::events::Effect;
use crate::scene::Button;

const TAUGHT: [Button; 6] = [Button::Up, Button::Down, Button::Left, Button::Right, Button::Ok, Button::Back];
const SIGNALS_SHOWN: usize = 6;

impl Staff {
    /// Whether presses are to come as signals.
    pub fn is_listening(&self) -> bool {
        self.is_open() && matches!(self.topic(), Topic::Devices | Topic::Teach)
    }

    pub(super) fn button_to_teach(&self) -> Option<Button> {
        TAUGHT.get(self.taught.len()).copied()
    }

    /// Returns the press that the signal is still to be.
    pub fn take_signal(&mut self, signal: Signal, effects: &mut Vec<Effect>) -> Option<Button> {
        if !self.is_open() {
            return signal.button;
        }
        self.note_attention();
        match self.topic() {
            Topic::Teach if signal.can_be_taught => {
                self.teach(signal.key, effects);
                None
            }
            Topic::Devices => {
                // A key that is tried must not lead away, so only a second one like it acts.
                let is_repeated = self.signals.first() == Some(&signal);
                let button = signal.button.filter(|button| is_repeated || Button::ARROWS.contains(button));
                self.signals.insert(0, signal);
                self.signals.truncate(SIGNALS_SHOWN);
                button
            }
            // A panel that the player does not know may be all that there is to answer with.
            _ if self.is_first_start && signal.can_be_taught && signal.button.is_none() => {
                self.push(Topic::Teach);
                None
            }
            _ => signal.button,
        }
    }

    fn teach(&mut self, key: String, effects: &mut Vec<Effect>) {
        if self.taught.iter().any(|(known, _)| *known == key) {
            self.slip = Some("key-in-use");
            return;
        }
        self.slip = None;
        self.taught.extend(self.button_to_teach().map(|button| (key, button)));
        if self.button_to_teach().is_none() {
            let taught = std::mem::take(&mut self.taught);
            self.set(taught.into_iter().map(|(key, button)| Setting::Key(key, button)), effects);
            self.go_back();
        }
    }

    pub(super) fn note_attention(&mut self) {
        (self.idle, self.is_attended) = (Default::default(), true);
    }
}
