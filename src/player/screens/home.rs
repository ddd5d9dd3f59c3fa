//! The main menu: its entries, the short cuts under them, and the offer to resume.

use crate::disc::{Disc, MAIN, Menu};
use crate::player::parts::entry;
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::{Context, Input, Keep, Lens, Nav, Route, Screen, View};
use crate::scene::{Body, Button, Icon, Item, Status};
use std::rc::Rc;

pub struct Home {
    menu: Rc<Menu>,
    focus: Focus,
}

impl Home {
    pub fn new(disc: &Disc, parked: usize) -> Home {
        let menu = disc.menu(MAIN).cloned().unwrap_or_default();
        Home { focus: Focus::column(menu.children.len() + menu.shortcuts.len() + parked), menu }
    }

    fn pages(&self) -> impl Iterator<Item = &String> {
        self.menu.children.iter().chain(&self.menu.shortcuts)
    }

    fn item(&self, index: usize, lens: &Lens) -> Item {
        match self.pages().nth(index) {
            Some(page) if index < self.menu.children.len() => {
                Item { detail: entry::note(page, lens.words), ..entry::item(page, lens) }
            }
            Some(page) => entry::item(page, lens),
            None => match lens.resumable.get(index - self.pages().count()) {
                Some((Keep::Game, _)) => Item::new("resume-game", lens.words.get("home.resume-game"), Icon::Play),
                _ => Item::new("resume", lens.words.get("home.resume"), Icon::Play),
            },
        }
    }
}

impl Screen for Home {
    fn page(&self) -> String {
        MAIN.into()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        let (large, pages) = (self.menu.children.len(), self.pages().count());
        let input = match input {
            Input::Returned(page) => {
                let left = self.pages().position(|known| known == page);
                self.focus.index = left.unwrap_or(self.focus.index);
                return Nav::Stay;
            }
            &Input::Parked { places, highlight } => {
                let index = if highlight { pages + places - 1 } else { self.focus.index };
                self.focus = Focus::column(pages + places);
                self.focus.index = if index < pages + places { index } else { 0 };
                return Nav::Stay;
            }
            // The short cuts stand side by side.
            Input::Press(Button::Right) if self.focus.index >= large => &Input::Press(Button::Down),
            Input::Press(Button::Left) if self.focus.index > large => &Input::Press(Button::Up),
            Input::Press(Button::Up) if self.focus.index > large => {
                self.focus.index = large;
                input
            }
            _ => input,
        };
        match self.focus.update(input) {
            Picked::Item(index) => match self.pages().nth(index) {
                Some(page) => Nav::Open(Route::Page(page.clone())),
                None => Nav::Resume(index - pages),
            },
            Picked::Above => Nav::ToBar,
            _ => Nav::Stay,
        }
    }

    fn view(&self, lens: &Lens) -> View {
        let large = self.menu.children.len();
        let mut hints = self.focus.hints(lens);
        if self.focus.index >= large {
            hints[0] = lens.hint(&[Button::Left, Button::Right, Button::Up], "move");
        }
        let place = self.focus.index.checked_sub(self.pages().count()).and_then(|place| lens.resumable.get(place));
        if let (Some((_, title)), Some(ok)) = (place, hints.last_mut()) {
            ok.label = lens.words.with("home.resume-at", &[("title", title.as_str().into())]);
        }
        let welcome = lens.venue.welcome(lens.words.code()).cloned();
        let tagline = welcome.or_else(|| entry::note(MAIN, lens.words)).unwrap_or_default();
        let list = self.focus.view(|index| self.item(index, lens));
        View {
            title: entry::title(MAIN, lens.disc, lens.words),
            body: Body::Home { tagline, list, large },
            hints,
            status: Status { children: Some(self.menu.children.clone()), ..Status::default() },
        }
    }

    fn help(&self) -> &'static str {
        "menu"
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
