//! Choosing a section or a game, and turning the pages.

use super::sheets::{self, Paging, Section};
use crate::disc::PageId;
use crate::disc::{Biography, Disc};
use crate::player::parts::entry;
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::{Context, Input, Nav, Route, Screen, View, ViewContext, offered};
use crate::player::settings::Settings;
use crate::scene::{Body, Button, Icon, Item, ListShape, Status};

use std::rc::Rc;

pub struct Facts {
    biography: Rc<Biography>,
    sections: Vec<Section>,
    has_story: bool,
    games: Vec<PageId>,
    focus: Focus,
    /// The page of the highlighted section, from 0.
    sheet_index: usize,
}

impl Facts {
    pub fn new(biography: Rc<Biography>, disc: &Disc) -> Facts {
        let sections = offered([
            (Section::Life, true),
            (Section::Matches, !biography.matches.is_empty()),
            (Section::Milestones, !biography.facts.is_empty()),
        ]);
        let has_story = disc.translations.has(&biography.page.attribute("story"));
        let games = disc.games_of(&biography.pgn_names);
        let focus = Focus::new(sections.len() + games.len(), ListShape::Rows { rows: 9, columns: 1 });
        Facts { biography, sections, has_story, games, focus, sheet_index: 0 }
    }

    fn paging(&self, settings: &Settings) -> Paging {
        Paging { has_story: self.has_story, is_large: settings.large_text }
    }

    fn sheets_of(&self, index: usize, paging: Paging) -> usize {
        self.sections.get(index).map_or(1, |&section| paging.pages(&self.biography, section))
    }

    /// Turns a page, on into the next section.
    fn turn(&mut self, forwards: bool, paging: Paging) {
        let index = self.focus.index;
        (self.focus.index, self.sheet_index) = match forwards {
            true if self.sheet_index + 1 < self.sheets_of(index, paging) => (index, self.sheet_index + 1),
            true if index + 1 < self.sections.len() + self.games.len() => (index + 1, 0),
            false if self.sheet_index > 0 => {
                (index, self.sheet_index.min(self.sheets_of(index, paging)).saturating_sub(1))
            }
            false if index > 0 => (index - 1, self.sheets_of(index - 1, paging) - 1),
            _ => (index, self.sheet_index),
        };
    }
}

impl Screen for Facts {
    fn page(&self) -> PageId {
        self.biography.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let (before, paging) = (self.focus.index, self.paging(context.settings));
        match input {
            Input::Press(Button::Right | Button::Next) => self.turn(true, paging),
            Input::Press(Button::Left | Button::Prev) => self.turn(false, paging),
            _ => match self.focus.update(input) {
                Picked::Item(index) if index >= self.sections.len() => {
                    self.sheet_index = 0;
                    return Nav::Open(Route::Page(self.games[index - self.sections.len()].clone()));
                }
                Picked::Item(_) if *input == Input::Press(Button::Ok) => self.turn(true, paging),
                _ if self.focus.index != before => self.sheet_index = 0,
                other => return other.nav(input),
            },
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let item = |index: usize| match self.sections.get(index).map(|section| section.label()) {
            Some((id, icon)) => Item::new(id.replace('.', "-"), words.get(id), icon),
            None => {
                let page = &self.games[index - self.sections.len()];
                let card = context.disc.card(page);
                let rival =
                    card.iter().flat_map(|card| card.players.iter()).find(|it| !self.biography.pgn_names.contains(it));
                let year = card.as_ref().and_then(|card| card.year).map(|year| format!(" {year}")).unwrap_or_default();
                Item::new(page, rival.map(|name| words.surname(name)).unwrap_or_default() + &year, Icon::Play)
            }
        };
        let (mut sheet, ok) = match self.sections.get(self.focus.index) {
            Some(&section) => (
                sheets::of_section(&self.biography, section, self.sheet_index, self.paging(context.settings), words),
                "read-on",
            ),
            None => (sheets::of_game(&self.games[self.focus.index - self.sections.len()], context), "watch-game"),
        };
        let cover = context.disc.cover(&self.biography.page).filter(|_| self.focus.index + self.sheet_index == 0);
        sheet.picture = cover.and_then(|named| context.disc.picture(&named, words));
        let mut hints = vec![context.hint(&[Button::Up, Button::Down], "move"), context.hint(&[Button::Ok], ok)];
        hints.extend([context.hint(&[Button::Left, Button::Right], "turn-page"), context.back_hint()]);
        View {
            title: entry::title(&self.biography.page, context.disc, words),
            body: Body::Sheet { list: self.focus.view(item), sheet },
            hints,
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        "facts"
    }
}
