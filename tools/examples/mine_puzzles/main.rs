//! Mines the built-in puzzles from seeded self-play. See docs/puzzles.md.

mod judge;
mod labels;
mod last;
mod level;
mod looks;
mod prospect;
mod puzzle;
mod rare;
mod scout;
mod select;
mod selfplay;
mod shown;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Parser;
use engine::mate::Prover;
use fastrand::Rng;
use shakki_tools::openings::Book;

use crate::level::Level;
use crate::prospect::Prospector;
use crate::puzzle::Puzzle;

/// Rewrites the mined puzzles of each level, and keeps the named patterns before them.
#[derive(Parser)]
struct Options {
    /// The same seed and number of games give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to play
    #[arg(long, default_value_t = 9000)]
    games: u32,
    /// The folder with easy.toml, medium.toml and hard.toml
    #[arg(long, default_value = "content/puzzles")]
    folder: PathBuf,
    /// Mine nothing, and only work out the themes and ratings anew
    #[arg(long)]
    relabel: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let levels = Level::read_all(&options.folder)?;
    if options.relabel {
        return levels.iter().try_for_each(Level::refresh);
    }
    let named = levels.iter().flat_map(Level::named_boards).collect::<Result<Vec<_>>>()?;
    let pool = mine(options.seed, options.games)?;
    let chosen = select::select(&pool, &named)?;
    for level in &levels {
        level.write(&chosen)?;
    }
    println!("chose {} of {} proved puzzles", chosen.len(), pool.len());
    Ok(())
}

fn mine(seed: u64, games: u32) -> Result<Vec<Puzzle>> {
    let book = Book::read()?;
    // No limit, so that the result cannot depend on how the prover counts its work.
    let mut prover = Prover::new(u64::MAX);
    let mut seeds = Rng::with_seed(seed);
    let mut pool = Vec::new();
    for game in 1..=games {
        let finds = Prospector::search(&mut prover, game, &selfplay::play(&book, &mut seeds.fork()));
        pool.extend(finds.map_err(|_| anyhow!("the prover gave up in game {game}"))?);
        if game % 1000 == 0 {
            eprintln!("{game} games, {} puzzles", pool.len());
        }
    }
    Ok(pool)
}
