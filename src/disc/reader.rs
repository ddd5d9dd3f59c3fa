//! Reads TOML past its mistakes, so that one run can tell of them all, in a curator's words.

use super::problem::{Problem, SourceFile, choices, closest};
use serde::de::DeserializeOwned;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Error, ValueDeserializer};

/// Past this many the file is hardly TOML, and the rest would only bury the first.
const MOST_SYNTAX_ERRORS: usize = 20;

pub struct Reader<'a> {
    file: &'a SourceFile,
    /// What has not been taken out yet.
    pub root: DeTable<'a>,
    /// Where the syntax is broken, with the lines.
    breaks: Vec<(usize, Option<usize>)>,
    problems: &'a mut Vec<Problem>,
}

fn syntax_cause(message: &str, line: &str) -> String {
    let value = line.split_once('=').map(|(_, value)| value.trim_start_matches([' ', '[']));
    match message {
        _ if value.is_some_and(|value| value.starts_with(['“', '”', '‘', '’'])) => {
            "a text needs straight quotes \"like this\", and a word processor has made these curly"
        }
        _ if line.contains("-day") && value.is_some_and(|value| value.starts_with(|c: char| c.is_ascii_digit())) => {
            "a date is written 2027-06-24, or in quotes: \"24.6.2027\""
        }
        _ if message.starts_with("cannot extend value") => {
            "this key has one value above, so it cannot also have one for each language or day: give each its own line"
        }
        _ if message.starts_with("invalid basic string") => "this text has no closing \" on its line",
        _ if message.contains("must be quoted") => "a text needs quotes round it, \"like this\"",
        _ if line.contains('\\') && (message.contains("escape") || message.contains("unicode")) => {
            "a \\ in a text is written twice: \\\\"
        }
        _ if line.contains('\u{a0}') => "this line has a no-break space: type its spaces again",
        _ if message.starts_with("duplicate key") => "this is given twice",
        _ if message.starts_with("unclosed array") => "a [ has no closing ]",
        _ if message.starts_with("missing comma") => "a comma is missing here",
        _ if value.is_none() && !line.trim_start().starts_with(['[', '"', '{']) => {
            "a line is `key = value`; a remark starts with #"
        }
        _ if line.matches('"').count() > 2 && !line.contains('[') => "a \" inside a text is written \\\"",
        _ => message,
    }
    .into()
}

/// The words between backquotes in one of serde's messages: what was found, and then what was expected.
fn quoted(message: &str) -> Vec<&str> {
    message.split('`').skip(1).step_by(2).collect()
}

fn value_cause(message: &str) -> String {
    let expected = message.rsplit_once(", expected ").map_or("", |(_, expected)| expected);
    match (message.split(' ').take(2).collect::<Vec<_>>().as_slice(), quoted(message).as_slice()) {
        (["unknown", "field"], [key, known @ ..]) => format!("there is no key `{key}` here{}", choices(key, known)),
        (["unknown", "variant"], [word, known @ ..]) => format!("`{word}` is not known here{}", choices(word, known)),
        (["missing", "field"], [key]) => format!("`{key} = …` is missing here"),
        _ => match expected {
            "a string" => "this must be a text in quotes",
            "u8" => "this must be a whole number up to 255, without quotes",
            "u16" | "u32" => "this must be a whole number, without quotes",
            "a boolean" => "this must be true or false, without quotes",
            "a sequence" => "this must be a list: [\"one\", \"two\"], or a heading in double brackets such as [[step]]",
            _ if expected.contains("date") => "this must be a date such as 1937-01-30, without quotes",
            _ if expected.starts_with("struct") => "this must be a heading with its keys under it, or { key = value }",
            _ => message,
        }
        .into(),
    }
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a SourceFile, problems: &'a mut Vec<Problem>) -> Reader<'a> {
        let (root, mut errors) = DeTable::parse_recoverable(&file.text);
        errors.sort_by_key(|error| error.span().map(|span| span.start));
        let mut reader = Reader { file, root: root.into_inner(), breaks: Vec::new(), problems };
        for error in errors {
            let span = error.span().unwrap_or_default();
            let problem = file.problem(span.clone(), "");
            if reader.breaks.len() == MOST_SYNTAX_ERRORS {
                reader.root = DeTable::new();
                break;
            } else if reader.breaks.last().is_none_or(|(_, line)| *line != problem.line) {
                reader.breaks.push((span.start, problem.line));
                let cause = syntax_cause(error.message(), problem.excerpt.as_ref().map_or("", |line| &line.text));
                reader.problems.push(Problem { cause, ..problem });
            }
        }
        reader
    }

    pub fn report(&mut self, span: Range<usize>, cause: impl Into<String>) {
        let problem = self.file.problem(span, cause);
        if self.breaks.iter().all(|(_, line)| *line != problem.line) {
            self.problems.push(problem);
        }
    }

    /// Reads on past an unknown key, as the key that was meant if that is plain, and past a wrong value.
    pub fn read<T: DeserializeOwned>(&mut self, value: Spanned<DeValue<'a>>) -> Option<T> {
        self.salvage(value, &mut false)
    }

    fn salvage<T: DeserializeOwned>(&mut self, mut value: Spanned<DeValue<'a>>, lost_a_value: &mut bool) -> Option<T> {
        loop {
            let error: Error = match T::deserialize(ValueDeserializer::from(value.clone())) {
                Ok(read) => return Some(read),
                Err(error) => error,
            };
            let (message, span) = (error.message(), error.span().unwrap_or(value.span()));
            // What seems to be missing may well be the broken line.
            let is_unsure = *lost_a_value || value.span().is_empty() && !self.breaks.is_empty();
            if !(message.starts_with("missing field") && is_unsure) {
                self.report(span.clone(), value_cause(message));
            }
            let DeValue::Table(table) = value.get_mut() else { return None };
            let (key, _) = table.iter().find(|(key, it)| key.span() == span || it.span().contains(&span.start))?;
            let key = key.clone();
            let moved = table.remove(&key)?;
            let known = quoted(message).into_iter().skip(1).filter(|known| !table.contains_key(*known));
            match closest(key.get_ref(), known).filter(|_| key.span() == span && message.starts_with("unknown field")) {
                Some(meant) => _ = table.insert(Spanned::new(span, meant.to_string().into()), moved),
                None => *lost_a_value = true,
            }
        }
    }

    /// Takes a key out, and reads its value.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.root.remove(key).and_then(|value| self.read(value))
    }

    /// Takes the tables under `[key.NAME]` out and reads each by itself. A broken one is left out.
    pub fn take_tables<T: DeserializeOwned>(&mut self, key: &str) -> Vec<(Spanned<String>, T)> {
        let is_table = self.root.get(key).is_some_and(|value| value.get_ref().is_table());
        let Some(DeValue::Table(tables)) = is_table.then(|| self.root.remove(key)).flatten().map(Spanned::into_inner)
        else {
            return Vec::new();
        };
        let mut read = Vec::new();
        for (name, table) in tables {
            read.extend(self.read(table).map(|table| (Spanned::new(name.span(), name.get_ref().to_string()), table)));
        }
        read
    }

    /// Takes the tables under `[[key]]` out and reads each by itself. A broken one is None.
    pub fn take_list<T: DeserializeOwned>(&mut self, key: &str) -> Vec<Option<T>> {
        let is_list = self.root.get(key).is_some_and(|value| value.get_ref().is_array());
        let Some(DeValue::Array(items)) = is_list.then(|| self.root.remove(key)).flatten().map(Spanned::into_inner)
        else {
            return Vec::new();
        };
        let ends: Vec<usize> = items.iter().skip(1).map(|item| item.span().start).chain([usize::MAX]).collect();
        let read = |(item, end): (Spanned<DeValue<'a>>, usize)| {
            let mut is_broken = self.breaks.iter().any(|(at, _)| (item.span().start..end).contains(at));
            if is_broken { None } else { self.salvage(item, &mut is_broken).filter(|_| !is_broken) }
        };
        items.into_iter().zip(ends).map(read).collect()
    }

    /// Reads what is left of the file.
    pub fn rest<T: DeserializeOwned>(&mut self) -> Option<T> {
        self.read(Spanned::new(0..0, DeValue::Table(self.root.clone())))
    }
}
