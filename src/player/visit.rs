//! The stack of screens, and the places that Home has left.

use super::parts::entry;
use super::saved::SavedGame;
use super::screen::{Context, Input, Keep, Nav, Route, Screen};
use super::screens;
use crate::disc::Disc;
use crate::disc::PageId;
use crate::text::Words;

type Stack = Vec<Box<dyn Screen>>;

/// Where an input sent the highlight.
pub enum Moved {
    Nowhere,
    ToBar,
    ToScreen,
}

pub struct Visit {
    home: Box<dyn Screen>,
    /// What is open above the main menu.
    stack: Stack,
    /// The help, the settings or a refusal.
    overlay: Option<Box<dyn Screen>>,
    /// At most one of each kind, the latest last.
    parked: Vec<(Keep, Stack)>,
}

impl Visit {
    /// A saved game waits on the main menu to be resumed.
    pub fn new(disc: &Disc, game: Option<&SavedGame>, seed: u64) -> Visit {
        let parked: Vec<_> = game
            .and_then(|game| screens::restore(game, disc, seed))
            .map(|game| (Keep::Game, vec![game]))
            .into_iter()
            .collect();
        Visit { home: screens::home(disc, parked.len()), stack: Vec::new(), overlay: None, parked }
    }

    pub fn top(&self) -> &dyn Screen {
        self.overlay.as_ref().or(self.stack.last()).unwrap_or(&self.home).as_ref()
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.overlay.as_mut().or(self.stack.last_mut()).unwrap_or(&mut self.home).as_mut()
    }

    pub fn can_go_back(&self) -> bool {
        self.overlay.is_some() || !self.stack.is_empty()
    }

    pub fn resumable(&self, disc: &Disc, words: Words) -> Vec<(Keep, String)> {
        let title = |stack: &Stack| stack.last().map(|screen| entry::title(&screen.page(), disc, words));
        self.parked.iter().map(|(keep, stack)| (*keep, title(stack).unwrap_or_default())).collect()
    }

    pub fn update(&mut self, input: Input, context: &mut Context) -> Moved {
        match self.top_mut().update(&input, context) {
            Nav::Stay => return Moved::Nowhere,
            Nav::ToBar => return Moved::ToBar,
            Nav::Back if self.overlay.take().is_some() => {}
            Nav::Back => {
                if let Some(left) = self.stack.pop() {
                    self.top_mut().update(&Input::Returned(left.page()), context);
                }
            }
            Nav::Open(route) => self.push(route, context),
            Nav::Replace(route) => {
                if let Some(screen) = screens::open(route, context) {
                    self.stack.pop();
                    self.stack.push(screen);
                }
            }
            Nav::GoTo(page) => self.go_to(&page, context),
            Nav::Resume(place) if place < self.parked.len() => {
                self.stack = self.parked.remove(place).1;
                self.home.update(&Input::Parked { places: self.parked.len(), highlight: false }, context);
            }
            Nav::Resume(_) => {}
        }
        Moved::ToScreen
    }

    pub fn push(&mut self, route: Route, context: &mut Context) {
        self.overlay = None;
        self.stack.extend(screens::open(route, context));
    }

    /// Opens a page as if its menus had been walked through.
    pub fn go_to(&mut self, page: &PageId, context: &mut Context) {
        (self.stack, self.overlay) = (Vec::new(), None);
        let first_entry = context.disc.menu(&PageId::main()).and_then(|main| main.children.first());
        if let Some(first_entry) = first_entry {
            self.home.update(&Input::Returned(first_entry.clone()), context);
        }
        for page in page.path() {
            self.top_mut().update(&Input::Returned(page.clone()), context);
            self.push(Route::Page(page), context);
        }
    }

    pub fn go_home(&mut self, context: &mut Context) {
        self.overlay = None;
        let stack = std::mem::take(&mut self.stack);
        let holds = |keep: Keep| stack.iter().any(|screen| screen.keep() == keep);
        if let Some(keep) = [Keep::Game, Keep::Place].into_iter().find(|&keep| holds(keep)) {
            self.parked.retain(|(kept, _)| *kept != keep);
            self.parked.push((keep, stack));
            self.home.update(&Input::Parked { places: self.parked.len(), highlight: true }, context);
        }
    }

    pub fn overlay(&mut self, screen: Box<dyn Screen>) {
        self.overlay = Some(screen);
    }

    pub fn is_overlaid(&self) -> bool {
        self.overlay.is_some()
    }

    /// The one being played, or else the one that Home has left.
    pub fn unfinished_game(&self) -> Option<&SavedGame> {
        let mut screens = self.stack.iter().chain(self.parked.iter().flat_map(|(_, stack)| stack));
        screens.find_map(|screen| screen.unfinished_game())
    }
}
