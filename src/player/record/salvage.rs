//! Reads a TOML file past its damage, at the cost of the damaged lines and tables alone.

use crate::disc::line_at;
use serde::de::DeserializeOwned;

/// Past this many the file is hardly ours, and none of it is used.
const MOST_FAULTS: usize = 200;

/// A line that is left out, counting from 1, and why.
#[derive(Debug, Clone, PartialEq)]
pub struct Damage {
    pub line: usize,
    pub cause: String,
}

fn is_heading(line: &str) -> bool {
    line.starts_with('[')
}

/// Empties a line, and if it is a heading its whole table, whose keys would otherwise join the one before.
fn blank(text: &str, line: usize) -> Option<String> {
    let mut lines: Vec<&str> = text.split('\n').collect();
    // What is left open is noticed only further on, so go back to where the text is still whole.
    let is_element = |at: usize| lines[at].starts_with(' ') && at + 1 == line;
    let begins_statement =
        |at: usize| !lines[at].starts_with(' ') && lines[..at].join("\n").parse::<toml::Table>().is_ok();
    let mut written = (0..line.min(lines.len())).rev().filter(|&at| !lines[at].trim().is_empty());
    let first = written.find(|&at| is_element(at) || begins_statement(at))?;
    let table = lines[first + 1..].iter().take_while(|line| is_heading(lines[first]) && !is_heading(line)).count();
    lines[first..=first + table].fill("");
    Some(lines.join("\n"))
}

/// Takes the damage out of `text`, and keeps the other lines where they are.
pub fn read<T: DeserializeOwned + Default>(text: &mut String, damage: &mut Vec<Damage>) -> T {
    loop {
        let error = match toml::from_str(text) {
            Ok(read) => return read,
            Err(error) => error,
        };
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        damage.push(Damage { line, cause: error.message().into() });
        *text = blank(text, line).filter(|_| damage.len() < MOST_FAULTS).unwrap_or_default();
        if text.is_empty() {
            return T::default();
        }
    }
}
