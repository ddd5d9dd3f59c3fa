//! Puzzles from EPD, or from FENs one to a line.

use super::lines::{Stream, too_long};
use super::{Content, Entry, Puzzle, Recorded, Unreadable, claim};
use crate::formats::epd::{Line, Problem, read_line};

/// The ranks of a board, even with a few missing.
pub fn has_board(line: &str) -> bool {
    let is_board = |word: &str| word.matches('/').count() >= 5 && !word.contains(['.', ':', '_']);
    line.split([' ', '\t', ',', ';']).any(is_board)
}

pub fn is_telling(line: &str) -> bool {
    has_board(line) && !line.contains('{')
}

pub fn entry(Line { number, id, problem, .. }: Line) -> Entry {
    let content = match problem {
        Err(error) => Content::Refused(error.to_string()),
        Ok(Problem { position, mate }) => {
            let recorded = Recorded::of(0, position.clone());
            Content::Puzzle(Puzzle { position, stated: mate.map(u32::from), title: id, say: None }, recorded)
        }
    };
    Entry { line: number, content }
}

pub fn entries(text: Stream) -> impl Iterator<Item = Result<Entry, Unreadable>> {
    let mut in_titles = true;
    text.lines().filter_map(move |line| {
        let read = |(number, line): (usize, Option<String>)| {
            let Some(line) = line else { return Some(Entry { line: number, content: Content::Refused(too_long()) }) };
            let is_position = has_board(&line);
            in_titles &= !is_position;
            let is_title = in_titles || !line.contains(char::is_alphanumeric) || claim::length(&line).is_some();
            // A list may number or label its positions.
            let label = line.split_once(' ').filter(|(word, _)| {
                is_position
                    && word.ends_with([':', '.', ')'])
                    && word.starts_with(char::is_alphanumeric)
                    && !word.contains('/')
            });
            read_line(label.map_or(&line, |(_, position)| position), number)
                .filter(|_| is_position || !is_title)
                .map(entry)
        };
        line.map(read).transpose()
    })
}
