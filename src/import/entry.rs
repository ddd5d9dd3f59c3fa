//! What one game, position or row of a file is taken for.

use super::puzzle::Puzzle;
use crate::formats::pgn::Game;
use engine::rules::position::AnyPosition;
use shakmaty::Chess;

pub enum Entry {
    Taken {
        content: Content,
        recorded: Recorded,
        /// What is wrong with it, though it comes in.
        warning: Option<String>,
    },
    Refused(String),
    LeftOut(Filter),
}

pub enum Content {
    Game(Box<Game>),
    Puzzle(Box<Puzzle>),
}

#[derive(Clone, Copy)]
pub enum Filter {
    Rating,
    Theme,
}

/// The main line as the file gives it.
pub struct Recorded {
    pub plies: usize,
    pub end: AnyPosition,
}

impl Recorded {
    pub fn of(plies: usize, end: Chess) -> Recorded {
        Recorded { plies, end: AnyPosition::Chess(end) }
    }
}

impl Entry {
    pub fn puzzle(puzzle: Puzzle, recorded: Recorded) -> Entry {
        Entry::Taken { content: Content::Puzzle(Box::new(puzzle)), recorded, warning: None }
    }
}
