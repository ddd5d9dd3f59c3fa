//! `shakki import`: games and puzzles from files into a disc folder.

mod intake;
mod staging;
mod tally;

pub use intake::{Intake, Target};

use super::Usage;
use crate::formats::pgn::Letters;
use crate::import::{self, Options};
use anyhow::Context;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// PGN, typed games, EPD or Lichess CSV, plain or packed as .zst; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    target: Target,
    /// The piece letters of every game [default: settled game by game]
    #[arg(long, value_name = "en|fi|sv|de")]
    letters: Option<Letters>,
    /// Stop after N games and puzzles, counting those that the disc already has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Take only the Lichess puzzles with such a rating, as in 800-1200
    #[arg(long, value_name = "MIN-MAX", value_parser = rating_range, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<u32>>,
}

fn rating_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let bound = |text: &str, open| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    let range = text.split_once(['-', '–']).and_then(|(min, max)| Some(bound(min, 0)?..=bound(max, u32::MAX)?));
    range.filter(|range| !range.is_empty()).ok_or("write the lower rating first and then the higher, as in 800-1200")
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    // A mistyped name stops everything before the disc is touched.
    let mut bytes = 0;
    for path in args.files.iter().filter(|path| !is_stdin(path)) {
        let metadata = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        if metadata.is_dir() {
            return Err(Usage(format!("{} is a folder: name the files in it", path.display())).into());
        }
        bytes += metadata.len();
    }
    let options = Options { letters: args.letters, rating: args.rating.clone() };
    let mut intake = Intake::open(&args.target, args.limit, bytes)?;
    for path in &args.files {
        if intake.is_done() {
            break;
        }
        let entries = open(path).and_then(|file| import::read(intake.watch(file), &options));
        intake.take_file(Some(&path.to_string_lossy()), entries)?;
    }
    intake.finish()
}
