//! Proves a puzzle, and writes it into a list.

use engine::exercise::PUZZLE_NODES;
use engine::mate::{LONGEST_MATE, Prover};
use shakmaty::fen::Fen;
use shakmaty::{Chess, EnPassantMode, Position};
use toml_edit::{DocumentMut, Table, value};

/// In characters: what fits beside the board.
pub const LONGEST_TITLE: usize = 40;
const LONGEST_SAY: usize = 150;
/// Of a text that is kept only as a comment for the curator.
const LONGEST_NOTE: usize = 500;
/// With no stated length there may well be no mate at all, so the search gives up in seconds.
const OPEN_ENDED: (u8, u64) = (7, 10_000_000);
/// For finding what a false claim should have said.
const CORRECTION_NODES: u64 = 300_000;

pub struct Puzzle {
    pub position: Chess,
    /// The length that the file claims.
    pub stated: Option<u32>,
    pub title: Option<String>,
    pub say: Option<String>,
}

pub fn level(mate: u8) -> &'static str {
    match mate {
        1 => "easy",
        2 => "medium",
        _ => "hard",
    }
}

impl Puzzle {
    /// The number of moves that the viewer is given, or why there is no such puzzle.
    pub fn prove(&self) -> Result<u8, String> {
        let side = self.position.turn().fold_wb("White", "Black");
        if self.position.legal_moves().is_empty() {
            let end = if self.position.is_check() { "checkmated" } else { "stalemated" };
            return Err(format!("there is no mate to find: {side} is to move, and already {end}"));
        }
        let mate = match self.stated.map(u8::try_from) {
            None => self.shortest(side)?,
            Some(Ok(stated @ 1..=LONGEST_MATE)) => stated,
            Some(_) => return Err(format!("the length of a mate must be from 1 to {LONGEST_MATE}")),
        };
        // Finding all keys judges every first move, as the player must be able to.
        match Prover::new(PUZZLE_NODES).keys(&self.position, mate) {
            Ok(keys) if !keys.is_empty() => Ok(mate),
            Ok(_) => {
                let longer = Prover::new(CORRECTION_NODES).shortest(&self.position, mate + 2).ok().flatten();
                let correction = longer.map(|longer| format!("; the shortest mate takes {}", longer.moves));
                Err(format!("{side} has no mate in {mate} here{}", correction.unwrap_or_default()))
            }
            Err(_) => Err(format!("a mate in {mate} here is too deep to be judged while the viewer waits")),
        }
    }

    fn shortest(&self, side: &str) -> Result<u8, String> {
        let (longest, nodes) = OPEN_ENDED;
        let mut prover = Prover::new(nodes);
        for moves in 1..=longest {
            match prover.shortest(&self.position, moves) {
                Ok(Some(mate)) => return Ok(mate.moves),
                Ok(None) => {}
                Err(_) => {
                    return Err(format!("{side} has no mate within {} here; a longer one must be stated", moves - 1));
                }
            }
        }
        Err(format!("{side} has no mate within {longest} here; a longer one must be stated"))
    }

    /// Its entry in a list.
    pub fn to_toml(&self, id: &str, mate: u8) -> String {
        let mut table = Table::new();
        table["id"] = value(id);
        table["fen"] = value(Fen::from_position(&self.position, EnPassantMode::Legal).to_string());
        table["mate"] = value(i64::from(mate));
        let mut unshown = String::new();
        for (key, text, longest) in [("title", &self.title, LONGEST_TITLE), ("say", &self.say, LONGEST_SAY)] {
            let Some(text) = text.as_deref().map(str::trim).filter(|text| !text.is_empty()) else { continue };
            // A long title tends to end in the puzzle's own name.
            let tail = text.rsplit_once(": ").filter(|_| key == "title").map(|(_, tail)| tail);
            match [text].into_iter().chain(tail).find(|text| text.chars().count() <= longest) {
                Some(shown) => table[key] = value(shown),
                None => {
                    let kept: String = text.chars().filter(|letter| !letter.is_control()).take(LONGEST_NOTE).collect();
                    unshown += &format!("# Too long for `{key}`: {kept}\n");
                }
            }
        }
        format!("\n[[puzzle]]\n{table}{unshown}")
    }
}

/// A list with more entries at its end. What it held stays byte for byte.
pub fn appended(list: Option<&str>, entries: &str) -> Result<String, String> {
    let list = list.filter(|list| !list.trim().is_empty()).unwrap_or("kind = \"puzzles\"\n");
    let document: DocumentMut = list.parse().map_err(|error| format!("{error}"))?;
    if document.get("kind").and_then(|kind| kind.as_str()) != Some("puzzles") {
        return Err("it is not a list of puzzles".into());
    }
    if document.get("puzzle").is_some_and(|puzzles| !puzzles.is_array_of_tables()) {
        return Err("its puzzles are not written under [[puzzle]] headings".into());
    }
    let more = format!("{}{entries}", if list.ends_with('\n') { "" } else { "\n" });
    Ok(format!("{list}{}", if list.contains("\r\n") { more.replace('\n', "\r\n") } else { more }))
}
