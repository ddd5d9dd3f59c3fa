//! Menus, from the disc's folders and `disc.toml`: their order, and how a page is named in them.

use super::Disc;
use super::page_id::PageId;
use super::schema::MenuEntry;
use super::sections::{GAMES, LEVELS, LOCAL, PUZZLES, model_of};
use super::tree::Node;
use crate::text::Text;
use std::collections::HashSet;
use toml::Spanned;

/// Up to this many pages are tried when their menu opens. A longer menu tries those that it is about to show.
pub const SHORT_MENU: usize = 100;

#[derive(Debug, Default)]
pub struct Menu {
    /// None is broken, unless there are more than `SHORT_MENU`.
    pub children: Vec<PageId>,
    /// Smaller entries, which may lead anywhere.
    pub shortcuts: Vec<PageId>,
    pub play_all: bool,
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

impl Disc {
    /// A menu's settings: the curator's, then the built-in ones.
    fn entries(&self, page: &PageId) -> impl Iterator<Item = &MenuEntry> {
        self.own_settings.menu(page).into_iter().chain(self.settings.menu(page))
    }

    /// The pages that one of the lists in a menu's settings names, each once.
    fn listed<'a>(node: &Node, lists: impl Iterator<Item = &'a Vec<Spanned<String>>>) -> Vec<PageId> {
        let mut seen = HashSet::new();
        let pages = lists.flatten().map(|name| node.page.child(PageId::of_path(name.get_ref())));
        pages.filter(|page| seen.insert(page.clone())).collect()
    }

    /// A menu's pages, broken or not: those that the curator lists, the curator's others, then the built-in ones.
    pub(super) fn ordered<'a>(&self, node: &'a Node) -> Vec<&'a Node> {
        let order = |entry: Option<&MenuEntry>| Disc::listed(node, entry.into_iter().map(|entry| &entry.order));
        let (own, built_in) = (order(self.own_settings.menu(&node.page)), order(self.settings.menu(&node.page)));
        let shortcuts = self.entries(&node.page).filter(|_| node.page.is_main()).map(|entry| &entry.shortcuts);
        let elsewhere = Disc::listed(node, self.entries(&node.page).map(|entry| &entry.hidden).chain(shortcuts));
        let mut nodes: Vec<&Node> = self.tree.contents(node).nodes.values().collect();
        nodes.retain(|node| !elsewhere.contains(&node.page));
        nodes.sort_by_cached_key(|node| {
            let place = |order: &[PageId]| order.iter().position(|page| *page == node.page).unwrap_or(usize::MAX);
            let name = node.page.name();
            let difficulty = LEVELS.iter().position(|level| *level == name).unwrap_or(usize::MAX);
            (place(&own), node.built_in.is_some(), place(&built_in), difficulty, natural_key(name))
        });
        nodes
    }

    pub(super) fn build_menu(&self, node: &Node) -> Menu {
        let mut children = self.ordered(node);
        if children.len() <= SHORT_MENU || node.page.is_main() {
            children.retain(|node| self.title_of(node).is_some());
        }
        let hidden = Disc::listed(node, self.entries(&node.page).map(|entry| &entry.hidden));
        let mut shortcuts = Disc::listed(node, self.entries(&node.page).map(|entry| &entry.shortcuts));
        shortcuts.retain(|page| node.page.is_main() && !page.is_main() && !hidden.contains(page) && self.has(page));
        let play_all = self.entries(&node.page).find_map(|entry| entry.play_all).unwrap_or(false);
        Menu { children: children.into_iter().map(|node| node.page.clone()).collect(), shortcuts, play_all }
    }

    /// Whether the page is a menu, without listing it.
    pub fn is_menu(&self, page: &PageId) -> bool {
        self.tree.node(page).is_some_and(|node| self.tree.is_menu(node))
    }

    pub fn menu_icon(&self, page: &PageId) -> Option<&str> {
        let of_section =
            || Some(if page.parent().is_some_and(|menu| menu.parts().next() == Some(PUZZLES)) { "N" } else { "star" });
        self.entries(page).find_map(|entry| entry.icon.as_ref().map(|icon| icon.0.as_str())).or_else(of_section)
    }

    /// The title for a page that nobody has given one.
    pub(super) fn untitled(&self, node: &Node) -> Text {
        let model = model_of(&node.page).map(|model| model.title(None)).filter(|title| self.translations.has(title));
        match node.page.parts().collect::<Vec<_>>()[..] {
            [section @ (GAMES | PUZZLES), LOCAL] => Text::id(format!("collection.{section}")),
            _ => model.unwrap_or_else(|| node.page.title(Some(node.name.clone()))),
        }
    }

    /// The line that a menu shows about a page.
    pub fn note(&self, page: &PageId) -> Text {
        let own = page.attribute("note");
        model_of(page).filter(|_| !self.translations.has(&own)).map_or(own, |model| model.attribute("note"))
    }
}
