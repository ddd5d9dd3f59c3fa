//! First examples with few men, for the themes that games do not give any.

use anyhow::{Context, Result, ensure};
use engine::difficulty::rate;
use engine::motif::{Theme, explain};
use shakki_tools::board::{from_fen, from_uci};
use shakmaty::{Chess, Move};

/// `theme | FEN | solution`, in the order of their lists. `scripts/check_tactics.py` confirms them.
const COMPOSED: &str = include_str!("composed.txt");

pub struct Composed {
    pub position: Chess,
    pub line: Vec<Move>,
    pub themes: Vec<Theme>,
    pub rating: u16,
}

pub fn composed(theme: Theme) -> Result<Vec<Composed>> {
    let rows = COMPOSED.lines().filter_map(|row| row.strip_prefix(theme.id())?.strip_prefix(" | "));
    rows.map(|row| read(row, theme).with_context(|| format!("in composed.txt, at {row}"))).collect()
}

fn read(row: &str, theme: Theme) -> Result<Composed> {
    let (fen, moves) = row.split_once(" | ").context("there is no solution")?;
    let position = from_fen(fen)?;
    let line = from_uci(&position, moves)?;
    let themes = explain(&position, &line, None).themes();
    ensure!(themes.contains(&theme), "the explainer sees no {}", theme.id());
    Ok(Composed { rating: rate(&position, &line), position, line, themes })
}
