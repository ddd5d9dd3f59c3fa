//! Opening and closing the staff screen, and passing its input on.

use super::digits;
use super::errand::{Errand, Setting};
use super::state::Staff;
use super::topic::Topic;
use crate::disc::PageId;
use crate::player::events::Effect;
use crate::player::parts::list::Picked;
use crate::player::screen::{Attention, Context, Input, Keep, Nav, Screen, View, ViewContext, sooner};
use engine::rules::clock::until_next_second;
use std::time::Duration;

const PAGE: &str = "staff";
/// How long it stays open with nobody at it: where anyone may have opened it, and behind the PIN.
const SHORT_PATIENCE: Duration = Duration::from_secs(60);
const PATIENCE: Duration = Duration::from_secs(180);

impl Staff {
    /// Whether `open` with this id means the staff screen. A disc's own page keeps its id until there is a PIN.
    pub fn is_named(&self, page: &PageId, is_on_disc: bool) -> bool {
        match page.as_str() {
            "staff" | "staff/menu" => self.door.pin.is_some() || !is_on_disc,
            other => other == "staff-built-in",
        }
    }

    /// False in a kiosk that has no PIN.
    pub fn open(&mut self, context: &mut Context) -> bool {
        let is_kiosk = context.venue.is_kiosk();
        if is_kiosk && self.door.pin.is_none() {
            return false;
        }
        self.begin(false, if is_kiosk { Topic::PinPad } else { Topic::Menu }, context);
        true
    }

    pub fn open_first_start(&mut self, context: &mut Context) {
        self.begin(true, Topic::Language, context);
        self.ask(Errand::Look, context.effects);
    }

    fn begin(&mut self, is_first_start: bool, topic: Topic, context: &mut Context) {
        *self = Staff { is_first_start, has_changed: self.has_changed, ..Staff::new(self.door.clone()) };
        self.enter(topic, context);
    }

    pub fn close(&mut self) {
        self.path.clear();
    }

    /// True once, when it has closed with something changed.
    pub fn take_change(&mut self) -> bool {
        !self.is_open() && std::mem::take(&mut self.has_changed)
    }

    /// Time passes for the PIN's wait whether the screen is open or not.
    pub fn pass(&mut self, time: Duration, effects: &mut Vec<Effect>) {
        if self.door.lock.pass(time) {
            self.ask(Errand::KeepLock(self.door.lock), effects);
        }
    }

    pub fn save_wait(&mut self, effects: &mut Vec<Effect>) {
        if self.door.lock.is_waiting() {
            self.ask(Errand::KeepLock(self.door.lock), effects);
        }
    }

    fn patience(&self) -> Duration {
        let is_anyones = self.topic() == Topic::PinPad || self.is_first_start && !self.is_attended;
        if is_anyones { SHORT_PATIENCE } else { PATIENCE }
    }

    /// What picked no item is left for the caller.
    fn pick(&mut self, input: &Input, context: &mut Context) -> Picked<Nav> {
        let rows = self.rows(context.disc);
        let mut focus = self.focus(rows.len());
        if self.topic() == Topic::Welcome {
            return self.keyboard.update(input).map(|()| {
                let code = self.welcome_code(context.disc.translations.code(context.lang));
                self.set([Setting::Welcome(code.into(), self.keyboard.text.trim().into())], context.effects);
                self.go_on(context);
                Nav::Stay
            });
        }
        if let Some(most) = self.most_digits() {
            let picked = digits::update(&mut self.typed, most, &mut focus, input);
            self.keep_focus(&focus);
            return picked.map(|()| {
                self.enter_typed(context);
                Nav::Stay
            });
        }
        let picked = focus.update(input);
        self.keep_focus(&focus);
        picked.map(|index| self.choose(rows[index].clone(), context))
    }
}

impl Screen for Staff {
    fn page(&self) -> PageId {
        match self.topic() {
            Topic::PinPad => PAGE.into(),
            topic => PageId::from(if self.is_first_start { "first-start" } else { PAGE }).child(topic.id()),
        }
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        if let &Input::Tick(time) = input {
            self.idle += time;
            if self.idle >= self.patience() {
                self.close();
            }
            return Nav::Stay;
        }
        self.note_attention();
        self.slip = None;
        match self.pick(input, context) {
            Picked::Item(nav) => nav,
            other => match other.nav(input) {
                Nav::Back => {
                    self.go_back();
                    Nav::Stay
                }
                nav => nav,
            },
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        self.show(context)
    }

    fn wake(&self) -> Option<Duration> {
        let is_counting_down = self.topic() == Topic::PinPad && self.door.lock.is_waiting();
        sooner(
            Some(self.patience().saturating_sub(self.idle)),
            is_counting_down.then(|| until_next_second(self.door.lock.left)),
        )
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }

    /// It keeps its own time, so a kiosk does not ask whether anyone is there.
    fn attention(&self) -> Attention {
        Attention::Watching
    }
}
