//! Quiet positions from games between the easier opponents, each with Stockfish's score.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use engine::opponent::{self, Rung};
use engine::search::{analyse, material};
use engine::stop::Stop;
use fastrand::Rng;
use shakki_tools::board::{after, from_uci, to_fen};
use shakki_tools::uci::{Program, number_after};
use shakmaty::{Chess, Position};

const MOST_PLIES: usize = 200;
/// Up to level 4.
const RUNGS: usize = 10;
/// In centipawns. Beyond these a game is over, and says little about any weight.
const MOST_LEAD: i32 = 800;
const MOST_SCORE: i32 = 1500;

/// A line for each: the score for the side to move, and the FEN.
pub fn scored(seed: u64, games: u64, nodes: u32, stockfish: &Path) -> Result<String> {
    let (mut program, mut text, mut rng) = (Program::start(stockfish)?, String::new(), Rng::with_seed(seed));
    program.set("Hash", "1")?;
    for game in 1..=games {
        program.ask("ucinewgame\nisready", "readyok")?;
        for position in sampled(&mut rng) {
            let output = program.ask(&format!("position fen {}\ngo nodes {nodes}", to_fen(&position)), "bestmove")?;
            let Some(info) = output.iter().rfind(|info| info.contains(" pv ")) else { continue };
            let best = info.split(" pv ").nth(1).and_then(|line| line.split(' ').next()).unwrap_or_default();
            let is_quiet = from_uci(&position, best)?.iter().all(|&m| material::gain(m) == 0);
            if let Some(score) = number_after::<i32>("cp", info).filter(|score| is_quiet && score.abs() <= MOST_SCORE) {
                writeln!(text, "{score} {}", to_fen(&position))?;
            }
        }
        if game % 500 == 0 {
            eprintln!("{game} games");
        }
    }
    Ok(text)
}

/// From every other position or so of one game, where a short search's line ends.
fn sampled(rng: &mut Rng) -> Vec<Chess> {
    let rung = Rung::all().nth(rng.usize(..RUNGS)).unwrap_or(Rung::LOWEST);
    let (mut position, mut earlier, mut found) = (Chess::default(), Vec::new(), Vec::new());
    while earlier.len() < MOST_PLIES && position.halfmoves() < 20 && material::balance(&position).abs() <= 2 * MOST_LEAD
    {
        let seed = rng.u64(..);
        let Some(played) = opponent::choose(&position, &earlier, rung.level_for(seed), None, seed) else { break };
        earlier.push(position.clone());
        position.play_unchecked(played);
        if earlier.len() > 4 && rng.bool() {
            let line = analyse(&position, 300, &Stop::default()).line;
            let end = line.into_iter().fold(position.clone(), |now, m| after(&now, m));
            if !end.is_check()
                && !end.is_game_over()
                && material::balance(&end).abs() <= MOST_LEAD
                && !found.contains(&end)
            {
                found.push(end);
            }
        }
    }
    found
}
