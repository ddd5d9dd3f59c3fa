//! Takes a record for a game, a mate or a tactic.

use super::entry::{Content, Entry};
use super::selection::Selection;
use super::{of_game, of_problem, of_row};
use crate::formats::records::Record;

pub fn entry_of(record: Record, selection: &Selection) -> Entry {
    let entry = match record {
        Record::Game(game) => of_game::entry(game, selection.tactics),
        Record::Row(row) => of_row::entry(&row, selection),
        Record::Problem(problem, title) => of_problem::entry(problem, title),
    };
    let entry = entry.unwrap_or_else(Entry::Refused);
    match &entry {
        Entry::Taken { content: Content::Puzzle(puzzle), .. } => {
            selection.leaves_out(puzzle).map_or(entry, Entry::LeftOut)
        }
        _ => entry,
    }
}
