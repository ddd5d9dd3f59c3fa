//! What the staff screen asks of the machine, and what it is told.

use super::lock::PinLock;
use crate::scene::Button;
use chrono::NaiveDateTime;
use std::collections::BTreeMap;

pub const CLOSED: &str = "closed";
pub const ALL_DAY: &str = "0:00-24:00";

#[derive(Debug, Clone, PartialEq)]
pub enum Errand {
    Look,
    /// All of them, or none.
    Set(Vec<Setting>),
    KeepLock(PinLock),
    SetClock(NaiveDateTime),
    FindSticks,
    Browse(Stick),
    Take(Stick, Find),
    WriteBackup(Stick),
    /// With the language of their headings.
    WriteCounts(Stick, String),
    GoBack(Taken),
    SwitchOff,
    /// These two are any viewer's, outside a kiosk. The first has the file's text.
    SaveProgress(String),
    LoadProgress,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Setting {
    Language(String),
    Kiosk(bool),
    Pin(String),
    Rotate(u16),
    Sound(String),
    Volume(u8),
    /// A weekday from Monday on, and its hours as the config writes them.
    Hours(usize, String),
    /// A language's code, or none for every language.
    Welcome(String, String),
    Hide(Vec<String>),
    Counts(bool),
    /// A key by its name in the config.
    Key(String, Button),
    FirstStartDone,
}

/// What a stick can replace, and what is then kept to go back to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    Disc,
    Config,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Stick {
    pub id: String,
    pub label: String,
}

/// Something at the top of a stick.
#[derive(Debug, Clone, PartialEq)]
pub struct Find {
    pub kind: FindKind,
    pub name: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FindKind {
    Disc,
    Games,
    Config,
    /// Its config and disc, to set up another kiosk alike.
    Backup,
    /// With the counts and the saved games too.
    WholeBackup,
}

/// A mistake in a file, or a fault of the machine.
#[derive(Debug, Clone, PartialEq)]
pub struct Trouble {
    /// The attribute of the message `trouble` that tells it in plain words.
    pub kind: &'static str,
    /// A file and line, or a time.
    pub place: String,
    /// The line that has the mistake.
    pub excerpt: Option<String>,
    /// In English, as the log has it.
    pub cause: String,
}

/// How the place is set up and how it has fared.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Premises {
    pub is_kiosk: bool,
    pub has_pin: bool,
    pub rotate: u16,
    /// Each sound output, and the place of the one in use.
    pub outputs: (Vec<String>, usize),
    pub week: [String; 7],
    pub welcome: BTreeMap<String, String>,
    pub hide: Vec<String>,
    pub keeps_counts: bool,
    /// By day, oldest first.
    pub visits: Vec<(String, u64)>,
    /// Latest first.
    pub faults: Vec<Trouble>,
    pub now: Option<NaiveDateTime>,
    /// The player has the machine to itself, and so may set its clock and switch it off.
    pub owns_machine: bool,
    pub can_go_back_to: Vec<Taken>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Findings {
    Nothing,
    Sticks(Vec<Stick>),
    Finds(Vec<Find>),
    /// The attribute of the message `office-done` that tells it, and the name of a file.
    Done(&'static str, String),
    /// Nothing has been changed.
    Refused(Vec<Trouble>),
    /// A file's name and text.
    Progress(String, String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reply {
    pub premises: Premises,
    pub findings: Findings,
}

/// A key or a button as its device sent it.
#[derive(Debug, Clone, PartialEq)]
pub struct Signal {
    /// Empty for a keyboard, which SDL does not name.
    pub device: String,
    /// As the config names it.
    pub key: String,
    pub button: Option<Button>,
    /// It is a pad's or an arcade panel's.
    pub can_be_taught: bool,
}

impl Errand {
    /// Whether the player must start again to take up what it does.
    pub fn changes_the_place(&self) -> bool {
        matches!(self, Errand::Set(_) | Errand::SetClock(_) | Errand::Take(..) | Errand::GoBack(_))
    }
}
