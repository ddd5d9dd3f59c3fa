//! The tree of menus, from the disc's folders and `disc.toml`.

use super::problem::Problem;
use super::schema::{DiscFile, MenuEntry};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub const MAIN: &str = "main";

#[derive(Debug, Default)]
pub struct Menu {
    pub children: Vec<String>,
    /// Smaller entries, which may lead anywhere.
    pub shortcuts: Vec<String>,
    pub play_all: bool,
    pub icon: Option<String>,
}

/// None for the main menu.
pub fn parent(page: &str) -> Option<&str> {
    (page != MAIN).then(|| page.rsplit_once('/').map_or(MAIN, |(parent, _)| parent))
}

pub fn menus<'a>(
    settings: &DiscFile,
    pages: impl Iterator<Item = &'a String>,
    file: &str,
    problems: &mut Vec<Problem>,
) -> BTreeMap<String, Rc<Menu>> {
    let mut folders: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::from([(MAIN, BTreeSet::new())]);
    for mut page in pages.map(String::as_str) {
        while let Some(folder) = parent(page) {
            folders.entry(folder).or_default().insert(page);
            page = folder;
        }
    }
    let exists = |page: &str| parent(page).and_then(|folder| folders.get(folder)).is_some_and(|it| it.contains(page));
    for name in settings.menus.keys().filter(|name| !folders.contains_key(name.as_str())) {
        problems.push(Problem::in_file(file, format!("there is no folder for the menu {name}")));
    }
    let unlisted = MenuEntry::default();
    let mut menus = BTreeMap::new();
    for (&folder, inside) in &folders {
        let entry = settings.menus.get(folder).unwrap_or(&unlisted);
        let mut found = |names: &[String]| {
            let ids = names.iter().map(|name| if folder == MAIN { name.clone() } else { format!("{folder}/{name}") });
            let (found, missing): (Vec<_>, Vec<_>) = ids.partition(|page| exists(page));
            let missing =
                missing.iter().map(|page| format!("the menu {folder} lists {page}, but there is no such page"));
            problems.extend(missing.map(|cause| Problem::in_file(file, cause)));
            found
        };
        let (mut children, shortcuts, hidden) = (found(&entry.order), found(&entry.shortcuts), found(&entry.hidden));
        let placed: BTreeSet<String> = children.iter().chain(&shortcuts).chain(&hidden).cloned().collect();
        children.extend(inside.iter().filter(|page| !placed.contains(**page)).map(|page| page.to_string()));
        let menu = Menu { children, shortcuts, play_all: entry.play_all, icon: entry.icon.clone() };
        menus.insert(folder.to_string(), Rc::new(menu));
    }
    menus
}
