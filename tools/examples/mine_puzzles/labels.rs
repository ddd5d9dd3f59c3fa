//! Gives every puzzle of a level its themes and rating, from the prover's main line.

use anyhow::{Context, Result, anyhow};
use engine::difficulty::rate;
use engine::mate::Prover;
use engine::motif::{Theme, explain};
use shakki_tools::board::from_fen;
use shakki_tools::entry::labels;

use crate::puzzle::main_line;

/// The level's text with new `themes` and `rating` after each `mate`.
pub fn relabel(text: &str) -> Result<String> {
    let mut prover = Prover::new(u64::MAX);
    let mut labelled = String::new();
    let mut fen = "";
    for row in text.lines().filter(|row| !row.starts_with("themes = ") && !row.starts_with("rating = ")) {
        labelled.extend([row, "\n"]);
        fen = fen_in(row).unwrap_or(fen);
        if let Some(moves) = row.strip_prefix("mate = ") {
            labelled += &labels_of(&mut prover, fen, moves).with_context(|| format!("in the position {fen}"))?;
        }
    }
    Ok(labelled)
}

pub fn fen_in(row: &str) -> Option<&str> {
    row.strip_prefix("fen = \"")?.split('"').next()
}

fn labels_of(prover: &mut Prover, fen: &str, moves: &str) -> Result<String> {
    let position = from_fen(fen)?;
    let (line, _) = main_line(prover, &position, moves.parse()?).map_err(|_| anyhow!("the prover gave up"))?;
    Ok(labels(Theme::Mate, &explain(&position, &line, None).themes(), rate(&position, &line)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_labels_give_way_to_new_ones() {
        let bare = "fen = \"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\"\nmate = 1\n";
        let labelled = relabel(bare).unwrap();
        assert!(labelled.starts_with(&format!("{bare}themes = [\"mate\", \"backRankMate\"]\nrating = ")));
        assert_eq!(relabel(&format!("{bare}themes = [\"pin\"]\nrating = 1\n")).unwrap(), labelled);
    }
}
