//! `shakki review`: games in, and the same games out with their mistakes and good moves explained.

use super::languages::named_or_usual;
use super::streams::{open, print};
use crate::formats::pgn::{Annotation, Game, Letters};
use crate::formats::records::{self, Record};
use crate::shell::folder;
use crate::text::Words;
use anyhow::Context;
use engine::review::{Finding, Grade, assess};
use engine::rules::history::History;
use engine::rules::notation::uci;
use engine::rules::position::AnyPosition;
use engine::stop::Stop;
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// The longest tournament game had 269 moves.
const MOST_PLIES: usize = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// PGN files, where - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The language of the comments, such as fi, sv or en [default: the system's, or else Finnish]
    #[arg(long)]
    lang: Option<String>,
    /// The piece letters of a game that could be read in either: en or fi
    #[arg(long, value_name = "LANG")]
    letters: Option<Letters>,
    /// Print one line of JSON for each game, in place of PGN
    #[arg(long)]
    json: bool,
}

fn reviewable(record: Record) -> Result<(Box<Game>, History), String> {
    let Record::Game(game) = record else { return Err("this is a position or a puzzle, and no game".into()) };
    let history = game.history();
    match history.start() {
        AnyPosition::Chess(_) if history.played().len() <= MOST_PLIES => Ok((game, history)),
        AnyPosition::Chess(_) => Err(format!("this game has over {} moves, which is the limit", MOST_PLIES / 2)),
        _ => Err("only ordinary chess can be reviewed".into()),
    }
}

fn to_json(finding: &Finding, history: &History, words: Words) -> serde_json::Value {
    json!({
        "ply": finding.ply + 1,
        "verdict": finding.grade.name(),
        "better": (finding.grade != Grade::Good).then(|| uci(finding.best)),
        "reason": words.finding(finding, &history.played()[finding.ply].0),
    })
}

fn annotation(finding: &Finding, history: &History, words: Words) -> Annotation {
    let (sign, line) = match finding.grade {
        Grade::Good => ("!", Vec::new()),
        Grade::Mistake => ("?", finding.line()),
        Grade::Blunder => ("??", finding.line()),
    };
    Annotation {
        ply: finding.ply,
        sign,
        comment: words.finding(finding, &history.played()[finding.ply].0),
        threat: finding.slip.as_ref().and_then(|slip| slip.cost.reply()).map(|reply| reply.played),
        line,
        line_comment: words.cause(&finding.cause).unwrap_or_default(),
    }
}

/// Reviews every game, carrying on past those that are refused.
pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let disc = folder::load(None, &[])?;
    let lang = named_or_usual(&disc.translations, args.lang.as_deref())?;
    let (words, mut status) = (disc.translations.words(lang), ExitCode::SUCCESS);
    let mut refuse = |complaint: String| {
        status = ExitCode::FAILURE;
        // If standard error is closed, the exit status still tells.
        writeln!(io::stderr(), "{complaint}").ok();
    };
    for path in &args.files {
        let file = path.display().to_string();
        let mut found = match open(path) {
            Ok(source) => records::read(source, args.letters).peekable(),
            Err(error) => {
                refuse(format!("{file}: cannot be read: {error}"));
                continue;
            }
        };
        if found.peek().is_none() {
            refuse(format!("{file}: there is no game in this file"));
        }
        for (found, index) in found.zip(1..) {
            let text = match found.read.and_then(reviewable) {
                Ok((mut game, history)) => {
                    let findings =
                        (0..history.played().len()).filter_map(|ply| assess(&history, ply, &Stop::default()));
                    if args.json {
                        let moves: Vec<_> = findings.map(|finding| to_json(&finding, &history, words)).collect();
                        json!({"file": file, "index": index, "moves": moves}).to_string() + "\n"
                    } else {
                        game.annotate(findings.map(|finding| annotation(&finding, &history, words)));
                        game.into_pgn() + "\n"
                    }
                }
                Err(cause) => {
                    refuse(format!("{file}:{}: {cause}", found.line));
                    let line = json!({"file": file, "index": index, "line": found.line, "error": cause});
                    if args.json { format!("{line}\n") } else { continue }
                }
            };
            if !print(text).context("cannot write the review")? {
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
    Ok(status)
}
