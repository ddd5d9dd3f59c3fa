//! A submenu. A list of games can be narrowed to one player.

use crate::disc::{Disc, Menu, attribute};
use crate::player::parts::entry;
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::{Context, Input, Keep, Lens, Nav, Route, Screen, View};
use crate::scene::{Body, Button, Icon, Item, ListShape, Status};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

const ROWS: usize = 8;
const TWO_COLUMNS: ListShape = ListShape::Rows { rows: 6, columns: 2 };

pub struct Submenu {
    page: String,
    menu: Rc<Menu>,
    has_games: bool,
    /// The children that the filter lets through.
    shown: Vec<String>,
    focus: Focus,
    player: Option<String>,
    /// While a player is being chosen: each name with its count of games, after "everyone".
    players: Option<(Vec<(String, usize)>, Focus)>,
}

impl Submenu {
    pub fn new(page: String, menu: Rc<Menu>, disc: &Disc) -> Submenu {
        let has_games = menu.children.last().is_some_and(|child| disc.card(child).is_some());
        let mut submenu =
            Submenu { page, menu, has_games, shown: Vec::new(), focus: Focus::column(0), player: None, players: None };
        submenu.narrow(None, disc);
        submenu
    }

    fn narrow(&mut self, player: Option<String>, disc: &Disc) {
        let plays =
            |page: &str, name: &String| disc.card(page).is_some_and(|card| card.players.iter().any(|it| it == name));
        let shown = self.menu.children.iter().filter(|page| player.as_ref().is_none_or(|name| plays(page, name)));
        self.shown = shown.cloned().collect();
        let len = self.shown.len() + usize::from(self.menu.play_all);
        let one_column = ListShape::Rows { rows: ROWS, columns: 1 };
        self.focus = Focus::new(len, if len > ROWS && !self.has_games { TWO_COLUMNS } else { one_column });
        (self.player, self.players) = (player, None);
    }

    fn list_players(&mut self, disc: &Disc) {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for name in self.menu.children.iter().filter_map(|page| disc.card(page)).flat_map(|card| card.players) {
            *counts.entry(name).or_default() += 1;
        }
        let mut players: Vec<_> = counts.into_iter().collect();
        players.sort_by_key(|(_, games)| Reverse(*games));
        let mut focus = Focus::new(players.len() + 1, ListShape::Rows { rows: ROWS, columns: 2 });
        focus.index = players.iter().position(|(name, _)| Some(name) == self.player.as_ref()).map_or(0, |at| at + 1);
        self.players = Some((players, focus));
    }

    fn players_view(&self, players: &[(String, usize)], focus: &Focus, lens: &Lens) -> View {
        let words = lens.words;
        let item = |index: usize| {
            let (id, label, games) = match index.checked_sub(1).map(|index| &players[index]) {
                Some((name, games)) => (format!("player-{}", crate::text::slug(name)), words.person(name), *games),
                None => ("everyone".into(), words.get("menu.everyone"), self.menu.children.len()),
            };
            Item { id, label, detail: Some(words.with("menu.games", &[("count", games.into())])), ..Item::default() }
        };
        View {
            title: words.get("menu.whose-games"),
            body: Body::Menu { list: focus.view(item), intro: None, preview: None, note: None },
            hints: focus.hints(lens).into_iter().chain([lens.back_hint()]).collect(),
            status: Status::default(),
        }
    }
}

impl Screen for Submenu {
    fn page(&self) -> String {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        if let Some((players, focus)) = &mut self.players {
            match (focus.update(input), input) {
                (Picked::Item(index), _) => {
                    let player = index.checked_sub(1).map(|index| players[index].0.clone());
                    self.narrow(player, context.disc);
                }
                (_, Input::Press(Button::Back)) => self.players = None,
                (other, _) => return other.nav(input),
            }
            return Nav::Stay;
        }
        match (self.focus.update(input), input) {
            (Picked::Item(index), _) => {
                return Nav::Open(self.shown.get(index).cloned().map_or(Route::PlayAll(self.page()), Route::Page));
            }
            (_, Input::Press(Button::Play)) if self.menu.play_all => {
                self.focus.index = self.shown.len();
                return Nav::Open(Route::PlayAll(self.page()));
            }
            (_, Input::Act("filter")) => self.list_players(context.disc),
            // "Play all" was the entry that was left, whichever page it had come to.
            (_, Input::Returned(page)) if self.focus.index < self.shown.len() => {
                self.focus.index = self.shown.iter().position(|shown| shown == page).unwrap_or(self.focus.index);
            }
            (other, _) => return other.nav(input),
        }
        Nav::Stay
    }

    fn view(&self, lens: &Lens) -> View {
        if let Some((players, focus)) = &self.players {
            return self.players_view(players, focus, lens);
        }
        let words = lens.words;
        let play_all = || Item::new("play-all", words.get("menu.play-all"), Icon::Play);
        let list = self.focus.view(|index| self.shown.get(index).map_or_else(play_all, |page| entry::item(page, lens)));
        let (preview, note) = match self.shown.get(self.focus.index) {
            Some(page) => (entry::picture(page, lens.disc), entry::note(page, words)),
            None => (entry::picture(&self.page, lens.disc), Some(words.get("menu.play-all-note"))),
        };
        let title = entry::title(&self.page, lens.disc, words);
        View {
            title: self.player.as_ref().map_or(title, |player| words.person(player)),
            body: Body::Menu { list, intro: words.find(&attribute(&self.page, "intro")), preview, note },
            hints: self.focus.hints(lens).into_iter().chain([lens.back_hint()]).collect(),
            status: Status { children: Some(self.shown.clone()), ..Status::default() },
        }
    }

    fn help(&self) -> &'static str {
        "menu"
    }

    fn actions(&self) -> Vec<&'static str> {
        if self.has_games && self.players.is_none() { vec!["filter"] } else { Vec::new() }
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
