//! Pictures of how the viewer is getting on.

use super::controls::Icon;

/// What stands beside a list in place of a board.
#[derive(Debug, Clone, PartialEq)]
pub enum Figure {
    Chart(Chart),
    /// A profile's picture.
    Portrait(Icon),
    /// Lowest first.
    Ladder(Vec<LadderRung>),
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

/// Stars that light one after another, as `shown` goes from 0 to 1.
#[derive(Debug, Clone, PartialEq)]
pub struct Award {
    pub text: String,
    pub stars: u8,
    pub shown: f32,
}
