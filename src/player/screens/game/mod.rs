//! A game against the computer or a friend: chess, Antichess or the pawn game.

mod questions;
mod saving;
mod view;

use crate::disc::GameKind;
use crate::disc::PageId;
use crate::disc::shot::Shot;
use crate::formats::pgn::Card;
use crate::player::parts::picker::CursorMode;
use crate::player::parts::play_board::{PlayBoard, shots_of};
use crate::player::saved::SavedGame;
use crate::player::screen::{
    Attention, Context, GameOptions, Input, Keep, Nav, Screen, View, ViewContext, offered, sooner,
};
use crate::player::{Effect, Record};
use crate::scene::Action;
use crate::scene::Button;
use crate::scene::marks::{self, Mark};
use engine::job::{Answer, Job};
use engine::rules::clock::{Clock, TimeControl, until_next_second};
use engine::rules::diagram::Diagram;
use engine::rules::history::{History, Verdict};
use engine::rules::position::{AnyPosition, ends};
use questions::{Dialog, Question};
use shakmaty::variant::Antichess;
use shakmaty::{ByColor, Color, Move, Outcome};
use std::time::Duration;

/// The computer lets the viewer's move be seen before it answers.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(400);

/// A computer that has White lets the board be seen first.
const FIRST_LOOK_MILLISECONDS: u64 = 900;

pub struct Game {
    options: GameOptions,
    history: History,
    clock: Option<Clock>,
    /// The clock as it stood before each move, for taking moves back.
    earlier_clocks: Vec<Option<Clock>>,
    play_board: PlayBoard,
    job: Option<Job>,
    /// The computer's move, while it waits for the board to be still.
    reply: Option<Move>,
    dialog: Option<Dialog>,
    ending: Option<Verdict>,
    /// The game as of its last move.
    saved: Option<SavedGame>,
    rng: fastrand::Rng,
}

impl Game {
    pub fn new(options: GameOptions, seed: u64) -> Game {
        let start = match options.kind {
            GameKind::Antichess => AnyPosition::Antichess(Antichess::default()),
            GameKind::Pawns => AnyPosition::Diagram(Diagram::pawn_game()),
            GameKind::Computer | GameKind::Friend => AnyPosition::start(),
        };
        let mut game = Game {
            clock: options
                .control
                .as_deref()
                .and_then(TimeControl::read)
                .map(|control| Clock::new(control, Color::White)),
            earlier_clocks: Vec::new(),
            play_board: PlayBoard::new(start.board(), options.viewer.unwrap_or(Color::White)),
            history: History::new(start),
            job: None,
            reply: None,
            dialog: None,
            ending: None,
            saved: None,
            rng: fastrand::Rng::with_seed(seed),
            options,
        };
        game.play_board.show(&[Shot::still(game.history.now().board(), Vec::new()).resting(FIRST_LOOK_MILLISECONDS)]);
        game.begin_turn();
        game
    }

    fn turn(&self) -> Color {
        self.history.now().turn()
    }

    fn is_computers_turn(&self) -> bool {
        self.options.viewer == Some(!self.turn())
    }

    /// The clocks stand while a question is open.
    fn is_ticking(&self) -> bool {
        self.ending.is_none() && self.dialog.is_none()
    }

    fn begin_turn(&mut self) {
        (self.reply, self.job, self.saved) = (None, None, self.snapshot());
        if self.is_computers_turn() {
            let time_left = self.clock.as_ref().map(|clock| clock.left[clock.running]);
            let (history, level) = (self.history.clone(), self.options.level);
            self.job = Some(Job::Reply { history, level, time_left, seed: self.rng.u64(..) });
        } else {
            let own_last = self.history.played().iter().rev().nth(1).map(|(_, m)| ends(*m).1);
            self.play_board.ask(self.history.now(), CursorMode::Hop, own_last);
        }
    }

    fn play(&mut self, m: Move, context: &mut Context) {
        let (before, is_coached) = (self.history.now().clone(), self.options.coach && !self.is_computers_turn());
        self.history.play(m);
        self.earlier_clocks.push(self.clock.clone());
        self.clock.iter_mut().for_each(Clock::press);
        let verdict = self.history.verdict();
        let mut shots = shots_of(&before, m, verdict);
        shots[1].rest = if self.is_computers_turn() { COMPUTERS_PAUSE } else { Duration::ZERO };
        self.play_board.show(&shots);
        match (verdict.filter(|verdict| verdict.outcome().is_some()), before) {
            (Some(ending), _) => self.end(ending, context),
            (None, AnyPosition::Chess(before)) if is_coached => self.job = Some(Job::Coach { before, played: m }),
            (None, _) => self.begin_turn(),
        }
    }

    fn end(&mut self, ending: Verdict, context: &mut Context) {
        (self.ending, self.job, self.reply, self.saved) = (Some(ending), None, None, None);
        (self.play_board.picker, self.play_board.hint) = (None, None);
        self.ask(Question::WhatNext);
        if self.options.kind != GameKind::Pawns && !self.history.played().is_empty() {
            context.effects.push(Effect::Save(Record::Game(Box::new((self.card(), self.history.clone())))));
        }
    }

    fn card(&self) -> Card {
        let name = |side: Color| match self.options.viewer {
            Some(viewer) if viewer == side => "Player",
            Some(_) => "Computer",
            None => side.fold_wb("White", "Black"),
        };
        let outcome = Outcome::from_known(self.ending.and_then(Verdict::outcome));
        Card { players: ByColor::new_with(|side| name(side).into()), event: None, site: None, year: None, outcome }
    }

    fn last_trail(&self) -> Vec<Mark> {
        self.history.played().last().map(|(_, m)| marks::trail(*m)).unwrap_or_default()
    }

    fn can_take_back(&self) -> bool {
        self.history
            .played()
            .iter()
            .any(|(position, _)| self.options.viewer.is_none_or(|viewer| viewer == position.turn()))
    }

    /// Back to the viewer's last move; between friends, by one move.
    fn take_back(&mut self) {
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
    }

    fn answered(&mut self, answer: Answer) {
        match (self.job.take(), answer) {
            (Some(Job::Hint(_)), Answer::Move(Some(m))) => self.play_board.point_at(m, true),
            (Some(Job::Reply { .. }), Answer::Move(reply)) => self.reply = reply,
            (Some(Job::Coach { .. }), Answer::Warned(Some(warning))) => self.ask(Question::Coach(warning)),
            (Some(Job::Coach { .. }), _) => self.begin_turn(),
            _ => {}
        }
    }

    fn tick(&mut self, time: Duration, context: &mut Context) {
        if let (true, Some(clock)) = (self.is_ticking(), &mut self.clock) {
            clock.run(time);
            if let Some(fallen) = clock.fallen() {
                self.end(Verdict::of_flag(self.history.now(), fallen), context);
            }
        }
    }
}

impl Screen for Game {
    fn page(&self) -> PageId {
        self.options.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let mut nav = Nav::Stay;
        match input {
            Input::Tick(time) => {
                self.play_board.timeline.elapsed += *time;
                self.tick(*time, context);
            }
            Input::Answered(answer) => self.answered(*answer),
            Input::Act(Action::Flip) => self.play_board.bottom = !self.play_board.bottom,
            _ if self.dialog.is_some() => nav = self.answer_dialog(input, context),
            Input::Act(Action::Hint) if self.play_board.picker.is_some() => {
                self.job = Some(Job::Hint(self.history.clone()))
            }
            Input::Act(Action::TakeBack) | Input::Press(Button::Prev) if self.can_take_back() => self.take_back(),
            Input::Act(Action::Resign) => self.ask(Question::Resign),
            Input::Act(Action::Draw) => self.ask(Question::Draw),
            _ => match self.play_board.update(input) {
                Ok(m) => self.play(m, context),
                Err(Nav::Back) => self.ask(Question::Leave),
                Err(other) => nav = other,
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
            GameKind::Pawns => "pawn-game",
            GameKind::Antichess => "antichess",
            GameKind::Computer | GameKind::Friend => "play",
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
            (Action::Resign, self.options.kind != GameKind::Pawns),
            (Action::Flip, between_friends),
        ])
    }

    fn wake(&self) -> Option<Duration> {
        let clock = self.clock.as_ref().filter(|_| self.is_ticking());
        sooner(self.play_board.timeline.wake(), clock.map(|clock| until_next_second(clock.left[clock.running])))
    }

    fn job(&self) -> Option<Job> {
        self.job.clone()
    }

    fn attention(&self) -> Attention {
        if self.ending.is_none() { Attention::Thinking } else { Attention::Reading }
    }

    fn unfinished_game(&self) -> Option<&SavedGame> {
        self.saved.as_ref()
    }

    fn keep(&self) -> Keep {
        if self.ending.is_none() { Keep::Game } else { Keep::Place }
    }
}
