//! The opponent at the pawn game: pawns only, with double steps but no en passant.
//!
//! The first pawn to reach the far side wins, as does taking the last enemy pawn. A side with pawns but no move draws.

use super::deepening::bring_best_first;
use fastrand::Rng;
use shakmaty::{Bitboard, Board, Color, Square, attacks};

use super::dice::dice;
use crate::search::eval::{neighbour_files, ranks_ahead};

type Step = (Square, Square);

const WIN: i32 = 10_000;
/// More plies than any game has.
const MAX_DEPTH: i32 = 100;
const NODES: u32 = 80_000;
const PAWN: i32 = 100;
/// Being first in a race of passed pawns all but wins.
const RACE: i32 = 2_000;

/// The computer's move as from and to, or `None` if it has none.
///
/// `gentle` is the opponent of a child's first game, who should usually win by trying; otherwise it plays well.
pub fn choose_pawn_move(board: &Board, turn: Color, gentle: bool, seed: u64) -> Option<(Square, Square)> {
    let pawns = Pawns { ours: board.by_piece(turn.pawn()), theirs: board.by_piece((!turn).pawn()), turn };
    let mut rng = dice(seed, board.pawns().0);
    let mut steps = pawns.steps();
    steps.sort_by_cached_key(|_| rng.u32(..));
    if gentle {
        return steps.into_iter().max_by_key(|&step| gentle_appeal(pawns, step, &mut rng));
    }

    let mut nodes_left = NODES;
    let score = |step, depth, best: i32| Some(-search(pawns.after(step), depth, 1, -WIN, -best, &mut nodes_left)?);
    bring_best_first(&mut steps, MAX_DEPTH, -WIN, |best| best.abs() >= WIN - MAX_DEPTH, score);
    steps.first().copied()
}

/// Strolls forward with the hindmost pawns, offers captures, and takes back only now and then. It never refuses a win
/// in one, which a child would see through.
fn gentle_appeal(pawns: Pawns, (from, to): Step, rng: &mut Rng) -> i32 {
    let next = pawns.after((from, to));
    if next.is_lost() {
        return WIN;
    }
    if next.steps().is_empty() {
        return -WIN;
    }
    let is_capture = pawns.theirs.contains(to);
    let is_offered = next.ours.intersects(attacks::pawn_attacks(pawns.turn, to));
    let blocks = to.offset(forward(pawns.turn)).is_some_and(|ahead| next.ours.contains(ahead));
    let temptation = if is_capture && rng.u32(..3) == 0 { 80 } else { 0 };
    rng.i32(0..40) + 15 * steps_to_go(pawns.turn, to) + temptation + 25 * i32::from(is_offered) - 25 * i32::from(blocks)
}

fn search(pawns: Pawns, depth: i32, ply: i32, mut alpha: i32, beta: i32, nodes_left: &mut u32) -> Option<i32> {
    *nodes_left = nodes_left.checked_sub(1)?;
    if pawns.is_lost() {
        return Some(ply - WIN);
    }
    let mut steps = pawns.steps();
    if steps.is_empty() {
        return Some(0);
    }
    if depth <= 0 {
        alpha = alpha.max(pawns.evaluate());
        steps.retain(|&(_, to)| pawns.theirs.contains(to));
    }
    for step in steps {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-search(pawns.after(step), depth - 1, ply + 1, -beta, -alpha, nodes_left)?);
    }
    Some(alpha)
}

/// A position, seen from the side to move.
#[derive(Clone, Copy)]
struct Pawns {
    ours: Bitboard,
    theirs: Bitboard,
    turn: Color,
}

impl Pawns {
    /// Captures come first.
    fn steps(self) -> Vec<Step> {
        let empty = !(self.ours | self.theirs);
        let ahead = |square: Square| square.offset(forward(self.turn)).filter(|&to| empty.contains(to));
        let mut steps = Vec::with_capacity(16);
        for from in self.ours {
            steps.extend((attacks::pawn_attacks(self.turn, from) & self.theirs).into_iter().map(|to| (from, to)));
        }
        for from in self.ours {
            let single = ahead(from);
            let double = single.filter(|_| steps_to_go(self.turn, from) == 6).and_then(ahead);
            steps.extend(single.into_iter().chain(double).map(|to| (from, to)));
        }
        steps
    }

    fn after(self, (from, to): Step) -> Pawns {
        Pawns { ours: self.theirs.without(to), theirs: self.ours.without(from).with(to), turn: !self.turn }
    }

    fn is_lost(self) -> bool {
        self.ours.is_empty() || self.theirs.intersects(self.turn.backrank())
    }

    fn evaluate(self) -> i32 {
        let ours = fastest_passer(self.turn, self.ours, self.theirs);
        let theirs = fastest_passer(!self.turn, self.theirs, self.ours);
        let race = match (ours, theirs) {
            (Some(ours), theirs) if theirs.is_none_or(|theirs| ours <= theirs) => RACE - PAWN * ours,
            (_, Some(theirs)) => PAWN * theirs - RACE,
            _ => 0,
        };
        let worth = |color, pawns: Bitboard| pawns.into_iter().map(|pawn| PAWN - steps_to_go(color, pawn)).sum::<i32>();
        race + worth(self.turn, self.ours) - worth(!self.turn, self.theirs)
    }
}

/// The moves that the fastest pawn with no enemy in front of it needs.
fn fastest_passer(color: Color, pawns: Bitboard, enemies: Bitboard) -> Option<i32> {
    let is_passed =
        |&pawn: &Square| enemies.is_disjoint(neighbour_files(pawn.file()).with(pawn.file()) & ranks_ahead(color, pawn));
    pawns.into_iter().filter(is_passed).map(|pawn| steps_to_go(color, pawn).min(5)).min()
}

fn forward(color: Color) -> i32 {
    color.fold_wb(8, -8)
}

fn steps_to_go(color: Color, pawn: Square) -> i32 {
    7 - color.relative_rank(pawn.rank()).to_u32() as i32
}
