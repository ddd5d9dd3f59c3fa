//! The disc: a folder is a menu, a file is a page, and a page compiles when it is opened.

mod biography;
pub mod check;
mod cues;
pub mod files;
mod lesson;
mod menu;
pub mod pgn;
mod problem;
mod puzzles;
pub mod reel;
mod schema;
pub mod shot;

pub use biography::{Biography, Dated, Happening, Match, When};
pub use menu::{MAIN, Menu, parent};
pub use pgn::{reel_of_history, write_game};
pub use problem::{Problem, SourceFile};
pub use puzzles::{Puzzle, PuzzleSet};
pub use schema::GameKind;

use crate::text::{Library, Source, Text};
use files::Files;
use reel::{Card, Reel};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

/// Compiled pages that are kept; a whole menu's worth, and little memory.
const KEPT_PAGES: usize = 48;

#[derive(Clone)]
pub enum Page {
    Menu(Rc<Menu>),
    Reel(Rc<Reel>),
    Puzzles(Rc<PuzzleSet>),
    /// One puzzle of a set, by its index.
    Puzzle(Rc<PuzzleSet>, usize),
    Biography(Rc<Biography>),
    Play(GameKind),
}

pub struct Disc {
    pub library: Library,
    /// What was wrong in `disc.toml` and the Fluent files.
    pub problems: Vec<Problem>,
    files: Box<dyn Files>,
    menus: BTreeMap<String, Rc<Menu>>,
    /// The file of each page that is no menu.
    paths: BTreeMap<String, String>,
    compiled: RefCell<HashMap<String, Page>>,
}

/// The id of the message that holds a page's words.
pub fn message(page: &str) -> String {
    page.replace('/', "-")
}

/// One of a page's texts: a step, a move or its `note`.
pub fn attribute(page: &str, name: &str) -> Text {
    Text::id(format!("{}.{name}", message(page)))
}

/// The games of a PGN file that is on no disc.
pub fn loose_games(name: String, text: String, library: &Library) -> Result<Vec<Rc<Reel>>, Problem> {
    Ok(vec![Rc::new(pgn::compile("dropped", &SourceFile { name, text }, library)?)])
}

impl Disc {
    pub fn load(files: Box<dyn Files>) -> Disc {
        let mut problems = Vec::new();
        let settings = SourceFile::read(&*files, "disc.toml").and_then(|file| schema::disc(&file));
        let settings = settings.unwrap_or_else(|problem| {
            problems.push(problem);
            schema::DiscFile::default()
        });
        let (mut sources, mut paths) = (Vec::new(), BTreeMap::new());
        for path in files.list() {
            match (path.strip_prefix("locales/").and_then(|rest| rest.split_once('/')), path.rsplit_once('.')) {
                (Some((code, _)), Some((_, "ftl"))) => match SourceFile::read(&*files, &path) {
                    Ok(file) => sources.push(Source { code: code.into(), file: path.clone(), text: file.text }),
                    Err(problem) => problems.push(problem),
                },
                (None, Some((page, "toml" | "pgn"))) if page != "disc" => _ = paths.insert(page.into(), path.clone()),
                _ => {}
            }
        }
        let (library, faults) = Library::new(&settings.language, sources);
        for fault in faults {
            let file = SourceFile::read(&*files, &fault.file);
            problems.push(file.map_or_else(|problem| problem, |file| file.problem(fault.span, fault.cause)));
        }
        let menus = menu::menus(&settings, paths.keys(), &files.name("disc.toml"), &mut problems);
        Disc { library, problems, files, menus, paths, compiled: RefCell::default() }
    }

    /// Every menu and file, but not the single puzzles.
    pub fn pages(&self) -> Vec<&str> {
        let mut pages: Vec<&str> = self.menus.keys().chain(self.paths.keys()).map(String::as_str).collect();
        pages.sort_unstable();
        pages
    }

    pub fn menu(&self, page: &str) -> Option<&Rc<Menu>> {
        self.menus.get(page)
    }

    /// None for a page that is missing or broken; `check` tells why.
    pub fn open(&self, page: &str) -> Option<Page> {
        if let Some(menu) = self.menus.get(page) {
            return Some(Page::Menu(Rc::clone(menu)));
        }
        if !self.paths.contains_key(page) {
            let (set, number) = page.rsplit_once('/')?;
            let Page::Puzzles(set) = self.open(set)? else { return None };
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            return (index < set.puzzles.len() && set.page_of(index) == page).then_some(Page::Puzzle(set, index));
        }
        if let Some(compiled) = self.compiled.borrow().get(page) {
            return Some(compiled.clone());
        }
        let opened = self.compile(page).inspect_err(|problems| problems.iter().for_each(|p| log::warn!("{p}"))).ok()?;
        let mut compiled = self.compiled.borrow_mut();
        if compiled.len() >= KEPT_PAGES {
            compiled.clear();
        }
        compiled.insert(page.into(), opened.clone());
        Some(opened)
    }

    pub fn reel(&self, page: &str) -> Option<Rc<Reel>> {
        match self.open(page)? {
            Page::Reel(reel) => Some(reel),
            _ => None,
        }
    }

    /// A game's tags, without compiling its moves.
    pub fn card(&self, page: &str) -> Option<Card> {
        let path = self.paths.get(page).filter(|path| path.ends_with(".pgn"))?;
        pgn::card(&SourceFile::read(&*self.files, path).ok()?)
    }

    /// The pages under a menu that are no menus, in the order that they are shown.
    pub fn leaves(&self, page: &str) -> Vec<String> {
        match self.menus.get(page) {
            Some(menu) => menu.children.iter().flat_map(|child| self.leaves(child)).collect(),
            None => vec![page.into()],
        }
    }

    /// The games in which one of these PGN names plays.
    pub fn games_of(&self, names: &[String]) -> Vec<String> {
        let plays = |card: Card| names.contains(&card.players.white) || names.contains(&card.players.black);
        self.paths.keys().filter(|page| self.card(page).is_some_and(plays)).cloned().collect()
    }

    /// The file or folder that a page comes from, as a message should name it.
    pub fn file_name(&self, page: &str) -> String {
        let path = std::iter::successors(Some(page), |page| parent(page)).find_map(|page| self.paths.get(page));
        self.files.name(path.map_or(page, String::as_str))
    }

    fn source(&self, page: &str) -> Result<SourceFile, Problem> {
        SourceFile::read(&*self.files, self.paths.get(page).map_or(page, String::as_str))
    }

    fn compile(&self, page: &str) -> Result<Page, Vec<Problem>> {
        let file = self.source(page)?;
        if file.name.ends_with(".pgn") {
            return Ok(Page::Reel(Rc::new(pgn::compile(page, &file, &self.library)?)));
        }
        Ok(match schema::page(&file)? {
            schema::PageFile::Lesson(it) => Page::Reel(Rc::new(lesson::compile(page, it, &file, &self.library)?)),
            schema::PageFile::Puzzles(it) => Page::Puzzles(Rc::new(puzzles::compile(page, it, &file)?)),
            schema::PageFile::Player(it) => Page::Biography(Rc::new(biography::compile(page, *it, &file)?)),
            schema::PageFile::Play(kind) => Page::Play(kind),
        })
    }
}
