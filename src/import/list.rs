//! The text of a puzzle list, one entry at a time: parsed whole, a long list would take many times its size in memory.

use super::puzzle::NOTE;
use std::ops::Range;
use toml::{Table, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

const NEW_LIST: &str = "kind = \"puzzles\"\n";

/// What stands above the first heading, and then each heading with its keys. A curator's comments between them are
/// in none.
pub fn sections(text: &str) -> Vec<Range<usize>> {
    let mut sections = Vec::new();
    let mut section = 0..0;
    let mut depth = 0_usize;
    let mut starts_line = true;
    for token in Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Eof => continue,
            TokenKind::Comment if starts_line && !text[span.clone()].starts_with(NOTE) => continue,
            TokenKind::Newline => {
                starts_line = true;
                continue;
            }
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                if starts_line && depth == 0 {
                    sections.push(std::mem::replace(&mut section, span.clone()));
                }
                depth += 1;
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        starts_line = false;
        section.end = span.end;
    }
    sections.push(section);
    sections
}

/// The puzzles of one section: one, unless they are written as an array in braces.
pub fn puzzles_in(section: &str) -> Vec<Value> {
    match section.parse::<Table>().ok().and_then(|mut table| table.remove("puzzle")) {
        Some(Value::Array(puzzles)) => puzzles,
        _ => Vec::new(),
    }
}

/// By the section above its first heading.
pub fn is_list(top: &str) -> bool {
    top.parse::<Table>().is_ok_and(|table| table.get("kind").and_then(Value::as_str) == Some("puzzles"))
}

/// Why no entry can be added at the end, if that is so.
fn check(list: &str) -> Result<(), String> {
    for (index, span) in sections(list).into_iter().enumerate() {
        // The whole text's error has the right line.
        let table: Table = list[span].parse().or_else(|_| list.parse()).map_err(|error| format!("{error}"))?;
        if index == 0 && table.get("kind").and_then(Value::as_str) != Some("puzzles") {
            return Err("it is not a list of puzzles".into());
        }
        if table.get("puzzle").is_some_and(|puzzles| index == 0 || !puzzles.is_array()) {
            return Err("its puzzles are not written under [[puzzle]] headings".into());
        }
    }
    Ok(())
}

/// A list with more entries at its end. What it held stays byte for byte.
pub fn appended(list: Option<&str>, entries: &str) -> Result<String, String> {
    let list = list.filter(|list| !list.trim().is_empty()).unwrap_or(NEW_LIST);
    check(list)?;
    let gap = if list.ends_with('\n') { "" } else { "\n" };
    Ok([list, &with_line_ends_of(list, gap), &with_line_ends_of(list, entries)].concat())
}

pub fn with_line_ends_of(file: &str, text: &str) -> String {
    let is_dos = file.split_inclusive('\n').next().is_some_and(|line| line.ends_with("\r\n"));
    if is_dos { text.replace('\n', "\r\n") } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_heading_starts_a_section() {
        let first = "[[puzzle]] # ours\nsay = '''\n[[puzzle]]'''\nthemes = [\n[]]";
        let second = format!("[[ puzzle ]]\nid = \"b\"\n{NOTE} `say`: words");
        let list = format!("kind = \"puzzles\"\n\n# One\n{first}\n\n# [[puzzle]]\n  {second}\n# The end\n");
        let found: Vec<&str> = sections(&list).into_iter().map(|span| &list[span]).collect();
        assert_eq!(found, ["kind = \"puzzles\"", first, &second]);
    }
}
