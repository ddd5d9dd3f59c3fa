//! All that is proved about one position.

use crate::formats::epd::Problem;
use engine::mate::{Defence, Mate, OutOfBudget, Prover};
use engine::rules::notation::uci;
use shakmaty::{Chess, Move, Position};

/// What was proved about one position.
#[derive(Default)]
pub struct Solution {
    pub limit: u8,
    /// There is no mate in this many moves or fewer.
    pub cleared: u8,
    pub mate: Option<u8>,
    pub keys: Vec<Move>,
    pub keys_within: u8,
    /// The replies to the first key that hold out longest.
    pub defences: Vec<Move>,
    /// The first key, and best play from there to the mate.
    pub variation: Vec<Move>,
    pub gave_up: bool,
}

impl Solution {
    /// Fills in each fact as it is proved, so that giving up loses none.
    pub fn prove(&mut self, prover: &mut Prover, problem: &Problem, all_keys: bool) -> Result<(), OutOfBudget> {
        let position = &problem.position;
        let Some(Mate { moves, key }) = self.deepen(prover, position)? else { return Ok(()) };
        (self.mate, self.keys, self.keys_within) = (Some(moves), vec![key], moves);
        self.follow(prover, position.clone(), Mate { moves, key })?;
        if all_keys {
            // A stated length is a stipulation that any key may meet, while --max only bounds the search.
            let within = problem.mate.map_or(moves, |stated| stated.clamp(moves, self.limit));
            let mut keys = prover.keys(position, within)?;
            keys.sort_by_key(|&m| uci(m));
            (self.keys, self.keys_within) = (keys, within);
        }
        Ok(())
    }

    fn deepen(&mut self, prover: &mut Prover, position: &Chess) -> Result<Option<Mate>, OutOfBudget> {
        while self.cleared < self.limit {
            match prover.shortest(position, self.cleared + 1)? {
                None => self.cleared += 1,
                mate => return Ok(mate),
            }
        }
        Ok(None)
    }

    fn follow(&mut self, prover: &mut Prover, mut position: Chess, mate: Mate) -> Result<(), OutOfBudget> {
        let mut next = Some(mate);
        while let Some(Mate { moves, key }) = next {
            self.variation.push(key);
            position.play_unchecked(key);
            let Defence::Lost { mut longest, moves } = prover.defence(&position, moves - 1)? else { break };
            longest.sort_by_key(|&m| uci(m));
            self.variation.push(longest[0]);
            position.play_unchecked(longest[0]);
            if self.defences.is_empty() {
                self.defences = longest;
            }
            next = prover.shortest(&position, moves)?;
        }
        Ok(())
    }
}
