//! Proves a list's mates. A tactic's line has been proved legal in reading it.

use crate::disc::problem::{Problem, SourceFile};
use crate::disc::puzzles::{self, Puzzle, PuzzleSet};
use crate::disc::schema::{self, PageFile};
use engine::exercise::PUZZLE_NODES;
use engine::mate::{LONGEST_MATE, Prover};
use shakmaty::Position;

/// How much longer than its claim a false puzzle's mate is looked for.
const FURTHER: u8 = 2;

fn disproof(puzzle: &Puzzle, file: &SourceFile) -> Option<Problem> {
    let (claim, [at_position, at_claim]) = (puzzle.mate?, puzzle.spans.clone());
    if claim > LONGEST_MATE {
        return Some(
            file.problem(at_claim, format!("a mate may take at most {LONGEST_MATE} moves, and this says {claim}")),
        );
    }
    let mut prover = Prover::new(PUZZLE_NODES);
    // Finding all keys judges every first move, as the player must be able to.
    let cause = match prover.keys(&puzzle.position, claim) {
        Ok(keys) if keys.is_empty() => match prover.shortest(&puzzle.position, claim + FURTHER) {
            Ok(Some(mate)) => format!("there is no mate in {claim} here; did you mean `mate = {}`?", mate.moves),
            _ => format!(
                "there is no mate in {claim} here, with {} to move",
                puzzle.position.turn().fold_wb("White", "Black")
            ),
        },
        Ok(_) => return None,
        Err(_) => format!("this mate in {claim} is too deep to be judged while the viewer waits"),
    };
    Some(file.problem(at_position, cause))
}

/// `file` is the topmost one of the list.
pub fn check(set: &PuzzleSet, file: &SourceFile, problems: &mut Vec<Problem>) {
    // A long list has only been skimmed.
    if set.listings().iter().any(|listing| !listing.is_beneath && !listing.is_read())
        && let Some(PageFile::Puzzles(written)) = schema::page(file, problems)
    {
        let whole = puzzles::compile(&set.page, written, file, problems);
        return whole.iter().for_each(|whole| check(whole, file, problems));
    }
    let own = set.read_puzzles().filter(|(index, _)| !set.listings()[*index].is_beneath);
    problems.extend(own.filter_map(|(_, puzzle)| disproof(puzzle, file)));
}
