//! A submenu. A list of games can be narrowed to one player.

mod players;
mod ranges;

use crate::disc::{Disc, Menu, PageId, SHORT_MENU};
use crate::player::parts::list::Picked;
use crate::player::parts::preview::Preview;
use crate::player::parts::{card, course, entry};
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Action, Button, Icon, Item, ListShape, Standing, Status};
use players::Players;
use ranges::{ROWS, Ranges, TWO_COLUMNS, spine};
use std::rc::Rc;
use std::time::Duration;

/// A stage of the course is seen whole, with its test.
const MOST_STAGE_ROWS: usize = 8;

pub struct Submenu {
    page: PageId,
    menu: Rc<Menu>,
    has_games: bool,
    shown: Shown,
    /// The highlighted short cut, which stands under the list.
    shortcut: Option<usize>,
    player: Option<String>,
    /// While one is being chosen.
    players: Option<Players>,
    /// None with less motion.
    preview: Option<Preview>,
}

/// The children that the filter lets through, and after them "Play all".
struct Shown {
    /// Places in the menu's children.
    places: Vec<usize>,
    list: Ranges,
}

/// Whether an entry leads anywhere.
fn plays(menu: &Menu, places: &[usize], disc: &Disc) -> impl Fn(usize) -> bool {
    |entry| places.get(entry).is_none_or(|&place| disc.has(&menu.children[place]))
}

impl Shown {
    fn new(menu: &Menu, has_games: bool, player: Option<&String>, disc: &Disc) -> Shown {
        let is_in = |page: &PageId, name| disc.card(page).is_some_and(|card| card.players.iter().any(|it| it == name));
        let places = (0..menu.children.len()).filter(|&at| player.is_none_or(|name| is_in(&menu.children[at], name)));
        let places: Vec<usize> = places.collect();
        let len = places.len() + usize::from(menu.play_all);
        let is_stage = || menu.children.last().is_some_and(|page| course::is_in_course(page, disc));
        let shape = match len > ROWS && !has_games {
            true if is_stage() && len <= MOST_STAGE_ROWS => ListShape::Rows { rows: len, columns: 1 },
            true if is_stage() => ListShape::Rows { rows: len.div_ceil(2).min(MOST_STAGE_ROWS), columns: 2 },
            true => TWO_COLUMNS,
            false => ListShape::Rows { rows: ROWS, columns: 1 },
        };
        let list = Ranges::new(len, shape, &plays(menu, &places, disc));
        Shown { places, list }
    }
}

impl Submenu {
    pub fn new(page: PageId, menu: Rc<Menu>, context: &Context) -> Submenu {
        let (disc, profile) = (context.disc, context.ledger.profile());
        let has_games = menu.children.iter().rev().take(SHORT_MENU).any(|child| disc.card(child).is_some());
        let next = course::next(disc, profile).filter(|_| course::is_in_course(&page, disc));
        let next = menu.children.iter().position(|child| Some(child) == next);
        let shown = Shown::new(&menu, has_games, None, disc);
        let mut submenu =
            Submenu { shown, page, menu, has_games, shortcut: None, player: None, players: None, preview: None };
        next.into_iter().for_each(|entry| submenu.reveal(entry, disc));
        submenu.follow_highlight(context);
        submenu
    }

    /// The page that is shown beside the list.
    fn previewed(&self) -> &PageId {
        let entry = self.shown.list.first_highlighted().filter(|_| self.shortcut.is_none());
        entry.and_then(|entry| self.child(entry)).unwrap_or(&self.page)
    }

    fn follow_highlight(&mut self, context: &Context) {
        let wanted = Some(self.previewed()).filter(|_| !context.settings.reduced_motion && self.players.is_none());
        if wanted != self.preview.as_ref().map(|preview| &preview.page) {
            self.preview = wanted.map(|page| Preview::new(page.clone(), context.disc));
        }
    }

    /// None if the input is the list's.
    fn update_shortcuts(&mut self, input: &Input) -> Option<Nav> {
        let (focus, count) = (self.shown.list.focus(), self.menu.shortcuts.len());
        let at = |offset: usize| offset.checked_sub(focus.on_page()).filter(|&place| place < count);
        self.shortcut = match (input, self.shortcut) {
            (&Input::Choose(offset) | &Input::Highlight(offset), _) => at(offset),
            (Input::Press(Button::Down), None) if focus.is_on_last() && count > 0 => Some(0),
            (Input::Press(Button::Down | Button::Right), Some(place)) => Some((place + 1).min(count - 1)),
            (Input::Press(Button::Left), Some(place)) => Some(place.saturating_sub(1)),
            (Input::Press(Button::Ok) | Input::Returned(_), Some(place)) => Some(place),
            (Input::Press(Button::Up), Some(_)) => return self.shortcut.take().map(|_| Nav::Stay),
            _ => return None,
        };
        let page = self.menu.shortcuts[self.shortcut?].clone();
        Some(if matches!(input, Input::Choose(_) | Input::Press(Button::Ok)) {
            Nav::Open(Route::Page(page))
        } else {
            Nav::Stay
        })
    }

    /// None for "Play all".
    fn child(&self, entry: usize) -> Option<&PageId> {
        self.shown.places.get(entry).map(|&place| &self.menu.children[place])
    }

    fn reveal(&mut self, entry: usize, disc: &Disc) {
        self.shown.list.reveal(entry, &plays(&self.menu, &self.shown.places, disc));
    }

    fn choose(&mut self, input: &Input, disc: &Disc) -> Nav {
        if let Some(players) = &mut self.players {
            match (players.update(input), input) {
                (Picked::Item(player), _) => {
                    self.player = player;
                    self.shown = Shown::new(&self.menu, self.has_games, self.player.as_ref(), disc);
                }
                (Picked::NotMine, Input::Press(Button::Back)) => {}
                (other, _) => return other.nav(input),
            }
            self.players = None;
            return Nav::Stay;
        }
        if let Some(nav) = self.update_shortcuts(input) {
            return nav;
        }
        let picked = self.shown.list.update(input, &plays(&self.menu, &self.shown.places, disc));
        let play_all = self.shown.places.len();
        match (picked, input) {
            (Picked::Item(entry), _) => {
                self.shortcut = None;
                let route = if course::is_in_course(&self.page, disc) { Route::InCourse } else { Route::Page };
                return Nav::Open(self.child(entry).cloned().map_or(Route::PlayAll(self.page()), route));
            }
            (_, Input::Press(Button::Play)) if self.menu.play_all => {
                self.reveal(play_all, disc);
                return Nav::Open(Route::PlayAll(self.page()));
            }
            (_, Input::Act(Action::Filter)) => {
                self.players = Some(Players::new(&self.menu, self.player.as_ref(), disc))
            }
            // "Play all" was the entry that was left, whichever page it had come to.
            (_, Input::Returned(page)) if self.shown.list.highlighted() != Some(play_all) => {
                if let Some(entry) = (0..play_all).find(|&entry| self.child(entry) == Some(page)) {
                    self.reveal(entry, disc);
                }
            }
            (other, _) => return other.nav(input),
        }
        Nav::Stay
    }
}

impl Screen for Submenu {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        if let (Input::Tick(time), Some(preview)) = (input, &mut self.preview) {
            preview.pass(*time);
        }
        let nav = self.choose(input, context.disc);
        self.follow_highlight(context);
        nav
    }

    fn wake(&self) -> Option<Duration> {
        self.preview.as_ref()?.wake()
    }

    fn view(&self, context: &ViewContext) -> View {
        if let Some(players) = &self.players {
            return players.view(context);
        }
        let (words, disc, ranges) = (context.words, context.disc, &self.shown.list);
        let play_all = || Item::new("play-all", words.get("menu.play-all"), Icon::Play);
        let item = |entry| self.child(entry).map_or_else(play_all, |page| entry::item(page, context));
        let mut list = ranges.view(item, |entry| spine(&item(entry).label));
        list.focus = self.shortcut.map(|place| list.items.len() + place).or(list.focus);
        list.items.extend(
            self.menu.shortcuts.iter().map(|page| Item { standing: Standing::Pill, ..entry::item(page, context) }),
        );
        let note = match self.shortcut {
            Some(place) => entry::menu_note(&self.menu.shortcuts[place], context),
            None => ranges.highlighted().and_then(|entry| match self.child(entry) {
                Some(page) => entry::menu_note(page, context),
                None => Some(words.get("menu.play-all-note")),
            }),
        };
        let moving = self.preview.as_ref().filter(|_| !context.settings.reduced_motion).and_then(Preview::board);
        let title = entry::title(&self.page, disc, words);
        let children = ranges.entries().filter_map(|entry| self.child(entry)).map(String::from).collect();
        View {
            title: ranges.titled(self.player.as_ref().map_or(title, |player| card::person(player, words))),
            body: entry::previewed(
                list,
                words.find(&self.page.attribute("intro")),
                self.previewed(),
                note,
                moving,
                context,
            ),
            hints: ranges.focus().hints_with_back(context),
            status: Status { children: Some(children), ..Status::default() },
        }
    }

    fn actions(&self) -> Vec<Action> {
        let has_choice = self.has_games && self.menu.children.len() > 1;
        if has_choice && self.players.is_none() { vec![Action::Filter] } else { Vec::new() }
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
