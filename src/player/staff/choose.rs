//! What each offer does, and where the staff go from there.

use super::errand::{Errand, Setting};
use super::state::{Row, Staff};
use super::topic::Topic;
use crate::disc::PageId;
use crate::player::events::{Cue, Effect};
use crate::player::parts::keyboard::Keyboard;
use crate::player::screen::{Context, Nav};
use crate::player::settings::USUAL_VOLUME;

fn play_test_sound(context: &mut Context) {
    context.effects.push(Effect::Sound(Cue::Cheer, USUAL_VOLUME));
}

impl Staff {
    pub(super) fn enter(&mut self, topic: Topic, context: &mut Context) {
        self.push(topic);
        match topic {
            Topic::Menu | Topic::Counts | Topic::Faults => self.ask(Errand::Look, context.effects),
            Topic::Stick => self.ask(Errand::FindSticks, context.effects),
            Topic::Place if self.premises.is_kiosk => self.path.last_mut().into_iter().for_each(|(_, row)| *row = 1),
            Topic::Sound => play_test_sound(context),
            Topic::Sections => self.whole_disc = context.disc.with_nothing_hidden().ok(),
            Topic::Welcome => {
                let code = self.welcome_code(context.disc.translations.code(context.lang));
                self.keyboard = Keyboard::for_sentence(self.premises.welcome.get(code).cloned().unwrap_or_default());
            }
            _ => {}
        }
    }

    pub(super) fn go_back(&mut self) {
        self.wants_kiosk &= self.is_first_start;
        self.path.pop();
        (self.typed, self.first_pin, self.slip) = Default::default();
    }

    /// The page has been answered: to the first start's next question, or else back.
    pub(super) fn go_on(&mut self, context: &mut Context) {
        if !self.is_at_question() {
            return self.go_back();
        }
        match self.questions().into_iter().skip_while(|&topic| topic != self.topic()).nth(1) {
            Some(next) => self.enter(next, context),
            None => {
                self.set([Setting::FirstStartDone], context.effects);
                self.path.clear();
            }
        }
    }

    pub(super) fn set_hours(&mut self, written: &str, context: &mut Context) {
        if let Topic::Day(first, last) | Topic::Times(first, last) = self.topic() {
            self.set((first..=last).map(|day| Setting::Hours(day, written.into())), context.effects);
        }
        self.path.retain(|(topic, _)| !matches!(topic, Topic::Day(..) | Topic::Times(..)));
    }

    fn toggle_section(&mut self, page: &PageId, context: &mut Context) {
        let mut hide = self.premises.hide.clone();
        if self.is_hidden(page) {
            hide.retain(|hidden| !page.is_within(&PageId::of_path(hidden)));
        } else {
            hide.push(page.into());
        }
        let main = self.whole_disc.as_ref().and_then(|disc| disc.menu(&PageId::main()));
        let is_shown = |entry: &PageId| hide.iter().all(|hidden| PageId::of_path(hidden) != *entry);
        if main.is_some_and(|main| main.children.iter().any(is_shown)) {
            self.set([Setting::Hide(hide)], context.effects);
        } else {
            self.slip = Some("last-section");
        }
    }

    pub(super) fn choose(&mut self, row: Row, context: &mut Context) -> Nav {
        let answer = match row {
            Row::Language(lang) => {
                self.set([Setting::Language(context.disc.translations.code(lang).into())], context.effects);
                self.go_on(context);
                return Nav::Language(lang);
            }
            Row::Kiosk(true) if self.is_first_start => {
                self.wants_kiosk = true;
                None
            }
            Row::Kiosk(true) if !self.premises.has_pin => {
                self.path.pop();
                self.enter(Topic::NewPin, context);
                self.wants_kiosk = true;
                return Nav::Stay;
            }
            Row::Kiosk(is_kiosk) => {
                self.wants_kiosk = false;
                (is_kiosk != self.premises.is_kiosk).then_some(Setting::Kiosk(is_kiosk))
            }
            Row::Heard => Some(Setting::Volume(USUAL_VOLUME)),
            Row::Silent => Some(Setting::Volume(0)),
            Row::Onwards => None,
            other => {
                self.choose_and_stay(other, context);
                return Nav::Stay;
            }
        };
        if let Some(setting) = answer {
            if let Setting::Volume(volume) = setting {
                context.settings.volume = volume.min(context.venue.max_volume);
            }
            self.set([setting], context.effects);
        }
        self.go_on(context);
        Nav::Stay
    }

    fn choose_and_stay(&mut self, row: Row, context: &mut Context) {
        match row {
            Row::Open(topic) => self.enter(topic, context),
            Row::Rotate(degrees) => self.set([Setting::Rotate(degrees)], context.effects),
            Row::PlayAgain => play_test_sound(context),
            Row::OtherOutput => {
                let (outputs, now) = &self.premises.outputs;
                let next = outputs.get(now + 1).or(outputs.first()).cloned();
                self.set(next.map(Setting::Sound), context.effects);
                play_test_sound(context);
            }
            Row::Hours(written) => self.set_hours(written, context),
            Row::Section(page) => self.toggle_section(&page, context),
            Row::KeepCounts => self.set([Setting::Counts(!self.premises.keeps_counts)], context.effects),
            Row::OtherStick => self.sticks.rotate_left(1),
            Row::Errand(Errand::WriteCounts(stick, _)) => {
                let code = context.disc.translations.code(context.lang).into();
                self.ask(Errand::WriteCounts(stick, code), context.effects);
            }
            Row::Errand(errand) => self.ask(errand, context.effects),
            _ => {}
        }
    }
}
