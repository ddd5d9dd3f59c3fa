//! "Try from here": the viewer moves both sides, takes moves back, and returns.

use crate::player::parts::desk::{Desk, shots_of};
use crate::player::parts::picker::Gait;
use crate::player::screen::{Attention, Context, Input, Lens, Nav, Screen, View};
use crate::scene::{Button, Mood, Panel};
use engine::rules::history::{History, Verdict};
use engine::rules::notation::numbered;
use engine::rules::position::AnyPosition;
use shakmaty::Color;
use std::time::Duration;

pub struct Explore {
    page: String,
    history: History,
    desk: Desk,
}

impl Explore {
    pub fn new(page: String, position: AnyPosition, bottom: Color) -> Explore {
        let mut explore = Explore { page, desk: Desk::new(position.board(), bottom), history: History::new(position) };
        explore.ask();
        explore
    }

    fn ask(&mut self) {
        if self.history.verdict().and_then(Verdict::outcome).is_none() {
            self.desk.ask(self.history.now(), Gait::Hop, None);
        }
    }
}

impl Screen for Explore {
    fn page(&self) -> String {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match (self.desk.update(input), input) {
            (Ok(m), _) => {
                let before = self.history.now().clone();
                self.history.play(m);
                self.desk.show(&shots_of(&before, m, self.history.verdict()));
            }
            (_, Input::Act("take-back") | Input::Press(Button::Prev)) => {
                self.history.undo();
                self.desk.reset(self.history.now().board());
            }
            (_, Input::Act("flip")) => self.desk.bottom = !self.desk.bottom,
            (Err(nav), _) => return nav,
        }
        self.ask();
        Nav::Stay
    }

    fn view(&self, lens: &Lens) -> View {
        let (words, now) = (lens.words, self.history.now());
        let title = words.get("action.try");
        let recent = self.history.played().iter().rev().take(4).rev();
        let recent: Vec<_> =
            recent.map(|(at, m)| words.san(&numbered(at.move_number(), at.turn(), &at.san(*m)))).collect();
        let said = self.desk.remark(lens).unwrap_or_else(|| match self.history.verdict() {
            Some(verdict) => Panel::remark(words.verdict(verdict), Mood::Plain),
            None if recent.is_empty() => Panel::Caption(words.get("explore.how")),
            None => Panel::Caption(recent.join("  ")),
        });
        let turn = self.desk.picker.as_ref().map(|_| Panel::Kicker(words.about_side("game.turn", now.turn())));
        let panels = [Panel::Heading(title.clone())].into_iter().chain(turn).chain([said]).collect();
        self.desk.view(title, panels, self.desk.board([]), lens)
    }

    fn help(&self) -> &'static str {
        "explore"
    }

    fn actions(&self) -> Vec<&'static str> {
        if self.history.played().is_empty() { vec!["flip"] } else { vec!["take-back", "flip"] }
    }

    fn attention(&self) -> Attention {
        Attention::Thinking
    }

    fn wake(&self) -> Option<Duration> {
        self.desk.timeline.wake()
    }
}
