//! Mines the built-in tactics from seeded games, and has Stockfish confirm them. See docs/puzzles.md.

mod cache;
mod candidate;
mod choose;
mod composed;
mod confirm;
mod cornered;
mod evened;
mod find;
mod line;
mod prospect;
mod reply;
mod scout;
mod stockfish;
mod threat;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use shakki_tools::board::{to_fen, to_uci};
use shakki_tools::entry::{hash, labels, last_move};
use shakki_tools::openings::Book;
use shakmaty::Position;

use crate::cache::Cache;
use crate::candidate::Candidate;
use crate::choose::{Chooser, List};
use crate::composed::{Composed, composed};
use crate::confirm::Confirmer;
use crate::cornered::second_look;
use crate::find::{Find, Goal};
use crate::prospect::Prospector;
use crate::stockfish::Stockfish;

/// Rewrites the list of each tactical theme.
#[derive(Parser)]
struct Options {
    /// The same seed, games, nodes and Stockfish give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games to play
    #[arg(long, default_value_t = 1500)]
    games: u32,
    /// How many nodes Stockfish searches at each turn of a chosen puzzle
    #[arg(long, default_value_t = 100_000)]
    nodes: u32,
    #[arg(long, default_value = "/usr/games/stockfish")]
    stockfish: PathBuf,
    /// Where the lists go
    #[arg(long, default_value = "content/puzzles/tactics")]
    folder: PathBuf,
    /// Where the games' finds and Stockfish's answers are kept. Empty it after a change to the search or the games
    #[arg(long, default_value = "target/tactics")]
    cache: PathBuf,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let stockfish = Stockfish::start(&options.stockfish, &options.cache)?;
    let finds = prospect(&options)?;
    let pool: Vec<Candidate> = finds.into_iter().filter_map(Candidate::new).collect();
    let lists = Chooser::choose(&pool, Confirmer { stockfish, deep_nodes: options.nodes })?;
    println!("| Theme | Puzzles | Black to move | Men in the first | Ratings | Under 1000 |");
    for list in &lists {
        let firsts = composed(list.theme)?;
        write(&firsts, list, &options.folder)?;
        println!("{}", summary(&firsts, list));
    }
    Ok(())
}

fn prospect(options: &Options) -> Result<Vec<Find>> {
    let book = Book::read()?;
    let mut games = Cache::open(&options.cache, &format!("games-{}.txt", options.seed))?;
    let mut second_looks = Cache::open(&options.cache, &format!("second-looks-{}.txt", options.seed))?;
    let mut finds = Vec::new();
    for game in 1..=options.games {
        let played = cached(&mut games, game, || Prospector::play(&book, options.seed, game))?;
        let more = cached(&mut second_looks, game, || second_look(&played))?;
        finds.extend(played.into_iter().chain(more));
        if game % 500 == 0 {
            eprintln!("{game} games, {} finds", finds.len());
        }
    }
    Ok(finds)
}

fn cached(cache: &mut Cache, game: u32, search: impl FnOnce() -> Vec<Find>) -> Result<Vec<Find>> {
    let written =
        cache.answer(&game.to_string(), || Ok(search().iter().map(Find::write).collect::<Vec<_>>().join(";")))?;
    let finds = written.split_terminator(';').map(|text| Find::read(game, text));
    finds.collect::<Result<_>>().with_context(|| format!("the cache of game {game} is broken"))
}

fn write(firsts: &[Composed], list: &List, folder: &Path) -> Result<()> {
    let mut text = String::from("# Written by the tool mine_tactics.\nkind = \"puzzles\"\n");
    for Composed { position, line, themes, rating } in firsts {
        let fen = to_fen(position);
        writeln!(text, "\n[[puzzle]]\nid = \"c{}\"\nfen = \"{fen}\"\nmoves = \"{}\"", hash(&fen), to_uci(line))?;
        writeln!(text, "{}vouched = true", labels(list.theme, themes, *rating))?;
    }
    for Candidate { find, position, themes, rating, .. } in &list.puzzles {
        let fen = to_fen(position);
        write!(text, "\n[[puzzle]]\nid = \"t{}\"\nfen = \"{fen}\"\n{}", hash(&fen), last_move(find.last))?;
        writeln!(text, "moves = \"{}\"", to_uci(&find.line))?;
        if find.goal == Goal::Defend {
            writeln!(text, "goal = \"defend\"")?;
        }
        writeln!(text, "{}vouched = true", labels(list.theme, themes, *rating))?;
    }
    let path = folder.join(format!("{}.toml", list.theme.slug()));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// The list's row of the table in docs/puzzles.md.
fn summary(firsts: &[Composed], list: &List) -> String {
    let mined = list.puzzles.iter().map(|puzzle| (&puzzle.position, puzzle.rating));
    let all: Vec<_> = firsts.iter().map(|puzzle| (&puzzle.position, puzzle.rating)).chain(mined).collect();
    let ratings = || all.iter().map(|&(_, rating)| rating);
    format!(
        "| `{}` | {} | {} | {} | {}–{} | {} |",
        list.theme.id(),
        all.len(),
        all.iter().filter(|(position, _)| position.turn().is_black()).count(),
        all.first().map_or(0, |(position, _)| position.board().occupied().count()),
        ratings().min().unwrap_or(0),
        ratings().max().unwrap_or(0),
        ratings().filter(|&rating| rating < 1000).count(),
    )
}
