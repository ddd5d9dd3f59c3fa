//! What goes into the player, and what it asks to have done.

use super::record::Change;
use super::staff::errand::{Errand, Reply, Signal};
use crate::formats::pgn::Card;
use crate::scene::{Button, Device, Pointed, Target};
use engine::job::{Answer, Job};
use engine::rules::history::History;
use shakmaty::Square;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Press(Button),
    Tap(Target),
    /// The mouse moves the same highlight as the arrows.
    Hover(Target),
    /// As `Pointed` has them.
    Drag(Square, (f32, f32)),
    Drop(Square, Option<Square>),
    /// It comes before the first press or touch of another device.
    Using(Device),
    Tick(Duration),
    Answered(Box<Job>, Answer),
    /// The utterance with this id has ended, or failed.
    Spoken(u64),
    /// Outside opening hours the screen is black between visits.
    Hours {
        open: bool,
    },
    /// The program is about to end.
    Closing,
    /// The saved state is a later release's, so nothing is being saved.
    NewerState,
    /// The answer to an errand.
    Replied(Box<Reply>),
    /// In place of a press that means nothing, and of any while the player `is_listening`.
    Signal(Box<Signal>),
}

impl From<Pointed> for Event {
    fn from(pointed: Pointed) -> Event {
        match pointed {
            Pointed::Tap(target) => Event::Tap(target),
            Pointed::Hover(target) => Event::Hover(target),
            Pointed::Drag(from, place) => Event::Drag(from, place),
            Pointed::Drop(from, to) => Event::Drop(from, to),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// These two replace the last of their kind; None stops it.
    Think(Option<Box<Job>>),
    Speak(Option<Utterance>),
    /// With the volume.
    Sound(Cue, u8),
    Save(Save),
    /// One more for the day's total of this name.
    Count(String),
    /// It is run at once, and answered before any other event.
    Errand(Errand),
    /// The staff have changed the place, so the player is to be made again from its config.
    Restart,
    Quit,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Save {
    Change(Change),
    /// A finished game, to be kept as a file for other programs.
    Pgn(Box<(Card, History)>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Utterance {
    pub id: u64,
    pub lang: String,
    /// With a recording, what is said only if that cannot be played; it may then be empty.
    pub text: String,
    pub recording: Option<PathBuf>,
    pub volume: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Focus,
    Move,
    Capture,
    Mate,
    Cheer,
}
