//! Stockfish as a player, over UCI.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, bail};
use shakmaty::{Move, uci::UciMove};

use crate::{game::Game, player::Player};

pub struct Stockfish {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    name: String,
    movetime: u32,
    /// For each move. They show how much of a core its wall time really bought.
    nodes: Vec<u64>,
}

impl Stockfish {
    pub fn start(program: &Path, elo: u32, movetime: u32) -> Result<Stockfish> {
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}; name the program with --stockfish", program.display()))?;
        let input = process.stdin.take().context("no pipe to Stockfish")?;
        let output = BufReader::new(process.stdout.take().context("no pipe from Stockfish")?).lines();
        let mut engine = Stockfish { process, input, output, name: String::new(), movetime, nodes: Vec::new() };

        let greeting = engine.ask("uci", "uciok")?;
        let name = greeting.iter().find_map(|line| line.strip_prefix("id name ")).unwrap_or("Stockfish");
        engine.name = format!("{name} at UCI_Elo {elo}");

        // It would ignore a rating out of range and play at another.
        let option = greeting.iter().find(|line| line.starts_with("option name UCI_Elo ")).context("no UCI_Elo")?;
        let (min, max) = number_after("min", option).zip(number_after("max", option)).context("no UCI_Elo range")?;
        if !(min..=max).contains(&elo.into()) {
            bail!("{name} takes a UCI_Elo from {min} to {max}");
        }
        writeln!(engine.input, "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {elo}")?;
        Ok(engine)
    }

    /// Sends a command and returns the answer, up to and including the line that starts with `last`.
    fn ask(&mut self, command: &str, last: &str) -> Result<Vec<String>> {
        writeln!(self.input, "{command}")?;
        let mut answer = Vec::new();
        for line in &mut self.output {
            let line = line?;
            let is_last = line.starts_with(last);
            answer.push(line);
            if is_last {
                return Ok(answer);
            }
        }
        bail!("Stockfish ended before it said {last}")
    }
}

fn number_after(word: &str, line: &str) -> Option<u64> {
    line.split(' ').skip_while(|&other| other != word).nth(1)?.parse().ok()
}

impl Player for Stockfish {
    /// Stockfish seeds its own mistakes from the clock.
    fn new_game(&mut self, _seed: u64) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let moves: Vec<String> = game.moves.iter().map(|&played| UciMove::from_standard(played).to_string()).collect();
        let command = format!("position startpos moves {}\ngo movetime {}", moves.join(" "), self.movetime);
        let answer = self.ask(&command, "bestmove")?;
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

impl Drop for Stockfish {
    fn drop(&mut self) {
        // Either fails only if it has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
