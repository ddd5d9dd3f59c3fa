//! `shakki solve`: the shortest mate of a position, or of every position in an EPD file.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use serde_json::{Value, json};
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Color, Move, Position};

use crate::chess::epd::{self, FenError, Line, Problem};
use crate::chess::mate::{Defence, Mate, OutOfBudget, Prover};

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

/// What was proved about one position.
#[derive(Default)]
struct Solution {
    limit: u8,
    /// There is no mate in this many moves or fewer.
    cleared: u8,
    mate: Option<u8>,
    keys: Vec<Move>,
    keys_within: u8,
    /// The replies to the first key that hold out longest.
    defences: Vec<Move>,
    /// The first key, and best play from there to the mate.
    variation: Vec<Move>,
    gave_up: bool,
}

/// Solves every position, carrying on past those that are refused.
pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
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
            match writeln!(out, "{text}") {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(status),
                written => written.context("cannot write the result")?,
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
    match file {
        "-" => io::stdin().read_to_end(&mut bytes),
        _ => std::fs::File::open(file).and_then(|mut opened| opened.read_to_end(&mut bytes)),
    }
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

impl Solution {
    /// Fills in each fact as it is proved, so that giving up loses none.
    fn prove(&mut self, prover: &mut Prover, problem: &Problem, all_keys: bool) -> Result<(), OutOfBudget> {
        let position = &problem.position;
        let Some(Mate { moves, key }) = self.deepen(prover, position)? else { return Ok(()) };
        (self.mate, self.keys, self.keys_within) = (Some(moves), vec![key], moves);
        self.follow(prover, position.clone(), Mate { moves, key })?;
        if all_keys {
            // A stated length is a stipulation that any key may meet, while --max only bounds the search.
            let within = problem.mate.map_or(moves, |stated| stated.clamp(moves, self.limit));
            let mut keys = prover.keys(position, within)?;
            keys.sort_by_key(uci);
            (self.keys, self.keys_within) = (keys, within);
        }
        Ok(())
    }

    fn deepen(&mut self, prover: &mut Prover, position: &Chess) -> Result<Option<Mate>, OutOfBudget> {
        while self.cleared < self.limit {
            match prover.shortest(position, self.cleared + 1)? {
                None => self.cleared += 1,
                mate => return Ok(mate),
            }
        }
        Ok(None)
    }

    fn follow(&mut self, prover: &mut Prover, mut position: Chess, mate: Mate) -> Result<(), OutOfBudget> {
        let mut next = Some(mate);
        while let Some(Mate { moves, key }) = next {
            self.variation.push(key);
            position.play_unchecked(key);
            let Defence::Lost { mut longest, moves } = prover.defence(&position, moves - 1)? else { break };
            longest.sort_by_key(uci);
            self.variation.push(longest[0]);
            position.play_unchecked(longest[0]);
            if self.defences.is_empty() {
                self.defences = longest;
            }
            next = prover.shortest(&position, moves)?;
        }
        Ok(())
    }
}

fn uci(played: &Move) -> String {
    played.to_uci(CastlingMode::Standard).to_string()
}

fn to_json(line: &Line, solution: &Solution) -> Value {
    let list = |moves: &[Move]| moves.iter().map(uci).collect::<Vec<_>>();
    let mut object = json!({
        "id": line.id,
        "fen": line.fen,
        "limit": solution.limit,
        "mate": solution.mate,
        "keys": list(&solution.keys),
        "variation": list(&solution.variation),
        "defences": list(&solution.defences),
    });
    if solution.gave_up {
        object["unknown"] = true.into();
        object["no_mate_within"] = solution.cleared.into();
    }
    object
}

fn to_words(problem: &Problem, solution: &Solution, all_keys: bool) -> String {
    let position = &problem.position;
    let side = position.turn().fold_wb("White", "Black");
    let mut text = match solution.mate {
        Some(moves) => format!("{side} mates in {moves}: {}", numbered(position, &solution.variation)),
        None if position.is_checkmate() => format!("{side} is already checkmated"),
        None if position.is_stalemate() => format!("{side} is already stalemated"),
        None if solution.gave_up => format!("unknown; any mate by {side} takes {} or more", solution.cleared + 1),
        None => format!("{side} has no mate within {}", solution.limit),
    };
    if let Some(stated) = problem.mate.filter(|&stated| solution.mate.is_some_and(|moves| moves != stated)) {
        text += &format!(" (stated as mate in {stated})");
    }
    if solution.gave_up {
        text += "\n  The search gave up before the end; a larger --nodes lets it go on.";
    } else if all_keys && solution.mate.is_some() {
        let keys: Vec<_> =
            solution.keys.iter().map(|&key| SanPlus::from_move(position.clone(), key).to_string()).collect();
        text += &format!("\n  Keys that mate within {}: {}", solution.keys_within, keys.join(" "));
    }
    text
}

fn numbered(start: &Chess, variation: &[Move]) -> String {
    let mut position = start.clone();
    let first_ply = usize::from(start.turn() == Color::Black);
    let words = variation.iter().zip(first_ply..).map(|(&played, ply)| {
        let san = SanPlus::from_move_and_play_unchecked(&mut position, played);
        match ply {
            _ if ply % 2 == 0 => format!("{}.{san}", ply / 2 + 1),
            _ if ply == first_ply => format!("1...{san}"),
            _ => san.to_string(),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}
