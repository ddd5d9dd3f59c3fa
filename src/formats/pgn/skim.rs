//! Finds the end of a game as programs write it, many times faster than the lexer. Anything unusual is left to that.

use std::ops::Range;

/// Far below the limit of a tag.
const LONGEST_TAG: usize = 400;
const RESULTS: [&[u8]; 4] = [b"1-0", b"0-1", b"1/2-1/2", b"*"];

fn skip(text: &[u8], at: usize, is_skipped: impl Fn(u8) -> bool) -> usize {
    at + text[at..].iter().take_while(|&&byte| is_skipped(byte)).count()
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r')
}

/// The start of the next line, if this one is `[Name "value"]` and no more.
fn after_tag(text: &[u8], at: usize) -> Option<usize> {
    text[at..].first().filter(|&&byte| byte == b'[')?;
    text.get(at + 1).filter(|byte| byte.is_ascii_uppercase())?;
    let name_end = skip(text, at + 1, |byte| byte.is_ascii_alphanumeric());
    text[name_end..].strip_prefix(b" \"")?;
    let value_end = skip(text, name_end + 2, |byte| !matches!(byte, b'"' | b'\\' | b'\n' | b'\r' | b'[' | b']'));
    let rest = text[value_end..].strip_prefix(b"\"]")?;
    let rest = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
    (value_end - at < LONGEST_TAG).then_some(text.len() - rest.len())
}

/// The end of a move in English SAN, with its signs.
fn after_move(text: &[u8], at: usize) -> Option<usize> {
    let end = skip(text, at, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'='));
    let from = match &text[at..end] {
        b"O-O" | b"O-O-O" => &[][..],
        [from @ .., b'a'..=b'h', b'1'..=b'8']
        | [from @ .., b'a'..=b'h', b'1' | b'8', b'=', b'Q' | b'R' | b'B' | b'N'] => from,
        _ => return None,
    };
    let is_plain = matches!(
        from.strip_suffix(b"x").unwrap_or(from),
        [] | [b'a'..=b'h'] | [b'K' | b'Q' | b'R' | b'B' | b'N'] | [b'Q' | b'R' | b'B' | b'N', b'a'..=b'h' | b'1'..=b'8']
    );
    is_plain.then(|| skip(text, end, |byte| matches!(byte, b'+' | b'#' | b'!' | b'?')))
}

/// The end of the result that closes these moves.
fn after_moves(text: &[u8], mut at: usize) -> Option<usize> {
    let mut has_moved = false;
    loop {
        at = skip(text, at, |byte| is_space(byte) || matches!(byte, b'(' | b')'));
        at = match *text.get(at)? {
            b'{' => {
                let end = skip(text, at + 1, |byte| !matches!(byte, b'{' | b'}' | b'\\'));
                (text.get(end) == Some(&b'}')).then_some(end + 1)?
            }
            b'$' => {
                Some(skip(text, at + 1, |byte| byte.is_ascii_digit())).filter(|end| (2..=3).contains(&(end - at)))?
            }
            b'0'..=b'9' | b'*' => {
                let digits_end = skip(text, at, |byte| byte.is_ascii_digit());
                let end = skip(text, digits_end, |byte| byte == b'.');
                match &text[at..end] {
                    _ if end == digits_end => {
                        return RESULTS.iter().find(|it| text[at..].starts_with(it)).map(|it| at + it.len());
                    }
                    [b'1', b'.', b'.', b'.'] => end,
                    // This may start a game that has no tags.
                    [b'1', b'.', ..] if has_moved => return None,
                    [b'1'..=b'9', ..] if digits_end - at <= 3 => end,
                    _ => return None,
                }
            }
            _ => {
                has_moved = true;
                after_move(text, at).filter(|&end| text.get(end).is_some_and(|&next| is_space(next) || next == b')'))?
            }
        };
    }
}

/// The game that starts here, if it is tags, moves and a result, and is followed by tags or by nothing.
pub fn plain_game(text: &str, from: usize) -> Option<Range<usize>> {
    let text = text.as_bytes();
    let start = skip(text, from, is_space);
    let mut at = start;
    let mut positions = 0;
    while let Some(next) = after_tag(text, at) {
        positions += usize::from(text[at + 1..at + 4].eq_ignore_ascii_case(b"FEN"));
        at = next;
    }
    if at == start || positions > 1 {
        return None;
    }
    let end = skip(text, after_moves(text, at)?, is_space);
    (end == text.len() || text[end - 1] == b'\n' && after_tag(text, end).is_some()).then_some(start..end)
}
