//! The days on which a page or a notice shows.

use crate::formats::day::read_day;
use chrono::NaiveDate;
use serde::Deserialize;
use toml::Spanned;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Day(pub NaiveDate);

/// Both ends count.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Days {
    pub first: Option<NaiveDate>,
    pub last: Option<NaiveDate>,
}

pub const BACKWARDS: &str = "the last day is before the first";

impl TryFrom<toml::Value> for Day {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Day, String> {
        match value {
            toml::Value::Datetime(toml::value::Datetime { date: Some(date), .. }) => read_day(&date.to_string()),
            toml::Value::String(text) => read_day(&text),
            _ => Err("this must be a date such as 2027-06-24 or \"24.6.2027\"".into()),
        }
        .map(Day)
    }
}

impl Days {
    pub fn new(first: &Option<Spanned<Day>>, last: &Option<Spanned<Day>>) -> Days {
        let [first, last] = [first, last].map(|day| day.as_ref().map(|day| day.get_ref().0));
        Days { first, last }
    }

    pub fn is_limited(self) -> bool {
        self != Days::default()
    }

    pub fn is_backwards(self) -> bool {
        self.first.zip(self.last).is_some_and(|(first, last)| last < first)
    }

    pub fn cover(self, day: NaiveDate) -> bool {
        self.first.is_none_or(|first| first <= day) && self.last.is_none_or(|last| day <= last)
    }
}
