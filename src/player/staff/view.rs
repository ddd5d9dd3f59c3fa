//! The staff screen's pages as they are shown.

use super::state::{Row, Staff};
use super::topic::Topic;
use super::{digits, reports, rows};
use crate::player::screen::{View, ViewContext};
use crate::scene::{Body, Figure, List, Sheet, Status};
use crate::text::{Words, clipped};
use chrono::{Datelike, Timelike};

impl Staff {
    fn title(&self, words: Words) -> String {
        match self.topic() {
            Topic::Day(first, last) | Topic::Times(first, last) => rows::days(first, last, words),
            Topic::Menu if !self.premises.is_kiosk => words.get("office.at-home"),
            topic => words.get(&format!("office.{}", topic.id())),
        }
    }

    pub fn trail(&self, words: Words) -> Vec<String> {
        let questions = self.questions();
        let asked = questions.iter().filter(|question| self.path.iter().any(|(topic, _)| topic == *question)).count();
        match self.path.len() {
            _ if self.is_first_start => {
                vec![words.with("office.first-start", &[("step", asked.into()), ("steps", questions.len().into())])]
            }
            ..=1 => Vec::new(),
            _ => vec![words.get(if self.premises.is_kiosk { "office.menu" } else { "office.at-home" })],
        }
    }

    fn time_now(&self, words: Words) -> String {
        let Some(now) = self.premises.now else { return words.get("office-intro.time-unknown") };
        let time = format!("{}{}{:02}", now.hour(), words.get("office-row.time-sign"), now.minute());
        let date = words.date(now.year() as u16, now.month() as u8, now.day() as u8);
        words.with("office-intro.time-now", &[("date", date.into()), ("time", time.into())])
    }

    fn intro(&self, words: Words) -> String {
        let said = |id: &str| words.get(&format!("office-intro.{id}"));
        match self.topic() {
            Topic::Menu => self.time_now(words),
            Topic::NewPin if self.first_pin.is_some() => said("pin-again"),
            Topic::Stick => match self.sticks.first() {
                Some(stick) => words.with("office-intro.stick", &[("name", clipped(stick.label.clone(), 24).into())]),
                None => said("no-stick"),
            },
            Topic::Finds if self.finds.is_empty() => said("no-finds"),
            Topic::Faults => said("no-faults"),
            Topic::Done => words
                .with(&format!("office-done.{}", self.done.0), &[("name", clipped(self.done.1.clone(), 40).into())]),
            topic => said(topic.id()),
        }
    }

    fn note(&self, highlighted: Option<&Row>, words: Words) -> Option<String> {
        let (lock, undated) = (self.door.lock, reports::undated(&self.premises.visits));
        match (self.topic(), highlighted, self.slip) {
            (Topic::PinPad, ..) if lock.is_waiting() => {
                let seconds = lock.left.as_secs_f32().ceil() as u32;
                Some(
                    words.with("office-slip.wait", &[("time", format!("{}:{:02}", seconds / 60, seconds % 60).into())]),
                )
            }
            (.., Some(slip)) => Some(words.get(&format!("office-slip.{slip}"))),
            (Topic::Menu, Some(Row::Open(topic)), _) => Some(words.get(&format!("office-note.{}", topic.id()))),
            (Topic::Counts, ..) if undated > 0 => Some(words.with("office-note.undated", &[("count", undated.into())])),
            (Topic::Hours, ..) if self.premises.now.is_none() => Some(words.get("office-note.hours-need-time")),
            (Topic::Clock | Topic::Welcome, ..) if self.is_first_start => Some(words.get("office-note.empty-skips")),
            _ => None,
        }
    }

    fn figure(&self, highlighted: Option<&Row>, words: Words) -> Figure {
        match (self.topic(), highlighted) {
            (Topic::PinPad | Topic::NewPin, _) => Figure::Entry("• ".repeat(self.typed.len()).trim_end().into()),
            _ if let Some(form) = self.form() => Figure::Entry(digits::in_form(form, &self.typed).replace("  ", "\n")),
            (Topic::Welcome, _) => Figure::Entry(format!("{}_", self.keyboard.text)),
            (Topic::Teach, _) => Figure::Entry(reports::button_name(self.button_to_teach(), words)),
            (Topic::Counts, row) => {
                let today = self.premises.now.map(|now| now.date());
                Figure::Bars(reports::visits(&self.premises.visits, today, row != Some(&Row::ByMonth(false)), words))
            }
            (Topic::Menu, Some(Row::Open(topic))) => Figure::Portrait(topic.icon()),
            (topic, _) => Figure::Portrait(topic.icon()),
        }
    }

    fn sheet(&self, highlighted: Option<&Row>, words: Words) -> Option<Sheet> {
        let (troubles, heading) = match self.topic() {
            Topic::Devices => return Some(reports::signals(&self.signals, words)),
            Topic::Faults => (&self.premises.faults, "office-row.what-happened"),
            _ => (&self.refusal, "office-row.nothing-changed"),
        };
        let Some(&Row::Trouble(index)) = highlighted else { return None };
        Some(reports::trouble(troubles.get(index)?, words.get(heading), words))
    }

    pub(super) fn show(&self, context: &ViewContext) -> View {
        let (words, rows) = (context.words, self.rows(context.disc));
        let focus = if self.topic() == Topic::Welcome { self.keyboard.focus.clone() } else { self.focus(rows.len()) };
        let (list, highlighted): (List, _) = match self.topic() {
            Topic::Welcome => (self.keyboard.view(words), None),
            _ if self.most_digits().is_some() => (digits::view(&focus, words), None),
            _ => (focus.view(|index| self.item(&rows[index], context.disc, words)), rows.get(focus.index)),
        };
        let body = match self.sheet(highlighted, words) {
            Some(sheet) => Body::Sheet { list, sheet },
            None => Body::Figure {
                list,
                intro: Some(self.intro(words)),
                figure: self.figure(highlighted, words),
                note: self.note(highlighted, words),
            },
        };
        let hints = focus.hints_with_back(context);
        View { title: self.title(words), body, hints, status: Status::default() }
    }
}
