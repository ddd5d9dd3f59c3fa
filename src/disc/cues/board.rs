//! A lesson's board, and the shots that have been taken of it.

use crate::disc::phrases::square;
use crate::disc::shot::{Prop, Shot};
use crate::scene::marks::{self, Mark};
use engine::rules::clock::Clock;
use engine::rules::diagram::Diagram;
use engine::rules::history::{History, Verdict};
use engine::rules::position::AnyPosition;
use shakmaty::{Board, Color, Move, Square};
use std::time::Duration;

pub struct LessonBoard {
    pub(super) history: History,
    pub(super) step_start: History,
    pub(super) marks: Vec<Mark>,
    pub(super) clock: Option<Clock>,
    pub(super) prop: Option<Prop>,
    pub(super) shots: Vec<Shot>,
    pub(super) claims: Vec<(AnyPosition, Option<Color>)>,
}

impl Default for LessonBoard {
    fn default() -> LessonBoard {
        let empty = History::new(AnyPosition::Diagram(Diagram::new(Board::empty())));
        LessonBoard {
            step_start: empty.clone(),
            history: empty,
            marks: Vec::new(),
            clock: None,
            prop: None,
            shots: Vec::new(),
            claims: Vec::new(),
        }
    }
}

impl LessonBoard {
    pub fn position(&self) -> &AnyPosition {
        self.history.now()
    }

    pub(super) fn board(&self) -> &Board {
        self.position().board()
    }

    /// Starts a step, on a new board or on the last one.
    pub fn begin(&mut self, position: Option<AnyPosition>) {
        let before = self.board().clone();
        if let Some(position) = position {
            self.history = History::new(position);
            self.clock = None;
        }
        self.step_start = self.history.clone();
        self.prop = None;
        // A lesson opens with its pieces in place.
        let before = if before.is_empty() { self.board().clone() } else { before };
        self.push(Shot::dissolve(&before, self.board()).resting(500));
    }

    /// Goes on within a step after its question. `back` now returns to here.
    pub fn carry_on(&mut self) {
        self.step_start = self.history.clone();
    }

    pub fn take_claims(&mut self) -> Vec<(AnyPosition, Option<Color>)> {
        std::mem::take(&mut self.claims)
    }

    pub fn take_shots(&mut self) -> Vec<Shot> {
        let mut shots = std::mem::take(&mut self.shots);
        if shots.is_empty() {
            shots.push(Shot::still(self.board(), Vec::new()));
        }
        // A prop is in place from the start of its step, so that the caption does not jump.
        let first = match shots.iter().find_map(|shot| shot.prop.clone()) {
            Some(Prop::Post { sender, written, by_email, .. }) => {
                Some(Prop::Post { sender, written, by_email, way: (0.0, 0.0) })
            }
            other => other,
        };
        shots.iter_mut().take_while(|shot| shot.prop.is_none()).for_each(|shot| shot.prop = first.clone());
        if let Some(last) = shots.last_mut() {
            last.rest = Duration::ZERO;
        }
        shots
    }

    pub(super) fn push(&mut self, mut shot: Shot) {
        let standing_clock = || self.clock.clone().map(|clock| Prop::Clock { clock, spends: Duration::ZERO });
        shot.prop = shot.prop.or_else(|| self.prop.clone()).or_else(standing_clock);
        self.marks = shot.marks.clone();
        self.shots.push(shot);
    }

    pub(super) fn still(&self) -> Shot {
        Shot::still(self.board(), self.marks.clone())
    }

    pub(super) fn mark(&mut self, added: Vec<Mark>) {
        self.push(Shot::marking(self.board(), self.marks.clone(), added).resting(700));
    }

    pub(super) fn play(&mut self, m: Move) {
        self.push(Shot::of_move(self.position(), m));
        self.history.play(m);
        if let Some(clock) = &mut self.clock {
            clock.press();
        }
        self.marks.extend(marks::check(self.position()));
        self.push(self.still().resting(450));
    }

    pub(super) fn declare(&mut self, verdict: Verdict) {
        self.push(Shot::of_verdict(self.position(), self.marks.clone(), verdict).resting(1200));
    }

    pub(super) fn occupied(&self, word: &str) -> Result<Square, String> {
        Some(square(word)?)
            .filter(|&at| self.board().occupied().contains(at))
            .ok_or(format!("there is no piece on {word}"))
    }
}
