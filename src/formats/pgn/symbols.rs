//! What stands around the moves: numbers, results, glyphs and tags. Each reader gives what it found and its length.

use crate::formats::decode::BOM;
use shakmaty::{Color, KnownOutcome, Outcome};

/// Glyphs 1 to 6.
pub const QUALITIES: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Longer forms come before those that they start with. Glyph 0 says nothing.
#[rustfmt::skip]
const VERDICTS: [(&str, u8); 40] = [
    ("+/-", 16), ("-/+", 17), ("+/=", 14), ("=/+", 15), ("=/∞", 44), ("+--", 20), ("--+", 21), ("+-", 18), ("-+", 19),
    ("+=", 14), ("=+", 15), ("=", 10), ("∞", 13), ("~", 13), ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17), ("□", 7),
    ("⨀", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("∆", 140), ("Δ", 140), ("⌓", 142), ("N", 146), ("TN", 146),
    ("RR", 145), ("inf", 13), ("(D)", 0), ("[#]", 0), ("e.p.", 0), ("ep", 0), ("++", 0), ("+", 0), ("#", 0), ("†", 0),
    ("‡", 0),
];

const QUOTES: [char; 10] = ['"', '“', '”', '„', '«', '»', '″', '\'', '‘', '’'];

pub fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '−')
}

/// Spaces of every width, those of no width included.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, BOM | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// The length of the run of such letters at the start.
pub fn run(text: &str, inside: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(inside).len()
}

/// The length of `pattern` at the start of the text, where a hyphen stands for any dash.
fn starts(text: &str, pattern: &str) -> Option<usize> {
    let mut letters = text.chars();
    let same = |wanted| letters.next().is_some_and(|letter| letter == wanted || (wanted == '-' && is_dash(letter)));
    pattern.chars().all(same).then(|| text.len() - letters.as_str().len())
}

fn ends_word(text: &str, length: usize) -> bool {
    !text[length..].starts_with(char::is_alphanumeric)
}

pub fn quality(text: &str) -> Option<(u8, usize)> {
    if let Some((sign, glyph)) = "‼⁇⁉⁈".chars().zip(3..).find(|&(sign, _)| text.starts_with(sign)) {
        return Some((glyph, sign.len_utf8()));
    }
    let length = run(text, |letter| letter == '!' || letter == '?');
    QUALITIES.into_iter().zip(1..).find(|(signs, _)| *signs == &text[..length.min(2)]).map(|(_, glyph)| (glyph, length))
}

pub fn glyph(text: &str) -> Option<(u8, usize)> {
    if let Some(number) = text.strip_prefix('$') {
        let digits = run(number, |letter| letter.is_ascii_digit());
        return (digits > 0).then(|| (number[..digits].parse().unwrap_or(0), digits + 1));
    }
    let verdict = |&(signs, glyph): &(&str, u8)| {
        let is_word = signs.starts_with(char::is_alphabetic);
        starts(text, signs).filter(|&length| !is_word || ends_word(text, length)).map(|length| (glyph, length))
    };
    quality(text).or_else(|| VERDICTS.iter().find_map(verdict))
}

pub fn null_move(text: &str) -> Option<usize> {
    let found = ["--", "Z0", "0000", "@@@@", "<>"].iter().find_map(|null| starts(text, null));
    found.filter(|&length| ends_word(text, length))
}

/// `1-0`, `0 – 1`, `½:½`, `(1/2-1/2)`, `*` and the like.
pub fn result(text: &str) -> Option<(Outcome, usize)> {
    if text.starts_with('*') {
        return Some((Outcome::Unknown, 1));
    }
    let halves = |text| {
        let scores = [("½", 1), ("1/2", 1), ("1⁄2", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(score, halves)| Some((halves, str::strip_prefix(text, score)?)))
    };
    let inside = text.strip_prefix('(');
    let (white, rest) = halves(inside.unwrap_or(text))?;
    let spaces = [' ', '\u{a0}'];
    let second = rest.trim_start_matches(spaces).strip_prefix(|letter| is_dash(letter) || letter == ':');
    let (black, rest) = second.and_then(|rest| halves(rest.trim_start_matches(spaces))).unwrap_or((1, rest));
    let rest = if inside.is_some() { rest.strip_prefix(')')? } else { rest };
    let outcome = match (white, black) {
        (2, 0) => KnownOutcome::Decisive { winner: Color::White },
        (0, 2) => KnownOutcome::Decisive { winner: Color::Black },
        (1, 1) => KnownOutcome::Draw,
        _ => return None,
    };
    let runs_on = rest.starts_with(|next: char| next.is_alphanumeric() || is_dash(next) || next == '/');
    (!runs_on).then_some((Outcome::Known(outcome), text.len() - rest.len()))
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Number {
    pub value: u32,
    /// It has the dots or the dash that stand for White's move.
    pub of_black: bool,
}

/// `12`, `12.`, `12...`, `12. …` or `12. –`; and `12)` where that can close no variation.
pub fn number(text: &str, in_variation: bool) -> Option<(Number, usize)> {
    let digits = run(text, |letter| letter.is_ascii_digit());
    let value = text[..digits].parse().ok()?;
    let mut length = digits + run(&text[digits..], |letter| matches!(letter, '.' | '…' | ' ' | '\t' | '\u{a0}'));
    let mut of_black = text[digits..length].contains('…') || text[digits..length].matches('.').count() > 1;
    let rest = &text[length..];
    if length == digits && (rest.starts_with(':') || (rest.starts_with(')') && !in_variation)) {
        length += 1;
    } else if let Some(dash) = starts(rest, "-").filter(|_| !of_black && null_move(rest).is_none()) {
        (length, of_black) = (length + dash, true);
    }
    Some((Number { value, of_black }, length))
}

/// The name in `[Name …`, and what follows it.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) = inside.split_at(run(inside, |letter| letter.is_alphanumeric() || "_-+".contains(letter)));
    name.starts_with(char::is_alphabetic).then(|| (name, rest.trim_start_matches([' ', '\t', '\u{a0}'])))
}

pub fn opens_tag(text: &str) -> bool {
    tag_name(text).is_some_and(|(_, rest)| rest.starts_with(QUOTES))
}

/// The tag at the start of one line. Its quotes may be curly or missing, and those inside it need no backslash.
pub fn tag(line: &str) -> Option<(&str, String, usize)> {
    let (name, rest) = tag_name(line)?;
    let Some(quoted) = rest.strip_prefix(QUOTES) else {
        let (value, after) = rest.split_once(']')?;
        return Some((name, value.trim_end_matches(QUOTES).into(), line.len() - after.len()));
    };
    let mut closings = quoted.match_indices(QUOTES).filter_map(|(at, quote)| {
        let after = quoted[at + quote.len()..].trim_start();
        Some((&quoted[..at], after.strip_prefix(']').or(after.is_empty().then_some(""))?))
    });
    let is_escaped = |value: &str| (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
    let (value, after) = closings.clone().find(|(value, _)| !is_escaped(value)).or_else(|| closings.next())?;
    let parts: Vec<String> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    Some((name, parts.join("\\"), line.len() - after.len()))
}
