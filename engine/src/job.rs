//! Slow work as plain values. A job is limited by nodes and holds its seed, so it answers alike on any thread.

use super::mate::{Defence, Prover};
use super::opponent::{self, Level, Warning};
use super::task::{Plan, Task};
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, ends, played};
use crate::stop::Stop;
use shakmaty::{Chess, Move};
use std::time::Duration;

/// Enough for every move of every built-in puzzle many times over; `check` proves that it is enough.
pub const PUZZLE_NODES: u64 = 30_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    /// The defender is to move: does the attacker still mate in `within` more moves?
    Judge {
        position: Chess,
        within: u8,
    },
    /// A first move of the shortest mate.
    Solve {
        position: Chess,
        within: u8,
    },
    Reply {
        history: History,
        level: Level,
        time_left: Option<Duration>,
        seed: u64,
    },
    Hint(History),
    Coach {
        before: Chess,
        played: Move,
    },
    Plan(Task),
    Resist(Task),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Judgement {
    Mate,
    /// Mate is still forced; this is the longest defence.
    Right(Move),
    /// The refutation; None is stalemate.
    Wrong(Option<Move>),
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    Judged(Judgement),
    Move(Option<Move>),
    Warned(Option<Warning>),
    Planned(Plan),
}

impl Job {
    pub fn run(&self, stop: &Stop) -> Answer {
        match self {
            Job::Judge { position, within } => Answer::Judged(judge(position, *within, stop)),
            Job::Solve { position, within } => Answer::Move(
                Prover::until(PUZZLE_NODES, stop).shortest(position, *within).ok().flatten().map(|mate| mate.key),
            ),
            Job::Reply { history, level, time_left, seed } => Answer::Move(match history.now() {
                AnyPosition::Chess(now) => opponent::choose(now, &earlier(history), *level, *time_left, *seed),
                variant => variant_move(variant, *level, *seed),
            }),
            Job::Hint(history) => Answer::Move(match history.now() {
                AnyPosition::Chess(now) => opponent::hint(now, &earlier(history)),
                variant => variant_move(variant, Level::Five, 0),
            }),
            Job::Coach { before, played } => Answer::Warned(opponent::coach(before, *played)),
            Job::Plan(task) => Answer::Planned(task.plan()),
            Job::Resist(task) => Answer::Move(task.best_resistance()),
        }
    }
}

fn earlier(history: &History) -> Vec<Chess> {
    let chess = |(position, _): &(AnyPosition, Move)| match position {
        AnyPosition::Chess(chess) => Some(chess.clone()),
        _ => None,
    };
    history.played().iter().filter_map(chess).collect()
}

fn variant_move(position: &AnyPosition, level: Level, seed: u64) -> Option<Move> {
    if let AnyPosition::Antichess(antichess) = position {
        return opponent::choose_antichess(antichess, level, seed);
    }
    let chosen = opponent::choose_pawn_move(position.board(), position.turn(), level == Level::One, seed)?;
    position.legal_moves().into_iter().find(|&m| ends(m) == chosen)
}

fn judge(position: &Chess, within: u8, stop: &Stop) -> Judgement {
    let mut prover = Prover::until(PUZZLE_NODES, stop);
    match prover.defence(position, within) {
        Err(_) => Judgement::Unknown,
        Ok(Defence::Mated) => Judgement::Mate,
        Ok(Defence::Stalemated) => Judgement::Wrong(None),
        // Of equally long defences, accepting a sacrifice shows its point best.
        Ok(Defence::Lost { longest, .. }) => {
            longest.into_iter().rev().max_by_key(|m| m.capture()).map_or(Judgement::Unknown, Judgement::Right)
        }
        // Any defence proves the move wrong, but the one that a good player would choose teaches more.
        Ok(Defence::Holds(proof)) => {
            let natural = opponent::hint(position, &[])
                .filter(|&reply| within == 0 || prover.shortest(&played(position, reply), within) == Ok(None));
            Judgement::Wrong(Some(natural.unwrap_or(proof)))
        }
    }
}
