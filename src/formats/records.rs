//! What a file holds, read as it is asked for. Its contents decide its format, whatever its name.

use super::decode::Decoder;
use super::epd::{self, Problem};
use super::lichess::{self, Row};
use super::pgn::stream::GameStream;
use super::pgn::{self, Game, Letters};
use super::stream::{Found, TextStream};
use super::unpack::unpacked;
use std::io::Read;

pub enum Record {
    Game(Box<Game>),
    /// With its id.
    Problem(Problem, Option<String>),
    Row(Row),
}

enum Format {
    Pgn,
    Epd,
    Lichess,
}

fn format_of(start: &str) -> Format {
    let first = start.lines().find_map(|line| match line {
        _ if pgn::stream::is_telling(line) => Some(Format::Pgn),
        _ if lichess::is_telling(line) => Some(Format::Lichess),
        _ if epd::is_telling(line) => Some(Format::Epd),
        _ => None,
    });
    match first {
        // A typed puzzle has its moves below its position.
        Some(Format::Epd) if start.lines().any(pgn::stream::is_solution) => Format::Pgn,
        format => format.unwrap_or(Format::Pgn),
    }
}

pub fn read<'a>(source: impl Read + 'a, letters: Option<Letters>) -> Box<dyn Iterator<Item = Found<Record>> + 'a> {
    let mut text = match unpacked(source) {
        Ok(bytes) => TextStream::new(Decoder::new(bytes)),
        Err(error) => return Box::new(std::iter::once(Found::refused(1, error))),
    };
    text.fill();
    match format_of(text.unread()) {
        Format::Pgn => Box::new(GameStream::new(text, letters).map(|found| found.map(Record::Game))),
        Format::Epd => {
            Box::new(epd::problems(text).map(|found| found.map(|(problem, id)| Record::Problem(problem, id))))
        }
        Format::Lichess => Box::new(lichess::rows(text).map(|found| found.map(Record::Row))),
    }
}
