//! `shakki stats`: the daily counts as CSV.

use super::options::Surroundings;
use crate::kiosk::stats;
use anyhow::Context;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const SERVICE_STATE: &str = "/var/lib/shakki";

#[derive(clap::Args)]
pub struct Args {
    /// The player's state folder [default: the user's own if it has counts, or else /var/lib/shakki]
    #[arg(long, value_name = "DIR")]
    state: Option<PathBuf>,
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
    let (mut table, mut status) = (csv::Writer::from_writer(Vec::new()), ExitCode::SUCCESS);
    table.write_record(["date", "name", "count"])?;
    for (day, path) in days {
        match stats::read(&path) {
            Ok(counts) => counts.iter().try_for_each(|(name, count)| table.serialize((&day, name, count)))?,
            Err(error) => {
                eprintln!("shakki: {}: {error}", path.display());
                status = ExitCode::FAILURE;
            }
        }
    }
    match io::stdout().write_all(&table.into_inner()?) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}
