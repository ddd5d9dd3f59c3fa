//! What goes into the player, and what it asks to have done.

use super::saved::Saved;
use super::voice::{Cue, Utterance};
use crate::formats::pgn::Card;
use crate::scene::{Button, Target};
use engine::job::{Answer, Job};
use engine::rules::history::History;
use std::time::Duration;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Press(Button),
    Tap(Target),
    /// The mouse moves the same highlight as the arrows.
    Hover(Target),
    Tick(Duration),
    Answered(Box<Job>, Answer),
    /// The utterance with this id has ended, or failed.
    Spoken(u64),
    /// Outside opening hours the screen is black between visits.
    Hours {
        open: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// These two replace the last of their kind; None stops it.
    Think(Option<Box<Job>>),
    Speak(Option<Utterance>),
    /// With the volume.
    Sound(Cue, u8),
    Save(Record),
    /// One more for the day's total of this name.
    Count(String),
    Quit,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Record {
    State(Box<Saved>),
    Game(Box<(Card, History)>),
}
