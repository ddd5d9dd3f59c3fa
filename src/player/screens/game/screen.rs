//! What the viewer's presses do in a game.

use super::dialog::Question;
use super::state::Game;
use super::view;
use crate::disc::{GameKind, PageId};
use crate::player::parts::play_board::Played;
use crate::player::record::Ledger;
use crate::player::screen::{Attention, Context, Input, Keep, Nav, Screen, View, ViewContext, offered, sooner};
use crate::scene::{Action, Button};
use engine::job::Job;
use engine::rules::clock::until_next_second;
use std::time::Duration;

impl Screen for Game {
    fn page(&self) -> PageId {
        self.options.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let mut nav = Nav::Stay;
        match input {
            Input::Tick(time) => {
                self.play_board.timeline.elapsed += *time;
                self.cheer.iter_mut().for_each(|cheer| cheer.pass(*time));
                self.tick(*time, context);
            }
            Input::Answered(answer) => self.answered(answer),
            Input::Act(Action::Flip) => self.play_board.bottom = !self.play_board.bottom,
            _ if self.dialog.is_some() => nav = self.answer_dialog(input, context),
            // The first hint gives the reason, and the second the move.
            Input::Act(Action::Hint) if self.play_board.picker.is_some() => match &self.advice {
                Some(advice) => self.play_board.point_at(advice.best, true),
                None => self.job = Some(Job::Hint(self.history.clone())),
            },
            Input::Act(Action::TakeBack) | Input::Press(Button::Prev) if self.can_take_back() => {
                self.take_back(context.ledger)
            }
            Input::Act(Action::Resign) => self.ask(Question::Resign),
            Input::Act(Action::Draw) => self.ask(Question::Draw),
            _ => match self.play_board.update(input) {
                Played::Move(m) => self.play(m, context),
                Played::Back => self.ask(Question::Leave),
                other => nav = other.nav(),
            },
        }
        if self.is_ticking()
            && self.play_board.timeline.is_over()
            && let Some(reply) = self.reply.take()
        {
            self.play(reply, context);
        }
        nav
    }

    fn view(&self, context: &ViewContext) -> View {
        view::view(self, context)
    }

    fn help(&self) -> &'static str {
        match self.options.kind {
            GameKind::Pawns | GameKind::PawnRace => "pawn-game",
            GameKind::Antichess => "antichess",
            GameKind::Computer | GameKind::Friend => "play",
            _ => "small-game",
        }
    }

    fn actions(&self) -> Vec<Action> {
        if !self.is_ticking() {
            return Vec::new();
        }
        let between_friends = self.options.viewer.is_none();
        offered([
            (Action::Hint, true),
            (Action::TakeBack, self.can_take_back()),
            (Action::Draw, between_friends && self.history.played().len() >= 2),
            (Action::Resign, self.options.kind.small().is_none()),
            (Action::Flip, between_friends),
        ])
    }

    fn wake(&self) -> Option<Duration> {
        let clock = self.clock.as_ref().filter(|_| self.is_ticking());
        let moving = sooner(self.play_board.timeline.wake(), self.cheer.and_then(|cheer| cheer.wake()));
        sooner(moving, clock.map(|clock| until_next_second(clock.left[clock.running])))
    }

    fn job(&self) -> Option<Job> {
        self.job.clone()
    }

    fn attention(&self) -> Attention {
        if self.ending.is_none() { Attention::Thinking } else { Attention::Reading }
    }

    fn put_aside(&mut self, ledger: &mut Ledger) {
        if self.ending.is_none() && !self.is_discarded {
            self.save(ledger);
        }
    }

    fn keep(&self) -> Keep {
        if self.ending.is_none() { Keep::Game } else { Keep::Place }
    }
}
