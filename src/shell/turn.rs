//! What the loop and the session say to each other: a turn is some orders, and then one outcome.

use super::config::{Config, Hours};
use crate::disc::files::Files;
use crate::player::{Cue, Event, Utterance};
use crate::scene::Scene;
use engine::job::Job;
use std::path::PathBuf;
use std::time::Duration;

pub enum Order {
    Send(Event),
    /// A key or a touch that means nothing. It still wakes a kiosk.
    Wake,
    /// A file that was dropped on the window.
    Watch(PathBuf),
    /// When no visit is under way, change to this curator's disc; None is the built-in one.
    ChangeDisc(Option<Box<dyn Files + Send>>),
}

/// The effects that the loop carries out.
pub enum Request {
    Think(Option<Box<Job>>),
    Speak(Option<Utterance>),
    Sound(Cue, u8),
    Count(String),
    /// The disc's own.
    Hours(Box<Hours>),
    /// The staff have saved this, and its keys, sound and rotation apply at once.
    Devices(Box<Config>),
    Restart,
    Quit,
}

pub struct Outcome {
    pub scene: Scene,
    pub requests: Vec<Request>,
    /// How long until the session next changes by itself.
    pub wake: Option<Duration>,
    /// The next press will do nothing but wake the player.
    pub is_waiting_for_anyone: bool,
    /// Presses are to come as signals.
    pub is_listening: bool,
}
