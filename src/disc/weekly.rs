//! The puzzle of the week, which is the next of its list each Monday.

use super::loaded::Disc;
use super::page::Page;
use super::page_id::PageId;
use super::puzzles::PuzzleSet;
use crate::text::Text;
use chrono::{Datelike, NaiveDate};

/// Mates in two, as in a newspaper.
pub const USUAL_LIST: &str = "puzzles/medium";

/// The first of January of the year 1 was a Monday.
fn week_of(day: NaiveDate) -> i32 {
    (day.num_days_from_ce() - 1) / 7
}

impl Disc {
    /// `from` is a list, or a menu whose lists take turns. The week of `first_day` has the first puzzle.
    pub(super) fn puzzle_of_the_week(
        &self,
        page: &PageId,
        title: Text,
        from: &PageId,
        first_day: Option<NaiveDate>,
    ) -> Option<PuzzleSet> {
        // The menu may hold this very page.
        if self.is_choosing.replace(true) {
            return None;
        }
        let week = self.today.map_or(0, |today| (week_of(today) - first_day.map_or(0, week_of)).max(0)) as usize;
        let list = |page: &PageId| match self.compile(self.tree.node(page)?, &mut Vec::new())? {
            Page::Puzzles(set) => Some(set),
            _ => None,
        };
        let lists: Vec<_> = self.pages_under(from).iter().filter_map(list).collect();
        self.is_choosing.set(false);
        let set = &lists[week.checked_rem(lists.len())?];
        let puzzle = (0..set.len()).find_map(|later| set.sound_puzzle((week / lists.len() + later) % set.len()))?;
        Some(PuzzleSet::of_one(page, title, puzzle))
    }
}
