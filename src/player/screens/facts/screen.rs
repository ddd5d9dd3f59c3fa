//! Choosing a section or a game, and turning the pages.

use super::sheets::{self, FIRST_TITLES, ROWS_A_PAGE, Section};
use crate::disc::PageId;
use crate::disc::{Biography, Disc};
use crate::player::parts::entry;
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::{Context, Input, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Body, Button, Icon, Item, ListShape, Status};

use std::rc::Rc;

pub struct Facts {
    biography: Rc<Biography>,
    /// Each with its count of pages.
    sections: Vec<(Section, usize)>,
    games: Vec<PageId>,
    focus: Focus,
    /// The page of the highlighted section, from 0.
    sheet_index: usize,
}

impl Facts {
    pub fn new(biography: Rc<Biography>, disc: &Disc) -> Facts {
        let rows = [
            // The first page has room for the dates and a few titles, and later ones for twice as many rows as usual.
            (Section::Life, ROWS_A_PAGE + biography.titles.len().saturating_sub(FIRST_TITLES).div_ceil(2)),
            (Section::Matches, biography.matches.len()),
            (Section::Milestones, biography.facts.len()),
        ];
        let sections: Vec<_> =
            rows.into_iter().filter(|(_, rows)| *rows > 0).map(|(it, rows)| (it, rows.div_ceil(ROWS_A_PAGE))).collect();
        let games = disc.games_of(&biography.pgn_names);
        let focus = Focus::new(sections.len() + games.len(), ListShape::Rows { rows: 9, columns: 1 });
        Facts { biography, sections, games, focus, sheet_index: 0 }
    }

    fn sheets_of(&self, index: usize) -> usize {
        self.sections.get(index).map_or(1, |(_, pages)| *pages)
    }

    /// Turns a page, on into the next section.
    fn turn(&mut self, forwards: bool) {
        let index = self.focus.index;
        (self.focus.index, self.sheet_index) = match forwards {
            true if self.sheet_index + 1 < self.sheets_of(index) => (index, self.sheet_index + 1),
            true if index + 1 < self.sections.len() + self.games.len() => (index + 1, 0),
            false if self.sheet_index > 0 => (index, self.sheet_index - 1),
            false if index > 0 => (index - 1, self.sheets_of(index - 1) - 1),
            _ => (index, self.sheet_index),
        };
    }
}

impl Screen for Facts {
    fn page(&self) -> PageId {
        self.biography.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        let before = self.focus.index;
        match input {
            Input::Press(Button::Right | Button::Next) => self.turn(true),
            Input::Press(Button::Left | Button::Prev) => self.turn(false),
            _ => match self.focus.update(input) {
                Picked::Item(index) if index >= self.sections.len() => {
                    self.sheet_index = 0;
                    return Nav::Open(Route::Page(self.games[index - self.sections.len()].clone()));
                }
                Picked::Item(_) if *input == Input::Press(Button::Ok) => self.turn(true),
                _ if self.focus.index != before => self.sheet_index = 0,
                other => return other.nav(input),
            },
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let item = |index: usize| match self.sections.get(index).map(|(section, _)| section.label()) {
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
            Some(&(section, _)) => (
                sheets::of_section(
                    &self.biography,
                    section,
                    (self.sheet_index, self.sheets_of(self.focus.index)),
                    words,
                ),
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
