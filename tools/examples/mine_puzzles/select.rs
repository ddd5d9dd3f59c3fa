//! Fills the levels from the proved puzzles: by quota, the rarest kind first and the best of each kind first.

use anyhow::{Result, ensure};
use shakki_tools::board::king;
use shakki_tools::looks::are_twins;
use shakmaty::{Board, Color, Position, Role, Square};

use crate::puzzle::{Idea, Puzzle};

/// How many mates in 1, 2, 3 and 4 are chosen. The last two make up Hard.
const SIZES: [usize; 4] = [108, 108, 72, 36];
/// How many puzzles of one length may end with the same piece and king on the same squares.
const SAME_ENDINGS: usize = 2;
/// How many longer puzzles may have the same kinds of piece moving in the same order.
const SAME_PLOTS: usize = 3;

#[derive(Clone, Copy)]
enum Kind {
    With(Idea),
    MatedBy(Role),
    /// At most 14 men.
    Ending,
    /// At least 26 men.
    FullBoard,
    Any,
}

/// The least of each kind among the mates in 1, 2, 3 and 4, as far as the games provide.
const QUOTAS: [(Kind, [usize; 4]); 16] = [
    (Kind::With(Idea::Castling), [0, 2, 2, 0]),
    (Kind::With(Idea::EnPassant), [2, 2, 2, 0]),
    (Kind::With(Idea::UnderPromotion), [2, 2, 2, 1]),
    (Kind::With(Idea::DoubleCheck), [7, 8, 6, 3]),
    (Kind::With(Idea::DiscoveredCheck), [8, 9, 7, 4]),
    (Kind::With(Idea::Promotion), [7, 7, 5, 3]),
    (Kind::With(Idea::QuietKey), [0, 16, 11, 0]),
    (Kind::MatedBy(Role::Pawn), [12, 8, 5, 2]),
    (Kind::MatedBy(Role::Knight), [18, 15, 9, 4]),
    (Kind::MatedBy(Role::Bishop), [18, 14, 8, 3]),
    (Kind::With(Idea::Sacrifice), [0, 36, 30, 18]),
    (Kind::Ending, [12, 10, 6, 2]),
    (Kind::FullBoard, [14, 14, 9, 4]),
    (Kind::MatedBy(Role::Rook), [25, 27, 18, 8]),
    (Kind::MatedBy(Role::Queen), [34, 36, 24, 12]),
    (Kind::Any, SIZES),
];

impl Kind {
    fn fits(self, puzzle: &Puzzle) -> bool {
        match self {
            Kind::With(idea) => puzzle.ideas.contains(&idea),
            Kind::MatedBy(role) => puzzle.mater == role,
            Kind::Ending => puzzle.position.board().occupied().count() <= 14,
            Kind::FullBoard => puzzle.position.board().occupied().count() >= 26,
            Kind::Any => true,
        }
    }
}

/// The chosen puzzles, from plain to tricky. None is a twin of another, or of a `named` position.
pub fn select<'a>(pool: &'a [Puzzle], named: &[Board]) -> Result<Vec<&'a Puzzle>> {
    let mut best_first: Vec<_> = pool.iter().collect();
    best_first.sort_by_key(|puzzle| -puzzle.merit);
    let mut chosen: Vec<&Puzzle> = Vec::new();
    for (kind, quotas) in QUOTAS {
        for moves in (1..=4).rev() {
            let index = usize::from(moves - 1);
            for &puzzle in best_first.iter().filter(|puzzle| puzzle.moves == moves && kind.fits(puzzle)) {
                let peers = || chosen.iter().filter(|other| other.moves == moves);
                if peers().count() == SIZES[index] || peers().filter(|p| kind.fits(p)).count() >= quotas[index] {
                    break;
                }
                if is_fresh(puzzle, &chosen, named) {
                    chosen.push(puzzle);
                }
            }
        }
    }
    let wanted: usize = SIZES.iter().sum();
    ensure!(chosen.len() == wanted, "the games gave only {} of {wanted} puzzles: play more games", chosen.len());
    chosen.sort_by_key(|puzzle| (puzzle.trickiness, puzzle.game));
    Ok(chosen)
}

fn is_fresh(puzzle: &Puzzle, chosen: &[&Puzzle], named: &[Board]) -> bool {
    let same_ending = |other: &&&Puzzle| other.moves == puzzle.moves && ending(other) == ending(puzzle);
    let same_plot = |other: &&&Puzzle| puzzle.moves > 1 && plot(other).eq(plot(puzzle));
    let mut boards = chosen.iter().map(|other| other.position.board()).chain(named);
    chosen.iter().all(|other| other.game != puzzle.game && !same_solution(puzzle, other))
        && chosen.iter().filter(same_ending).count() < SAME_ENDINGS
        && chosen.iter().filter(same_plot).count() < SAME_PLOTS
        && !boards.any(|board| are_twins(board, puzzle.position.board()))
}

fn plot(puzzle: &Puzzle) -> impl Iterator<Item = Role> {
    puzzle.line.iter().map(|played| played.role())
}

/// The mating piece, its square and the mated king's.
fn ending(puzzle: &Puzzle) -> (Role, Square, Square) {
    (puzzle.mater, puzzle.line[puzzle.line.len() - 1].to(), king(puzzle.mate.board(), Color::Black))
}

/// Whether the same white pieces go to the same squares, to the same end. A mate in 1 must also start alike.
fn same_solution(one: &Puzzle, other: &Puzzle) -> bool {
    let steps = |puzzle: &Puzzle| puzzle.line.iter().step_by(2).map(|m| (m.role(), m.to())).collect::<Vec<_>>();
    let starts_alike = one.moves > 1 || one.line[0].from() == other.line[0].from();
    starts_alike && ending(one) == ending(other) && steps(one) == steps(other)
}
