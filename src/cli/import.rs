//! `shakki import`: games and puzzles from files into a disc folder.

use super::streams::{is_stdin, open};
use super::usage::Usage;
use crate::formats::pgn::Letters;
use crate::formats::records;
use crate::formats::stream::Found;
use crate::import::{BadName, Collection, Selection, known_theme};
use crate::shell::staging::{ImportProgress, Intake};
use anyhow::Context;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Target {
    /// The disc folder to add to; it is made if needed
    #[arg(long, value_name = "DIR")]
    disc: PathBuf,
    /// The collection's title in the menus
    #[arg(long, value_name = "TITLE")]
    name: Option<String>,
    /// Take the new version of a game or a puzzle that the disc already has
    #[arg(long)]
    replace: bool,
    /// Print one line of JSON for each game or position
    #[arg(long)]
    json: bool,
}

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
    /// Take only the Lichess puzzles and the tactics with such a rating, as in 800-1200
    #[arg(long, value_name = "MIN-MAX", value_parser = rating_range, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<u32>>,
    /// Take only the puzzles with one of these themes, as in fork,pin,mate
    #[arg(long = "theme", value_name = "A,B", value_delimiter = ',', value_parser = theme)]
    themes: Vec<String>,
    /// Take each PGN game with a FEN and moves as a tactic, to be solved by the side to move
    #[arg(long)]
    tactics: bool,
}

impl Target {
    /// Runs `fill` on the locked disc, and writes what it took. `bytes` is how much there is to read.
    pub fn take(
        &self,
        limit: Option<u64>,
        bytes: u64,
        fill: impl FnOnce(&mut Intake) -> anyhow::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let run = || -> anyhow::Result<bool> {
            let collection = Collection::new(self.name.as_deref(), self.replace)?;
            let mut intake = Intake::open(&self.disc, collection, limit, ImportProgress::new(self.json, bytes))?;
            fill(&mut intake)?;
            intake.finish()
        };
        match run() {
            Ok(all_came_in) => Ok(if all_came_in { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
            Err(error) if error.is::<BadName>() => Err(Usage(error.to_string()).into()),
            Err(error) => Err(error),
        }
    }
}

fn theme(text: &str) -> Result<String, &'static str> {
    known_theme(text).map(String::from).ok_or("a theme has Lichess's id, such as mate, fork, pin or hangingPiece")
}

fn rating_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let bound = |text: &str, open| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    let range = text.split_once(['-', '–']).and_then(|(min, max)| Some(bound(min, 0)?..=bound(max, u32::MAX)?));
    range.filter(|range| !range.is_empty()).ok_or("write the lower rating first and then the higher, as in 800-1200")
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
    let selection = Selection { rating: args.rating.clone(), themes: args.themes.clone(), tactics: args.tactics };
    args.target.take(args.limit, bytes, |intake| {
        for path in &args.files {
            if intake.is_done() {
                break;
            }
            let records = match open(path) {
                Ok(file) => records::read(intake.watch(file), args.letters),
                Err(error) => Box::new(std::iter::once(Found::refused(1, error))),
            };
            intake.take_all(Some(&path.to_string_lossy()), records, &selection)?;
        }
        Ok(())
    })
}
