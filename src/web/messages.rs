//! What the page's script and this program say to each other, as JSON.

use crate::disc::files::Published;
use crate::scene::Device;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Request {
    Start(Box<Start>),
    /// `now` is in milliseconds.
    Turn {
        now: f64,
        today: String,
        size: (u32, u32),
        input: Option<Input>,
    },
    /// The stored record with what is unsaved added.
    Merge {
        stored: String,
    },
    /// The last merged record is now stored.
    Stored,
    Samples {
        cue: String,
    },
    Screen,
    /// These two run a player of their own, as `shakki drive` does.
    StartDrive {
        start: Box<Start>,
        size: (u32, u32),
    },
    Drive {
        line: String,
    },
    /// The job's bytes come with it.
    Think,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Start {
    /// The one that the address names, and the browser's own.
    pub lang: Option<String>,
    pub browser_languages: Vec<String>,
    pub page: Option<String>,
    /// A kiosk's idle time in seconds.
    pub idle: Option<u32>,
    pub large_text: bool,
    pub reduced_motion: bool,
    pub is_small: bool,
    pub is_touched: bool,
    pub today: String,
    pub seed: u64,
    pub stored: Option<String>,
    pub disc: Option<Published>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Input {
    Press {
        button: String,
        device: Option<Device>,
    },
    Point {
        act: Act,
        x: i32,
        y: i32,
    },
    /// A screen reader's choice, by its place among the screen's `items`.
    Choose {
        index: usize,
    },
    Open {
        page: String,
    },
    Spoken {
        id: u64,
    },
    StorageRefused,
    Closing,
    /// The bytes of these three come with them.
    Answer {
        id: u32,
    },
    File {
        name: String,
    },
    Picture {
        address: String,
    },
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    Down,
    Hover,
    Drag,
    Up,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Task {
    /// With no bytes, it only stops the last.
    Think {
        id: u32,
        job: Option<Vec<u8>>,
    },
    Speak {
        id: u64,
        lang: String,
        text: String,
        recording: Option<String>,
        volume: u8,
    },
    Hush,
    Sound {
        cue: String,
        volume: u8,
    },
    Fetch {
        address: String,
    },
    Download {
        name: &'static str,
        text: String,
    },
    PickFile,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub tasks: Vec<Task>,
    /// The place of the pixels in memory, and the boxes of them that have changed.
    pub pixels: usize,
    pub damage: Vec<[i32; 4]>,
    /// Milliseconds until the next turn is due.
    pub wake: Option<f64>,
    pub has_unsaved: bool,
    pub depth: usize,
    /// Whether the scene has changed.
    pub has_news: bool,
    pub page: String,
    pub full_screen: String,
}
