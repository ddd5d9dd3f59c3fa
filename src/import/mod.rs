//! Games and puzzles, as people save them, into the files of a disc.

mod claim;
mod collection;
mod epd;
#[cfg(test)]
mod fuzz;
mod lichess;
mod lines;
mod pgn;
mod puzzle;
mod settings;
mod unpack;

pub use collection::{Addition, Collection, Placed, Refusal};
pub use epd::entry as entry_of_epd;
pub use puzzle::{LONGEST_TITLE, Puzzle, appended};
pub use settings::with_titles;

use crate::formats::decode::Decoder;
use crate::formats::pgn::{Game, Letters};
use engine::rules::position::AnyPosition;
use shakmaty::Chess;
use std::io::{self, Read};
use std::ops::RangeInclusive;

#[derive(Default)]
pub struct Options {
    pub letters: Option<Letters>,
    /// Of Lichess puzzles.
    pub rating: Option<RangeInclusive<u32>>,
}

/// One game, position or row of a file.
pub struct Entry {
    /// Counts from 1. For a refusal, the line of the fault.
    pub line: usize,
    pub content: Content,
}

pub enum Content {
    Game(Box<Game>, Recorded),
    Puzzle(Puzzle, Recorded),
    Refused(String),
    /// A Lichess puzzle of another kind, as most of them are.
    NoMate,
    OutsideRating,
}

/// The main line as the file gives it.
pub struct Recorded {
    pub plies: usize,
    pub end: AnyPosition,
}

impl Recorded {
    fn of(plies: usize, end: Chess) -> Recorded {
        Recorded { plies, end: AnyPosition::Chess(end) }
    }
}

/// A file that cannot be read on from this line.
pub struct Unreadable {
    pub line: usize,
    pub error: io::Error,
}

pub type Entries<'a> = Box<dyn Iterator<Item = Result<Entry, Unreadable>> + 'a>;

/// The entries of a file, read as they are asked for. What it holds decides its format, whatever its name.
pub fn read<'a>(source: impl Read + 'a, options: &'a Options) -> io::Result<Entries<'a>> {
    let mut text = lines::Stream::new(Decoder::new(unpack::unpacked(source)?));
    text.fill();
    let decisive = text.unread().lines().find_map(|line| match line {
        _ if pgn::is_telling(line) => Some(Format::Pgn),
        _ if lichess::is_telling(line) => Some(Format::Lichess),
        _ if epd::is_telling(line) => Some(Format::Epd),
        _ => None,
    });
    // A typed puzzle has its moves below its position.
    let has_moves = || text.unread().lines().any(pgn::is_solution);
    let is_pgn = |format: &Format| matches!(format, Format::Epd) && has_moves();
    Ok(match decisive.filter(|format| !is_pgn(format)).unwrap_or(Format::Pgn) {
        Format::Pgn => Box::new(pgn::Games::new(text, options.letters)),
        Format::Epd => Box::new(epd::entries(text)),
        Format::Lichess => Box::new(lichess::entries(text, options.rating.clone())),
    })
}

enum Format {
    Pgn,
    Epd,
    Lichess,
}
