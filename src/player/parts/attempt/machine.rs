//! The states of an attempt, and what moves it from one to the next.

use super::films::{self, WRONG_MILLISECONDS};
use super::hints::Rung;
use super::manner::{Manner, MissShown};
use crate::disc::reel::Objection;
use crate::disc::shot::Shot;
use crate::player::parts::play_board::{PlayBoard, Played};
use crate::player::parts::timeline::Timeline;
use crate::player::record::Stars;
use crate::player::screen::{Input, Nav, sooner};
use crate::scene::{Action, Button, marks};
use crate::text::Text;
use engine::exercise::{Brief, Exercise, Goal, Outcome, Plan, Reason, Refutation};
use engine::job::{Answer, Job};
use engine::motif::{Story, Theme, explain};
use engine::rules::history::History;
use engine::rules::position::{AnyPosition, ends};
use shakmaty::{Move, Square};
use std::time::Duration;

/// A judgement that comes sooner than this is waited for in silence.
pub(super) const BLINK: Duration = Duration::from_millis(300);
const SOLUTION_PAUSE_MILLISECONDS: u64 = 900;

pub(super) enum Phase {
    Asking,
    /// With the time that it has taken.
    Judging(Move, Duration),
    /// The right move and the reply, if any, are being played.
    Replying(Option<Move>),
    /// Without a reason, the search gave up.
    Wrong {
        film: Timeline,
        reason: Option<Reason>,
        objection: Option<Box<Objection>>,
    },
    Solved {
        is_intended: bool,
    },
}

/// What the screen may want to put on record.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    /// A wrong move or a hint.
    Slip,
    Solved(Stars),
}

pub struct Attempt {
    pub exercise: Exercise,
    /// The accepted moves, and their replies.
    pub history: History,
    pub board: PlayBoard,
    /// The opponent's move before the exercise, and the idea that it is filed under.
    pub last: Option<Move>,
    pub theme: Option<Theme>,
    /// The author's words for the first hint.
    pub own_hint: Option<Text>,
    /// The author's answers to wrong first moves.
    pub objections: Vec<Objection>,
    /// Wrong moves since the last right one.
    pub misses: u32,
    pub slips: u32,
    /// The solution has been played for the viewer, which earns no star.
    pub was_shown: bool,
    /// The fewest moves that it takes from the start, where they are counted.
    pub fewest: Option<u32>,
    pub(super) manner: Manner,
    pub(super) phase: Phase,
    pub(super) rung: Option<Rung>,
    /// That of the hint, and then of the solution.
    pub(super) story: Option<Story>,
    plan: Option<Plan>,
    news: Option<News>,
}

impl Attempt {
    /// `lead_in` shows how the position came about; the viewer need not wait for it.
    pub fn new(exercise: Exercise, manner: Manner, lead_in: &[Shot]) -> Attempt {
        let mut board = PlayBoard::new(exercise.position.board(), exercise.position.turn());
        if !lead_in.is_empty() {
            board.show(lead_in);
        }
        let mut attempt = Attempt {
            history: exercise.begin(),
            exercise,
            board,
            last: None,
            theme: None,
            own_hint: None,
            objections: Vec::new(),
            misses: 0,
            slips: 0,
            was_shown: false,
            fewest: None,
            manner,
            phase: Phase::Asking,
            rung: None,
            story: None,
            plan: None,
            news: None,
        };
        attempt.ask(attempt.brief().first_square);
        attempt
    }

    pub fn brief(&self) -> Brief {
        self.exercise.brief(&self.history)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved { .. })
    }

    pub fn has_begun(&self) -> bool {
        !self.history.played().is_empty()
    }

    pub fn moves_made(&self) -> u32 {
        self.exercise.moves_made(&self.history)
    }

    pub fn can_hint(&self) -> bool {
        !self.is_solved() && !self.is_showing()
    }

    pub(super) fn is_showing(&self) -> bool {
        self.rung == Some(Rung::Solution)
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    pub fn job(&self) -> Option<Job> {
        let wants_plan = || self.rung.is_some() || !self.has_begun() && self.brief().counts_moves();
        let question = || (self.exercise.clone(), self.history.clone());
        match self.phase {
            Phase::Judging(m, _) => Some(Job::Judge(Box::new(question()), m)),
            Phase::Asking | Phase::Wrong { .. } if self.plan.is_none() && wants_plan() => {
                Some(Job::Plan(Box::new(question())))
            }
            _ => None,
        }
    }

    pub fn wake(&self) -> Option<Duration> {
        let own = match &self.phase {
            Phase::Wrong { film, .. } => film.wake(),
            Phase::Judging(_, taken) => BLINK.checked_sub(*taken).filter(|left| !left.is_zero()),
            _ => None,
        };
        sooner(own, self.board.timeline.wake())
    }

    /// Where the input leads, if the attempt has no use for it.
    pub fn update(&mut self, input: &Input) -> Nav {
        let is_dismissal = matches!(input, Input::Press(Button::Ok | Button::Back) | Input::Touch(_));
        match (input, &self.phase) {
            (&Input::Tick(time), _) => self.pass(time),
            (Input::Act(Action::Hint), _) if self.can_hint() => {
                self.move_on();
                self.slip();
                self.climb();
            }
            (Input::Act(Action::Restart), _) => self.restart(),
            (Input::Answered(Answer::Judged(outcome)), &Phase::Judging(m, _)) => self.judged(m, outcome),
            (Input::Answered(Answer::Planned(plan)), _) => self.planned(plan),
            (_, Phase::Wrong { .. }) if is_dismissal && self.board.picker.is_none() => self.move_on(),
            (_, Phase::Judging(..)) => return Played::without_picker(input).nav(),
            _ => match self.board.update(input) {
                Played::Move(m) => self.phase = Phase::Judging(m, Duration::ZERO),
                other => return other.nav(),
            },
        }
        Nav::Stay
    }

    fn restart(&mut self) {
        let fade = Shot::dissolve(&self.board.timeline.now().0.board, self.exercise.position.board());
        let still = Shot::still(self.exercise.position.board(), self.last.map(marks::trail).unwrap_or_default());
        *self = Attempt {
            last: self.last,
            theme: self.theme,
            own_hint: self.own_hint.take(),
            objections: std::mem::take(&mut self.objections),
            ..Attempt::new(self.exercise.clone(), self.manner, &[fade, still])
        };
    }

    fn pass(&mut self, time: Duration) {
        self.board.timeline.elapsed += time;
        let is_over = match &mut self.phase {
            Phase::Wrong { film, .. } => {
                film.elapsed += time;
                film.is_over()
            }
            Phase::Judging(_, taken) => {
                *taken += time;
                false
            }
            _ => self.board.timeline.is_over(),
        };
        if is_over {
            self.move_on();
        }
    }

    fn ask(&mut self, near: Option<Square>) {
        self.phase = Phase::Asking;
        self.board.ask(self.history.now(), self.manner.cursor, near);
        self.give_hint();
    }

    /// Where the viewer's last move ended. A line from memory has no such thread to follow.
    fn landed(&self) -> Option<Square> {
        let own = self.history.played().iter().rfind(|(before, _)| before.turn() == self.exercise.position.turn());
        own.map(|(_, m)| ends(*m).1).filter(|_| self.manner.miss != MissShown::InWords)
    }

    /// Leaves a phase that only shows something.
    fn move_on(&mut self) {
        match (&self.phase, self.manner.miss) {
            (&Phase::Replying(reply), _) => {
                self.board.timeline.finish();
                reply.into_iter().for_each(|reply| self.history.play(reply));
                self.ask(self.landed());
            }
            (Phase::Wrong { .. }, MissShown::InWords) => self.phase = Phase::Asking,
            (Phase::Wrong { .. }, MissShown::OnFlatBoard) => self.ask(None),
            (Phase::Wrong { film, .. }, MissShown::OnBothBoards) => {
                let (now, last) =
                    (self.history.now().board(), self.history.played().last().map(|(_, m)| *m).or(self.last));
                let trail = last.map(marks::trail).unwrap_or_default();
                self.board.show(&[Shot::dissolve(&film.now().0.board, now), Shot::still(now, trail)]);
                self.ask(self.landed().or(self.brief().first_square));
            }
            _ => {}
        }
    }

    fn slip(&mut self) {
        self.slips = self.slips.saturating_add(1);
        self.news = Some(News::Slip);
    }

    /// The author's hint is about the first move, unless it is an ending's method.
    pub(super) fn own_idea(&self) -> Option<&Text> {
        self.own_hint.as_ref().filter(|_| !self.has_begun() || matches!(self.exercise.goal, Goal::PlayOut(_)))
    }

    fn climb(&mut self) {
        let now = self.history.now();
        let has_one_piece = now.board().by_color(now.turn()).count() == 1;
        self.rung = Some(Rung::above(self.rung, self.brief().has_idea || self.own_idea().is_some(), has_one_piece));
        self.give_hint();
    }

    fn planned(&mut self, plan: &Plan) {
        if let Plan::Way { moves, .. } = plan
            && !self.has_begun()
            && self.brief().counts_moves()
        {
            self.fewest = Some(*moves);
        }
        self.plan = Some(plan.clone());
        self.give_hint();
    }

    fn story_of(&self, position: &AnyPosition, line: &[Move], last: Option<Move>) -> Option<Story> {
        let AnyPosition::Chess(position) = position else { return None };
        let mut story = self.brief().has_idea.then(|| explain(position, line, last))?;
        self.theme.into_iter().for_each(|theme| story.lead_with(theme));
        Some(story)
    }

    /// Shows the rung that has been reached, once the plan is known.
    fn give_hint(&mut self) {
        let (Some(rung), Some(plan)) = (self.rung, &self.plan) else {
            self.board.picker = self.board.picker.take().filter(|_| !self.is_showing());
            return;
        };
        let Plan::Way { line, .. } = plan else {
            self.rung = None;
            return self.board.ask(self.history.now(), self.manner.cursor, self.landed());
        };
        match rung {
            Rung::Idea => {
                let last = self.history.played().last().map(|(_, m)| *m).or(self.last);
                self.story = self.story_of(self.history.now(), line, last);
            }
            Rung::Piece | Rung::Square => self.board.point_at(line[0], rung == Rung::Square),
            Rung::Solution => {
                self.phase = Phase::Judging(line[0], Duration::ZERO);
                self.board.picker = None;
                self.was_shown = true;
            }
        }
    }

    fn judged(&mut self, m: Move, outcome: &Outcome) {
        match *outcome {
            Outcome::Continue { reply } => {
                self.accept(m, reply);
                self.phase = Phase::Replying(reply);
                if !self.manner.waits_for_reply && !self.is_showing() {
                    reply.into_iter().for_each(|reply| self.history.play(reply));
                    self.ask(self.landed());
                }
            }
            Outcome::Done { reply, is_intended } => {
                self.accept(m, reply);
                reply.into_iter().for_each(|reply| self.history.play(reply));
                self.finish(is_intended);
            }
            Outcome::Failed(ref refutation) => self.refuse(m, Some(refutation)),
            Outcome::Unknown => self.refuse(m, None),
        }
    }

    fn accept(&mut self, m: Move, reply: Option<Move>) {
        // From memory, the solution is only the move that would not come to mind.
        self.rung = self.rung.filter(|_| self.is_showing() && self.manner.miss != MissShown::InWords);
        let pause = if self.is_showing() { SOLUTION_PAUSE_MILLISECONDS } else { 0 };
        self.board.show(&films::accepted(self.history.now(), m, reply, !self.brief().is_race, pause));
        self.history.play(m);
        self.plan = None;
        self.story = None;
        self.misses = 0;
    }

    fn finish(&mut self, is_intended: bool) {
        let line: Vec<Move> = self.history.played().iter().map(|(_, m)| *m).collect();
        let is_longer =
            self.fewest.is_some_and(|fewest| self.moves_made() > fewest + self.brief().spare_moves.unwrap_or(0));
        let stars = if self.was_shown { Stars::NONE } else { Stars::after(self.slips + u32::from(is_longer)) };
        self.story = self.story_of(&self.exercise.position, &line, self.last);
        self.phase = Phase::Solved { is_intended };
        self.rung = None;
        self.news = Some(News::Solved(stars));
    }

    fn refuse(&mut self, m: Move, refutation: Option<&Refutation>) {
        let now = self.history.now();
        let objection = self.objections.iter().find(|it| it.played == m && !self.has_begun()).cloned().map(Box::new);
        let shots = if self.manner.miss == MissShown::InWords {
            self.board.picker.iter_mut().for_each(|picker| picker.let_go());
            vec![Shot::still(now.board(), Vec::new()).resting(WRONG_MILLISECONDS)]
        } else {
            self.board.picker = None;
            objection
                .as_deref()
                .map_or_else(|| films::refuted(now, m, refutation, !self.brief().is_race), films::objected)
        };
        self.phase =
            Phase::Wrong { film: Timeline::of(&shots), reason: refutation.map(|it| it.reason.clone()), objection };
        self.rung = self.rung.filter(|_| !self.is_showing());
        if refutation.is_some() {
            self.misses += 1;
            self.slip();
        }
        if self.manner.misses_bring_hints && (self.misses > 1 || self.rung.is_some()) && self.rung != Some(Rung::Square)
        {
            self.climb();
        }
    }
}
