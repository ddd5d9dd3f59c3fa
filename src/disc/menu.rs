//! Menus, from the disc's folders and `disc.toml`: their order, and how a page is named in them.

use super::loaded::Disc;
use super::page::{Menu, SHORT_MENU};
use super::page_id::PageId;
use super::schema::MenuEntry;
use super::sections::{GAMES, LEVELS, LOCAL, PUZZLES, model_of};
use super::tree::Node;
use crate::text::Text;
use std::collections::HashSet;
use toml::Spanned;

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
    /// The built-in settings of a menu, which are not for a curator's that has displaced it.
    fn built_in_entry(&self, page: &PageId) -> Option<&MenuEntry> {
        self.settings.menu(&page.undisplaced()).filter(|_| self.built_in_id(page) == *page)
    }

    /// A menu's settings: the curator's, then the built-in ones.
    fn entries(&self, page: &PageId) -> impl Iterator<Item = &MenuEntry> {
        self.own_settings.menu(page).into_iter().chain(self.built_in_entry(page))
    }

    /// The pages that one of the lists in a menu's settings names: the curator's, and the built-in ones.
    fn listed(&self, menu: &PageId, list: fn(&MenuEntry) -> &[Spanned<String>]) -> [Vec<PageId>; 2] {
        let named = |entry: Option<&MenuEntry>| -> Vec<PageId> {
            entry.into_iter().flat_map(list).map(|name| menu.child(PageId::of_path(name.get_ref()))).collect()
        };
        let built_in = named(self.built_in_entry(menu)).iter().map(|page| self.built_in_id(page)).collect();
        [named(self.own_settings.menu(menu)), built_in]
    }

    fn hidden(&self, menu: &PageId) -> Vec<PageId> {
        self.listed(menu, |entry| &entry.hidden).concat()
    }

    /// The same for a list that names pages anywhere on the disc, each once.
    fn linked(&self, menu: &PageId, list: fn(&MenuEntry) -> &[Spanned<String>]) -> Vec<PageId> {
        let named = |entry: Option<&MenuEntry>| -> Vec<PageId> {
            entry.into_iter().flat_map(list).map(|name| PageId::of_path(name.get_ref())).collect()
        };
        let built_in = named(self.built_in_entry(menu)).into_iter().map(|page| self.built_in_id(&page));
        let mut seen = HashSet::new();
        named(self.own_settings.menu(menu))
            .into_iter()
            .chain(built_in)
            .filter(|page| seen.insert(page.clone()))
            .collect()
    }

    fn shortcuts(&self, menu: &PageId) -> Vec<PageId> {
        self.linked(menu, |entry| &entry.shortcuts)
    }

    /// A menu's pages, broken or not: those that the curator lists, the curator's others, then the built-in ones.
    pub(super) fn ordered<'a>(&self, node: &'a Node) -> Vec<&'a Node> {
        let contents = self.tree.contents(node);
        let nodes: Vec<&Node> = contents.nodes.values().collect();
        contents.order.get_or_init(|| self.order(node, &nodes)).iter().map(|&place| nodes[place]).collect()
    }

    fn order(&self, node: &Node, nodes: &[&Node]) -> Vec<usize> {
        let [own, built_in] = self.listed(&node.page, |entry| &entry.order);
        let elsewhere = [self.hidden(&node.page), self.shortcuts(&node.page)].concat();
        let mut order: Vec<usize> = (0..nodes.len()).filter(|&at| !elsewhere.contains(&nodes[at].page)).collect();
        order.sort_by_cached_key(|&at| {
            let node = nodes[at];
            let place = |order: &[PageId]| order.iter().position(|page| *page == node.page).unwrap_or(usize::MAX);
            let name = node.page.name();
            let difficulty = LEVELS.iter().position(|level| *level == name).unwrap_or(usize::MAX);
            (place(&own), node.built_in.is_some(), place(&built_in), difficulty, natural_key(name))
        });
        order
    }

    pub(super) fn build_menu(&self, node: &Node) -> Menu {
        let mut children = self.ordered(node);
        if children.len() <= SHORT_MENU || node.page.is_main() {
            children.retain(|node| self.plays(node));
        }
        let hidden = self.hidden(&node.page);
        let mut shortcuts = self.shortcuts(&node.page);
        shortcuts.retain(|page| !page.is_main() && !hidden.contains(page) && self.has(page));
        let play_all = self.entries(&node.page).find_map(|entry| entry.play_all).unwrap_or(false);
        let mut listed = self.linked(&node.page, |entry| &entry.pages);
        // A menu that listed a menu could lead round in a circle.
        listed.retain(|page| !hidden.contains(page) && !self.is_menu(page) && self.has(page));
        let others: Vec<PageId> =
            children.into_iter().map(|node| node.page.clone()).filter(|page| !listed.contains(page)).collect();
        Menu { children: [listed, others].concat(), shortcuts, play_all }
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
