//! A list of puzzles.

use super::puzzle::{Puzzle, id_of};
use crate::disc::page_id::PageId;
use crate::disc::problem::{Problem, SourceFile};
use crate::disc::reader::Reader;
use crate::disc::schema;
use crate::text::Text;
use engine::motif::Theme;
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

/// A list of no more puzzles than this is proved when it is read, and a longer one puzzle by puzzle.
const SHORT_LIST: usize = 200;

/// What is known of a puzzle without reading it.
#[derive(Clone)]
pub struct Listing {
    pub key: String,
    pub rating: u16,
    pub theme: Theme,
    /// It comes from the built-in list that a curator's is laid over.
    pub is_beneath: bool,
    pub(super) source: Source,
}

#[derive(Clone)]
pub(super) enum Source {
    Read(Rc<Puzzle>),
    /// Its table in a long list.
    Unread(Rc<SourceFile>, Range<usize>),
}

#[derive(Clone)]
pub struct PuzzleSet {
    pub page: PageId,
    pub title: Text,
    /// Never empty.
    listings: Vec<Listing>,
    /// Its one puzzle is the page itself.
    is_single: bool,
    /// By key.
    places: OnceCell<HashMap<String, usize>>,
}

impl Listing {
    fn of(puzzle: Rc<Puzzle>) -> Listing {
        let (key, rating, theme) = (puzzle.key.clone(), puzzle.likely_rating(), puzzle.theme());
        Listing { key, rating, theme, is_beneath: false, source: Source::Read(puzzle) }
    }

    pub fn is_read(&self) -> bool {
        matches!(self.source, Source::Read(_))
    }
}

impl PuzzleSet {
    pub(super) fn new(page: &PageId, title: Text, listings: Vec<Listing>) -> Option<PuzzleSet> {
        (!listings.is_empty()).then(|| PuzzleSet {
            page: page.clone(),
            title,
            listings,
            is_single: false,
            places: OnceCell::new(),
        })
    }

    pub fn of_one(page: &PageId, title: Text, puzzle: Rc<Puzzle>) -> PuzzleSet {
        let listings = vec![Listing::of(puzzle)];
        PuzzleSet { page: page.clone(), title, listings, is_single: true, places: OnceCell::new() }
    }

    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub fn len(&self) -> usize {
        self.listings.len()
    }

    pub fn page_of(&self, index: usize) -> PageId {
        if self.is_single { self.page.clone() } else { self.page.child(index + 1) }
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        key.strip_prefix(self.page.as_str())?.strip_prefix('/')?;
        let places = || self.listings.iter().map(|listing| listing.key.clone()).zip(0..).collect();
        self.places.get_or_init(places).get(key).copied()
    }

    /// None past the end, and for a puzzle of a long list that turns out to be broken.
    pub fn puzzle(&self, index: usize) -> Option<Rc<Puzzle>> {
        match &self.listings.get(index)?.source {
            Source::Read(puzzle) => Some(Rc::clone(puzzle)),
            Source::Unread(file, span) => {
                let table = SourceFile { name: file.name.clone(), text: file.text[span.clone()].into() };
                let written = Reader::new(&table, &mut Vec::new()).take_list("puzzle").pop()??;
                Puzzle::compile(&self.page, written, &table).ok().map(Rc::new)
            }
        }
    }

    /// The same, but None too for one that has no such mate as it claims.
    pub fn sound_puzzle(&self, index: usize) -> Option<Rc<Puzzle>> {
        let puzzle = self.puzzle(index)?;
        if puzzle.is_false() {
            log::warn!("{}: the puzzle has no such mate as it claims, and is passed over", self.page_of(index));
            return None;
        }
        Some(puzzle)
    }

    /// None if no puzzle is left.
    pub fn without_false_mates(mut self, file: &SourceFile, problems: &mut Vec<Problem>) -> Option<PuzzleSet> {
        if self.len() <= SHORT_LIST {
            self.listings.retain(|listing| match &listing.source {
                Source::Read(puzzle) if puzzle.is_false() => {
                    problems.extend(puzzle.disproof(file));
                    false
                }
                _ => true,
            });
        }
        PuzzleSet::new(&self.page, self.title, self.listings)
    }

    /// Those that were read with the list, with their places.
    pub fn read_puzzles(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.listings.iter().enumerate().filter_map(|(index, listing)| match &listing.source {
            Source::Read(puzzle) => Some((index, &**puzzle)),
            Source::Unread(..) => None,
        })
    }

    /// None if no puzzle is left.
    pub fn without(&self, is_hidden: impl Fn(&PageId) -> bool) -> Option<PuzzleSet> {
        let shown = self.listings.iter().enumerate().filter(|(index, _)| !is_hidden(&self.page_of(*index)));
        PuzzleSet::new(&self.page, self.title.clone(), shown.map(|(_, listing)| listing.clone()).collect())
    }

    /// A curator's puzzles ahead of these built-in ones. One with the same id takes its namesake's place.
    pub fn under(&self, own: Option<&PuzzleSet>) -> PuzzleSet {
        let mut kept: Vec<Listing> =
            self.listings.iter().map(|it| Listing { is_beneath: true, ..it.clone() }).collect();
        let mut listings = Vec::new();
        for listing in own.into_iter().flat_map(|own| &own.listings).cloned() {
            match self.find(&listing.key) {
                Some(namesake) => kept[namesake] = listing,
                None => listings.push(listing),
            }
        }
        listings.append(&mut kept);
        PuzzleSet {
            page: self.page.clone(),
            title: own.unwrap_or(self).title.clone(),
            listings,
            is_single: false,
            places: OnceCell::new(),
        }
    }
}

/// A broken puzzle is left out, and the others play. None if no puzzle is left.
pub fn compile(
    page: &PageId,
    written: schema::Puzzles,
    file: &SourceFile,
    problems: &mut Vec<Problem>,
) -> Option<PuzzleSet> {
    if written.puzzle.is_empty() {
        problems.push(file.problem(0..0, "the list needs at least one [[puzzle]]"));
    }
    let (mut listings, mut ids) = (Vec::new(), HashSet::new());
    for written in written.puzzle.into_iter().flatten() {
        let is_first = ids.insert(id_of(&written));
        if !is_first {
            problems.push(match &written.id {
                Some(id) => file.problem(id.span(), format!("an earlier puzzle also has the id `{id}`")),
                None => file.problem(written.fen.span(), "an earlier puzzle also has these pieces: give each an id"),
            });
        }
        match Puzzle::compile(page, written, file) {
            Err(problem) => problems.push(problem),
            Ok(_) if !is_first => {}
            Ok(puzzle) => listings.push(Listing::of(Rc::new(puzzle))),
        }
    }
    PuzzleSet::new(page, page.title(written.title), listings)
}
