//! What every screen is, and what it is lent.

use super::events::Effect;
use super::record::{GameId, Ledger, Profile};
use super::settings::{Settings, Speed};
use super::venue::Venue;
use crate::disc::reel::Reel;
use crate::disc::{Disc, GameKind, PageId};
use crate::scene::{Action, Body, Button, Device, Hint, Status};
use crate::text::{Lang, Words};
use engine::job::{Answer, Job};
use engine::opponent::Rung;
use engine::rules::history::History;
use engine::rules::position::AnyPosition;
use shakmaty::{Chess, Color, Role, Square};
use std::rc::Rc;
use std::time::Duration;

#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    Press(Button),
    /// An item on show is touched, or pointed at.
    Choose(usize),
    Highlight(usize),
    /// A square is touched, or pointed at.
    Touch(Square),
    Aim(Square),
    /// A square's piece is carried over a file and rank, or let go.
    Drag(Square, (f32, f32)),
    Drop(Square, Option<Square>),
    /// One of the screen's own `actions`.
    Act(Action),
    /// Never longer than the screen's `wake`.
    Tick(Duration),
    /// The answer to the screen's `job`.
    Answered(Answer),
    /// The viewer has come back from this page.
    Returned(PageId),
}

/// How a game is to be played.
#[derive(Debug, Clone, PartialEq)]
pub struct GameOptions {
    pub page: PageId,
    pub kind: GameKind,
    /// The curator's position, in place of the usual one.
    pub start: Option<Box<Chess>>,
    /// None when two people play.
    pub viewer: Option<Color>,
    pub rung: Rung,
    /// The piece that the computer, or between friends White, plays without.
    pub odds: Option<Role>,
    pub control: Option<String>,
    pub coach: Coach,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Coach {
    Off,
    Warns,
    /// It points out threats and chances too.
    GivesTips,
}

pub enum Route {
    /// A lesson opens where it was left.
    Page(PageId),
    Beginning(PageId),
    /// A page that a stage of the course lists, wherever it lives.
    InCourse(PageId),
    /// The pages under this menu, as one film.
    PlayAll(PageId),
    /// A reel that is no page, or a side line from its first beat.
    Reel(Rc<Reel>, usize, Color),
    Explore {
        page: PageId,
        position: Box<AnyPosition>,
        bottom: Color,
    },
    /// The line that ends on this beat.
    Practice(Rc<Reel>, usize),
    Game(GameOptions),
    SavedGame(GameId),
    /// Of one side's moves, or of both sides', opened from this page.
    Review(PageId, Box<History>, Option<Color>),
    /// The viewer's strength, opened from this page.
    Strength(PageId),
    ProgressFile(PageId),
}

pub enum Nav {
    Stay,
    ToBar,
    Back,
    Open(Route),
    Replace(Route),
    /// To a page, with its menus behind it.
    GoTo(PageId),
    /// To a page of the course, with the map and its stage behind it.
    Continue(PageId),
    /// To the place that Home left.
    Resume,
    /// Closes the choice of a language.
    Language(Lang),
    Staff,
}

/// What Home leaves to be resumed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Nothing,
    Place,
    /// An unfinished game, which waits in the record.
    Game,
}

/// What the viewer is doing, which decides how long a kiosk waits for them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    Reading,
    Thinking,
    Watching,
}

pub struct Context<'a> {
    pub disc: &'a Disc,
    pub venue: &'a Venue,
    pub lang: Lang,
    pub settings: &'a mut Settings,
    pub ledger: &'a mut Ledger,
    pub rng: &'a mut fastrand::Rng,
    pub effects: &'a mut Vec<Effect>,
}

/// The only place where a screen meets a language.
pub struct ViewContext<'a> {
    pub disc: &'a Disc,
    pub venue: &'a Venue,
    pub settings: &'a Settings,
    pub words: Words<'a>,
    pub profile: &'a Profile,
    pub device: Device,
}

pub struct View {
    pub title: String,
    pub body: Body,
    pub hints: Vec<Hint>,
    pub status: Status,
}

pub trait Screen {
    fn page(&self) -> PageId;

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav;

    fn view(&self, context: &ViewContext) -> View;

    /// The attribute of the message `help` that explains the screen.
    fn help(&self) -> &'static str {
        "menu"
    }

    /// Its own entries in the action bar.
    fn actions(&self) -> Vec<Action> {
        Vec::new()
    }

    /// How long until it changes by itself.
    fn wake(&self) -> Option<Duration> {
        None
    }

    /// The search that it is waiting for.
    fn job(&self) -> Option<Job> {
        None
    }

    fn keep(&self) -> Keep {
        Keep::Place
    }

    fn attention(&self) -> Attention {
        Attention::Reading
    }

    /// A film keeps to the viewer's pace, and waits for the voice.
    fn adapt(&mut self, _pace: Speed, _is_speaking: bool) {}

    /// The name that a recording of what it now says would have, within its page.
    fn narrated_step(&self) -> Option<String> {
        None
    }

    /// Whether its action bar offers "Read aloud".
    fn can_be_read(&self) -> bool {
        false
    }

    /// The page that the usage counts know it as.
    fn counts_as(&self) -> Option<PageId> {
        (self.keep() != Keep::Nothing).then(|| self.page())
    }

    /// It is being left, in whatever way, and may save what it holds.
    fn put_aside(&mut self, _ledger: &mut Ledger) {}
}

impl ViewContext<'_> {
    /// `label` is an attribute of the message `hint`.
    pub fn hint(&self, keys: &[Button], label: &str) -> Hint {
        Hint { keys: keys.to_vec(), label: self.words.get(&format!("hint.{label}")) }
    }

    pub fn back_hint(&self) -> Hint {
        self.hint(&[Button::Back], "back")
    }
}

/// The sooner of two wakes.
pub fn sooner(a: Option<Duration>, b: Option<Duration>) -> Option<Duration> {
    a.into_iter().chain(b).min()
}

/// Those of the entries that apply now.
pub fn offered<T>(entries: impl IntoIterator<Item = (T, bool)>) -> Vec<T> {
    entries.into_iter().filter_map(|(entry, applies)| applies.then_some(entry)).collect()
}
