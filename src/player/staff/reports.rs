//! What the staff are shown of the counts, the devices and the troubles.

use super::errand::{Signal, Trouble};
use crate::scene::{Bars, Button, Cell, Sheet, Table};
use crate::text::{Words, clipped};
use chrono::{Datelike, Days, Months, NaiveDate};

const DAYS: u64 = 14;
const MONTHS: u32 = 12;

/// Up to today, or with no clock up to the last day that has counts.
pub fn visits(days: &[(String, u64)], today: Option<NaiveDate>, by_month: bool, words: Words) -> Bars {
    let dated: Vec<(NaiveDate, u64)> =
        days.iter().filter_map(|(day, count)| Some((day.parse().ok()?, *count))).collect();
    let sum = |counts: &dyn Fn(NaiveDate) -> bool| {
        dated.iter().filter(|(day, _)| counts(*day)).fold(0u64, |sum, (_, count)| sum.saturating_add(*count))
    };
    let bars = |last: NaiveDate| match by_month {
        true => {
            let months = (0..MONTHS).rev().filter_map(|back| last.checked_sub_months(Months::new(back)));
            months.map(|month| (month.month().to_string(), sum(&|day| day.with_day(1) == month.with_day(1)))).collect()
        }
        false => {
            let days = (0..DAYS).rev().filter_map(|back| last.checked_sub_days(Days::new(back)));
            days.map(|day| (day.day().to_string(), sum(&|other| other == day))).collect()
        }
    };
    let bars: Vec<(String, u64)> = today.or(dated.last().map(|(day, _)| *day)).map(bars).unwrap_or_default();
    Bars { heading: words.get("stats.visits"), bars }
}

pub fn undated(days: &[(String, u64)]) -> u64 {
    days.iter().find(|(day, _)| day.parse::<NaiveDate>().is_err()).map_or(0, |(_, count)| *count)
}

pub fn button_name(button: Option<Button>, words: Words) -> String {
    match button {
        Some(Button::Digit(digit)) => digit.to_string(),
        _ => {
            let name = Button::NAMED.iter().find(|(_, known)| Some(*known) == button).map_or("none", |(name, _)| name);
            words.get(&format!("office-button.{name}"))
        }
    }
}

pub fn signals(signals: &[Signal], words: Words) -> Sheet {
    let row = |signal: &Signal| {
        let device = clipped(signal.device.split(" (/dev/").next().unwrap_or_default().into(), 24);
        let device = if device.is_empty() { words.get("help.keyboard") } else { device };
        vec![Cell::plain(device), Cell::plain(signal.key.clone()), Cell::strong(button_name(signal.button, words))]
    };
    let header = ["device", "sends", "means"].map(|name| words.get(&format!("office-row.{name}"))).into();
    Sheet {
        heading: words.get("office-row.try-keys"),
        table: Table { shares: vec![0.4, 0.36, 0.24], header, rows: signals.iter().map(row).collect() },
        foot: Some(words.get("office-intro.devices")),
        page: (1, 1),
        ..Sheet::default()
    }
}

/// The plain words, where it is, and for whoever is asked for help, the cause as the log has it.
pub fn trouble(trouble: &Trouble, heading: String, words: Words) -> Sheet {
    let lines = [
        Some(Cell::strong(clipped(trouble.place.clone(), 70))),
        trouble.excerpt.clone().map(|it| Cell::plain(clipped(it, 110))),
    ];
    let rows = lines.into_iter().flatten().filter(|cell| !cell.text.is_empty()).map(|cell| vec![cell]).collect();
    Sheet {
        heading,
        lead: Some(words.get(&format!("trouble.{}", trouble.kind))),
        table: Table { shares: vec![1.0], header: Vec::new(), rows },
        foot: Some(clipped(trouble.cause.clone(), 110)).filter(|cause| !cause.is_empty()),
        page: (1, 1),
        ..Sheet::default()
    }
}
