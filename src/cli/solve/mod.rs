//! `shakki solve`: the shortest mate of a position, or of every position in an EPD file.

mod solution;
mod telling;

use super::streams::{open, print};
use crate::formats::epd::{self, Line, Problem};
use crate::formats::fen::FenError;
use anyhow::{Context, ensure};
use engine::mate::Prover;
use serde_json::json;
use solution::Solution;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use telling::{to_json, to_words};

const NODES: u64 = 1_000_000_000;
/// With no stated limit there may well be no mate at all, so the search gives up in seconds rather than minutes.
const OPEN_ENDED_NODES: u64 = 10_000_000;
const OPEN_ENDED_MAX: u8 = 7;

#[derive(clap::Args)]
pub struct Args {
    /// A FEN, quoted or not; or EPD files, where - is standard input
    #[arg(required = true, value_name = "FEN|FILE.epd")]
    input: Vec<String>,
    /// Look for a mate in at most N moves [default: the EPD's dm, or else 7]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    max: Option<u8>,
    /// List every first move that mates as quickly, or within the EPD's dm
    #[arg(long)]
    all_keys: bool,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    /// Give up when one search has visited N positions [default: 1000000000, or 10000000 with neither --max nor dm]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
}

/// Solves every position, carrying on past those that are refused.
pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for (file, lines) in read_input(&args.input)? {
        for line in lines {
            let solved = line.problem.as_ref().map(|problem| (problem, solve(problem, args)));
            if let Err(error) = solved {
                status = ExitCode::FAILURE;
                let place = file.map(|file| format!("{file}:{}: ", line.number)).unwrap_or_default();
                // If standard error is closed, the exit status still tells.
                writeln!(io::stderr(), "{place}{error}").ok();
            }
            let text = match solved {
                Ok((_, solution)) if args.json => to_json(&line, &solution).to_string(),
                Ok((problem, solution)) => {
                    let name = line.id.clone().or(file.map(|file| format!("{file}:{}", line.number)));
                    name.map(|name| name + ": ").unwrap_or_default() + &to_words(problem, &solution, args.all_keys)
                }
                Err(error) if args.json => {
                    let error = error.to_string();
                    json!({"id": line.id, "fen": line.fen, "file": file, "line": line.number, "error": error})
                        .to_string()
                }
                Err(_) => continue,
            };
            if !print(text + "\n").context("cannot write the result")? {
                return Ok(status);
            }
        }
    }
    Ok(status)
}

/// The lines of each file, or the one line that the arguments spell out.
fn read_input(words: &[String]) -> anyhow::Result<Vec<(Option<&str>, Vec<Line>)>> {
    let first = Path::new(&words[0]);
    let has_extension = first.extension().is_some_and(|end| end.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    if !(words[0] == "-" || has_extension || first.exists()) {
        return Ok(vec![(None, vec![epd::read_line(&words.join(" "), 1).ok_or(FenError::Fields(0))?])]);
    }
    words.iter().map(|file| Ok((Some(file.as_str()), read_file(file)?))).collect()
}

fn read_file(file: &str) -> anyhow::Result<Vec<Line>> {
    let mut bytes = Vec::new();
    open(file.as_ref())
        .and_then(|mut opened| opened.read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {file}"))?;
    let lines = epd::read_file(&bytes);
    ensure!(!lines.is_empty(), "{file} has no positions");
    Ok(lines)
}

fn solve(problem: &Problem, args: &Args) -> Solution {
    let limit = args.max.or(problem.mate);
    let mut prover = Prover::new(args.nodes.unwrap_or(if limit.is_some() { NODES } else { OPEN_ENDED_NODES }));
    let mut solution = Solution { limit: limit.unwrap_or(OPEN_ENDED_MAX), ..Solution::default() };
    solution.gave_up = solution.prove(&mut prover, problem, args.all_keys).is_err();
    solution
}
