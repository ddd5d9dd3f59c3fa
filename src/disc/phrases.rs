//! The words that cues and tasks are made of, and what to say when one is mistyped.

use super::problem::choices;
use engine::rules::diagram::read_piece;
use engine::rules::position::{AnyPosition, Unplayable};
use shakmaty::{Bitboard, Board, Color, Move, Square};

/// One example of each cue.
pub const CUES: [&str; 23] = [
    "play e4 e5",
    "reach e2",
    "attacks b4",
    "escapes e8",
    "refuse e2e5",
    "verdict mate",
    "resign black",
    "agree",
    "mark e4 d5",
    "arrow e2 e4",
    "threat b5 c6",
    "place Ra1 ra8",
    "back",
    "clear",
    "pause",
    "clock 3+2",
    "clock-at 0:07 1:30",
    "think 4",
    "post e4",
    "email e5",
    "write Nf3",
    "letters",
    "claim white",
];

/// One example of each task.
pub const TASKS: [&str; 20] = [
    "visit d7 g7",
    "capture d5",
    "promote N",
    "en-passant",
    "castle short",
    "check",
    "mate",
    "stalemate",
    "escape block",
    "save d4",
    "move",
    "write Nf3",
    "lose",
    "win Nc7+ Kd7 Nxa8",
    "defend Rf8",
    "recall e4 e5 Nf3",
    "find Nf3 Nc3",
    "play-out mate",
    "choose 2",
    "point d5",
];

/// Finnish, Swedish and German piece letters, and the English ones.
const FOREIGN_LETTERS: [(&str, &str); 5] = [("D", "Q"), ("T", "R"), ("L", "B"), ("R", "N"), ("S", "N")];

/// Why a cue or a task was not understood.
pub fn misspelt(what: &str, written: &str, examples: &[&'static str]) -> String {
    fn name(phrase: &str) -> &str {
        phrase.split_whitespace().next().unwrap_or_default()
    }
    let (word, names): (_, Vec<&str>) = (name(written), examples.iter().copied().map(name).collect());
    match examples.iter().find(|example| name(example) == word) {
        Some(example) => format!("this {what} is written like \"{example}\""),
        None => format!("there is no {what} `{word}`{}", choices(word, &names)),
    }
}

pub fn square(word: &str) -> Result<Square, String> {
    word.parse().map_err(|_| format!("{word} is not a square from a1 to h8"))
}

pub fn squares(words: &[&str]) -> Result<Bitboard, String> {
    if words.is_empty() {
        return Err("name at least one square".into());
    }
    words.iter().map(|word| square(word)).collect()
}

pub fn place<'a>(board: &mut Board, pieces: impl Iterator<Item = &'a str>) -> Result<(), String> {
    for word in pieces {
        let (square, piece) = read_piece(word).ok_or(format!(
            "{word} is not a piece and a square, such as Pe2 or pd5: White has KQRBNP, and Black kqrbnp"
        ))?;
        if board.occupied().contains(square) {
            return Err(format!("there are two pieces on {square}"));
        }
        board.set_piece_at(square, piece);
    }
    Ok(())
}

pub fn side(word: &str) -> Result<Color, String> {
    word.parse().map_err(|_| format!("{word} is neither white nor black"))
}

pub fn read_move(position: &AnyPosition, word: &str) -> Result<Move, String> {
    position.read_move(word).map_err(|why| {
        let readings = FOREIGN_LETTERS.iter().filter_map(|(own, it)| Some(format!("{it}{}", word.strip_prefix(own)?)));
        let meant = readings.into_iter().find(|reading| position.read_move(reading).is_ok());
        let suggestion = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
        match why {
            Unplayable::Unreadable => format!("{word} is not a move in English letters{suggestion}"),
            Unplayable::Illegal => format!("{word} is not a legal move here{suggestion}"),
            Unplayable::Ambiguous => format!("more than one piece can play {word}"),
        }
    })
}

/// The solver's moves with the replies between them. A reply at the end is left out, as it asks nothing.
pub fn read_line(start: &AnyPosition, words: &[&str]) -> Result<Vec<Move>, String> {
    let (mut position, mut line) = (start.clone(), Vec::new());
    let unnumbered =
        words.iter().map(|word| word.rsplit(['.', '…']).next().unwrap_or(word).trim_end_matches(['!', '?', ',']));
    for word in unnumbered.filter(|word| !word.is_empty()) {
        let m = read_move(&position, word)?;
        position = position.after(m);
        line.push(m);
    }
    if line.len() % 2 == 0 {
        line.pop().ok_or("name at least one move")?;
    }
    Ok(line)
}
