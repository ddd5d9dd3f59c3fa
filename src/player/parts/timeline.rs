//! Plays shots one after another, by the clock.

use crate::disc::shot::{Remark, Shot};
use crate::scene::BoardView;
use engine::rules::history::Verdict;
use shakmaty::{Board, Color};
use std::time::Duration;

/// How soon a screen asks to be woken while something moves: just under a sixtieth of a second, as timers run late.
pub const FRAME: Duration = Duration::from_millis(16);

#[derive(Debug, Clone)]
pub struct Timeline {
    /// Never empty.
    shots: Vec<Shot>,
    pub elapsed: Duration,
}

impl Timeline {
    pub fn new(first: Shot, rest: impl IntoIterator<Item = Shot>) -> Timeline {
        Timeline { shots: [first].into_iter().chain(rest).collect(), elapsed: Duration::ZERO }
    }

    pub fn of(shots: &[Shot]) -> Timeline {
        let first = shots.first().cloned().unwrap_or_else(|| Shot::still(&Board::empty(), Vec::new()));
        Timeline::new(first, shots.iter().skip(1).cloned())
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn duration(&self) -> Duration {
        self.shots.iter().map(Shot::duration).sum()
    }

    pub fn is_over(&self) -> bool {
        self.elapsed >= self.duration()
    }

    pub fn finish(&mut self) {
        self.elapsed = self.elapsed.max(self.duration());
    }

    /// The shots that have begun, and how far into the last of them the time is.
    pub fn so_far(&self) -> (&[Shot], Duration) {
        let (mut index, mut into) = (0, self.elapsed);
        while index + 1 < self.shots.len() && into >= self.shots[index].duration() {
            into -= self.shots[index].duration();
            index += 1;
        }
        (&self.shots[..=index], into)
    }

    pub fn now(&self) -> (&Shot, Duration) {
        let (begun, into) = self.so_far();
        (&begun[begun.len() - 1], into)
    }

    pub fn wake(&self) -> Option<Duration> {
        let (shot, into) = self.now();
        if into < shot.action {
            return Some(FRAME.min(shot.action - into));
        }
        (!self.is_over()).then(|| shot.duration() - into)
    }

    pub fn view(&self, bottom: Color) -> BoardView {
        let (shot, into) = self.now();
        let is_mate = matches!(shot.remark, Some(Remark::Verdict(Verdict::Mate { .. })));
        let mut view = BoardView { marks: shot.marks_at(into), is_mate, ..BoardView::still(&shot.board, [], bottom) };
        if let Some(motion) = shot.motion.as_ref().filter(|motion| into < motion.duration()) {
            (view.poses, view.moving) = (motion.poses(&shot.board, into), motion.moves_a_piece());
        }
        view
    }
}
