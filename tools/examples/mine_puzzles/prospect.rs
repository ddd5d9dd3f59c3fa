//! Finds the puzzles in and beside a game: the mates that one careless move would have allowed.

use std::collections::HashSet;

use engine::mate::{OutOfBudget, Prover};
use shakki_tools::board::lead;
use shakmaty::{Chess, Move, Position};

use crate::judge::pressure;
use crate::looks::{MAX_LEAD, is_presentable};
use crate::puzzle::Puzzle;
use crate::rare::rare_mates;
use crate::scout::{checks, mate_by_checks};
use crate::selfplay::careless_moves;
use crate::shown::as_puzzle;

/// How many of a position's careless moves get the deeper search.
const DEEP_TRIES: usize = 6;

pub struct Prospector<'a> {
    prover: &'a mut Prover,
    game: u32,
    /// The lengths and keys already taken, since a mate often stays on for several moves.
    seen: HashSet<(u8, Move)>,
    finds: Vec<Puzzle>,
}

impl Prospector<'_> {
    /// The puzzles of the game with that number.
    pub fn search(prover: &mut Prover, game: u32, positions: &[Chess]) -> Result<Vec<Puzzle>, OutOfBudget> {
        let mut prospector = Prospector { prover, game, seen: HashSet::new(), finds: Vec::new() };
        for position in positions {
            prospector.try_careless_moves(position)?;
            for (last, rare) in rare_mates(position) {
                prospector.try_position(last, &rare, 3, 3)?;
            }
        }
        Ok(prospector.finds)
    }

    fn try_careless_moves(&mut self, position: &Chess) -> Result<(), OutOfBudget> {
        let (board, attacker) = (position.board(), !position.turn());
        let pressed = pressure(board, attacker) >= 3;
        let passed = position.clone().swap_turn().ok();
        let exposed = pressed || passed.as_ref().is_none_or(|passed| checks(passed).next().is_some());
        if !exposed || lead(board, attacker) > MAX_LEAD + 3 {
            return Ok(());
        }
        // Quiet keys are dear to look for, so only a threat that is already there earns the full search.
        let threatened = match passed {
            Some(passed) => pressed && self.prover.shortest(&passed, 3)?.is_some(),
            None => true,
        };
        for (rank, (last, next)) in careless_moves(position).enumerate() {
            let deep = rank < DEEP_TRIES;
            self.try_position(last, &next, if deep && threatened { 3 } else { 2 }, if deep { 4 } else { 3 })?;
        }
        Ok(())
    }

    /// Looks for any mate in up to `full` moves, and for a mate by checks in up to `max`.
    fn try_position(&mut self, last: Move, position: &Chess, full: u8, max: u8) -> Result<(), OutOfBudget> {
        let last = if position.turn().is_white() { last } else { last.to_mirrored() };
        let Some(position) = as_puzzle(position) else { return Ok(()) };
        let shortest = self.prover.shortest(&position, full)?.map(|mate| mate.moves);
        if let Some(moves) = shortest.or_else(|| mate_by_checks(&position, full + 1..=max))
            && is_presentable(&position)
            && let [key] = self.prover.keys(&position, moves)?[..]
            && self.seen.insert((moves, key))
        {
            self.finds.extend(Puzzle::prove(self.prover, last, position, moves, self.game)?);
        }
        Ok(())
    }
}
