//! Rated puzzles from a file in the form of Lichess's database.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use shakki_tools::board::{after, from_fen, from_uci};
use shakmaty::{Chess, Move};

pub struct Row {
    /// The solver's position, after the opponent's move.
    pub position: Chess,
    pub line: Vec<Move>,
    pub rating: f64,
}

pub fn read(path: &Path) -> Result<Vec<Row>> {
    let mut reader = csv::Reader::from_path(path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = reader.records().zip(2..).map(|(record, line)| {
        record.map_err(Into::into).and_then(|record| row(&record)).with_context(|| format!("{}:{line}", path.display()))
    });
    let rows = rows.collect::<Result<Vec<Row>>>()?;
    ensure!(rows.len() >= 2, "{} needs a row to fit on and one to report on", path.display());
    Ok(rows)
}

fn row(record: &csv::StringRecord) -> Result<Row> {
    let column = |index: usize| record.get(index).context("the columns must begin PuzzleId, FEN, Moves, Rating");
    let before = from_fen(column(1)?)?;
    let moves = from_uci(&before, column(2)?)?;
    ensure!(moves.len() >= 2, "the solver has no move");
    Ok(Row { position: after(&before, moves[0]), line: moves[1..].to_vec(), rating: column(3)?.parse()? })
}
