//! What the viewer's presses do among the profiles.

use super::state::{Mode, Profiles, add};
use crate::disc::PageId;
use crate::player::parts::list::Picked;
use crate::player::parts::portrait::PICTURES;
use crate::player::record::Entry;
use crate::player::screen::{Context, Input, Keep, Nav, Screen, View, ViewContext};
use crate::scene::Button;

impl Screen for Profiles {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let ledger = &mut *context.ledger;
        let back = *input == Input::Press(Button::Back);
        let mode = match &mut self.mode {
            Mode::Editing | Mode::Restoring(_) | Mode::Picture { is_new: true, .. } if back => Mode::List,
            Mode::Deleting | Mode::Picture { .. } if back => Mode::Editing,
            Mode::Picture { focus, is_new } => match focus.update(input) {
                Picked::Item(place) if *is_new => {
                    add(place, ledger);
                    Mode::Editing
                }
                Picked::Item(place) => {
                    ledger.enter(Entry::Picture(PICTURES[place].0.into()));
                    Mode::Editing
                }
                other => return other.nav(input),
            },
            // Back keeps the name too: it has cost many presses.
            Mode::Naming(keyboard) => match keyboard.update(input) {
                picked if back || picked == Picked::Item(()) => {
                    ledger.enter(Entry::Name(Some(keyboard.text.clone()).filter(|name| !name.is_empty())));
                    Mode::Editing
                }
                other => return other.nav(input),
            },
            _ => {
                return match self.rows.update(input) {
                    Picked::Item(row) => self.choose(row, ledger),
                    other => other.nav(input),
                };
            }
        };
        self.enter(mode, ledger);
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        self.shown(context)
    }

    fn help(&self) -> &'static str {
        "profiles"
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
