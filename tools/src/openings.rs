//! The sound openings from which the miners' games go on.

use anyhow::{Context, Result};
use fastrand::Rng;
use shakmaty::Chess;
use shakmaty::san::SanPlus;

use crate::board::after;

const OPENINGS: &str = include_str!("openings.txt");

/// The opening lines, each as its positions in order.
pub struct Book(Vec<Vec<Chess>>);

impl Book {
    pub fn read() -> Result<Book> {
        let lines = OPENINGS.lines().map(|line| replay(line).with_context(|| format!("in the opening {line}")));
        Ok(Book(lines.collect::<Result<_>>()?))
    }

    /// One of the last positions of one of the lines.
    pub fn pick(&self, rng: &mut Rng) -> Chess {
        let line = &self.0[rng.u32(..self.0.len() as u32) as usize];
        line[line.len() - 1 - rng.u32(..6) as usize].clone()
    }
}

fn replay(line: &str) -> Result<Vec<Chess>> {
    let mut position = Chess::new();
    let positions = line.split_whitespace().map(|word| {
        position = after(&position, word.parse::<SanPlus>()?.san.to_move(&position)?);
        Ok(position.clone())
    });
    positions.collect()
}
