//! What prospecting finds: a position, the move that led to it, and a line that Stockfish has yet to confirm.

use anyhow::{Context, Result};
use engine::search::material::balance;
use shakki_tools::board::{after, from_fen, from_uci, to_fen, to_uci};
use shakmaty::{Chess, Move};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    Defend,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Find {
    pub game: u32,
    pub goal: Goal,
    /// The position before the opponent's `last` move.
    pub before: Chess,
    pub last: Move,
    /// Both sides' moves. The first and the last are the solver's.
    pub line: Vec<Move>,
}

impl Find {
    pub fn position(&self) -> Chess {
        after(&self.before, self.last)
    }

    /// The solver's lead in material, before or after the opponent's move, whichever is more. Getting back what
    /// that move took is no gain.
    pub fn had(before: &Chess, last: Move) -> i32 {
        balance(&after(before, last)).max(-balance(before))
    }

    /// The find as the cache keeps it.
    pub fn write(&self) -> String {
        format!("{:?},{},{} {}", self.goal, to_fen(&self.before), to_uci(&[self.last]), to_uci(&self.line))
    }

    pub fn read(game: u32, text: &str) -> Result<Find> {
        let (goal, rest) = text.split_once(',').context("no position")?;
        let (fen, moves) = rest.split_once(',').context("no moves")?;
        let before = from_fen(fen)?;
        let moves = from_uci(&before, moves)?;
        let (&last, line) = moves.split_first().filter(|(_, line)| !line.is_empty()).context("no solution")?;
        let goal = if goal == "Defend" { Goal::Defend } else { Goal::Win };
        Ok(Find { game, goal, before, last, line: line.to_vec() })
    }
}
