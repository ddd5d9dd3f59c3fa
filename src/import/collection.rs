//! What a disc folder already has, and where a new game or puzzle goes in it.

use super::change::{Edit, PageKind, Placed, Refusal};
use super::entry::Content;
use super::games::Games;
use super::lists::Lists;
use super::paths::{self, Paths, is_toml};
use crate::disc::slug;
use std::collections::BTreeSet;

/// The collection that the player names itself.
const UNNAMED: &str = "local";
const LONGEST_SLUG: usize = 100;

/// The collection cannot have the name that it was given.
#[derive(Debug, thiserror::Error)]
pub enum BadName {
    #[error("--name needs from 1 to {LONGEST_SLUG} letters or digits")]
    Length,
    #[error("the disc already has a page {0}: choose another --name")]
    Taken(String),
}

pub struct Collection {
    title: Option<String>,
    slug: String,
    /// A game or a puzzle that the disc has gives way to the one that comes.
    replace: bool,
    paths: Paths,
    games: Games,
    lists: Lists,
    /// Its menus that have got something new.
    grown: BTreeSet<String>,
}

impl Collection {
    pub fn new(title: Option<&str>, replace: bool) -> Result<Collection, BadName> {
        let slug = title.map_or(UNNAMED.into(), slug);
        if slug.is_empty() || slug.len() > LONGEST_SLUG {
            return Err(BadName::Length);
        }
        Ok(Collection {
            title: title.map(|title| title.trim().into()),
            replace,
            paths: Paths::default(),
            games: Games::new(format!("games/{slug}")),
            lists: Lists::new(format!("puzzles/{slug}")),
            grown: BTreeSet::new(),
            slug,
        })
    }

    /// Takes note of the folder's files. What is broken in them is for `check` to report.
    pub fn know(&mut self, mut files: Vec<String>, read: impl Fn(&str) -> String) {
        paths::sort(&mut files);
        for path in files {
            let page = self.paths.know(&path);
            match is_toml(&path) {
                true => self.lists.know(&page, &path, &read(&path)),
                false => self.games.know(&page, &path, &read(&path)),
            }
        }
    }

    pub fn place(&mut self, content: Content) -> Result<Placed, Refusal> {
        let placed = match content {
            Content::Game(game) => self.games.place(*game, self.replace, &mut self.paths)?,
            Content::Puzzle(puzzle) => self.lists.place(*puzzle, self.replace, &mut self.paths)?,
        };
        if placed.change.as_ref().is_some_and(|change| !matches!(change.edit, Edit::Replace(_))) {
            let section = if matches!(placed.kind, PageKind::Game) { "games" } else { "puzzles" };
            self.grown.insert(format!("{section}/{}", self.slug));
        }
        Ok(placed)
    }

    /// The menus that should get a title, unless they have one.
    pub fn titles(&self) -> Vec<(String, &str)> {
        self.grown.iter().filter_map(|menu| Some((menu.clone(), self.title.as_deref()?))).collect()
    }
}
