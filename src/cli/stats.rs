//! `shakki stats`: the counts as CSV.

use super::launch::Surroundings;
use super::options::Reading;
use super::streams::print;
use crate::disc::Disc;
use crate::kiosk::{stats, tables};
use crate::text::Words;
use anyhow::Context;
use std::path::PathBuf;
use std::process::ExitCode;

const SERVICE_STATE: &str = "/var/lib/shakki";

#[derive(clap::Args)]
pub struct Args {
    /// The player's state folder [default: the user's own if it has counts, or else /var/lib/shakki]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
    /// What a row is
    #[arg(long, default_value = "day")]
    by: Row,
    /// Only this year's counts
    #[arg(long, value_parser = clap::value_parser!(u16).range(2000..3000))]
    year: Option<u16>,
    /// Tabs between the cells, for pasting into a spreadsheet or a report
    #[arg(long)]
    tabs: bool,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Row {
    Day,
    Month,
    Page,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let own = Surroundings::of_this_machine().state.filter(|own| stats::days(own).is_ok_and(|days| !days.is_empty()));
    let state = args.state.clone().or(own).unwrap_or(SERVICE_STATE.into());
    let days = stats::days(&state).with_context(|| format!("cannot read the counts in {}", state.display()))?;
    if days.is_empty() {
        eprintln!(
            "shakki: there are no counts in {}. They are kept with `stats = true` in the config",
            state.display()
        );
    }
    let (mut counted, mut status) = (Vec::new(), ExitCode::SUCCESS);
    for (day, path) in
        days.into_iter().filter(|(day, _)| args.year.is_none_or(|year| day.starts_with(&format!("{year}-"))))
    {
        match stats::read(&path) {
            Ok(counts) => counted.push((day, counts)),
            Err(error) => {
                eprintln!("shakki: {}: {error}", path.display());
                status = ExitCode::FAILURE;
            }
        }
    }
    let worded = |table: fn(&tables::Days, &Disc, Words) -> tables::Table| {
        // A page that has ended keeps its title.
        let (disc, lang) = args.reading.open()?;
        let disc = disc.on(None)?;
        anyhow::Ok(table(&counted, &disc, disc.translations.words(lang)))
    };
    let rows = match args.by {
        Row::Day => tables::by_day(&counted),
        Row::Month => worded(tables::by_month)?,
        Row::Page => worded(tables::by_page)?,
    };
    print(tables::csv(rows, if args.tabs { b'\t' } else { b',' })?)?;
    Ok(status)
}
