//! Finds the texts in a curator's Fluent files that are their own pages', though a built-in message has their name.

use super::loaded::Disc;
use super::texts::texts_of;
use super::tree::Node;
use std::collections::{BTreeSet, HashSet};

/// The ids of those texts. Only the folders that could hold such a page are listed.
pub fn claimed_ids(disc: &Disc) -> HashSet<String> {
    let shared = disc.translations.names_in_both_layers();
    let mut claimed = HashSet::new();
    let mut menus = if shared.is_empty() { Vec::new() } else { vec![&disc.tree.root] };
    while let Some(menu) = menus.pop() {
        for node in disc.tree.contents(menu).nodes.values().filter(|node| node.own.is_some()) {
            if disc.is_namesake(&node.page) && shared.contains(&node.page.message()) {
                let page = if disc.tree.is_menu(node) { None } else { disc.compile(node, &mut Vec::new()) };
                claimed.extend(texts_of(disc, node, page.as_ref()).all().map(|text| text.id));
            }
            if may_hold_one(disc, node, &shared) {
                menus.push(node);
            }
        }
    }
    claimed
}

fn may_hold_one(disc: &Disc, menu: &Node, shared: &BTreeSet<String>) -> bool {
    let start = menu.page.message() + "-";
    let mut rests = shared.iter().filter_map(|name| name.strip_prefix(&start));
    rests.any(|rest| !disc.tree.lends_words_to(&menu.page.child(rest)))
}
