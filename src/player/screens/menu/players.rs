//! Choosing whose games a menu lists.

use super::ranges::{Ranges, TWO_COLUMNS, spine};
use crate::disc::{Disc, Menu, SHORT_MENU};
use crate::player::parts::card;
use crate::player::parts::list::Picked;
use crate::player::screen::{Input, View, ViewContext};
use crate::scene::{Body, Item, Status};
use crate::text::slug;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub struct Players {
    /// Each name with its count of games. In the list they come after "everyone".
    names: Vec<(String, usize)>,
    all_games: usize,
    list: Ranges,
}

impl Players {
    pub fn new(menu: &Menu, chosen: Option<&String>, disc: &Disc) -> Players {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for card in disc.cards(&menu.children).flatten().cloned() {
            card.players.into_iter().filter(|name| name != "?").for_each(|name| *counts.entry(name).or_default() += 1);
        }
        let mut names: Vec<_> = counts.into_iter().collect();
        // Among many, a name is found by the alphabet.
        if names.len() < SHORT_MENU {
            names.sort_by_key(|(_, games)| Reverse(*games));
        } else {
            names.sort_by_cached_key(|(name, _)| name.to_lowercase());
        }
        let mut list = Ranges::new(names.len() + 1, TWO_COLUMNS, &|_| true);
        if let Some(place) = names.iter().position(|(name, _)| Some(name) == chosen) {
            list.reveal(place + 1, &|_| true);
        }
        Players { names, all_games: menu.children.len(), list }
    }

    /// None is everyone.
    pub fn update(&mut self, input: &Input) -> Picked<Option<String>> {
        self.list.update(input, &|_| true).map(|index| index.checked_sub(1).map(|index| self.names[index].0.clone()))
    }

    pub fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let item = |index: usize| {
            let (id, label, games) = match index.checked_sub(1).map(|index| &self.names[index]) {
                Some((name, games)) => (format!("player-{}", slug(name)), card::person(name, words), *games),
                None => ("everyone".into(), words.get("menu.everyone"), self.all_games),
            };
            Item { id, label, detail: Some(words.with("menu.games", &[("count", games.into())])), ..Item::default() }
        };
        let initials = |index: usize| spine(&self.names[index.saturating_sub(1)].0);
        View {
            title: words.get("menu.whose-games"),
            body: Body::Menu { list: self.list.view(item, initials), intro: None, preview: None, note: None },
            hints: self.list.focus().hints_with_back(context),
            status: Status::default(),
        }
    }
}
