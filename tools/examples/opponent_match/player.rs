//! What a match needs of a player, and the built-in opponent as one.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use engine::opponent::{self, Rung};
use shakmaty::Move;

use crate::game::Game;

pub trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;
    fn choose(&mut self, game: &Game) -> Result<Move>;
    /// One line on what its moves have cost.
    fn report(&self) -> String;
}

pub struct BuiltIn {
    rung: Rung,
    seed: u64,
    times: Vec<Duration>,
}

impl BuiltIn {
    pub fn new(rung: Rung) -> BuiltIn {
        BuiltIn { rung, seed: 0, times: Vec::new() }
    }
}

impl Player for BuiltIn {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let start = Instant::now();
        let level = self.rung.level_for(fastrand::Rng::with_seed(self.seed ^ game.moves.len() as u64).u64(..));
        let chosen = opponent::choose(&game.position, &game.earlier, level, None, self.seed);
        self.times.push(start.elapsed());
        chosen.context("the opponent found no move in an unfinished game")
    }

    fn report(&self) -> String {
        let moves = self.times.len();
        let mean = self.times.iter().sum::<Duration>() / moves.max(1) as u32;
        let worst = self.times.iter().max().copied().unwrap_or_default();
        format!("level {}: {moves} moves, wall time a move {mean:.1?} on average, {worst:.1?} at worst", self.rung)
    }
}
