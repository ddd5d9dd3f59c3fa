//! Where the staff are, and what they have been told.

use super::digits;
use super::errand::{Errand, Find, Findings, Premises, Reply, Setting, Signal, Stick, Trouble};
use super::lock::PinLock;
use super::topic::Topic;
use crate::disc::{Disc, PageId};
use crate::player::events::Effect;
use crate::player::parts::keyboard::Keyboard;
use crate::player::parts::list::Focus;
use crate::scene::{Button, ListShape};
use crate::text::Lang;
use std::time::Duration;

const ROWS: usize = 6;

/// What a run must know before anyone asks for the staff screen.
#[derive(Debug, Clone, Default)]
pub struct Door {
    pub pin: Option<String>,
    pub lock: PinLock,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Row {
    Open(Topic),
    Language(Lang),
    Kiosk(bool),
    Rotate(u16),
    Heard,
    PlayAgain,
    OtherOutput,
    Silent,
    /// For the weekdays of the page.
    Hours(&'static str),
    Section(PageId),
    ByMonth(bool),
    KeepCounts,
    Trouble(usize),
    OtherStick,
    Errand(Errand),
    /// In the first start it skips or goes on, and elsewhere it goes back.
    Onwards,
}

pub struct Staff {
    pub door: Door,
    /// The pages that are open, each with its highlight. None are while the staff screen is closed.
    pub(super) path: Vec<(Topic, usize)>,
    pub(super) is_first_start: bool,
    pub(super) premises: Premises,
    pub(super) idle: Duration,
    /// Whether anyone has done anything since it opened.
    pub(super) is_attended: bool,
    pub(super) has_changed: bool,
    /// A kiosk has been chosen, and waits for its PIN.
    pub(super) wants_kiosk: bool,
    pub(super) typed: String,
    /// A new PIN as it was typed the first time.
    pub(super) first_pin: Option<String>,
    pub(super) keyboard: Keyboard,
    /// The attribute of the message `office-slip` that tells what was wrong with the last entry.
    pub(super) slip: Option<&'static str>,
    /// With the hidden pages too.
    pub(super) whole_disc: Option<Disc>,
    /// Latest first.
    pub(super) signals: Vec<Signal>,
    pub(super) taught: Vec<(String, Button)>,
    /// The first is the one in use.
    pub(super) sticks: Vec<Stick>,
    pub(super) finds: Vec<Find>,
    pub(super) refusal: Vec<Trouble>,
    pub(super) done: (&'static str, String),
}

impl Staff {
    pub fn new(door: Door) -> Staff {
        Staff {
            door,
            path: Vec::new(),
            is_first_start: false,
            premises: Premises::default(),
            idle: Duration::ZERO,
            is_attended: false,
            has_changed: false,
            wants_kiosk: false,
            typed: String::new(),
            first_pin: None,
            keyboard: Keyboard::for_sentence(String::new()),
            slip: None,
            whole_disc: None,
            signals: Vec::new(),
            taught: Vec::new(),
            sticks: Vec::new(),
            finds: Vec::new(),
            refusal: Vec::new(),
            done: Default::default(),
        }
    }

    pub fn is_open(&self) -> bool {
        !self.path.is_empty()
    }

    pub(super) fn topic(&self) -> Topic {
        self.path.last().map_or(Topic::Menu, |(topic, _)| *topic)
    }

    /// The highlight among this many rows, which may have changed since it was last moved.
    pub(super) fn focus(&self, rows: usize) -> Focus {
        let mut focus = match self.topic() {
            Topic::PinPad | Topic::NewPin | Topic::Clock | Topic::Times(..) => digits::focus(),
            Topic::Menu => Focus::new(rows, ListShape::Rows { rows: rows.div_ceil(2), columns: 2 }),
            Topic::Hours => Focus::new(rows, ListShape::Rows { rows: 5, columns: 1 }),
            _ => Focus::new(rows, ListShape::Rows { rows: ROWS, columns: 1 }),
        };
        focus.move_to(self.path.last().map_or(0, |(_, index)| *index));
        focus
    }

    pub(super) fn keep_focus(&mut self, focus: &Focus) {
        if let Some((_, kept)) = self.path.last_mut() {
            *kept = focus.index;
        }
    }

    pub(super) fn push(&mut self, topic: Topic) {
        self.path.push((topic, 0));
        (self.typed, self.first_pin, self.slip) = Default::default();
        (self.signals, self.taught) = Default::default();
    }

    pub(super) fn ask(&mut self, errand: Errand, effects: &mut Vec<Effect>) {
        self.has_changed |= errand.changes_the_place();
        effects.push(Effect::Errand(errand));
    }

    pub(super) fn set(&mut self, settings: impl IntoIterator<Item = Setting>, effects: &mut Vec<Effect>) {
        self.ask(Errand::Set(settings.into_iter().collect()), effects);
    }

    pub fn hear(&mut self, reply: Reply) {
        self.premises = reply.premises;
        match reply.findings {
            Findings::Nothing | Findings::Progress(..) => {}
            Findings::Sticks(sticks) => self.sticks = sticks,
            Findings::Finds(finds) => {
                self.finds = finds;
                self.push(Topic::Finds);
            }
            Findings::Done(what, name) => {
                self.done = (what, name);
                self.path.pop_if(|(topic, _)| *topic == Topic::Finds);
                self.push(Topic::Done);
            }
            Findings::Refused(troubles) => {
                self.refusal = troubles;
                self.push(Topic::Refused);
            }
        }
    }

    /// The questions of the first start that apply here.
    pub(super) fn questions(&self) -> Vec<Topic> {
        let applies = |topic: &Topic| match topic {
            Topic::Clock => self.premises.owns_machine && self.premises.now.is_none(),
            Topic::NewPin | Topic::Hours | Topic::Welcome => self.wants_kiosk || self.premises.is_kiosk,
            _ => true,
        };
        let is_asked = |topic: &Topic| self.path.iter().any(|(asked, _)| asked == topic);
        Topic::FIRST_START.into_iter().filter(|topic| applies(topic) || is_asked(topic)).collect()
    }

    /// Whether the page is a question of the first start, and no page under one.
    pub(super) fn is_at_question(&self) -> bool {
        self.is_first_start && Topic::FIRST_START.contains(&self.topic())
    }

    /// The language that a welcome line is written for; none where one line serves all.
    pub(super) fn welcome_code<'a>(&self, code: &'a str) -> &'a str {
        if self.premises.welcome.keys().all(String::is_empty) { "" } else { code }
    }
}
