//! Slow work as plain values. A job is limited by nodes and holds its seed, so it answers alike on any thread.

use crate::exercise::{Exercise, Outcome, Plan};
use crate::opponent::{self, Level};
use crate::review::{self, Advice, Finding, Slip, Tip};
use crate::rules::diagram::Turns;
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, ends};
use crate::rules::small_game::SmallGame;
use crate::stop::Stop;
use shakmaty::Move;
use std::ops::Range;
use std::time::Duration;

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    /// These two have an exercise, and the moves made in it so far.
    Judge(Box<(Exercise, History)>, Move),
    Plan(Box<(Exercise, History)>),
    Reply {
        history: History,
        level: Level,
        time_left: Option<Duration>,
        seed: u64,
    },
    Hint(History),
    /// The coach's look at the last move, and at the position now.
    Coach(History),
    Tip(History),
    /// These two are a review's.
    Skim(History, Range<usize>),
    Assess(History, usize),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Judged(Outcome),
    Move(Option<Move>),
    Advised(Option<Advice>),
    Warned(Option<Slip>),
    Tipped(Option<Tip>),
    Skimmed(Vec<f32>),
    Assessed(Option<Finding>),
    Planned(Plan),
}

impl Job {
    pub fn run(&self, stop: &Stop) -> Answer {
        match self {
            Job::Judge(asked, m) => Answer::Judged(asked.0.judge(&asked.1, *m, stop)),
            Job::Plan(asked) => Answer::Planned(asked.0.plan(&asked.1, stop)),
            Job::Reply { history, level, time_left, seed } => Answer::Move(match history.now() {
                AnyPosition::Chess(now) => opponent::choose(now, &history.earlier_chess(), *level, *time_left, *seed),
                variant => variant_move(variant, *level, *seed),
            }),
            Job::Hint(history) => match history.now() {
                AnyPosition::Chess(_) => Answer::Advised(review::advise(history, stop)),
                variant => Answer::Move(variant_move(variant, Level::Five, 0)),
            },
            Job::Coach(history) => Answer::Warned(review::warning(history, stop)),
            Job::Tip(history) => Answer::Tipped(review::tip(history, stop)),
            Job::Skim(history, plies) => Answer::Skimmed(review::skim(history, plies.clone(), stop)),
            Job::Assess(history, ply) => Answer::Assessed(review::assess(history, *ply, stop)),
        }
    }
}

fn variant_move(position: &AnyPosition, level: Level, seed: u64) -> Option<Move> {
    match position {
        AnyPosition::Antichess(antichess) => return opponent::choose_antichess(antichess, level, seed),
        AnyPosition::Diagram(diagram) if !matches!(diagram.turns, Turns::Game(_, SmallGame::Pawns)) => {
            return opponent::choose_small_move(diagram, level, seed);
        }
        _ => {}
    }
    let chosen = opponent::choose_pawn_move(position.board(), position.turn(), level == Level::One, seed)?;
    position.legal_moves().into_iter().find(|&m| ends(m) == chosen)
}
