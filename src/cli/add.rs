//! `shakki add`: one puzzle into a disc folder.

use super::import::Target;
use super::usage::Usage;
use crate::formats::epd::{self, Problem};
use crate::formats::fen::{FenError, in_address};
use crate::formats::records::Record;
use crate::formats::stream::Found;
use crate::import::{LONGEST_TITLE, Selection};
use engine::mate::LONGEST_MATE;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// The position, with the side that mates to move, or its address in a board editor; quotes are optional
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
    let fen = fen.trim_matches(['“', '”', '‘', '’', '\'']);
    let line = epd::read_line(in_address(fen).as_deref().unwrap_or(fen), 1).ok_or(FenError::Fields(0))?;
    let title = args.title.clone().or(line.id);
    let record = |problem: Problem| Record::Problem(Problem { mate: args.mate.or(problem.mate), ..problem }, title);
    let found = Found { line: 1, read: line.problem.map(record).map_err(|error| error.to_string()) };
    args.target.take(None, 0, |intake| intake.take_all(None, [found], &Selection::default()))
}
