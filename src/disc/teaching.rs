//! What a lesson's step has besides its film and its caption.

use super::page_id::PageId;
use super::shot::Shot;
use crate::text::Text;
use engine::rules::position::AnyPosition;
use shakmaty::{Bitboard, Color};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Teaching {
    /// The step's id, which the record knows it by.
    pub id: String,
    pub is_flipped: bool,
    /// The name of the chapter that starts here.
    pub chapter: Option<Text>,
    pub question: Option<Question>,
    /// The author's first hint, and the reason that is told after the solution.
    pub hint: Option<Text>,
    pub why: Option<Text>,
    /// The task starts from a random position.
    pub shuffles: bool,
    /// The game that the position is from.
    pub source: Option<PageId>,
    /// In a test, the lesson that teaches this.
    pub lesson: Option<PageId>,
    /// Who is said to win in each of these positions; None is a draw.
    pub claims: Vec<(AnyPosition, Option<Color>)>,
}

/// An exercise that is answered without a move.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub form: Form,
    /// What the board shows once it has been answered.
    pub reveal: Vec<Shot>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Form {
    Choose {
        answers: Vec<Text>,
        right: usize,
    },
    /// At any of these squares.
    Point(Bitboard),
}

impl Teaching {
    pub fn bottom(&self) -> Color {
        Color::from_white(!self.is_flipped)
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        let answers = match self.question.as_ref().map(|question| &question.form) {
            Some(Form::Choose { answers, .. }) => &answers[..],
            _ => &[],
        };
        [&self.chapter, &self.hint, &self.why].into_iter().flatten().chain(answers)
    }
}
