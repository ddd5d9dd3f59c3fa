//! A list of mate puzzles. `check` proves them; opening the list does not.

use super::page_id::PageId;
use super::problem::{Problem, SourceFile};
use super::schema;
use crate::formats::fen::read_fen;
use crate::text::Text;
use shakmaty::{Chess, Position};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Debug, Clone)]
pub struct Puzzle {
    /// Saved progress names the puzzle by this, since its number may change.
    pub key: String,
    pub position: Chess,
    pub mate: u8,
    /// A named pattern has these two.
    pub name: Text,
    pub lesson: Text,
    /// Where it is written in the topmost file of its list; None if it comes from the list beneath.
    pub span: Option<Range<usize>>,
}

#[derive(Debug, Clone)]
pub struct PuzzleSet {
    pub page: PageId,
    pub title: Text,
    /// Never empty.
    pub puzzles: Vec<Puzzle>,
}

impl PuzzleSet {
    pub fn page_of(&self, index: usize) -> PageId {
        self.page.child(index + 1)
    }

    /// These puzzles ahead of those `beneath`. One with the same id takes its namesake's place.
    pub fn over(&self, beneath: &PuzzleSet) -> PuzzleSet {
        let kept = beneath.puzzles.iter().map(|puzzle| Puzzle { span: None, ..puzzle.clone() });
        let (mut ahead, mut kept): (Vec<Puzzle>, Vec<Puzzle>) = (Vec::new(), kept.collect());
        for puzzle in self.puzzles.iter().cloned() {
            match kept.iter_mut().find(|kept| kept.key == puzzle.key) {
                Some(namesake) => *namesake = puzzle,
                None => ahead.push(puzzle),
            }
        }
        ahead.append(&mut kept);
        PuzzleSet { page: self.page.clone(), title: self.title.clone(), puzzles: ahead }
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
    let (mut puzzles, mut ids) = (Vec::new(), HashSet::new());
    for schema::Puzzle { id, fen, mate, title, say } in written.puzzle.into_iter().flatten() {
        let known = problems.len();
        // The pieces name a puzzle that has no id, so that its mark outlasts a change of order.
        let pieces = || fen.get_ref().split(' ').next().unwrap_or_default().replace('/', "-");
        let (span, id) = id.map_or_else(|| (fen.span(), format!("p{}", pieces())), |id| (id.span(), id.into_inner()));
        if !ids.insert(id.clone()) {
            let same =
                if span == fen.span() { "these pieces: give each an id".into() } else { format!("the id `{id}`") };
            problems.push(file.problem(span, format!("an earlier puzzle also has {same}")));
        }
        if *mate.get_ref() == 0 {
            problems.push(file.problem(mate.span(), "a mate takes at least one move"));
        }
        match read_fen(fen.get_ref()) {
            Err(error) => problems.push(file.problem(fen.span(), error.to_string())),
            Ok(position) if position.legal_moves().is_empty() => {
                problems.push(file.problem(fen.span(), "the game is already over: the side to move has no move"));
            }
            Ok(_) if problems.len() > known => {}
            Ok(position) => puzzles.push(Puzzle {
                key: format!("{page}/{id}"),
                position,
                mate: mate.into_inner(),
                name: Text { inline: title, ..page.attribute(&format!("{id}-name")) },
                lesson: Text { inline: say, ..page.attribute(&id) },
                span: Some(fen.span()),
            }),
        }
    }
    let title = page.title(written.title);
    (!puzzles.is_empty()).then(|| PuzzleSet { page: page.clone(), title, puzzles })
}
