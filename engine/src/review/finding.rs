//! What there is to say of one move.

use crate::motif::{Cost, Oversight, Principle, Story, cost, oversight};
use shakmaty::{Chess, Move};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Blunder,
    Mistake,
    Good,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// An index into the game's moves.
    pub ply: usize,
    pub grade: Grade,
    /// In points of winning chances.
    pub loss: f32,
    /// The move to play; for a good move, that one.
    pub best: Move,
    /// The best reply to a mistake, in SAN.
    pub reply: Option<String>,
    /// What the move allowed, where the board shows it.
    pub slip: Option<Slip>,
    /// Why `best` is.
    pub cause: Cause,
}

/// A move's refutation.
#[derive(Debug, Clone, PartialEq)]
pub struct Slip {
    pub cost: Cost,
    pub oversight: Option<Oversight>,
    /// The opponent's answer, as far as it takes to show the cost.
    pub line: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    /// It mates or wins material.
    Wins(Story),
    Defends(Story),
    Follows(Principle),
    /// The search likes it, and no more is known.
    Unnamed,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Grade::Blunder => "blunder",
            Grade::Mistake => "mistake",
            Grade::Good => "good",
        }
    }
}

impl Slip {
    /// None unless the answer wins something.
    pub(super) fn of(before: &Chess, tried: Move, answer: &[Move]) -> Option<Slip> {
        let cost = Some(cost(before, tried, answer)).filter(Cost::is_loss)?;
        Some(Slip {
            oversight: oversight(before, tried, &cost),
            line: answer.iter().copied().take(cost.plies()).collect(),
            cost,
        })
    }
}

impl Cause {
    pub fn story(&self) -> Option<&Story> {
        if let Cause::Wins(story) | Cause::Defends(story) = self { Some(story) } else { None }
    }
}

impl Finding {
    pub(super) fn good(ply: usize, best: Move, cause: Cause) -> Finding {
        Finding { ply, grade: Grade::Good, loss: 0.0, best, reply: None, slip: None, cause }
    }

    /// The moves that show why `best` is.
    pub fn line(&self) -> Vec<Move> {
        self.cause.story().map_or_else(|| vec![self.best], |story| story.line.clone())
    }
}
