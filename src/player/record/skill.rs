//! How well a viewer solves puzzles, by Glicko. These fields are a file format: add, but never change.

use engine::motif::Theme;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};
use std::collections::BTreeMap;

const FIRST_RATING: Rating = Rating { rating: 700, deviation: 350 };
const LOWEST_RATING: u16 = 300;
const FIRST_LEAD: Lead = Lead { lead: 0, deviation: 150 };
const PUZZLE_DEVIATION: f64 = 100.0;
/// What each puzzle adds to the deviation, so that the rating never stops following a learner.
const GROWTH: GlickoConfig = GlickoConfig { c: 22.0 };
/// A missed puzzle comes back after this many others, and after twice as many if it is missed again.
pub(super) const RETURNS_AFTER: u32 = 6;
const MOST_MISSED: usize = 100;
const LONGEST_COURSE: usize = 120;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: u16,
    pub deviation: u16,
}

/// How far a theme's rating is above the viewer's own. It keeps its meaning while that one climbs.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    pub lead: i16,
    pub deviation: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub overall: Rating,
    /// Puzzles tried, the repeated ones too.
    pub attempts: u32,
    /// New puzzles solved in a row with no slip.
    pub run: u32,
    /// The rating at the start and after each puzzle, thinned out as it grows long.
    pub course: Vec<u16>,
    /// By Lichess's ids.
    pub themes: BTreeMap<String, Lead>,
    /// Each puzzle's key, with the count of `attempts` at which it is due.
    pub missed: BTreeMap<String, u32>,
}

/// How a puzzle went, as known at its first slip or else at its end.
#[derive(Debug, Clone, PartialEq)]
pub struct Attempted {
    pub key: String,
    pub rating: u16,
    pub theme: String,
    /// A puzzle that has been seen before says nothing of the rating.
    pub is_new: bool,
    pub is_clean: bool,
}

impl Default for Skill {
    fn default() -> Skill {
        Skill {
            overall: FIRST_RATING,
            attempts: 0,
            run: 0,
            course: vec![FIRST_RATING.rating],
            themes: BTreeMap::new(),
            missed: BTreeMap::new(),
        }
    }
}

impl Rating {
    fn after(self, attempted: &Attempted) -> Rating {
        let viewer = GlickoRating { rating: self.rating.into(), deviation: self.deviation.into() };
        let puzzle = GlickoRating { rating: attempted.rating.into(), deviation: PUZZLE_DEVIATION };
        let outcome = if attempted.is_clean { Outcomes::WIN } else { Outcomes::LOSS };
        let (viewer, _) = glicko(&viewer, &puzzle, &outcome, &GROWTH);
        Rating { rating: viewer.rating.round() as u16, deviation: viewer.deviation.round() as u16 }
    }
}

impl Skill {
    /// None for a theme that has not been tried.
    pub fn lead_in(&self, theme: Theme) -> Option<i16> {
        self.themes.get(theme.id()).map(|theme| theme.lead)
    }

    pub(super) fn note(&mut self, attempted: &Attempted) {
        self.attempts = self.attempts.saturating_add(1);
        let was_missed = self.missed.remove(&attempted.key).is_some();
        if !attempted.is_clean {
            self.miss(&attempted.key, if was_missed { 2 * RETURNS_AFTER } else { RETURNS_AFTER });
        }
        if attempted.is_new {
            self.rate(attempted);
        }
    }

    pub(super) fn miss(&mut self, key: &str, wait: u32) {
        let oldest = self.missed.iter().min_by_key(|(_, due)| **due).map(|(key, _)| key.clone());
        if let Some(oldest) = oldest.filter(|_| self.missed.len() >= MOST_MISSED) {
            self.missed.remove(&oldest);
        }
        self.missed.insert(key.into(), self.attempts.saturating_add(wait));
    }

    fn rate(&mut self, attempted: &Attempted) {
        let theme = self.themes.entry(attempted.theme.clone()).or_insert(FIRST_LEAD);
        let before =
            Rating { rating: self.overall.rating.saturating_add_signed(theme.lead), deviation: theme.deviation };
        let after = before.after(attempted);
        theme.lead = theme.lead.saturating_add(after.rating.wrapping_sub(before.rating).cast_signed());
        theme.deviation = after.deviation;
        self.overall = self.overall.after(attempted);
        self.overall.rating = self.overall.rating.max(LOWEST_RATING);
        self.run = if attempted.is_clean { self.run.saturating_add(1) } else { 0 };
        if self.course.len() >= LONGEST_COURSE {
            self.course = self.course.iter().copied().step_by(2).collect();
        }
        self.course.push(self.overall.rating);
    }
}
