//! The state behind a screen, as `shakki drive` prints it. These fields are public: add, but never change or remove.

use serde::Serialize;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Status {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub children: Option<Vec<String>>,
    #[serde(flatten)]
    pub reel: Option<ReelStatus>,
    /// Printed with the flat board's place on the screen, which only the layout knows.
    #[serde(skip)]
    pub picker: Option<PickerStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exercise: Option<ExerciseStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<QuestionStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<ReviewStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attract: Option<bool>,
    pub progress: ProgressStatus,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ReelStatus {
    pub step: usize,
    pub steps: usize,
    pub playing: bool,
    /// The parts of a long caption that are still to come.
    #[serde(skip)]
    pub parts_left: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PickerStatus {
    pub flipped: bool,
    pub cursor: String,
    pub selected: Option<String>,
    pub options: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PuzzleStatus {
    pub fen: String,
    pub mate_in: u8,
    pub moves_left: u8,
    pub state: &'static str,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct GameStatus {
    pub fen: String,
    pub turn: &'static str,
    pub result: Option<String>,
    pub clocks: Option<[u64; 2]>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ExerciseStatus {
    pub fen: String,
    pub goal: &'static str,
    pub state: &'static str,
    pub themes: Vec<String>,
    pub rating: Option<u16>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct ProgressStatus {
    pub profile: Option<String>,
    pub done: usize,
    pub next: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct QuestionStatus {
    pub kind: &'static str,
    pub state: &'static str,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ReviewStatus {
    pub state: &'static str,
    /// The plies of the moments found so far, from 1, and of the move on show.
    pub moments: Vec<usize>,
    pub ply: Option<usize>,
}
