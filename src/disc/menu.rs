//! Menus, from the disc's folders and `disc.toml`: their order, and how a page is named in them.

use super::schema::MenuEntry;
use super::tree::{Node, page_id};
use super::{Disc, attribute, message};
use crate::text::Text;
use std::collections::HashSet;
use toml::Spanned;

pub const MAIN: &str = "main";
/// Up to this many pages are tried when their menu opens. A longer menu tries those that it is about to show.
pub const SHORT_MENU: usize = 100;
/// The collection that `import` and `add` fill when they are given no name.
const LOCAL: &str = "local";
const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

#[derive(Debug, Default)]
pub struct Menu {
    /// None is broken, unless there are more than `SHORT_MENU`.
    pub children: Vec<String>,
    /// Smaller entries, which may lead anywhere.
    pub shortcuts: Vec<String>,
    pub play_all: bool,
}

/// None for the main menu.
pub fn parent(page: &str) -> Option<&str> {
    (page != MAIN).then(|| page.rsplit_once('/').map_or(MAIN, |(parent, _)| parent))
}

fn last_part(page: &str) -> &str {
    page.rsplit('/').next().unwrap_or(page)
}

/// Orders `round-2` before `round-10`.
fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
            key.extend([b'0', (run.len() - zeros) as u8].iter().chain(&run[zeros..]));
        } else {
            key.extend(run);
        }
    }
    key
}

/// The built-in list that one called easy, medium or hard takes its words from.
fn level(page: &str) -> Option<String> {
    let name = last_part(page);
    (page.starts_with("puzzles/") && LEVELS.contains(&name)).then(|| format!("puzzles/{name}"))
}

impl Disc {
    /// A menu's settings: the curator's, then the built-in ones.
    fn entries(&self, page: &str) -> impl Iterator<Item = &MenuEntry> {
        self.own_settings.menu(page).into_iter().chain(self.settings.menu(page))
    }

    /// The pages that one of the lists in a menu's settings names, each once.
    fn listed<'a>(node: &Node, lists: impl Iterator<Item = &'a Vec<Spanned<String>>>) -> Vec<String> {
        let mut seen = HashSet::new();
        let pages = lists.flatten().map(|name| node.child_id(&page_id(name.get_ref())));
        pages.filter(|page| seen.insert(page.clone())).collect()
    }

    /// A menu's pages, broken or not: those that the curator lists, the curator's others, then the built-in ones.
    pub(super) fn ordered<'a>(&self, node: &'a Node) -> Vec<&'a Node> {
        let order = |entry: Option<&MenuEntry>| Disc::listed(node, entry.into_iter().map(|entry| &entry.order));
        let (own, built_in) = (order(self.own_settings.menu(&node.page)), order(self.settings.menu(&node.page)));
        let shortcuts = self.entries(&node.page).filter(|_| node.page == MAIN).map(|entry| &entry.shortcuts);
        let elsewhere = Disc::listed(node, self.entries(&node.page).map(|entry| &entry.hidden).chain(shortcuts));
        let mut nodes: Vec<&Node> = self.tree.contents(node).nodes.values().collect();
        nodes.retain(|node| !elsewhere.contains(&node.page));
        nodes.sort_by_cached_key(|node| {
            let place = |order: &[String]| order.iter().position(|page| *page == node.page).unwrap_or(usize::MAX);
            let name = last_part(&node.page);
            let difficulty = LEVELS.iter().position(|level| *level == name).unwrap_or(usize::MAX);
            (place(&own), node.built_in.is_some(), place(&built_in), difficulty, natural_key(name))
        });
        nodes
    }

    pub(super) fn build_menu(&self, node: &Node) -> Menu {
        let mut children = self.ordered(node);
        if children.len() <= SHORT_MENU || node.page == MAIN {
            children.retain(|node| self.title_of(node).is_some());
        }
        let hidden = Disc::listed(node, self.entries(&node.page).map(|entry| &entry.hidden));
        let mut shortcuts = Disc::listed(node, self.entries(&node.page).map(|entry| &entry.shortcuts));
        shortcuts.retain(|page| node.page == MAIN && page != MAIN && !hidden.contains(page) && self.has(page));
        let play_all = self.entries(&node.page).find_map(|entry| entry.play_all).unwrap_or(false);
        Menu { children: children.into_iter().map(|node| node.page.clone()).collect(), shortcuts, play_all }
    }

    /// Whether the page is a menu, without listing it.
    pub fn is_menu(&self, page: &str) -> bool {
        self.tree.node(page).is_some_and(|node| self.tree.is_menu(node))
    }

    pub fn menu_icon(&self, page: &str) -> Option<&str> {
        let of_section = || Some(if page.starts_with("puzzles/") { "N" } else { "star" });
        self.entries(page).find_map(|entry| entry.icon.as_ref().map(|icon| icon.0.as_str())).or_else(of_section)
    }

    /// The title for a page that nobody has given one.
    pub(super) fn untitled(&self, node: &Node) -> Text {
        match (node.page.split_once('/'), level(&node.page)) {
            (Some((section @ ("games" | "puzzles"), LOCAL)), _) => Text::id(format!("collection.{section}")),
            (_, Some(level)) => Text::id(message(&level)),
            _ => Text { id: message(&node.page), inline: Some(node.name.clone()) },
        }
    }

    /// The line that a menu shows about a page.
    pub fn note(&self, page: &str) -> Text {
        let own = attribute(page, "note");
        level(page).filter(|_| !self.library.has(&own)).map_or(own, |level| attribute(&level, "note"))
    }
}
