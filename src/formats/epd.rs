//! EPD files: one position a line, with what is claimed about it.

use super::claim;
use super::decode::decode;
use super::fen::{FenError, has_board, read_fen};
use super::stream::{Found, TextStream};
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move};

/// Why a line of an EPD file was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EpdError {
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("the length of the mate must be a whole number from 1 to 255, not {0:?}")]
    MateLength(String),
}

/// A line of an EPD file that is neither blank nor a comment.
#[derive(Debug, Clone)]
pub struct Line {
    /// Counts from 1.
    pub number: usize,
    /// The `id` operation, which even a refused line may have.
    pub id: Option<String>,
    /// The FEN as it was written, with single spaces.
    pub fen: String,
    pub problem: Result<Problem, EpdError>,
}

/// A position, and what its line claims about it.
#[derive(Debug, Clone)]
pub struct Problem {
    pub position: Chess,
    /// The stated length of the mate: `dm 3` or `bm #3`.
    pub mate: Option<u8>,
    /// The side to move is said to be the one that gets mated: `bm #-3`.
    pub is_lost: bool,
    /// The legal ones of the moves after `bm`.
    pub best: Vec<Move>,
}

/// Reads an EPD file in UTF-8, UTF-16 or Latin-1, with any line ends.
pub fn read_file(bytes: &[u8]) -> Vec<Line> {
    decode(bytes).lines().zip(1..).filter_map(|(line, number)| read_line(line, number)).collect()
}

/// A line that only a list of positions would have.
pub fn is_telling(line: &str) -> bool {
    has_board(line) && !line.contains('{')
}

/// The positions of a list with their ids, past any titles and numbers that it was typed with.
pub fn problems(text: TextStream) -> impl Iterator<Item = Found<(Problem, Option<String>)>> {
    let mut in_titles = true;
    text.read_lines(move |line| {
        let is_position = has_board(line);
        in_titles &= !is_position;
        if !is_position && (in_titles || !line.contains(char::is_alphanumeric) || claim::length(line).is_some()) {
            return None;
        }
        let is_label = |word: &str| {
            word.ends_with([':', '.', ')']) && word.starts_with(char::is_alphanumeric) && !word.contains('/')
        };
        let labelled = line.split_once(' ').filter(|(word, _)| is_position && is_label(word));
        let Line { id, problem, .. } = read_line(labelled.map_or(line, |(_, position)| position), 1)?;
        Some(problem.map(|problem| (problem, id)).map_err(|error| error.to_string()))
    })
}

/// Reads a FEN and the operations after it. Blank lines and comments give `None`.
pub fn read_line(text: &str, number: usize) -> Option<Line> {
    // Joined files have byte order marks in the middle, and DOS ends a file with Ctrl-Z.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0'));
    if text.is_empty() || text.starts_with(['#', '%', ';']) || text.starts_with("//") {
        return None;
    }
    let mut operations = split_operations(text);
    let first = &mut operations[0];
    let counters = first.iter().skip(4).take_while(|word| !word.starts_with(char::is_alphabetic)).count();
    let fen = first.drain(..first.len().min(4 + counters)).collect::<Vec<_>>().join(" ");

    let operands = |opcode: &'static str| {
        let named = move |words: &&Vec<String>| words.first().is_some_and(|word| word.eq_ignore_ascii_case(opcode));
        operations.iter().filter(named).map(|words| words[1..].join(" "))
    };
    let best_move = operands("bm").find_map(|moves| Some(moves.strip_prefix('#')?.to_owned()));
    // A negative length says that the side to move gets mated, which is no claim of a mate by it.
    let stated = operands("dm").next().or(best_move);
    let is_lost = stated.as_ref().is_some_and(|length| length.trim_start_matches('#').starts_with('-'));
    let problem = read_fen(&fen).map_err(EpdError::from).and_then(|position| {
        let best = operands("bm").next().unwrap_or_default();
        let legal =
            |word: &str| word.trim_end_matches(['!', '?', ',']).parse::<SanPlus>().ok()?.san.to_move(&position).ok();
        let best = best.split(' ').filter_map(legal).collect();
        Ok(Problem { mate: stated.filter(|_| !is_lost).map(mate_length).transpose()?, position, is_lost, best })
    });
    Some(Line { number, id: operands("id").next(), fen, problem })
}

fn mate_length(text: String) -> Result<u8, EpdError> {
    text.trim_start_matches('#').trim().parse().ok().filter(|&moves| moves > 0).ok_or(EpdError::MateLength(text))
}

/// Cuts a line into operations at semicolons, and those into words, keeping quoted text whole.
fn split_operations(text: &str) -> Vec<Vec<String>> {
    let is_quote = |c: char| matches!(c, '"' | '“' | '”');
    let mut operations = Vec::new();
    let mut words = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        if let Some(next) = rest.strip_prefix(';') {
            operations.push(std::mem::take(&mut words));
            rest = next;
        } else if let Some(quoted) = rest.strip_prefix(is_quote) {
            let closes = |c: char| if rest.starts_with('"') { c == '"' } else { is_quote(c) };
            let (word, next) = quoted.split_once(closes).unwrap_or((quoted, ""));
            words.push(word.to_owned());
            rest = next;
        } else {
            let end = rest.find(|c: char| c.is_whitespace() || c == ';' || is_quote(c)).unwrap_or(rest.len());
            words.push(rest[..end].to_owned());
            rest = &rest[end..];
        }
        rest = rest.trim_start();
    }
    operations.push(words);
    operations
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

    fn claims(bytes: &[u8]) -> Vec<(usize, Option<String>, Option<u8>)> {
        read_file(bytes).into_iter().map(|line| (line.number, line.id, line.problem.unwrap().mate)).collect()
    }

    #[test]
    fn the_claim_and_the_id_are_read_in_any_order_and_form() {
        let file = format!(
            "# comment\n\n{ROOK} dm 1; id \"a; dm 9\";\r\n{ROOK} 0 1\tid b;\tbm #2\r{ROOK}; c0 \"dm 4\"; bm Ra8#;\n{ROOK} bm #-3;"
        );
        let expected =
            [(3, Some("a; dm 9".into()), Some(1)), (4, Some("b".into()), Some(2)), (5, None, None), (6, None, None)];
        assert_eq!(claims(file.as_bytes()), expected);
    }

    #[test]
    fn a_bad_length_is_refused_and_keeps_its_id() {
        for length in ["0", "256", "two", ""] {
            let line = read_line(&format!("{ROOK} dm {length}; id \"x\";"), 1).unwrap();
            assert_eq!(line.id.as_deref(), Some("x"));
            assert_eq!(line.problem.unwrap_err(), EpdError::MateLength(length.into()));
        }
    }

    #[test]
    fn every_encoding_reads_the_same() {
        let text = format!("{ROOK} dm 1; id \"Tehtävä\";\n");
        let marked = format!("\u{feff}{text}");
        for bytes in [
            marked.clone().into_bytes(),
            text.chars().map(|letter| letter as u8).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(claims(&bytes), [(1, Some("Tehtävä".into()), Some(1))]);
        }
    }
}
