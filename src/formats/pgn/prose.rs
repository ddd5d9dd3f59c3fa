//! Tells moves from the titles and remarks that people type around them without braces.

use super::symbols::{self, Number, is_blank, run};
use super::written::Written;

/// No decision looks further ahead than this, which keeps reading linear.
const LOOK_AHEAD: usize = 400;

pub fn line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// The line, or the start of a very long one.
pub fn peek(text: &str) -> &str {
    let near = &text[..text.floor_char_boundary(LOOK_AHEAD)];
    match line(near) {
        cut if cut.len() == near.len() && near.len() < text.len() => {
            cut.rsplit_once(' ').map_or(cut, |(words, _)| words)
        }
        whole => whole,
    }
}

/// The start of the next line that is not blank.
fn peek_on(text: &str) -> &str {
    line(text[..text.floor_char_boundary(LOOK_AHEAD)].trim_start_matches(is_blank))
}

/// A position on a line of its own, which stands for a FEN tag.
pub fn bare_fen(line: &str) -> Option<&str> {
    let fen = line.strip_prefix("FEN").map_or(line, |rest| rest.trim_start_matches([':', ' ', '\t']));
    let board = &fen[..run(fen, |letter| letter.is_ascii_alphanumeric() || letter == '/')];
    (board.matches('/').count() >= 5).then_some(fen)
}

pub fn word(text: &str) -> &str {
    &text[..run(text, |letter| !is_blank(letter) && !"{}()[];,.…$".contains(letter))]
}

/// Each word with the rest of the text after it.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(|letter| is_blank(letter) || "{}()[];,.…$".contains(letter));
        rest = &start[word(start).len()..];
        (!start.is_empty()).then_some(start)
    })
}

/// A move, or a slip such as `Lh9` or `P-K4` that must be refused rather than passed over.
fn resembles_move(text: &str) -> bool {
    let word = word(text).trim_end_matches(['+', '#', '!', '?']);
    let mut from_end = word.chars().rev();
    let ends_in_square =
        from_end.next().is_some_and(|rank| rank.is_ascii_digit()) && from_end.next().is_some_and(char::is_alphabetic);
    (ends_in_square && word.chars().count() <= 6 && !word.starts_with(char::is_numeric))
        || Written::scan(text).is_some()
}

fn is_plain_word(text: &str) -> bool {
    let letters = &text[..run(text, char::is_alphabetic)];
    letters.chars().count() >= 4 && !letters.chars().skip(1).take(2).any(|letter| letter == 'x')
}

/// The number that a line of moves starts with, if this is such a line.
fn first_number(line: &str) -> Option<Number> {
    let (number, length) = symbols::number(line, false)?;
    let rest = line[length..].trim_start_matches(|letter| is_blank(letter) || ";,|".contains(letter));
    let has_dot = line[..length].contains(['.', '…']);
    let is_moves = match has_dot {
        true if rest.is_empty() => line.len() == length && number.value < 1000,
        true => {
            rest.starts_with('{')
                || symbols::null_move(rest).is_some()
                || resembles_move(rest)
                || (!is_plain_word(rest) && words(rest).nth(1).is_some_and(resembles_move))
                || words(rest).take(3).filter(|word| Written::scan(word).is_some()).count() > 1
        }
        false => Written::scan(rest).is_some(),
    };
    is_moves.then_some(number)
}

/// Whether moves, numbered or not, or a bare result start here.
pub fn starts_moves(line: &str) -> bool {
    let after = |length: usize| line[length..].trim_start_matches(|letter| is_blank(letter) || ".,;".contains(letter));
    if let Some((_, length)) = symbols::result(line) {
        let rest = after(length);
        return rest.is_empty() || rest.starts_with(['{', '[']) || first_number(rest).is_some();
    }
    let goes_on = |rest: &str| !rest.starts_with(char::is_alphabetic) || resembles_move(rest);
    first_number(line).is_some()
        || Written::scan(line).is_some_and(|(_, length)| goes_on(after(length)))
        || (line.starts_with('$') && symbols::glyph(line).is_some())
        || words(line).skip(1).take(3).filter(|word| Written::scan(word).is_some()).count() == 3
            && first_number_inside(line).is_none()
}

/// Whether the next text that is not blank opens a game.
pub fn opens_game(text: &str) -> bool {
    let line = peek_on(text);
    symbols::opens_tag(line)
        || bare_fen(line).is_some()
        || first_number(line).is_some_and(|number| number.value == 1 && !number.of_black)
}

fn first_number_inside(line: &str) -> Option<usize> {
    let mut starts = words(line).map(|word| line.len() - word.len()).filter(|&at| at > 0);
    starts.find(|&at| !line[at..].trim_end().ends_with(['.', '…']) && first_number(&line[at..]).is_some())
}

/// The length of the title that the text starts with. A title may name moves, and moves may follow it on its line.
pub fn title(text: &str, after_tags: bool) -> Option<usize> {
    let (start, next) = text.split_at(peek(text).len());
    let brace = start.find('{');
    let start = brace.map_or(start, |brace| &start[..=brace]);
    let has_result = || words(start).any(|word| symbols::result(word).is_some());
    let is_game = |moves: &str| after_tags || moves.contains("2.");
    if starts_moves(start) {
        let names_moves = !is_game(start) && !start.contains(['{', '[', ';']) && words(start).any(is_plain_word);
        return (names_moves && !has_result() && opens_game(next)).then_some(start.len());
    }
    let moves = first_number_inside(start).filter(|&at| {
        let is_first = first_number(&start[at..]).is_some_and(|number| number.value == 1);
        let goes_on = first_number(peek_on(next)).is_some_and(|number| number.value == 2);
        let is_quoted = start[..at].ends_with('(') || (opens_game(next) && !has_result());
        is_first && !is_quoted && (goes_on || is_game(&start[at..]))
    });
    Some(moves.or(brace).unwrap_or_else(|| line(text).len()))
}

/// The length of a remark among the moves, such as "Black resigned": words with nothing like a move among them.
pub fn remark(text: &str, takes_result: bool) -> Option<usize> {
    let line = peek(text);
    let line = &line[..line.find(['{', '}', '(', ')', '[', ';']).unwrap_or(line.len())];
    let mut is_plain = false;
    for word in words(line) {
        if !takes_result && symbols::result(word).is_some() {
            return is_plain.then_some(line.len() - word.len());
        }
        if resembles_move(word) {
            return None;
        }
        is_plain |= is_plain_word(word);
    }
    is_plain.then_some(line.len())
}

/// The length of a line of words that may name moves: one between numbered moves, or the next game's title.
pub fn paragraph(text: &str, stands_apart: bool) -> Option<usize> {
    let start = peek(text);
    if !start.starts_with(char::is_alphabetic) || resembles_move(start) || start.contains(['{', '}', '[']) {
        return None;
    }
    let (line, next) = text.split_at(line(text).len());
    let is_whole = match opens_game(next) {
        true => stands_apart && first_number_inside(start).is_none_or(|at| start[at..].starts_with("1.")),
        false => words(start).any(is_plain_word) && first_number(peek_on(next)).is_some(),
    };
    is_whole.then_some(line.len())
}

/// A rule of dashes or stars, or a Markdown fence.
pub fn is_rule(line: &str) -> bool {
    let drawn = |letter| symbols::is_dash(letter) || "=_*~#".contains(letter);
    let line = line.trim_end();
    line.starts_with("```") || (line.chars().all(drawn) && line.chars().count() > 3) || ["---", "***"].contains(&line)
}
