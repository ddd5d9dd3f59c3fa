//! "Try from here": the viewer moves both sides, takes moves back, and returns.

use crate::disc::PageId;
use crate::player::parts::picker::CursorMode;
use crate::player::parts::play_board::{PlayBoard, Played, shots_of};
use crate::player::screen::{Attention, Context, Input, Nav, Screen, View, ViewContext};
use crate::scene::{Action, Button, Mood, Panel};
use engine::rules::history::{History, Verdict};
use engine::rules::position::AnyPosition;
use shakmaty::Color;
use std::time::Duration;

pub struct Explore {
    page: PageId,
    history: History,
    play_board: PlayBoard,
}

impl Explore {
    pub fn new(page: PageId, position: AnyPosition, bottom: Color) -> Explore {
        let mut explore =
            Explore { page, play_board: PlayBoard::new(position.board(), bottom), history: History::new(position) };
        explore.ask();
        explore
    }

    fn ask(&mut self) {
        if self.history.verdict().and_then(Verdict::outcome).is_none() {
            self.play_board.ask(self.history.now(), CursorMode::Hop, None);
        }
    }
}

impl Screen for Explore {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match (self.play_board.update(input), input) {
            (Played::Move(m), _) => {
                let before = self.history.now().clone();
                self.history.play(m);
                self.play_board.show(&shots_of(&before, m, self.history.verdict()));
            }
            (_, Input::Act(Action::TakeBack) | Input::Press(Button::Prev)) => {
                self.history.undo();
                self.play_board.reset(self.history.now().board());
            }
            (_, Input::Act(Action::Flip)) => self.play_board.bottom = !self.play_board.bottom,
            (other, _) => return other.nav(),
        }
        self.ask();
        Nav::Stay
    }

    fn view(&self, context: &ViewContext) -> View {
        let (words, now) = (context.words, self.history.now());
        let title = words.get("action.try");
        let recent = self.history.played().iter().rev().take(4).rev();
        let recent: Vec<_> = recent.map(|(at, m)| words.numbered(at.move_number(), at.turn(), &at.san(*m))).collect();
        let said = match self.history.verdict() {
            Some(verdict) => Panel::remark(words.verdict(verdict), Mood::Plain),
            None if recent.is_empty() => Panel::Caption(words.get("explore.how")),
            None => Panel::Caption(recent.join("  ")),
        };
        let turn = self.play_board.picker.as_ref().map(|_| Panel::Kicker(words.about_side("game.turn", now.turn())));
        let panels = [Panel::Heading(title.clone())].into_iter().chain(turn).chain([said]).collect();
        self.play_board.view(title, panels, self.play_board.board([]), context)
    }

    fn help(&self) -> &'static str {
        "explore"
    }

    fn actions(&self) -> Vec<Action> {
        if self.history.played().is_empty() { vec![Action::Flip] } else { vec![Action::TakeBack, Action::Flip] }
    }

    fn attention(&self) -> Attention {
        Attention::Thinking
    }

    fn wake(&self) -> Option<Duration> {
        self.play_board.timeline.wake()
    }
}
