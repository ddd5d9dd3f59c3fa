//! The mate prover. Either colour may attack; repetition and the fifty-move rule are ignored.
//!
//! Every answer is exact: a move is left out only where it provably cannot work. The search is limited by nodes and
//! never by time, so the same calls give the same answers on any machine.

mod board;
mod budget;
mod flight;
mod last_move;
mod moves;
mod order;
mod search;
mod table;
mod targets;
#[cfg(test)]
mod tests;

use shakmaty::{Chess, Move, Position};

use self::board::{Board, Step};
pub use self::budget::OutOfBudget;
use self::search::Search;
use crate::stop::Stop;

/// The most moves that a puzzle may give for a mate.
pub const LONGEST_MATE: u8 = 20;

/// A forced mate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mate {
    /// The attacker's moves, the mating one included.
    pub moves: u8,
    /// A first move that forces it.
    pub key: Move,
}

/// How the defender stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Defence {
    Mated,
    Stalemated,
    /// Every reply loses in time; `longest` are all that hold out longest, after which the attacker needs `moves` more.
    Lost {
        longest: Vec<Move>,
        moves: u8,
    },
    /// After this reply there is no mate within the limit.
    Holds(Move),
}

/// Proves mates exactly, or says that it could not. What it learns is kept between calls.
pub struct Prover {
    budget: u64,
    search: Search,
}

impl Prover {
    /// A prover that may visit `budget` nodes in each call.
    pub fn new(budget: u64) -> Prover {
        Prover::until(budget, &Stop::default())
    }

    /// One that also gives up when it is told to stop.
    pub fn until(budget: u64, stop: &Stop) -> Prover {
        Prover { budget, search: Search::new(stop.clone()) }
    }

    /// The shortest mate in at most `max` moves by the side to move.
    pub fn shortest(&mut self, position: &Chess, max: u8) -> Result<Option<Mate>, OutOfBudget> {
        self.search.allow(self.budget);
        let found = self.search.shortest(&Board::new(position), max)?;
        Ok(found.map(|(moves, step)| {
            let key = position.legal_moves().into_iter().find(|&key| Step::new(key, position.turn()) == step);
            Mate { moves, key: key.expect("the search plays legal moves") }
        }))
    }

    /// All first moves that mate within that many moves.
    pub fn keys(&mut self, position: &Chess, within: u8) -> Result<Vec<Move>, OutOfBudget> {
        self.search.allow(self.budget);
        let Some(remaining) = within.checked_sub(1) else { return Ok(Vec::new()) };
        let board = Board::new(position);
        let mut keys = Vec::new();
        for key in position.legal_moves() {
            if self.search.loses(&board.play(Step::new(key, position.turn())), remaining)? {
                keys.push(key);
            }
        }
        Ok(keys)
    }

    /// The defender is to move, and the attacker has `within` more moves (0 is allowed).
    pub fn defence(&mut self, position: &Chess, within: u8) -> Result<Defence, OutOfBudget> {
        self.search.allow(self.budget);
        let mut longest = position.legal_moves().to_vec();
        if longest.is_empty() {
            return Ok(if position.is_check() { Defence::Mated } else { Defence::Stalemated });
        }
        let board = Board::new(position);
        let step = |reply: Move| Step::new(reply, position.turn());
        for moves in 1..=within {
            let mut standing = Vec::new();
            for &reply in &longest {
                if !self.search.wins(&board.play(step(reply)), moves)? {
                    if moves == within {
                        return Ok(Defence::Holds(reply));
                    }
                    standing.push(reply);
                }
            }
            if standing.is_empty() {
                return Ok(Defence::Lost { longest, moves });
            }
            longest = standing;
        }
        Ok(Defence::Holds(longest[0]))
    }
}
