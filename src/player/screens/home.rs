//! The main menu: its entries, the short cuts under them, and the offer to resume.

use crate::disc::PageId;
use crate::disc::{Disc, Menu};
use crate::player::parts::entry;
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Body, Button, Icon, Item, Status};
use std::rc::Rc;

pub struct Home {
    menu: Rc<Menu>,
    focus: Focus,
}

impl Home {
    pub fn new(disc: &Disc, parked: usize) -> Home {
        let menu = disc.menu(&PageId::main()).cloned().unwrap_or_default();
        Home { focus: Focus::column(menu.children.len() + menu.shortcuts.len() + parked), menu }
    }

    fn pages(&self) -> impl Iterator<Item = &PageId> {
        self.menu.children.iter().chain(&self.menu.shortcuts)
    }

    fn item(&self, index: usize, context: &ViewContext) -> Item {
        match self.pages().nth(index) {
            Some(page) if index < self.menu.children.len() => {
                Item { detail: entry::note(page, context.words), ..entry::item(page, context) }
            }
            Some(page) => entry::item(page, context),
            None => match context.resumable.get(index - self.pages().count()) {
                Some((Keep::Game, _)) => Item::new("resume-game", context.words.get("home.resume-game"), Icon::Play),
                _ => Item::new("resume", context.words.get("home.resume"), Icon::Play),
            },
        }
    }
}

impl Screen for Home {
    fn page(&self) -> PageId {
        PageId::main()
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

    fn view(&self, context: &ViewContext) -> View {
        let large = self.menu.children.len();
        let mut hints = self.focus.hints(context);
        if self.focus.index >= large {
            hints[0] = context.hint(&[Button::Left, Button::Right, Button::Up], "move");
        }
        let place = self.focus.index.checked_sub(self.pages().count()).and_then(|place| context.resumable.get(place));
        if let (Some((_, title)), Some(ok)) = (place, hints.last_mut()) {
            ok.label = context.words.with("home.resume-at", &[("title", title.as_str().into())]);
        }
        let welcome = context.venue.welcome(context.words.code()).cloned();
        let tagline = welcome.or_else(|| entry::note(&PageId::main(), context.words)).unwrap_or_default();
        let list = self.focus.view(|index| self.item(index, context));
        View {
            title: entry::title(&PageId::main(), context.disc, context.words),
            body: Body::Home { tagline, list, large },
            hints,
            status: Status {
                children: Some(self.menu.children.iter().map(String::from).collect()),
                ..Status::default()
            },
        }
    }

    fn help(&self) -> &'static str {
        "menu"
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
