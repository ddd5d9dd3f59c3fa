//! Takes a record for a game, a mate or a tactic.

use super::entry::{Content, Entry, Recorded};
use super::puzzle::{Goal, Puzzle};
use super::selection::Selection;
use super::{of_game, of_row};
use crate::formats::epd::Problem;
use crate::formats::records::Record;

pub fn entry_of(record: Record, selection: &Selection) -> Entry {
    let entry = match record {
        Record::Game(game) => of_game::entry(game, selection.tactics),
        Record::Row(row) => of_row::entry(&row, selection),
        Record::Problem(Problem { position, mate }, title) => {
            let recorded = Recorded::of(0, position.clone());
            Ok(Entry::puzzle(Puzzle { title, ..Puzzle::new(position, Goal::Mate(mate.map(u32::from))) }, recorded))
        }
    };
    let entry = entry.unwrap_or_else(Entry::Refused);
    match &entry {
        Entry::Taken { content: Content::Puzzle(puzzle), .. } => {
            selection.leaves_out(puzzle).map_or(entry, Entry::LeftOut)
        }
        _ => entry,
    }
}
