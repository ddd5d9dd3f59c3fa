//! Pictures of how the viewer is getting on.

use super::controls::Icon;
use super::picture::Picture;

/// What stands beside a list in place of a board.
#[derive(Debug, Clone, PartialEq)]
pub enum Figure {
    Chart(Chart),
    /// A curator's.
    Picture(Picture),
    /// A profile's picture.
    Portrait(Icon),
    /// Lowest first.
    Ladder(Vec<LadderRung>),
    /// What has been typed.
    Entry(String),
    Bars(Bars),
}

/// Counts side by side, each over its label.
#[derive(Debug, Clone, PartialEq)]
pub struct Bars {
    pub heading: String,
    pub bars: Vec<(String, u64)>,
}

/// A number's course, oldest first.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    pub heading: String,
    pub values: Vec<u16>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct LadderRung {
    /// Only the whole levels have one.
    pub number: Option<usize>,
    pub is_beaten: bool,
    pub is_chosen: bool,
}

/// A lesson on the course's map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Ahead,
    Next,
    Done,
}

/// Who stood better when.
#[derive(Debug, Clone, PartialEq)]
pub struct Graph {
    /// White's chances from 0 to 100, at the start and after each move, as far as they are known.
    pub chances: Vec<f32>,
    pub places: usize,
    /// The places of the mistakes, of the move to be proud of, and of the board.
    pub moments: Vec<usize>,
    pub praised: Option<usize>,
    pub now: Option<usize>,
    /// From 0 to 1, while the work goes on.
    pub progress: Option<f32>,
    /// The side whose lead is drawn upwards.
    pub upper: shakmaty::Color,
}

/// Stars that light one after another, as `shown` goes from 0 to 1.
#[derive(Debug, Clone, PartialEq)]
pub struct Award {
    pub text: String,
    pub stars: u8,
    pub shown: f32,
}

/// A life from its first year to its last, and the years of each title.
#[derive(Debug, Clone, PartialEq)]
pub struct Career {
    pub years: (u16, u16),
    pub titles: Vec<(String, Vec<(u16, u16)>)>,
}
