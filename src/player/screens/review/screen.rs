//! What the viewer's presses do in a review, and the work that goes on behind them.

use super::state::{Offer, Review, Step};
use super::view;
use crate::disc::{Disc, PageId};
use crate::player::parts::attempt::Attempt;
use crate::player::parts::list::Picked;
use crate::player::record::Ledger;
use crate::player::screen::{Attention, Context, Input, Nav, Route, Screen, View, ViewContext, offered};
use crate::scene::{Action, Button};
use engine::job::{Answer, Job};
use std::time::Duration;

impl Review {
    fn end_wait(&mut self, disc: &Disc, ledger: &mut Ledger) {
        if matches!(self.step, Step::Waiting(_)) {
            self.forward(disc, ledger);
        }
    }

    fn asking(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| matches!(self.step, Step::Ask(_)))
    }
}

impl Screen for Review {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let (disc, is_open) = (context.disc, self.asking().is_some_and(|attempt| !attempt.is_solved()));
        match input {
            Input::Answered(Answer::Skimmed(chances)) => {
                self.assessment.skimmed(chances);
                self.end_wait(disc, context.ledger);
            }
            Input::Answered(Answer::Assessed(finding)) => {
                self.assessment.assessed(finding.clone());
                self.end_wait(disc, context.ledger);
            }
            Input::Press(Button::Next) | Input::Act(Action::Skip) => self.forward(disc, context.ledger),
            Input::Press(Button::Prev) => self.backward(disc),
            Input::Press(Button::Left) if !is_open => self.backward(disc),
            _ if self.step == Step::Summary && !matches!(input, Input::Tick(_)) => {
                return match self.offers.update(input) {
                    Picked::Item(Offer::Practise(page)) => Nav::Open(Route::Beginning(page)),
                    Picked::Item(Offer::Leave) => Nav::Back,
                    other => other.nav(input),
                };
            }
            Input::Press(Button::Ok | Button::Right) | Input::Touch(_) | Input::Choose(_) if !is_open => {
                self.forward(disc, context.ledger)
            }
            _ if let (Step::Ask(_), Some(attempt)) = (self.step, &mut self.attempt) => return attempt.update(input),
            Input::Tick(time) => self.film.elapsed += *time,
            Input::Press(Button::Down) => self.film.elapsed = Duration::ZERO,
            Input::Press(Button::Up) => return Nav::ToBar,
            Input::Press(Button::Back) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        view::view(self, context)
    }

    fn help(&self) -> &'static str {
        "review"
    }

    fn actions(&self) -> Vec<Action> {
        let open =
            |attempt: &Attempt| offered([(Action::Hint, attempt.can_hint()), (Action::Skip, !attempt.is_solved())]);
        self.asking().map(open).unwrap_or_default()
    }

    fn wake(&self) -> Option<Duration> {
        self.asking().map_or_else(|| self.film.wake(), Attempt::wake)
    }

    /// The viewer's own move is judged first.
    fn job(&self) -> Option<Job> {
        let history = || self.assessment.history.clone();
        (self.asking().and_then(Attempt::job))
            .or_else(|| self.assessment.to_skim().map(|plies| Job::Skim(history(), plies)))
            .or_else(|| self.assessment.to_assess().map(|ply| Job::Assess(history(), ply)))
    }

    fn attention(&self) -> Attention {
        if self.asking().is_some() { Attention::Thinking } else { Attention::Reading }
    }

    fn can_be_read(&self) -> bool {
        true
    }

    fn put_aside(&mut self, ledger: &mut Ledger) {
        self.finding()
            .filter(|_| self.asking().is_some())
            .into_iter()
            .for_each(|finding| self.remember(&finding, ledger));
    }
}
