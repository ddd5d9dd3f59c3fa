//! `shakki add`: one puzzle into a disc folder.

use super::Usage;
use super::import::{Intake, Target};
use crate::formats::epd;
use crate::formats::fen::FenError;
use crate::import::{self, Content, LONGEST_TITLE};
use engine::mate::LONGEST_MATE;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// The position, with the side that mates to move; quotes are optional
    #[arg(required = true, value_name = "FEN")]
    fen: Vec<String>,
    #[command(flatten)]
    target: Target,
    /// The puzzle's own name, such as "Puzzle of the week"
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Give the viewer N moves [default: as many as the shortest mate takes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(LONGEST_MATE)))]
    mate: Option<u8>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if args.title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
        return Err(Usage(format!("--title has room for {LONGEST_TITLE} characters")).into());
    }
    // A shell passes on the curly quotes of a command copied from a document.
    let fen = args.fen.join(" ");
    let line = epd::read_line(fen.trim_matches(['“', '”', '‘', '’', '\'']), 1).ok_or(FenError::Fields(0))?;
    let mut entry = import::entry_of_epd(line);
    if let Content::Puzzle(puzzle, _) = &mut entry.content {
        puzzle.stated = args.mate.map(u32::from).or(puzzle.stated);
        puzzle.title = args.title.clone().or(puzzle.title.take());
    }
    let mut intake = Intake::open(&args.target, None, 0)?;
    intake.take_file(None, Ok(Box::new(std::iter::once(Ok(entry)))))?;
    intake.finish()
}
