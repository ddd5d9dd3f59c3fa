//! A goal on a board. Every way to it counts, and a search finds the shortest.

use crate::rules::history::Verdict;
use crate::rules::position::{AnyPosition, ends};
use shakmaty::{Bitboard, CastlingSide, Move, Role, Square};
use std::collections::{HashSet, VecDeque};

/// Positions that the search for the shortest way may hold.
const MOST_POSITIONS: usize = 400_000;
/// In Antichess the last piece must go within this many moves.
const LOSING_MOVES: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Way {
    Flee,
    Capture,
    Block,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The squares still to be landed on.
    Visit(Bitboard),
    Capture(Bitboard),
    Promote(Option<Role>),
    EnPassant,
    Castle(Option<CastlingSide>),
    Check,
    Mate,
    Stalemate,
    Escape(Option<Way>),
    Save(Square),
    AnyMove,
    Written(Move),
    LoseAll,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Task {
    pub position: AnyPosition,
    pub goal: Goal,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    Done,
    Missed,
    /// The task as it now stands; in Antichess the other side is to move.
    Going(Task),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    Shortest {
        moves: u32,
        first: Move,
    },
    Impossible,
    /// The search ran out of room.
    Unknown,
}

impl Way {
    /// How a move gets out of the check that these pieces give.
    pub fn of(checkers: Bitboard, m: Move) -> Way {
        if checkers.contains(m.to()) || m.is_en_passant() {
            Way::Capture
        } else if m.role() == Role::King {
            Way::Flee
        } else {
            Way::Block
        }
    }
}

impl Task {
    /// Whether the goal may take several moves.
    pub fn is_journey(&self) -> bool {
        match self.goal {
            Goal::Visit(_) | Goal::Capture(_) | Goal::Promote(_) => matches!(self.position, AnyPosition::Diagram(_)),
            goal => goal == Goal::LoseAll,
        }
    }

    pub fn after(&self, m: Move) -> Progress {
        let (before, position) = (&self.position, self.position.after(m));
        let (side, (from, to)) = (before.turn(), ends(m));
        let goal = match self.goal {
            Goal::Visit(stars) => Goal::Visit(stars.without(to)),
            Goal::Capture(targets) => Goal::Capture(targets & position.board().by_color(!side)),
            goal => goal,
        };
        let done = match goal {
            Goal::Visit(left) | Goal::Capture(left) => left.is_empty(),
            Goal::Promote(role) => m.is_promotion() && role.is_none_or(|role| m.promotion() == Some(role)),
            Goal::EnPassant => m.is_en_passant(),
            Goal::Castle(wing) => m.is_castle() && wing.is_none_or(|wing| m.castling_side() == Some(wing)),
            Goal::Check => position.checkers(!side).any(),
            Goal::Mate => Verdict::of(&position) == Some(Verdict::Mate { winner: side }),
            Goal::Stalemate => matches!(Verdict::of(&position), Some(Verdict::Stalemate { .. })),
            Goal::Escape(way) => {
                before.checkers(side).any() && way.is_none_or(|way| way == Way::of(before.checkers(side), m))
            }
            Goal::Save(square) => {
                from == square && position.board().attacks_to(to, !side, position.board().occupied()).is_empty()
            }
            Goal::AnyMove => true,
            Goal::Written(written) => m == written,
            Goal::LoseAll => false,
        };
        match (done, self.is_journey()) {
            (true, _) => Progress::Done,
            (false, true) => Progress::Going(Task { position, goal }),
            (false, false) => Progress::Missed,
        }
    }

    pub fn plan(&self) -> Plan {
        if self.goal == Goal::LoseAll {
            return shortest_loss(&self.position, LOSING_MOVES);
        }
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(self.clone(), 1, None)]);
        while let Some((task, moves, first)) = queue.pop_front() {
            for m in task.position.legal_moves() {
                let first = first.unwrap_or(m);
                match task.after(m) {
                    Progress::Done => return Plan::Shortest { moves, first },
                    Progress::Going(next) if seen.insert(next.clone()) => {
                        queue.push_back((next, moves + 1, Some(first)))
                    }
                    _ => {}
                }
            }
            if seen.len() > MOST_POSITIONS {
                return Plan::Unknown;
            }
        }
        Plan::Impossible
    }

    /// In Antichess, with the other side to move: the reply that puts the goal off longest.
    pub fn best_resistance(&self) -> Option<Move> {
        self.position
            .legal_moves()
            .into_iter()
            .max_by_key(|&reply| moves_to_lose(&self.position.after(reply), LOSING_MOVES))
    }
}

/// The mover's moves until they have won at Antichess, or `u32::MAX` if it takes more than `within`.
fn moves_to_lose(position: &AnyPosition, within: u32) -> u32 {
    match shortest_loss(position, within) {
        _ if position.legal_moves().is_empty() => 0,
        Plan::Shortest { moves, .. } => moves,
        _ => u32::MAX,
    }
}

fn shortest_loss(position: &AnyPosition, within: u32) -> Plan {
    for moves in 1..=within {
        for first in position.legal_moves() {
            let after = position.after(first);
            let replies = after.legal_moves();
            if !replies.is_empty()
                && replies.into_iter().all(|reply| moves_to_lose(&after.after(reply), moves - 1) < moves)
            {
                return Plan::Shortest { moves, first };
            }
        }
    }
    Plan::Impossible
}
