//! Mating within the limit. The prover judges each move, so every way to mate in time is right.

use super::judge::{Brief, Judge, Outcome, Plan, Reason, Refutation, Turn};
use crate::mate::{Defence, OutOfBudget, Prover};
use crate::mistake::Mistake;
use crate::opponent;
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, mate_in_one, played};
use shakmaty::{Chess, Move};

/// Enough for every move of every built-in puzzle many times over; `check` proves that it is enough.
pub const PUZZLE_NODES: u64 = 30_000_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mating;

fn moves_left(turn: Turn) -> u8 {
    turn.moves_left.map_or(1, |left| left.clamp(1, u8::MAX.into()) as u8)
}

/// Of equally long defences, accepting a sacrifice shows its point best.
fn most_telling(longest: Vec<Move>) -> Option<Move> {
    longest.into_iter().rev().max_by_key(|m| m.capture())
}

fn refuted(after: &Chess, reply: Option<Move>, within: u8) -> Outcome {
    let reason = Reason::NoMate(Mistake::of(after, reply, within));
    Outcome::Failed(Refutation { line: reply.into_iter().collect(), reason })
}

/// Best play from here to the mate.
fn main_line(prover: &mut Prover, mut position: Chess, mut within: u8) -> Result<Vec<Move>, OutOfBudget> {
    let mut line = Vec::new();
    while let Some(mate) = prover.shortest(&position, within)? {
        line.push(mate.key);
        position = played(&position, mate.key);
        let Defence::Lost { longest, moves } = prover.defence(&position, mate.moves - 1)? else { break };
        let Some(reply) = most_telling(longest) else { break };
        line.push(reply);
        position = played(&position, reply);
        within = moves;
    }
    Ok(line)
}

impl Judge for Mating {
    fn brief(&self, _: &History) -> Brief {
        Brief { word: "mate", has_idea: true, ..Brief::default() }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let AnyPosition::Chess(after) = turn.history.now().after(m) else { return Outcome::Unknown };
        let (mut prover, within) = (Prover::until(PUZZLE_NODES, turn.stop), moves_left(turn) - 1);
        match prover.defence(&after, within) {
            Err(OutOfBudget) => Outcome::Unknown,
            Ok(Defence::Mated) => Outcome::DONE,
            Ok(Defence::Stalemated) => refuted(&after, None, within),
            Ok(Defence::Lost { longest, .. }) => Outcome::Continue { reply: most_telling(longest) },
            // Any defence proves the move wrong, but the one that a good player would choose teaches more.
            Ok(Defence::Holds(proof)) => {
                let natural = mate_in_one(&after)
                    .or_else(|| opponent::hint(&after, &[]))
                    .filter(|&reply| within == 0 || prover.shortest(&played(&after, reply), within) == Ok(None));
                refuted(&after, Some(natural.unwrap_or(proof)), within)
            }
        }
    }

    fn plan(&self, turn: Turn) -> Plan {
        let AnyPosition::Chess(position) = turn.history.now() else { return Plan::Impossible };
        let line = main_line(&mut Prover::until(PUZZLE_NODES, turn.stop), position.clone(), moves_left(turn));
        line.map_or(Plan::Unknown, |line| Plan::along(&line))
    }
}
