//! Proves a list's mates. A tactic's line has been proved legal in reading it.

use crate::disc::problem::{Problem, SourceFile};
use crate::disc::puzzles::{self, PuzzleSet};
use crate::disc::schema::{self, PageFile};

/// `file` is the topmost one of the list.
pub fn check(set: &PuzzleSet, file: &SourceFile, problems: &mut Vec<Problem>) {
    // A long list has only been skimmed.
    if set.listings().iter().any(|listing| !listing.is_beneath && !listing.is_read())
        && let Some((PageFile::Puzzles(written), _)) = schema::page(file, problems)
    {
        let whole = puzzles::compile(&set.page, written, file, problems);
        return whole.iter().for_each(|whole| check(whole, file, problems));
    }
    let own = set.read_puzzles().filter(|(index, _)| !set.listings()[*index].is_beneath);
    problems.extend(own.filter_map(|(_, puzzle)| puzzle.disproof(file)));
}
