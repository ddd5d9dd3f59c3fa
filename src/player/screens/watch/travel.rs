//! Moving through a reel: on, back, to a fork, and from one page of a film to the next.

use super::guess;
use super::state::{Asking, Offer, Setting, Watch};
use crate::disc::Disc;
use crate::disc::reel::{Beat, Kind};
use crate::disc::shot::Shot;
use crate::player::parts::attempt::{Attempt, Manner};
use crate::player::parts::question::Questioning;
use crate::player::screen::Nav;
use engine::exercise::{Exercise, Goal};
use std::rc::Rc;

impl Watch {
    /// Starts a beat. A film passes over tasks.
    pub(super) fn go(&mut self, beat: usize) {
        let reel = Rc::clone(&self.head.reel);
        let skips_tasks = self.head.playing || self.is_film();
        let shown = reel.main_line(beat).find(|&beat| !skips_tasks || !reel.beats[beat].asks());
        self.head.go(shown.unwrap_or(beat));
        self.guessed = None;
        self.ending = None;
        self.is_resumed = false;
        let Beat { task, teaching, shots, .. } = &reel.beats[self.head.at];
        if reel.is_lesson() {
            self.bottom = teaching.bottom();
        }
        self.asking = match (task, &teaching.question) {
            _ if self.is_film() => self.offers(),
            (Some(task), _) if teaching.shuffles => self.shuffled(task),
            (Some(task), _) => self.attempt(task.clone(), shots),
            (_, Some(question)) => Asking::Question(Box::new(Questioning::new(
                question.clone(),
                teaching.hint.clone(),
                shots,
                self.bottom,
            ))),
            (None, None) => self.offers(),
        };
        self.head.playing &= !self.asking.is_exercise();
    }

    /// The cursor goes square by square in a lesson on how the pieces move, and otherwise between the legal choices.
    fn attempt(&self, task: Exercise, lead_in: &[Shot]) -> Asking {
        let reel = &self.head.reel;
        let mut tasks = reel.beats.iter().filter_map(|beat| beat.task.as_ref());
        let manner = match tasks.all(|task| matches!(task.goal, Goal::Task(_) | Goal::LoseAll(_))) {
            true => Manner::lesson(matches!(reel.kind, Kind::Lesson { dots: true, .. })),
            false => Manner::TACTIC,
        };
        let mut attempt = Attempt::new(task, manner, lead_in);
        attempt.own_hint =
            self.head.beat().teaching.hint.clone().filter(|_| self.head.beat().has_words_for(&attempt.exercise));
        attempt.objections = self.head.beat().objections.clone();
        Asking::Task(Box::new(attempt))
    }

    pub(super) fn shuffled(&mut self, task: &Exercise) -> Asking {
        let fresh = task.shuffled(&mut self.rng).unwrap_or_else(|| task.clone());
        self.attempt(fresh, &[])
    }

    /// The beat that comes next: at a fork, the highlighted line's.
    pub(super) fn upcoming(&self) -> Option<usize> {
        match &self.asking {
            Asking::Offers(offers) if let Some(&Offer::Line(beat)) = offers.highlighted() => Some(beat),
            _ => self.head.beat().next.first().copied(),
        }
    }

    pub(super) fn go_to_fork(&mut self, fork: usize, line: usize) {
        self.go(fork);
        self.head.timeline.finish();
        if let Asking::Offers(offers) = &mut self.asking {
            offers.focus.index = line;
        }
    }

    /// Its move may have to be guessed first.
    pub(super) fn step_to(&mut self, next: usize) {
        let may_guess = self.guessing && !matches!(self.asking, Asking::Guess(_));
        match may_guess.then(|| guess::begin(self.head.beat(), &self.head.reel.beats[next], self.bottom)).flatten() {
            Some(attempt) => self.asking = Asking::Guess(Box::new(attempt)),
            None => self.go(next),
        }
    }

    /// The choices wait until all of a long caption has been read.
    pub(super) fn withholds_offers(&self) -> bool {
        matches!(self.asking, Asking::Offers(_)) && self.head.part + 1 < self.head.parts()
    }

    pub(super) fn forward(&mut self, disc: &Disc) -> Nav {
        match self.upcoming() {
            Some(next) => self.step_to(next),
            None if self.is_film() => match self.head.untaken_line() {
                Some((fork, line)) => self.go_to_fork(fork, line),
                None => return self.change_reel(1, disc).map_or(Nav::Back, |()| Nav::Stay),
            },
            None if self.asking.is_exercise() => self.asking = self.offers(),
            None => self.head.playing = false,
        }
        Nav::Stay
    }

    pub(super) fn backward(&mut self, disc: &Disc) {
        let (reel, left) = (Rc::clone(&self.head.reel), self.head.at);
        // Stepping back stops a film, which would otherwise carry the viewer forwards again.
        self.head.playing = false;
        let earlier = self.head.earlier().find(|&beat| !self.is_film() || !reel.beats[beat].asks());
        match earlier {
            _ if matches!(self.asking, Asking::Guess(_)) => self.asking = self.offers(),
            Some(beat) if matches!(reel.kind, Kind::Lesson { .. }) => self.go(beat),
            Some(beat) => self.go_to_fork(beat, reel.beats[beat].next.iter().position(|&it| it == left).unwrap_or(0)),
            None => self.change_reel(-1, disc).unwrap_or_else(|| self.go(left)),
        }
    }

    /// In "Play all", goes to the start of a neighbouring page.
    fn change_reel(&mut self, step: isize, disc: &Disc) -> Option<()> {
        let Setting::Film(pages, place) = &mut self.setting else { return None };
        let next = place.checked_add_signed(step)?;
        self.head.reel = disc.reel(pages.get(next)?)?;
        *place = next;
        self.bottom = self.head.reel.bottom();
        self.head.at = 0;
        self.go(0);
        Some(())
    }

    /// On the last beat, with nothing left to answer.
    pub(super) fn is_at_end(&self) -> bool {
        self.head.beat().next.is_empty() && !self.asking.is_open()
    }

    /// A test is then a new try.
    pub(super) fn start_over(&mut self) {
        self.place.marks.clear();
        self.go(self.head.root);
    }

    pub(super) fn toggle_playing(&mut self) {
        self.head.playing = !self.head.playing;
        let is_at_end = self.is_at_end() && !self.is_film();
        match &self.asking {
            _ if is_at_end && self.head.playing => self.start_over(),
            Asking::Task(_) | Asking::Question(_) => self.go(self.head.at),
            Asking::Options(_) => self.asking = self.offers(),
            _ => {}
        }
    }

    /// To the nearest beat that has something to say.
    pub(super) fn jump(&mut self, forwards: bool) {
        let reel = Rc::clone(&self.head.reel);
        let speaks = |&beat: &usize| reel.beats[beat].is_moment() || reel.beats[beat].next.is_empty();
        let moment = match forwards {
            true => reel.main_line(self.head.at).skip(1).find(speaks),
            false => self.head.earlier().find(speaks).or(Some(self.head.root)),
        };
        moment.into_iter().for_each(|beat| self.go(beat));
    }

    pub(super) fn back(&mut self) -> Nav {
        let fork = self.head.forks_behind().next().filter(|_| !self.is_film());
        let Some((fork, line)) = fork else { return Nav::Back };
        self.head.playing = false;
        self.go_to_fork(fork, line);
        Nav::Stay
    }
}
