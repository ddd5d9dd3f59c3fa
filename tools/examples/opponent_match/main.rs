//! Plays a seeded match between two of the opponent's levels, or between a level and Stockfish.

mod game;
mod player;
mod stockfish;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use engine::opponent::Rung;
use shakmaty::{ByColor, Color};

use crate::{
    player::{BuiltIn, Player},
    stockfish::Stockfish,
};

/// Plays a seeded match with colours alternating and every game played to its end.
#[derive(Parser)]
struct Args {
    /// The side whose score is printed
    #[arg(value_parser = entrant)]
    first: Entrant,
    #[arg(value_parser = entrant)]
    second: Entrant,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print each game's moves too
    #[arg(long)]
    moves: bool,
    /// The Stockfish program
    #[arg(long, default_value = "stockfish")]
    stockfish: PathBuf,
    /// Stockfish's UCI_Elo
    #[arg(long, default_value_t = 1800)]
    elo: u32,
    /// Stockfish's time for a move, in milliseconds
    #[arg(long, default_value_t = 100)]
    movetime: u32,
}

#[derive(Clone, Copy)]
enum Entrant {
    BuiltIn(Rung),
    Stockfish,
}

fn entrant(name: &str) -> Result<Entrant, &'static str> {
    let rung = Rung::all().find(|rung| rung.to_string() == name).map(Entrant::BuiltIn);
    rung.or((name == "stockfish").then_some(Entrant::Stockfish)).ok_or("an entrant is 1, 1+, 1++, 2, … 5, or stockfish")
}

impl Args {
    fn player(&self, entrant: Entrant) -> Result<Box<dyn Player>> {
        Ok(match entrant {
            Entrant::BuiltIn(rung) => Box::new(BuiltIn::new(rung)),
            Entrant::Stockfish => Box::new(Stockfish::start(&self.stockfish, self.elo, self.movetime)?),
        })
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut first, mut second) = (args.player(args.first)?, args.player(args.second)?);
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let (mut wins, mut draws, mut losses) = (0, 0, 0);

    for number in 1..=args.games {
        let color = Color::from_white(number % 2 == 1);
        let mut players = ByColor { white: &mut first, black: &mut second };
        if color == Color::Black {
            players.swap();
        }
        let game = game::play(players, &mut rng)?;
        let (count, verb) = match game.ending.winner() {
            Some(winner) if winner == color => (&mut wins, "wins"),
            Some(_) => (&mut losses, "loses"),
            None => (&mut draws, "draws"),
        };
        *count += 1;
        println!("game {number}: {color} {verb} by {} in {} moves", game.ending, game.moves.len().div_ceil(2));
        if args.moves {
            println!("  {}", game.written());
        }
    }

    let score = 100.0 * (f64::from(wins) + f64::from(draws) / 2.0) / f64::from(args.games);
    println!("score {score:.1}%: {wins} wins, {draws} draws, {losses} losses");
    println!("{}\n{}", first.report(), second.report());
    Ok(())
}
