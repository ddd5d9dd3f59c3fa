//! Stockfish as a player, over UCI.

use std::path::Path;

use anyhow::{Context, Result, bail};
use shakki_tools::uci::{Program, number_after};
use shakmaty::{Move, uci::UciMove};

use crate::{game::Game, player::Player};

pub struct Stockfish {
    program: Program,
    name: String,
    movetime: u32,
    /// For each move. They show how much of a core its wall time really bought.
    nodes: Vec<u64>,
}

impl Stockfish {
    pub fn start(program: &Path, elo: u32, movetime: u32) -> Result<Stockfish> {
        let mut program = Program::start(program)?;
        let greeting = program.ask("uci", "uciok")?;
        let name = greeting.iter().find_map(|line| line.strip_prefix("id name ")).unwrap_or("Stockfish");

        // It would ignore a rating out of range and play at another.
        let option = greeting.iter().find(|line| line.starts_with("option name UCI_Elo ")).context("no UCI_Elo")?;
        let (min, max): (u32, u32) =
            number_after("min", option).zip(number_after("max", option)).context("no UCI_Elo range")?;
        if !(min..=max).contains(&elo) {
            bail!("{name} takes a UCI_Elo from {min} to {max}");
        }
        program.set("UCI_LimitStrength", "true")?;
        program.set("UCI_Elo", &elo.to_string())?;
        Ok(Stockfish { program, name: format!("{name} at UCI_Elo {elo}"), movetime, nodes: Vec::new() })
    }
}

impl Player for Stockfish {
    /// Stockfish seeds its own mistakes from the clock.
    fn new_game(&mut self, _seed: u64) -> Result<()> {
        self.program.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let moves: Vec<String> = game.moves.iter().map(|&played| UciMove::from_standard(played).to_string()).collect();
        let command = format!("position startpos moves {}\ngo movetime {}", moves.join(" "), self.movetime);
        let answer = self.program.ask(&command, "bestmove")?;
        self.nodes.push(answer.iter().rev().find_map(|line| number_after("nodes", line)).unwrap_or(0));
        let best = answer.last().and_then(|line| line.split(' ').nth(1)).context("Stockfish named no move")?;
        Ok(best.parse::<UciMove>()?.to_move(&game.position)?)
    }

    fn report(&self) -> String {
        let moves = self.nodes.len();
        let mean = self.nodes.iter().sum::<u64>() / moves.max(1) as u64;
        format!("{}: {moves} moves of {} ms, {mean} nodes a move on average", self.name, self.movetime)
    }
}
