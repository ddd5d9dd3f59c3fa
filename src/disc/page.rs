//! The kinds of page.

use super::biography::Biography;
use super::page_id::PageId;
use super::puzzles::PuzzleSet;
use super::reel::Reel;
use super::schema::{GameKind, Personal};
use shakmaty::Chess;
use std::rc::Rc;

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

#[derive(Clone)]
pub enum Page {
    Menu(Rc<Menu>),
    Reel(Rc<Reel>),
    Puzzles(Rc<PuzzleSet>),
    /// One puzzle of a set, by its index.
    Puzzle(Rc<PuzzleSet>, usize),
    Biography(Rc<Biography>),
    /// With the curator's position to start from.
    Play(GameKind, Option<Box<Chess>>),
    Personal(Personal),
}
