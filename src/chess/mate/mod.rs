//! The mate prover. Either colour may attack; repetition and the fifty-move rule are ignored.

use shakmaty::{Chess, Move, Position};

/// The search gave up, so nothing is known: there may or may not be a mate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfBudget;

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

/// Proves mates exactly, or says that it could not.
pub struct Prover {
    budget: u64,
    left: u64,
}

impl Prover {
    /// A prover that may visit `budget` nodes in each call.
    pub fn new(budget: u64) -> Prover {
        Prover { budget, left: budget }
    }

    /// The shortest mate in at most `max` moves by the side to move.
    pub fn shortest(&mut self, position: &Chess, max: u8) -> Result<Option<Mate>, OutOfBudget> {
        self.left = self.budget;
        self.deepen(position, max)
    }

    /// All first moves that mate within that many moves.
    pub fn keys(&mut self, position: &Chess, within: u8) -> Result<Vec<Move>, OutOfBudget> {
        self.left = self.budget;
        let mut keys = Vec::new();
        for key in position.legal_moves() {
            if within > 0 && self.loses(&after(position, key), within - 1)? {
                keys.push(key);
            }
        }
        Ok(keys)
    }

    /// The defender is to move, and the attacker has `within` more moves (0 is allowed).
    pub fn defence(&mut self, position: &Chess, within: u8) -> Result<Defence, OutOfBudget> {
        self.left = self.budget;
        let mut lengths = Vec::new();
        for reply in position.legal_moves() {
            match self.deepen(&after(position, reply), within)? {
                Some(mate) => lengths.push((reply, mate.moves)),
                None => return Ok(Defence::Holds(reply)),
            }
        }
        Ok(match lengths.iter().map(|&(_, moves)| moves).max() {
            None if position.is_check() => Defence::Mated,
            None => Defence::Stalemated,
            Some(moves) => {
                Defence::Lost { longest: lengths.iter().filter(|l| l.1 == moves).map(|l| l.0).collect(), moves }
            }
        })
    }

    fn deepen(&mut self, position: &Chess, max: u8) -> Result<Option<Mate>, OutOfBudget> {
        for moves in 1..=max {
            for key in position.legal_moves() {
                if self.loses(&after(position, key), moves - 1)? {
                    return Ok(Some(Mate { moves, key }));
                }
            }
        }
        Ok(None)
    }

    fn loses(&mut self, position: &Chess, within: u8) -> Result<bool, OutOfBudget> {
        self.left = self.left.checked_sub(1).ok_or(OutOfBudget)?;
        if within == 0 {
            return Ok(position.is_checkmate());
        }
        let replies = position.legal_moves();
        for &reply in &replies {
            if self.deepen(&after(position, reply), within)?.is_none() {
                return Ok(false);
            }
        }
        Ok(!replies.is_empty() || position.is_check())
    }
}

fn after(position: &Chess, played: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(played);
    next
}
