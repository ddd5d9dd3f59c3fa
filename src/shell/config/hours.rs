//! Opening hours by weekday, with holidays and seasons.

use super::season::Season;
use chrono::{Datelike, NaiveDate, NaiveDateTime, Timelike};
use std::fmt;

pub const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const FINNISH_WEEKDAYS: [&str; 7] = ["ma", "ti", "ke", "to", "pe", "la", "su"];
const CLOSED: [&str; 5] = ["closed", "suljettu", "kiinni", "stängt", "stängd"];
const DAY: u32 = 24 * 60;

/// One day's open spans, in minutes from its midnight. A span may run on into the next day.
#[derive(Debug, Clone, PartialEq)]
pub struct Day(Vec<(u32, u32)>);

/// From Monday on. None for a day that is as it would otherwise be.
pub type Week = [Option<Day>; 7];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hours {
    pub week: Week,
    /// Where they overlap, the shortest wins, and then the first.
    pub seasons: Vec<(Season, Week)>,
}

/// Reads `mon`, `ma` or `mon-fri`, as places in a week.
pub fn weekdays(text: &str) -> Option<Vec<usize>> {
    let place = |name: &str| {
        let name = name.trim().to_lowercase();
        (0..7).find(|&day| name == WEEKDAYS[day] || name == FINNISH_WEEKDAYS[day])
    };
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let (first, last) = (place(first)?, place(last)?);
    Some((first..=first + (last + 7 - first) % 7).map(|day| day % 7).collect())
}

/// Reads `9`, `09:30` or `9.30`.
fn minutes(time: &str) -> Option<u32> {
    let (hour, minute) = time.trim().split_once([':', '.']).unwrap_or((time.trim(), "00"));
    let (hour, minute): (u8, u8) = (hour.parse().ok()?, minute.parse().ok().filter(|_| minute.len() == 2)?);
    Some(u32::from(hour) * 60 + u32::from(minute)).filter(|&minutes| minute < 60 && minutes <= DAY)
}

fn time(minutes: u32) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

impl Default for Day {
    fn default() -> Day {
        Day(vec![(0, DAY)])
    }
}

impl Day {
    /// Reads `closed`, `9-20` or `9:00-12:00, 13:00-17:30`.
    pub fn read(text: &str) -> Option<Day> {
        if CLOSED.contains(&text.trim().to_lowercase().as_str()) {
            return Some(Day(Vec::new()));
        }
        let span = |text: &str| {
            let (from, to) = text.split_once(['-', '–', '—'])?;
            let (from, to) = (minutes(from)?, minutes(to)?);
            (from != to && from < DAY).then_some((from, if to < from { to + DAY } else { to }))
        };
        text.split(',').map(span).collect::<Option<_>>().map(Day)
    }

    /// As `read` reads it.
    pub fn written(&self) -> String {
        let span = |&(from, to): &(u32, u32)| format!("{}-{}", time(from), time(if to > DAY { to - DAY } else { to }));
        if self.0.is_empty() { CLOSED[0].into() } else { self.0.iter().map(span).collect::<Vec<_>>().join(", ") }
    }

    fn covers(&self, minute: u32) -> bool {
        self.0.iter().any(|&(from, to)| (from..to).contains(&minute))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let span = |&(from, to): &(u32, u32)| match to > DAY {
            true => format!("{} until {} the next day", time(from), time(to - DAY)),
            false => format!("{}-{}", time(from), time(to)),
        };
        let spans: Vec<String> = self.0.iter().map(span).collect();
        if spans.is_empty() { f.write_str("closed") } else { write!(f, "open {}", spans.join(", ")) }
    }
}

impl Hours {
    /// A machine's hours over a disc's: its week if it has one, and the holidays of both.
    pub fn over(mut self, disc: Hours) -> Hours {
        self.seasons.extend(disc.seasons);
        Hours { week: if self.week == Week::default() { disc.week } else { self.week }, ..self }
    }

    pub fn on(&self, date: NaiveDate) -> Day {
        let weekday = date.weekday().num_days_from_monday() as usize;
        let seasons = self.seasons.iter().filter(|(season, week)| season.covers(date) && week[weekday].is_some());
        let week = seasons.min_by_key(|(season, _)| season.length()).map_or(&self.week, |(_, week)| week);
        week[weekday].clone().unwrap_or_default()
    }

    /// With no time to go by, it is open.
    pub fn is_open(&self, time: Option<NaiveDateTime>) -> bool {
        time.is_none_or(|time| {
            let (today, minute) = (time.date(), time.hour() * 60 + time.minute());
            self.on(today).covers(minute) || today.pred_opt().is_some_and(|eve| self.on(eve).covers(minute + DAY))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_weekday_has_its_hours_and_a_late_night_runs_on() {
        let days = ["9-12, 13.00–17:30", "closed", "0-24", "closed", "closed", "closed", "20:00 - 02:00"];
        let hours = Hours { week: days.map(Day::read), seasons: Vec::new() };
        // The first of June 2026 is a Monday.
        let is_open = |time: &str| hours.is_open(Some(format!("2026-06-{time}:00").parse().unwrap()));
        assert!(["01T01:59", "01T09:00", "01T17:29", "03T00:00", "03T23:59", "07T20:00"].into_iter().all(is_open));
        assert!(!["01T02:00", "01T08:59", "01T12:30", "01T17:30", "02T12:00", "04T00:00"].into_iter().any(is_open));
        assert!(hours.is_open(None));
    }

    #[test]
    fn doubtful_hours_are_refused() {
        for text in ["", "9", "9-25", "9.5-17", "9:60-17", "9-9", "9am-5pm", "24-3", "9-12,"] {
            assert_eq!(Day::read(text), None, "{text}");
        }
    }
}
