//! Where a press or a touch goes: to the player itself, to the action bar, or to the screen.

use super::events::{Effect, Event};
use super::machine::Player;
use super::screen::{Input, Keep, offered};
use super::{bar, screens};
use crate::scene::{Action, Button, Target};
use crate::text::Lang;

impl Player {
    /// The action bar's entries, from left to right.
    pub(super) fn actions(&self) -> Vec<Action> {
        if self.staff.is_open() {
            return vec![Action::Back, Action::Language];
        }
        let (screen, is_overlaid) = (self.visit.top(), self.visit.is_overlaid());
        let voice = if self.settings.speech { Action::StopReading } else { Action::ReadAloud };
        let general = offered([
            (voice, screen.can_be_read() && self.venue.max_volume > 0),
            // In the middle of a game it would be too easy to press by mistake.
            (Action::StartAfresh, self.venue.is_kiosk() && screen.keep() != Keep::Game),
            (Action::Help, !is_overlaid),
            (Action::Settings, !is_overlaid),
            (Action::Language, true),
        ]);
        self.visit.can_go_back().then_some(Action::Back).into_iter().chain(screen.actions()).chain(general).collect()
    }

    pub(super) fn langs(&self) -> Vec<Lang> {
        let spare = self.disc.translations.spare().filter(|_| self.settings.swedish);
        self.venue.langs(&self.disc, spare.into_iter().chain([self.lang]))
    }

    fn next_language(&mut self) {
        let langs = self.langs();
        self.lang = *langs.iter().skip_while(|&&lang| lang != self.lang).nth(1).unwrap_or(&langs[0]);
    }

    pub(super) fn control(&mut self, event: Event, effects: &mut Vec<Effect>) {
        let gestured = match event {
            Event::Press(button) => Some(Target::Button(button)),
            Event::Tap(target) => Some(target),
            _ => None,
        };
        let is_gesture = gestured.is_some_and(|input| self.gesture.follow(input));
        if is_gesture && self.top().page().is_main() && self.open_staff(effects) {
            return;
        }
        match event {
            Event::Press(button) | Event::Tap(Target::Button(button)) => self.press(button, effects),
            Event::Tap(Target::Action(index)) => {
                self.bar = None;
                self.actions().get(index).into_iter().for_each(|&action| self.act(action, effects));
            }
            Event::Hover(Target::Action(index)) => self.bar = self.actions().get(index).copied(),
            Event::Tap(Target::Item(index)) => self.pass_on(Input::Choose(index), effects),
            Event::Hover(Target::Item(index)) => self.pass_on(Input::Highlight(index), effects),
            Event::Tap(Target::Square(square)) => self.pass_on(Input::Touch(square), effects),
            Event::Hover(Target::Square(square)) => self.pass_on(Input::Aim(square), effects),
            Event::Drag(from, place) => self.pass_on(Input::Drag(from, place), effects),
            Event::Drop(from, to) => self.pass_on(Input::Drop(from, to), effects),
            _ => {}
        }
    }

    fn pass_on(&mut self, input: Input, effects: &mut Vec<Effect>) {
        self.bar = None;
        self.send(input, effects);
    }

    fn press(&mut self, button: Button, effects: &mut Vec<Effect>) {
        match (button, self.bar) {
            (Button::Lang, _) => self.next_language(),
            (Button::Info, _) if self.staff.is_open() => {}
            (Button::Info, _) if self.visit.is_overlaid() => self.pass_on(Input::Press(Button::Back), effects),
            (Button::Info, _) => self.act(Action::Help, effects),
            (Button::Home, _) => {
                self.bar = None;
                let (visit, staff, mut context) = self.lend(effects);
                staff.close();
                visit.go_home(&mut context);
            }
            (Button::Left | Button::Right, Some(action)) => self.bar = bar::beside(&self.actions(), action, button),
            (Button::Up, Some(_)) => {}
            (Button::Down | Button::Back, Some(_)) => self.bar = None,
            (Button::Ok, Some(action)) => self.act(action, effects),
            _ => self.pass_on(Input::Press(button), effects),
        }
    }

    fn act(&mut self, action: Action, effects: &mut Vec<Effect>) {
        if !action.repeats() {
            self.bar = None;
        }
        match action {
            Action::Language if self.langs().len() > 2 && !self.staff.is_open() => {
                self.bar = None;
                self.visit.overlay(screens::languages(self.visit.top(), self.langs(), self.lang));
            }
            Action::Language => self.next_language(),
            Action::Help => self.visit.overlay(screens::help(self.visit.top(), &self.disc)),
            Action::Settings => self.visit.overlay(screens::settings(self.visit.top(), &self.venue, &self.disc)),
            Action::ReadAloud | Action::StopReading => self.settings.toggle_speech(self.venue.max_volume),
            Action::StartAfresh => self.start_afresh(),
            Action::Back => self.send(Input::Press(Button::Back), effects),
            action => self.send(Input::Act(action), effects),
        }
    }
}
