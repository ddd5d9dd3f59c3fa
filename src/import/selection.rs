//! What a curator asks to have from a file.

use super::entry::Filter;
use super::puzzle::{Goal, Puzzle};
use engine::motif::Theme;
use std::ops::RangeInclusive;

#[derive(Default)]
pub struct Selection {
    /// Of Lichess rows and of tactics.
    pub rating: Option<RangeInclusive<u32>>,
    /// Of puzzles. With none, every theme is wanted.
    pub themes: Vec<String>,
    /// A game with a FEN and moves is a tactic.
    pub tactics: bool,
}

impl Selection {
    pub fn has_rating(&self, rating: u16) -> bool {
        self.rating.as_ref().is_none_or(|range| range.contains(&rating.into()))
    }

    /// A puzzle is a mate by its moves, and not by what it is called.
    pub fn has_themes(&self, themes: &[String], is_mate: bool) -> bool {
        let has = |wanted: &String| if wanted == Theme::Mate.id() { is_mate } else { themes.contains(wanted) };
        self.themes.is_empty() || self.themes.iter().any(has)
    }

    pub fn leaves_out(&self, puzzle: &Puzzle) -> Option<Filter> {
        let is_tactic = matches!(puzzle.goal, Goal::Tactic(_));
        if is_tactic && puzzle.rating.is_some_and(|rating| !self.has_rating(rating)) {
            return Some(Filter::Rating);
        }
        (!self.has_themes(&puzzle.themes, !is_tactic)).then_some(Filter::Theme)
    }
}
