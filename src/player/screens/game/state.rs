//! A game under way: its moves, its clocks and the computer's turn.

use super::dialog::{Dialog, Question};
use crate::disc::shot::Shot;
use crate::formats::pgn::Card;
use crate::player::events::{Effect, Save};
use crate::player::parts::cheer::Cheer;
use crate::player::parts::picker::CursorMode;
use crate::player::parts::play_board::{PlayBoard, shots_of};
use crate::player::parts::{ladder, saved_game};
use crate::player::record::{GameId, Ledger, Stars, Version};
use crate::player::screen::{Coach, Context, GameOptions};
use crate::scene::marks::{self, Mark};
use engine::job::{Answer, Job};
use engine::review::{Advice, Tip};
use engine::rules::clock::{Clock, TimeControl};
use engine::rules::history::{History, Verdict};
use engine::rules::position::{AnyPosition, ends};
use shakmaty::{Color, Move, Outcome};
use std::time::Duration;

/// A running clock is saved this often, which is all that a power cut can give back.
const SAVE_SECONDS: u64 = 15;

/// A win keeps two stars with up to this many hints and moves taken back.
const HELPS_TO_A_STAR: u32 = 3;

/// The computer lets the viewer's move be seen before it answers.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(400);

/// A computer that has White lets the board be seen first.
const FIRST_LOOK_MILLISECONDS: u64 = 900;

pub struct Game {
    pub(super) options: GameOptions,
    pub(super) history: History,
    pub(super) clock: Option<Clock>,
    /// The clock as it stood before each move, for taking moves back.
    pub(super) earlier_clocks: Vec<Option<Clock>>,
    pub(super) play_board: PlayBoard,
    pub(super) job: Option<Job>,
    /// The computer's move, while it waits for the board to be still.
    pub(super) reply: Option<Move>,
    pub(super) dialog: Option<Dialog>,
    pub(super) ending: Option<Verdict>,
    /// Its id in the record from its first save on, and what the record holds of it.
    pub(super) id: Option<GameId>,
    pub(super) saved: Option<Version>,
    pub(super) first_id: Option<GameId>,
    pub(super) is_discarded: bool,
    /// The hints and the moves taken back.
    pub(super) helps: u32,
    /// The hint and the coach's tip for this move.
    pub(super) advice: Option<Advice>,
    pub(super) tip: Option<Tip>,
    /// For the first win against this opponent.
    pub(super) cheer: Option<Cheer>,
    rng: fastrand::Rng,
}

impl Game {
    pub fn new(options: GameOptions, seed: u64) -> Game {
        let start = saved_game::start_of(&options);
        let mut game = Game {
            clock: options
                .control
                .as_deref()
                .and_then(TimeControl::read)
                .map(|control| Clock::new(control, start.turn())),
            earlier_clocks: Vec::new(),
            play_board: PlayBoard::new(start.board(), options.viewer.unwrap_or(Color::White)),
            history: History::new(start),
            job: None,
            reply: None,
            dialog: None,
            ending: None,
            id: None,
            saved: None,
            first_id: None,
            is_discarded: false,
            helps: 0,
            advice: None,
            tip: None,
            cheer: None,
            rng: fastrand::Rng::with_seed(seed),
            options,
        };
        game.play_board.show(&[Shot::still(game.history.now().board(), Vec::new()).resting(FIRST_LOOK_MILLISECONDS)]);
        game.begin_turn();
        game
    }

    pub(super) fn turn(&self) -> Color {
        self.history.now().turn()
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.options.viewer == Some(!self.turn())
    }

    /// The clocks stand while a question is open.
    pub(super) fn is_ticking(&self) -> bool {
        self.ending.is_none() && self.dialog.is_none()
    }

    pub(super) fn begin_turn(&mut self) {
        self.reply = None;
        self.job = None;
        self.advice = None;
        self.tip = None;
        if self.is_computers_turn() {
            let time_left = self.clock.as_ref().map(|clock| clock.left[clock.running]);
            let (history, seed) = (self.history.clone(), self.rng.u64(..));
            self.job = Some(Job::Reply { history, level: self.options.rung.level_for(seed), time_left, seed });
        } else {
            let own_last = self.history.played().iter().rev().nth(1).map(|(_, m)| ends(*m).1);
            self.play_board.ask(self.history.now(), CursorMode::Hop, own_last);
            self.job = (self.options.coach == Coach::GivesTips).then(|| Job::Tip(self.history.clone()));
        }
    }

    pub(super) fn play(&mut self, m: Move, context: &mut Context) {
        let (before, is_coached) =
            (self.history.now().clone(), self.options.coach != Coach::Off && !self.is_computers_turn());
        self.history.play(m);
        self.earlier_clocks.push(self.clock.clone());
        self.clock.iter_mut().for_each(Clock::press);
        let verdict = self.history.verdict();
        let mut shots = shots_of(&before, m, verdict);
        shots[1].rest = if self.is_computers_turn() { COMPUTERS_PAUSE } else { Duration::ZERO };
        self.play_board.show(&shots);
        match (verdict.filter(|verdict| verdict.outcome().is_some()), before) {
            (Some(ending), _) => return self.end(ending, context),
            (None, AnyPosition::Chess(_)) if is_coached => self.job = Some(Job::Coach(self.history.clone())),
            (None, _) => self.begin_turn(),
        }
        self.save(context.ledger);
    }

    pub(super) fn end(&mut self, ending: Verdict, context: &mut Context) {
        self.ending = Some(ending);
        self.job = None;
        self.reply = None;
        self.play_board.picker = None;
        self.play_board.hint = None;
        self.save(context.ledger);
        self.note_win(ending, context.ledger);
        self.ask(Question::WhatNext);
        if self.options.kind.small().is_none() && !self.history.played().is_empty() {
            context.effects.push(Effect::Save(Save::Pgn(Box::new((self.card(), self.history.clone())))));
        }
    }

    /// A win at odds is no step on the ladder.
    fn note_win(&mut self, ending: Verdict, ledger: &mut Ledger) {
        let GameOptions { page, viewer, rung, odds, .. } = &self.options;
        if viewer.is_none() || ending.outcome().and_then(|outcome| outcome.winner()) != *viewer {
            return;
        }
        let stars = Stars::after(self.helps.div_ceil(HELPS_TO_A_STAR));
        let key = if odds.is_some() { page.to_string() } else { ladder::key(page, *rung) };
        self.cheer = (!ledger.profile().has_done(&key)).then(|| Cheer::new(stars));
        ledger.award(&key, stars);
        ledger.award(page.as_str(), stars);
    }

    pub(super) fn card(&self) -> Card {
        saved_game::card(self.options.viewer, Outcome::from_known(self.ending.and_then(Verdict::outcome)))
    }

    pub(super) fn last_trail(&self) -> Vec<Mark> {
        self.history.played().last().map(|(_, m)| marks::trail(*m)).unwrap_or_default()
    }

    pub(super) fn can_take_back(&self) -> bool {
        self.history
            .played()
            .iter()
            .any(|(position, _)| self.options.viewer.is_none_or(|viewer| viewer == position.turn()))
    }

    /// Back to the viewer's last move; between friends, by one move.
    pub(super) fn take_back(&mut self, ledger: &mut Ledger) {
        self.helps = self.helps.saturating_add(1);
        while let Some(clock) = self.earlier_clocks.pop() {
            self.history.undo();
            self.clock = clock;
            if !self.is_computers_turn() {
                break;
            }
        }

        let (shown, board) = (&self.play_board.timeline.now().0.board, self.history.now().board());
        self.play_board.show(&[Shot::dissolve(shown, board), Shot::still(board, self.last_trail())]);
        self.begin_turn();
        self.save(ledger);
    }

    pub(super) fn answered(&mut self, answer: &Answer) {
        match (self.job.take(), answer.clone()) {
            (Some(Job::Hint(_)), Answer::Move(Some(m))) => {
                self.helps = self.helps.saturating_add(1);
                self.play_board.point_at(m, true);
            }
            (Some(Job::Hint(_)), Answer::Advised(advice)) => {
                self.helps = self.helps.saturating_add(1);
                self.advice = advice;
            }
            (Some(Job::Tip(_)), Answer::Tipped(tip)) => self.tip = tip,
            (Some(Job::Reply { .. }), Answer::Move(reply)) => self.reply = reply,
            (Some(Job::Coach(_)), Answer::Warned(Some(warning))) => self.ask(Question::Coach(warning)),
            (Some(Job::Coach(_)), _) => self.begin_turn(),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, time: Duration, context: &mut Context) {
        if let (true, Some(clock)) = (self.is_ticking(), &mut self.clock) {
            let stretch = |clock: &Clock| clock.left[clock.running].as_secs() / SAVE_SECONDS;
            let before = stretch(clock);
            clock.run(time);
            if let Some(fallen) = clock.fallen() {
                self.end(Verdict::of_flag(self.history.now(), fallen), context);
            } else if stretch(clock) != before {
                self.save(context.ledger);
            }
        }
    }
}
