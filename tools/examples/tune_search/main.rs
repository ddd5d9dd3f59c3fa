//! Fits the weights of the tuned evaluation to Stockfish's scores of positions from seeded games. See docs/review.md.

mod fit;
mod positions;

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;

use crate::fit::{Sample, Weights};

/// Rewrites the weights. The same seed, games, nodes and Stockfish give the same ones.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to take positions from
    #[arg(long, default_value_t = 5000)]
    games: u64,
    /// How many nodes Stockfish searches in each position
    #[arg(long, default_value_t = 1500)]
    nodes: u32,
    #[arg(long, default_value = "/usr/games/stockfish")]
    stockfish: PathBuf,
    /// Where the scored positions are kept. Remove it after a change to the other options
    #[arg(long, default_value = "target/scored-positions.txt")]
    cache: PathBuf,
    #[arg(long, default_value = "engine/src/search/tuned/weights.rs")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if !options.cache.exists() {
        let scored = positions::scored(options.seed, options.games, options.nodes, &options.stockfish)?;
        fs::write(&options.cache, scored).with_context(|| format!("cannot write {}", options.cache.display()))?;
    }
    let samples: Vec<Sample> = fs::read_to_string(&options.cache)?.lines().map(Sample::read).collect::<Result<_>>()?;
    // The file is in the order of the games, so the last tenth shares none with the rest.
    let (training, held_out) = samples.split_at(samples.len() * 9 / 10);
    let weights = fit::fit(training);
    println!("{} positions; mean error in points of winning chances:", samples.len());
    println!("fitted {:.2}, held out {:.2}", fit::mean_error(training, &weights), fit::mean_error(held_out, &weights));
    println!("held out, with the playing levels' evaluation {:.2}", fit::plain_error(held_out));
    fs::write(&options.out, source(&weights)?).with_context(|| format!("cannot write {}", options.out.display()))
}

fn source(weights: &Weights) -> Result<String> {
    let mut text = String::from("//! Written by the tool tune_search.\n\nuse super::term::TERMS;\n\n");
    text += "/// In centipawns: the middlegame, and the ending.\n#[rustfmt::skip]\npub static WEIGHTS: [[i16; 2]; TERMS] = [\n";
    for row in weights.chunks(8) {
        let pairs: Vec<String> =
            row.iter().map(|pair| format!("{:?},", pair.map(|weight| weight.round() as i16))).collect();
        writeln!(text, "    {}", pairs.join(" "))?;
    }
    Ok(text + "];\n")
}
