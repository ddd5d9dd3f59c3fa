//! What a disc folder already has, and where a new game or puzzle goes in it.

use super::change::{Edit, PageKind, Placed, Refusal};
use super::entry::Content;
use super::games::Games;
use super::lists::Lists;
use super::order::Chapters;
use super::paths::{self, Paths, is_toml};
use super::settings::{with_order, with_titles};
use crate::disc::sections::LOCAL;
use crate::disc::slug;
use crate::formats::pgn::Game;
use shakmaty::Outcome;
use std::collections::BTreeSet;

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
    /// Of each file that has been begun.
    chapters: Vec<Chapters>,
}

impl Collection {
    pub fn new(title: Option<&str>, replace: bool) -> Result<Collection, BadName> {
        let slug = title.map_or(LOCAL.into(), slug);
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
            chapters: Vec::new(),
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

    pub fn begin_file(&mut self) {
        self.chapters.push(Chapters::default());
    }

    fn place_game(&mut self, game: Game) -> Result<Placed, Refusal> {
        let is_study = game.head.is_study();
        // What has no result is a teacher's line rather than a game that was played.
        let is_chapter = is_study || game.head.outcome() == Outcome::Unknown;
        let placed = self.games.place(game, self.chapters.len(), self.replace, &mut self.paths)?;
        let name = placed.page.strip_prefix(&format!("games/{}/", self.slug));
        if let (Some(name), Some(chapters)) =
            (name.filter(|it| is_chapter && !it.contains('/')), self.chapters.last_mut())
        {
            chapters.note(name, is_study, self.replace || placed.change.is_some());
        }
        Ok(placed)
    }

    pub fn place(&mut self, content: Content) -> Result<Placed, Refusal> {
        let placed = match content {
            Content::Game(game) => self.place_game(*game)?,
            Content::Puzzle(puzzle) => self.lists.place(*puzzle, self.replace, &mut self.paths)?,
        };
        let is_game = matches!(placed.kind, PageKind::Game);
        let is_new = placed.change.as_ref().is_some_and(|change| !matches!(change.edit, Edit::Replace(_)));
        if is_new && (is_game || self.lists.is_menu()) {
            let section = if is_game { "games" } else { "puzzles" };
            self.grown.insert(format!("{section}/{}", self.slug));
        }
        Ok(placed)
    }

    /// Whether `disc.toml` may change even if no page does.
    pub fn orders_chapters(&self) -> bool {
        self.chapters.iter().any(Chapters::need_order)
    }

    /// `disc.toml` with the collection's title and the order of its chapters.
    pub fn settings(&self, before: Option<&str>) -> Result<String, String> {
        let titles: Vec<_> =
            self.grown.iter().filter_map(|menu| Some((menu.clone(), self.title.as_deref()?))).collect();
        let menu = format!("games/{}", self.slug);
        let mut files = self.chapters.iter().filter(|chapters| chapters.need_order());
        files.try_fold(with_titles(before, &titles)?, |text, chapters| with_order(&text, &menu, chapters, self.replace))
    }
}
