//! The main menu: its entries, the short cuts under them, and the offer to resume.

use crate::disc::PageId;
use crate::disc::{Disc, Menu};
use crate::player::parts::list::{Focus, Picked};
use crate::player::parts::{entry, saved_game};
use crate::player::record::{GameId, Profile};
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Body, Button, Icon, Item, Status};
use std::rc::Rc;

/// What the viewer can go back to.
enum Offer {
    /// The latest unfinished one.
    Game(GameId, PageId),
    Place(PageId),
}

pub struct Home {
    menu: Rc<Menu>,
    offers: Vec<Offer>,
    focus: Focus,
}

impl Home {
    pub fn new(disc: &Disc, profile: &Profile) -> Home {
        let menu = disc.menu(&PageId::main()).cloned().unwrap_or_default();
        let mut home = Home { menu, offers: Vec::new(), focus: Focus::column(0) };
        home.offer(None, Keep::Nothing, disc, profile);
        home
    }

    pub fn start_over(&mut self) {
        self.focus.index = 0;
    }

    /// `place` is the one that Home has left, and `left` the kind of offer that gets the highlight.
    pub fn offer(&mut self, place: Option<PageId>, left: Keep, disc: &Disc, profile: &Profile) {
        let game = saved_game::latest_unfinished(profile, disc).map(|(id, page)| Offer::Game(id, page));
        self.offers = game.into_iter().chain(place.map(Offer::Place)).collect();
        let is_left =
            |offer: &Offer| matches!((offer, left), (Offer::Game(..), Keep::Game) | (Offer::Place(_), Keep::Place));
        let (pages, before) = (self.pages().count(), self.focus.index);
        let index = self.offers.iter().position(is_left).map_or(before, |offer| pages + offer);
        self.focus = Focus::column(pages + self.offers.len());
        self.focus.index = if index < pages + self.offers.len() { index } else { 0 };
    }

    fn offer_at(&self, index: usize) -> Option<&Offer> {
        self.offers.get(index.checked_sub(self.pages().count())?)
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
            None => match self.offer_at(index) {
                Some(Offer::Game(..)) => Item::new("resume-game", context.words.get("home.resume-game"), Icon::Play),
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
        let large = self.menu.children.len();
        let input = match input {
            Input::Returned(page) => {
                let left = self.pages().position(|known| known == page);
                self.focus.index = left.unwrap_or(self.focus.index);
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
            Picked::Item(index) => match (self.pages().nth(index), self.offer_at(index)) {
                (Some(page), _) => Nav::Open(Route::Page(page.clone())),
                (_, Some(Offer::Game(id, _))) => Nav::Open(Route::SavedGame(id.clone())),
                _ => Nav::Resume,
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
        if let (Some(Offer::Game(_, page) | Offer::Place(page)), Some(ok)) =
            (self.offer_at(self.focus.index), hints.last_mut())
        {
            let title = entry::title(page, context.disc, context.words);
            ok.label = context.words.with("home.resume-at", &[("title", title.into())]);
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
