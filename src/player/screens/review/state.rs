//! Where the viewer is in a review, and what comes next.

use super::films;
use crate::disc::shot::Shot;
use crate::disc::{Disc, PageId};
use crate::player::parts::attempt::{Attempt, Manner};
use crate::player::parts::list::Choices;
use crate::player::parts::timeline::Timeline;
use crate::player::record::{Entry, Ledger, OwnPosition};
use engine::exercise::{Exercise, Goal, Improve};
use engine::review::{Assessment, Cause, Finding, Topic};
use engine::rules::history::History;
use engine::rules::notation::uci;
use shakmaty::Color;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    Overview,
    /// These three have the moment's place among all.
    Ask(usize),
    Allowed(usize),
    Better(usize),
    /// The viewer has overtaken the work, and will go on to this moment or to the end.
    Waiting(usize),
    WellDone,
    Summary,
}

#[derive(Clone)]
pub enum Offer {
    Practise(PageId),
    Leave,
}

pub struct Review {
    pub(super) page: PageId,
    pub(super) assessment: Assessment,
    /// None when both sides' moves are gone over.
    pub(super) side: Option<Color>,
    pub(super) step: Step,
    /// The steps that led here, for going back.
    pub(super) earlier: Vec<Step>,
    pub(super) attempt: Option<Attempt>,
    pub(super) film: Timeline,
    pub(super) offers: Choices<Offer>,
    /// How many moments have been reached, whose order is then fixed.
    reached: usize,
}

impl Review {
    pub fn new(page: PageId, history: History, side: Option<Color>) -> Review {
        let film = Timeline::of(&[Shot::still(history.now().board(), Vec::new())]);
        let (assessment, offers) = (Assessment::new(history, side), Choices::new(Vec::new()));
        Review {
            page,
            assessment,
            side,
            step: Step::Overview,
            earlier: Vec::new(),
            attempt: None,
            film,
            offers,
            reached: 0,
        }
    }

    /// The move that this step is about.
    pub(super) fn finding(&self) -> Option<Finding> {
        match self.step {
            Step::Ask(place) | Step::Allowed(place) | Step::Better(place) => {
                self.assessment.moments().get(place).cloned()
            }
            Step::WellDone => self.assessment.well_done(),
            Step::Overview | Step::Waiting(_) | Step::Summary => None,
        }
    }

    /// The moment at this place, or whatever follows the last.
    fn moment(&mut self, place: usize) -> Step {
        self.assessment.order_from(self.reached);
        match place < self.assessment.moments().len() {
            true => Step::Ask(place),
            false if !self.assessment.is_done() => Step::Waiting(place),
            false if self.assessment.well_done().is_some() => Step::WellDone,
            false => Step::Summary,
        }
    }

    pub(super) fn forward(&mut self, disc: &Disc, ledger: &mut Ledger) {
        let finding = self.finding();
        let has_found_best = self.attempt.as_ref().is_some_and(|it| it.is_solved() && it.other_solution().is_none());
        let next = match (self.step, &finding) {
            (Step::Overview, _) => self.moment(0),
            (Step::Waiting(place), _) => self.moment(place),
            (Step::Ask(place), Some(Finding { slip: Some(_), .. })) => Step::Allowed(place),
            (Step::Allowed(place), Some(Finding { cause: Cause::Unnamed, .. })) if has_found_best => {
                self.moment(place + 1)
            }
            (Step::Ask(place) | Step::Allowed(place), _) => Step::Better(place),
            (Step::Better(place), _) => self.moment(place + 1),
            (Step::WellDone | Step::Summary, _) => Step::Summary,
        };
        if let (Step::Ask(_), Some(finding)) = (self.step, &finding) {
            self.remember(finding, ledger);
        }
        if next != self.step {
            self.earlier.extend(Some(self.step).filter(|step| !matches!(step, Step::Waiting(_))));
            self.go(next, disc);
        }
    }

    pub(super) fn backward(&mut self, disc: &Disc) {
        self.earlier.pop().into_iter().for_each(|step| self.go(step, disc));
    }

    pub(super) fn go(&mut self, step: Step, disc: &Disc) {
        self.step = step;
        let (finding, history) = (self.finding(), &self.assessment.history);
        let Some((finding, (before, played))) =
            finding.map(|finding| (finding.clone(), &history.played()[finding.ply]))
        else {
            self.film = Timeline::of(&[Shot::dissolve(&self.film.now().0.board, history.now().board())]);
            let page = disc.page_to_practise(self.assessment.to_practise().unwrap_or(Topic::General));
            self.offers = Choices::new(page.map(Offer::Practise).into_iter().chain([Offer::Leave]).collect());
            return;
        };
        match (step, &finding.slip) {
            (Step::Ask(place), _) => {
                let exercise =
                    Exercise::new(before.clone(), Goal::Improve(Improve { played: *played, line: finding.line() }));
                let mut attempt = Attempt::new(exercise, Manner::TACTIC, &films::lead_in(history, finding.ply));
                attempt.last = finding.ply.checked_sub(1).map(|ply| history.played()[ply].1);
                self.attempt = Some(attempt);
                self.reached = self.reached.max(place + 1);
            }
            (Step::Allowed(_), Some(slip)) => self.film = Timeline::of(&films::allowed(before, *played, slip)),
            _ => self.film = Timeline::of(&films::best(before, &finding)),
        }
    }

    /// The position comes back in For you.
    pub(super) fn remember(&self, finding: &Finding, ledger: &mut Ledger) {
        let (before, played) = &self.assessment.history.played()[finding.ply];
        let better = finding.line().into_iter().map(uci).collect::<Vec<_>>().join(" ");
        let is_solved = self.attempt.as_ref().is_some_and(|attempt| attempt.is_solved() && attempt.slips == 0);
        ledger.enter(Entry::Position {
            position: OwnPosition { fen: before.fen(), played: uci(*played), better },
            is_solved,
        });
    }
}
