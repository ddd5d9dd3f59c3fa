//! A level's file: the named patterns, which are kept, and after them the mined puzzles.

use std::fmt::Write;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use shakki_tools::board::{from_fen, to_fen};
use shakki_tools::entry::{hash, last_move};
use shakmaty::{Board, Position};

use crate::labels::{fen_in, relabel};
use crate::last::shown_last_move;
use crate::puzzle::Puzzle;

const DIVIDER: &str = "# The puzzle miner rewrites everything below this line.";

pub struct Level {
    path: PathBuf,
    lengths: RangeInclusive<u8>,
    text: String,
    /// The text above the divider.
    named: String,
}

impl Level {
    pub fn read_all(folder: &Path) -> Result<Vec<Level>> {
        let levels = [("easy.toml", 1..=1), ("medium.toml", 2..=2), ("hard.toml", 3..=4)].map(|(name, lengths)| {
            let path = folder.join(name);
            let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let named = text.split_once(DIVIDER).map_or(&*text, |(above, _)| above).trim_end().to_owned();
            Ok(Level { path, lengths, text, named })
        });
        levels.into_iter().collect()
    }

    pub fn named_boards(&self) -> impl Iterator<Item = Result<Board>> {
        let fens = self.named.lines().filter_map(fen_in);
        fens.map(|fen| Ok(from_fen(fen).with_context(|| format!("in the position {fen}"))?.board().clone()))
    }

    /// Writes the level with those of the puzzles that belong to it.
    pub fn write(&self, puzzles: &[&Puzzle]) -> Result<()> {
        let mut text = format!("{}\n\n{DIVIDER}\n", self.named);
        for puzzle in puzzles.iter().filter(|puzzle| self.lengths.contains(&puzzle.moves)) {
            let fen = to_fen(&puzzle.position);
            let last = shown_last_move(&puzzle.position, puzzle.last).map(last_move).unwrap_or_default();
            let mater = format!("{:?}", puzzle.mater).to_lowercase();
            let ideas: String = puzzle.ideas.iter().flat_map(|idea| [", ", idea.name()]).collect();
            writeln!(text, "\n[[puzzle]] # trickiness {}: {mater} mates{ideas}", puzzle.trickiness)?;
            writeln!(text, "id = \"p{}\"\nfen = \"{fen}\"\n{}mate = {}", hash(&fen), last, puzzle.moves)?;
        }
        self.save(&text)
    }

    /// Writes the level with the puzzles that it has.
    pub fn refresh(&self) -> Result<()> {
        self.save(&self.text)
    }

    fn save(&self, text: &str) -> Result<()> {
        fs::write(&self.path, relabel(text)?).with_context(|| format!("cannot write {}", self.path.display()))
    }
}
