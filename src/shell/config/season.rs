//! Days with hours of their own: one date or a span of them, once or every year.

use crate::formats::day::read_day;
use chrono::{Datelike, NaiveDate};

/// A leap year, in which the dates that come every year are kept.
const ANY_YEAR: i32 = 2000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Season {
    first: NaiveDate,
    last: NaiveDate,
}

/// `24.12.` comes every year.
fn date(text: &str) -> Result<NaiveDate, String> {
    match text.trim().trim_end_matches('.').split('.').collect::<Vec<_>>()[..] {
        [day, month] => read_day(&format!("{day}.{month}.{ANY_YEAR}")).or_else(|_| read_day(text)),
        _ => read_day(text),
    }
}

impl Season {
    /// Reads `24.12.`, `2027-03-26`, `1.6.-31.8.`, `1.6.-31.8.2027` or `2027-06-01..2027-08-31`.
    pub fn read(text: &str) -> Result<Season, String> {
        let span = |(at, sign): (usize, &str)| Some((date(&text[..at]).ok()?, date(&text[at + sign.len()..]).ok()?));
        let signs = ["..", "-", "–", "—"].into_iter().flat_map(|sign| text.match_indices(sign));
        let (mut first, last) = signs.filter_map(span).next().map_or_else(|| date(text).map(|day| (day, day)), Ok)?;
        if first.year() == ANY_YEAR && last.year() != ANY_YEAR {
            let is_over_new_year = (first.month(), first.day()) > (last.month(), last.day());
            first = first.with_year(last.year() - i32::from(is_over_new_year)).unwrap_or(last);
        }
        let is_sound = first <= last || first.year() == ANY_YEAR;
        is_sound.then_some(Season { first, last }).ok_or_else(|| format!("{text} ends before it begins"))
    }

    pub fn covers(self, date: NaiveDate) -> bool {
        let date = if self.first.year() == ANY_YEAR { date.with_year(ANY_YEAR).unwrap_or(date) } else { date };
        if self.first <= self.last {
            (self.first..=self.last).contains(&date)
        } else {
            self.first <= date || date <= self.last
        }
    }

    /// In days.
    pub fn length(self) -> i64 {
        let days = (self.last - self.first).num_days();
        if days < 0 { days + 366 } else { days }
    }
}
