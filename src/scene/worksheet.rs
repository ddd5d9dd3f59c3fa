//! Exercises for paper.

use super::panels::BoardView;

pub struct Worksheet {
    pub title: String,
    /// Before the line for the solver's name.
    pub name: String,
    pub answers_title: String,
    pub exercises: Vec<Printed>,
}

pub struct Printed {
    pub number: usize,
    pub board: Option<BoardView>,
    /// With a question's answers on lines of their own.
    pub asked: String,
    pub answer: String,
}
