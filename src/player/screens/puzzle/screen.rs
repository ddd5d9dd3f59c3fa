//! Solving a puzzle, and putting on record how it went.

use super::series::Series;
use super::view;
use crate::disc::shot::Shot;
use crate::disc::{PageId, Puzzle};
use crate::player::events::Effect;
use crate::player::parts::attempt::{Attempt, Manner, News};
use crate::player::parts::pager::Pager;
use crate::player::record::{Attempted, Entry, Stars};
use crate::player::screen::{Attention, Context, Input, Nav, Route, Screen, View, ViewContext, offered, sooner};
use crate::scene::{Action, Button};
use engine::exercise::Goal;
use engine::job::Job;
use engine::motif::Theme;
use engine::rules::position::AnyPosition;
use std::rc::Rc;
use std::time::Duration;

/// The viewer gets a look at the board before the opponent's last move is played on it.
const FIRST_LOOK: Duration = Duration::from_millis(600);

pub struct Solving {
    series: Series,
    puzzle: Rc<Puzzle>,
    attempt: Attempt,
    pager: Pager,
    /// The first slip or else the solution decides, once.
    is_rated: bool,
}

impl Solving {
    /// None if the series has no puzzle to give.
    pub fn new(mut series: Series, context: &mut Context) -> Option<Solving> {
        let puzzle = series.draw(context)?;
        let lead_in = puzzle
            .last
            .as_ref()
            .map(|last| Shot::of_move(&AnyPosition::Chess(last.before.clone()), last.played).held(FIRST_LOOK));
        let manner = if puzzle.mate.is_some() { Manner::MATE_PUZZLE } else { Manner::TACTIC };
        let mut attempt = Attempt::new(puzzle.exercise.clone(), manner, lead_in.as_slice());
        attempt.last = puzzle.last.as_ref().map(|last| last.played);
        attempt.theme = Some(puzzle.theme()).filter(|&theme| theme != Theme::Mate);
        let pager = Pager::new(context.disc.translations.longest(&puzzle.lesson).unwrap_or(0));
        Some(Solving { series, puzzle, attempt, pager, is_rated: false })
    }

    /// False at the end of the series.
    fn step(&mut self, step: isize, context: &mut Context) -> bool {
        self.series.stepped(step).and_then(|series| Solving::new(series, context)).map(|next| *self = next).is_some()
    }

    fn note(&mut self, news: News, context: &mut Context) {
        let (key, best) = (&self.puzzle.key, context.ledger.profile().stars(&self.puzzle.key));
        let is_own = matches!(self.puzzle.exercise.goal, Goal::Improve(_));
        if !std::mem::replace(&mut self.is_rated, true) {
            context.ledger.enter(Entry::Puzzle(Attempted {
                key: key.clone(),
                rating: self.puzzle.likely_rating(),
                theme: self.puzzle.theme().id().into(),
                is_new: best.is_none() && !is_own,
                is_clean: news != News::Slip,
            }));
        }
        if is_own {
            return;
        }
        let stars = if let News::Solved(stars) = news { stars } else { Stars::NONE };
        if stars > Stars::NONE && !context.ledger.profile().has_done(key) {
            context.effects.push(Effect::Count("puzzles-solved".into()));
        }
        context.ledger.award(key, stars);
    }
}

impl Screen for Solving {
    fn page(&self) -> PageId {
        self.series.page()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        match input {
            Input::Press(Button::Next) | Input::Act(Action::NextPuzzle) => _ = self.step(1, context),
            Input::Press(Button::Prev) => _ = self.step(-1, context),
            Input::Press(Button::Ok) if self.attempt.is_solved() => {
                let onwards = |series: &Series, disc| series.next_list(disc).map_or(Nav::Back, Nav::GoTo);
                return if self.step(1, context) { Nav::Stay } else { onwards(&self.series, context.disc) };
            }
            Input::Act(Action::Strength) => return Nav::Open(Route::Strength(self.page())),
            _ => {
                if let Input::Tick(time) = input {
                    self.pager.elapsed += *time;
                }
                let nav = self.attempt.update(input);
                self.attempt.take_news().into_iter().for_each(|news| self.note(news, context));
                return nav;
            }
        }
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        view::view(&self.series, &self.puzzle, &self.attempt, self.pager, context)
    }

    fn help(&self) -> &'static str {
        if self.puzzle.mate.is_some() { "puzzle" } else { "tactic" }
    }

    fn actions(&self) -> Vec<Action> {
        offered([
            (Action::Hint, self.attempt.can_hint()),
            (Action::Restart, self.attempt.has_begun()),
            (Action::NextPuzzle, self.series.has_next()),
            (Action::Strength, matches!(self.series, Series::ForYou { .. })),
        ])
    }

    fn wake(&self) -> Option<Duration> {
        sooner(self.attempt.wake(), self.pager.wake())
    }

    fn attention(&self) -> Attention {
        if self.attempt.is_solved() { Attention::Reading } else { Attention::Thinking }
    }

    fn counts_as(&self) -> Option<PageId> {
        Some(if let Series::List(set, _) = &self.series { set.page.clone() } else { self.page() })
    }

    fn job(&self) -> Option<Job> {
        self.attempt.job()
    }
}
