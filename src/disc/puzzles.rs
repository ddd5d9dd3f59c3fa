//! A list of mate puzzles. `check` proves them; opening the list does not.

use super::problem::{Problem, SourceFile};
use super::{attribute, message, schema};
use crate::chess::epd::read_fen;
use crate::text::Text;
use shakmaty::Chess;
use std::collections::HashSet;
use std::ops::Range;

#[derive(Debug)]
pub struct Puzzle {
    /// Saved progress names the puzzle by this, since its number may change.
    pub key: String,
    pub position: Chess,
    pub mate: u8,
    /// A named pattern has these two.
    pub name: Text,
    pub lesson: Text,
    pub span: Range<usize>,
}

#[derive(Debug)]
pub struct PuzzleSet {
    pub page: String,
    pub title: Text,
    /// Never empty.
    pub puzzles: Vec<Puzzle>,
}

impl PuzzleSet {
    pub fn page_of(&self, index: usize) -> String {
        format!("{}/{}", self.page, index + 1)
    }
}

pub fn compile(page: &str, written: schema::Puzzles, file: &SourceFile) -> Result<PuzzleSet, Vec<Problem>> {
    let (mut puzzles, mut problems, mut ids) = (Vec::new(), Vec::new(), HashSet::new());
    for schema::Puzzle { id, fen, mate, title, say } in written.puzzle {
        if !ids.insert(id.get_ref().clone()) {
            problems.push(file.problem(id.span(), format!("an earlier puzzle also has the id \"{id}\"")));
        }
        if *mate.get_ref() == 0 {
            problems.push(file.problem(mate.span(), "a mate takes at least one move"));
        }
        match read_fen(fen.get_ref()) {
            Err(error) => problems.push(file.problem(fen.span(), error.to_string())),
            Ok(position) => puzzles.push(Puzzle {
                key: format!("{page}/{id}"),
                position,
                mate: mate.into_inner(),
                name: Text { inline: title, ..attribute(page, &format!("{id}-name")) },
                lesson: Text { inline: say, ..attribute(page, id.get_ref()) },
                span: fen.span(),
            }),
        }
    }
    if ids.is_empty() {
        problems.push(file.problem(0..0, "the list needs at least one [[puzzle]]"));
    }
    let title = Text { id: message(page), inline: written.title };
    if problems.is_empty() { Ok(PuzzleSet { page: page.into(), title, puzzles }) } else { Err(problems) }
}
