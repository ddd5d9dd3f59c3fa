//! What every goal can answer.

use crate::mistake::Mistake;
use crate::motif::Cost;
use crate::rules::history::History;
use crate::rules::way::Way;
use crate::stop::Stop;
use shakmaty::{Bitboard, Move, Role, Square};

#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// The other side may have the last word. `is_intended` is false for a move that is as good as the one meant.
    Done {
        reply: Option<Move>,
        is_intended: bool,
    },
    Continue {
        reply: Option<Move>,
    },
    Failed(Refutation),
    /// The search gave up.
    Unknown,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Refutation {
    /// What follows the try, as far as it takes to show the reason.
    pub line: Vec<Move>,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    Miss(Miss),
    NoMate(Mistake),
    Costs(Cost),
}

/// How a move misses a goal, where the move alone shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Miss {
    Stalemate,
    OnlyCheck,
    NoCheck,
    /// It gets out of check, but in this way.
    OtherWay(Way),
    StillAttacked,
    OtherWritten,
    OtherMove,
    DeadEnd,
    /// It is sound, but does not do what is asked.
    OtherAim,
    /// It is the move that is to be improved on.
    AsInTheGame,
    /// Nothing plain is wrong with it, but another is clearly better.
    NotBest,
    /// The defender's king takes the piece that was to win, on this square.
    KingTakes(Role, Square),
    /// From here the defender can hold the draw.
    WinGone(Resource),
    /// From here the attacker wins.
    DrawGone(Resource),
    /// The fifty moves would run out.
    TooSlow,
}

/// What the other side's best reply achieves in a pawn ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    Opposition,
    /// The defender's king reaches the pawn or its path; the attacker's reaches a key square.
    KingArrives,
    PawnRuns,
    Unnamed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Plan {
    /// The solver's fewest `moves`, and a line that starts with the first of them. The line may stop short.
    Way {
        moves: u32,
        line: Vec<Move>,
    },
    Impossible,
    /// The search gave up.
    Unknown,
}

/// What the solver is told of the goal as it now stands.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Brief {
    /// The goal in a word, for `shakki drive` and message ids.
    pub word: &'static str,
    /// The squares still to be landed on.
    pub stars: Bitboard,
    /// The piece that the goal is plainly about.
    pub first_square: Option<Square>,
    /// The move that is to be read and played.
    pub written: Option<Move>,
    /// The solver's moves are counted against the fewest, and a check on the way means nothing.
    pub is_race: bool,
    /// In a goal whose moves are counted but are no race, this many more than the fewest are still a clean result.
    pub spare_moves: Option<u32>,
    /// It can be set again from a random position.
    pub can_shuffle: bool,
    /// Its plan's line has an idea that can be hinted at and told.
    pub has_idea: bool,
}

/// Where an exercise stands, with the solver to move.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub history: &'a History,
    /// The solver's, this one among them.
    pub moves_left: Option<u32>,
    pub stop: &'a Stop,
}

pub trait Judge {
    fn brief(&self, history: &History) -> Brief;

    /// `m` is legal.
    fn judge(&self, turn: Turn, m: Move) -> Outcome;

    fn plan(&self, turn: Turn) -> Plan;
}

impl Brief {
    pub fn counts_moves(&self) -> bool {
        self.is_race || self.spare_moves.is_some()
    }
}

impl Outcome {
    pub const DONE: Outcome = Outcome::Done { reply: None, is_intended: true };
    pub const AS_GOOD: Outcome = Outcome::Done { reply: None, is_intended: false };

    pub(super) fn missed(miss: Miss) -> Outcome {
        Outcome::Failed(Refutation { line: Vec::new(), reason: Reason::Miss(miss) })
    }

    /// After the first move of what is left of a fixed line.
    pub(super) fn along(rest: &[Move]) -> Outcome {
        let reply = rest.get(1).copied();
        if rest.len() > 2 { Outcome::Continue { reply } } else { Outcome::Done { reply, is_intended: true } }
    }
}

impl Plan {
    /// What is left of a fixed line, in which the sides take turns.
    pub(super) fn along(rest: &[Move]) -> Plan {
        if rest.is_empty() {
            Plan::Impossible
        } else {
            Plan::Way { moves: rest.len().div_ceil(2) as u32, line: rest.to_vec() }
        }
    }
}

impl Turn<'_> {
    /// What is left of a fixed line that has been followed so far.
    pub(super) fn rest_of<'a>(&self, line: &'a [Move]) -> &'a [Move] {
        line.get(self.history.played().len()..).unwrap_or_default()
    }
}
