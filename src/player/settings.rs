//! What the viewer can set.

use serde::{Deserialize, Serialize};

pub const LOUDEST: u8 = 10;
pub const USUAL_VOLUME: u8 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub speech: bool,
    pub large_text: bool,
    pub flat_board: bool,
    pub reduced_motion: bool,
    /// How long a film holds each caption.
    pub pace: Speed,
    pub volume: u8,
    /// The spare language has joined the toggle.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swedish: bool,
}

impl Speed {
    pub const ALL: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];

    /// The id of its name.
    pub fn message(self) -> &'static str {
        match self {
            Speed::Slow => "settings.slow",
            Speed::Normal => "settings.normal",
            Speed::Fast => "settings.fast",
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        let (pace, volume) = (Speed::Normal, USUAL_VOLUME);
        Settings {
            speech: false,
            large_text: false,
            flat_board: false,
            reduced_motion: false,
            pace,
            volume,
            swedish: false,
        }
    }
}

impl Settings {
    /// These settings with what differs between `from` and `to`.
    pub fn changed(self, from: &Settings, to: &Settings) -> Settings {
        fn newest<T: PartialEq>(own: T, from: T, to: T) -> T {
            if from == to { own } else { to }
        }
        Settings {
            speech: newest(self.speech, from.speech, to.speech),
            large_text: newest(self.large_text, from.large_text, to.large_text),
            flat_board: newest(self.flat_board, from.flat_board, to.flat_board),
            reduced_motion: newest(self.reduced_motion, from.reduced_motion, to.reduced_motion),
            pace: newest(self.pace, from.pace, to.pace),
            volume: newest(self.volume, from.volume, to.volume),
            swedish: newest(self.swedish, from.swedish, to.swedish),
        }
    }

    /// Asking for speech also brings the sound up from silence.
    pub fn toggle_speech(&mut self, max_volume: u8) {
        self.speech = !self.speech;
        if self.speech && self.volume == 0 {
            self.volume = USUAL_VOLUME.min(max_volume);
        }
    }
}
