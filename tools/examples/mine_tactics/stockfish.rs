//! Stockfish's two best moves in a position. With one thread, fixed nodes and a cleared hash, they repeat.

use std::path::Path;

use anyhow::{Context, Result};
use shakki_tools::board::{from_uci, to_fen};
use shakki_tools::uci::{Program, number_after};
use shakmaty::{Chess, Move};

use crate::cache::Cache;

/// The score of a mate, in centipawns.
pub const MATE: i32 = 30_000;
/// How much of each line is kept.
const PLIES: usize = 7;

pub struct Choice {
    /// In centipawns, for the side to move.
    pub score: i32,
    pub line: Vec<Move>,
}

pub struct Stockfish {
    program: Program,
    cache: Cache,
}

impl Stockfish {
    pub fn start(path: &Path, cache_folder: &Path) -> Result<Stockfish> {
        let mut program = Program::start(path)?;
        let greeting = program.ask("uci", "uciok")?;
        let name = greeting.iter().find_map(|line| line.strip_prefix("id name ")).context("Stockfish gave no name")?;
        let file = format!("{}.txt", name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-"));
        for (option, value) in [("Threads", "1"), ("Hash", "8"), ("MultiPV", "2")] {
            program.set(option, value)?;
        }
        Ok(Stockfish { program, cache: Cache::open(cache_folder, &file)? })
    }

    /// The best move first. There is no second if there is only one legal move.
    pub fn best_two(&mut self, position: &Chess, nodes: u32) -> Result<Vec<Choice>> {
        let fen = to_fen(position);
        let answer = self.cache.answer(&format!("{nodes} {fen}"), || {
            let output = self.program.ask(&format!("ucinewgame\nposition fen {fen}\ngo nodes {nodes}"), "bestmove")?;
            Ok([1, 2].into_iter().filter_map(|rank| latest(&output, rank)).collect::<Vec<_>>().join(";"))
        })?;
        let choices = answer.split_terminator(';').map(|choice| {
            let (score, line) = choice.split_once(' ').context("a score without a line")?;
            Ok(Choice { score: score.parse()?, line: from_uci(position, line)? })
        });
        choices.collect()
    }
}

/// The last exact score for the move of that rank, and its line.
fn latest(output: &[String], rank: u32) -> Option<String> {
    let info = output.iter().rfind(|info| number_after("multipv", info) == Some(rank) && !info.contains("bound"))?;
    let score = number_after("cp", info).or_else(|| Some(MATE * number_after::<i32>("mate", info)?.signum()))?;
    let line: Vec<&str> = info.split_once(" pv ")?.1.split(' ').take(PLIES).collect();
    Some(format!("{score} {}", line.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_search_of_a_move_is_passed_over() {
        let output = [
            "info depth 9 multipv 1 score cp 310 nodes 900 pv d5e7 g8f8",
            "info depth 9 multipv 2 score mate -3 nodes 900 pv g1f1",
            "info depth 10 multipv 1 score cp 280 upperbound nodes 1000 pv d5e7",
        ]
        .map(String::from);
        assert_eq!(latest(&output, 1).unwrap(), "310 d5e7 g8f8");
        assert_eq!(latest(&output, 2).unwrap(), "-30000 g1f1");
    }
}
