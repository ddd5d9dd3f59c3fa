//! The smallest stretch of film: one motion, or one set of marks coming into view.

use crate::scene::marks::{self, Mark};
use crate::scene::motion::{Motion, share};
use engine::rules::clock::Clock;
use engine::rules::history::Verdict;
use engine::rules::position::AnyPosition;
use engine::rules::refusal::Refusal;
use shakmaty::{Board, Color, Move};
use std::time::Duration;

const MARK_FADE: Duration = Duration::from_millis(150);
const ARROW_GROWTH: Duration = Duration::from_millis(300);
const MARK_INTERVAL: Duration = Duration::from_millis(40);
/// Many marks come closer together, so that the last has started by this time.
const LAST_MARK: Duration = Duration::from_millis(600);

/// A line that the engine adds under the caption.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Remark {
    Refused(Refusal),
    Verdict(Verdict),
}

/// What a lesson shows beside the board.
#[derive(Debug, Clone, PartialEq)]
pub enum Prop {
    /// The running side uses up `spends` during the shot.
    Clock {
        clock: Clock,
        spends: Duration,
    },
    /// The letter goes from the first share of its way to the second.
    Post {
        sender: Color,
        written: String,
        by_email: bool,
        way: (f32, f32),
    },
    Written(String),
    Letters,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Shot {
    /// The pieces once the motion is over.
    pub board: Board,
    pub motion: Option<Motion>,
    pub marks: Vec<Mark>,
    /// The marks before this index are there from the start.
    settled: usize,
    pub remark: Option<Remark>,
    pub prop: Option<Prop>,
    /// How long something moves, and how long the picture then rests.
    pub action: Duration,
    pub rest: Duration,
}

impl Shot {
    pub fn still(board: &Board, marks: Vec<Mark>) -> Shot {
        let (settled, zero) = (marks.len(), Duration::ZERO);
        Shot { board: board.clone(), motion: None, marks, settled, remark: None, prop: None, action: zero, rest: zero }
    }

    fn moving(board: &Board, motion: Motion, marks: Vec<Mark>) -> Shot {
        Shot { action: motion.duration(), motion: Some(motion), ..Shot::still(board, marks) }
    }

    pub fn dissolve(before: &Board, after: &Board) -> Shot {
        match before == after {
            true => Shot::still(after, Vec::new()),
            false => Shot::moving(after, Motion::dissolve(before), Vec::new()),
        }
    }

    pub fn of_move(position: &AnyPosition, m: Move) -> Shot {
        Shot::moving(position.after(m).board(), Motion::of_move(position.board(), m), marks::trail(m))
    }

    /// `added` come into view beside `settled`.
    pub fn marking(board: &Board, settled: Vec<Mark>, added: Vec<Mark>) -> Shot {
        let mut shot = Shot::still(board, settled);
        let added: Vec<Mark> = added.into_iter().filter(|mark| !shot.marks.contains(mark)).collect();
        shot.marks.extend(added);
        if shot.marks.len() > shot.settled {
            shot.action = shot.start_of(shot.marks.len() - 1) + ARROW_GROWTH;
        }
        shot
    }

    /// The piece tries the move and comes back, and then the reason shows.
    pub fn of_refusal(board: &Board, settled: Vec<Mark>, refusal: &Refusal) -> [Shot; 2] {
        let bounce = Shot::moving(board, Motion::bounce(board, refusal.from, refusal.to), settled.clone());
        [
            bounce,
            Shot { remark: Some(Remark::Refused(*refusal)), ..Shot::marking(board, settled, marks::refusal(refusal)) },
        ]
    }

    pub fn of_verdict(position: &AnyPosition, settled: Vec<Mark>, verdict: Verdict) -> Shot {
        let shot = Shot::marking(position.board(), settled, marks::verdict(position, verdict));
        Shot { remark: Some(Remark::Verdict(verdict)), ..shot }
    }

    /// The pieces stand for this long before they move.
    pub fn held(mut self, time: Duration) -> Shot {
        if let Some(motion) = &mut self.motion {
            motion.hold = time;
            self.action = motion.duration();
        }
        self
    }

    pub fn resting(self, milliseconds: u64) -> Shot {
        Shot { rest: Duration::from_millis(milliseconds), ..self }
    }

    pub fn duration(&self) -> Duration {
        self.action + self.rest
    }

    fn start_of(&self, mark: usize) -> Duration {
        let interval = MARK_INTERVAL.min(LAST_MARK / (self.marks.len() - self.settled).max(1) as u32);
        interval * (mark - self.settled) as u32
    }

    /// The marks on view, each with how far it has faded in or grown.
    pub fn marks_at(&self, elapsed: Duration) -> Vec<(Mark, f32)> {
        let shown = |(index, mark): (usize, &Mark)| {
            let length = if matches!(mark, Mark::Arrow(..) | Mark::Cover(..)) { ARROW_GROWTH } else { MARK_FADE };
            let grown = if index < self.settled { 1.0 } else { share(elapsed, self.start_of(index), length) };
            (grown > 0.0).then(|| (mark.clone(), grown))
        };
        self.marks.iter().enumerate().filter_map(shown).collect()
    }
}
