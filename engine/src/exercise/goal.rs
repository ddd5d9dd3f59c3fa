//! An exercise as data. It never changes: the moves made so far come with each question.

use super::find::Find;
use super::improve::Improve;
use super::judge::{Brief, Judge, Outcome, Plan, Turn};
use super::lose_all::LoseAll;
use super::mating::Mating;
use super::play_out::PlayOut;
use super::recall::{Guess, Recall};
use super::tactic::Tactic;
use super::task::Task;
use crate::rules::history::History;
use crate::rules::position::AnyPosition;
use crate::stop::Stop;
use shakmaty::{Chess, Move};

#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    /// The solver is to move.
    pub position: AnyPosition,
    pub goal: Goal,
    /// The most moves that the solver may take.
    pub limit: Option<u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Goal {
    Task(Task),
    Mate(Mating),
    Tactic(Tactic),
    Recall(Recall),
    Guess(Guess),
    LoseAll(LoseAll),
    Find(Find),
    Improve(Improve),
    PlayOut(PlayOut),
}

impl Goal {
    fn judge(&self) -> &dyn Judge {
        match self {
            Goal::Task(judge) => judge,
            Goal::Mate(judge) => judge,
            Goal::Tactic(judge) => judge,
            Goal::Recall(judge) => judge,
            Goal::Guess(judge) => judge,
            Goal::LoseAll(judge) => judge,
            Goal::Find(judge) => judge,
            Goal::Improve(judge) => judge,
            Goal::PlayOut(judge) => judge,
        }
    }
}

impl Exercise {
    pub fn new(position: AnyPosition, goal: Goal) -> Exercise {
        Exercise { position, goal, limit: None }
    }

    pub fn mate_in(moves: u8, position: Chess) -> Exercise {
        Exercise { position: AnyPosition::Chess(position), goal: Goal::Mate(Mating), limit: Some(moves.into()) }
    }

    /// The same goal with the pieces placed at random, if it is one that allows that.
    pub fn shuffled(&self, rng: &mut fastrand::Rng) -> Option<Exercise> {
        let (Goal::PlayOut(goal), AnyPosition::Chess(position)) = (&self.goal, &self.position) else { return None };
        let goal = PlayOut { purpose: goal.purpose, line: Vec::new() };
        Some(Exercise::new(AnyPosition::Chess(goal.purpose.scatter(position, rng)?), Goal::PlayOut(goal)))
    }

    /// The solution that the plans give. An error is the number of the move at which there is none, or the judge refuses it.
    pub fn rehearse(&self, stop: &Stop) -> Result<History, u32> {
        let mut history = self.begin();
        loop {
            let number = self.moves_made(&history) + 1;
            let Plan::Way { line, .. } = self.plan(&history, stop) else { return Err(number) };
            match self.judge(&history, line[0], stop) {
                Outcome::Done { .. } => {
                    history.play(line[0]);
                    return Ok(history);
                }
                Outcome::Continue { reply } => [line[0]].into_iter().chain(reply).for_each(|m| history.play(m)),
                Outcome::Failed(_) | Outcome::Unknown => return Err(number),
            }
        }
    }

    /// With no move made yet.
    pub fn begin(&self) -> History {
        History::new(self.position.clone())
    }

    pub fn moves_made(&self, history: &History) -> u32 {
        history.played().iter().filter(|(before, _)| before.turn() == self.position.turn()).count() as u32
    }

    pub fn moves_left(&self, history: &History) -> Option<u32> {
        self.limit.map(|limit| limit.saturating_sub(self.moves_made(history)))
    }

    pub fn brief(&self, history: &History) -> Brief {
        self.goal.judge().brief(history)
    }

    /// `m` is a legal move of the solver's, after the accepted moves and their replies in `history`.
    pub fn judge(&self, history: &History, m: Move, stop: &Stop) -> Outcome {
        self.goal.judge().judge(Turn { history, moves_left: self.moves_left(history), stop }, m)
    }

    pub fn plan(&self, history: &History, stop: &Stop) -> Plan {
        self.goal.judge().plan(Turn { history, moves_left: self.moves_left(history), stop })
    }
}
