//! The days' counts summed into tables, each with its header.

use super::stats::Counts;
use crate::disc::{Disc, PageId};
use crate::player::page_title;
use crate::text::Words;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub type Table = Vec<Vec<String>>;
pub type Days = [(String, Counts)];

/// A spreadsheet would run a cell that starts as a formula does.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell }
}

pub fn csv(table: Table, delimiter: u8) -> std::io::Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    table.into_iter().try_for_each(|row| csv.write_record(row.into_iter().map(as_text)))?;
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn sum<'a>(days: impl IntoIterator<Item = &'a Counts>) -> Counts {
    let mut sums = Counts::new();
    for (name, &count) in days.into_iter().flatten() {
        let sum = sums.entry(name.clone()).or_default();
        *sum = sum.saturating_add(count);
    }
    sums
}

fn named<'a>(counts: &'a Counts, kind: &'a str) -> impl Iterator<Item = (&'a str, u64)> {
    counts.iter().filter_map(move |(name, &count)| Some((name.strip_prefix(kind)?, count)))
}

pub fn by_day(days: &Days) -> Table {
    let rows = days.iter().flat_map(|(day, counts)| {
        counts.iter().map(|(name, count)| vec![day.clone(), name.clone(), count.to_string()])
    });
    [["date", "name", "count"].map(String::from).into()].into_iter().chain(rows).collect()
}

/// With the total last.
pub fn by_month(days: &Days, disc: &Disc, words: Words) -> Table {
    let mut months: BTreeMap<&str, Vec<&Counts>> = BTreeMap::new();
    days.iter().for_each(|(day, counts)| months.entry(day.get(..7).unwrap_or(day)).or_default().push(counts));
    let total = sum(days.iter().map(|(_, counts)| counts));
    let codes: Vec<&str> = named(&total, "lang/").map(|(code, _)| code).collect();
    let row = |label: String, counts: &Counts| {
        let of = |name: &str| counts.get(name).copied().unwrap_or(0);
        let pages = named(counts, "page/").fold(0, |sum: u64, (_, count)| sum.saturating_add(count));
        let numbers = [of("visits"), pages, of("puzzles-solved")]
            .into_iter()
            .chain(codes.iter().map(|code| of(&format!("lang/{code}"))));
        [label].into_iter().chain(numbers.map(|number| number.to_string())).collect()
    };
    let language = |code: &&str| {
        disc.translations.find(code).map_or(code.to_string(), |lang| disc.translations.words(lang).language_name())
    };
    let header = ["month", "visits", "pages", "puzzles"].map(|name| words.get(&format!("stats.{name}")));
    let mut table: Table = vec![header.into_iter().chain(codes.iter().map(language)).collect()];
    table.extend(months.into_iter().map(|(month, days)| row(month.into(), &sum(days))));
    table.push(row(words.get("stats.total"), &total));
    table
}

/// The most visited first. A page that the disc no longer has goes by its id.
pub fn by_page(days: &Days, disc: &Disc, words: Words) -> Table {
    let total = sum(days.iter().map(|(_, counts)| counts));
    let mut pages: Vec<(&str, u64)> = named(&total, "page/").collect();
    pages.sort_by_key(|&(_, visits)| Reverse(visits));
    let row = |(page, visits): (&str, u64)| {
        let titles: Vec<String> = PageId::from(page).path().iter().map(|page| page_title(page, disc, words)).collect();
        vec![titles.join(" › "), visits.to_string(), page.into()]
    };
    let header = ["page", "visits", "id"].map(|name| words.get(&format!("stats.{name}"))).into();
    [header].into_iter().chain(pages.into_iter().map(row)).collect()
}
