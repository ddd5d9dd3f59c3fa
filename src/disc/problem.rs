//! A mistake in a disc, and the file that it points into.

use super::files::Files;
use std::fmt;
use std::ops::Range;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: String,
    /// Counts from 1.
    pub line: Option<usize>,
    pub excerpt: Option<Box<Excerpt>>,
    pub cause: String,
    /// Worth telling, but the disc passes `check`.
    pub is_warning: bool,
}

/// The line that holds a mistake, and the bytes of it to underline.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Excerpt {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

pub struct SourceFile {
    pub name: String,
    pub text: String,
}

/// The line that holds this byte of the text, counting from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// The one of `known` that `word` could be a slip for.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (word, slips) = (word.to_lowercase(), (word.len() / 3).clamp(1, 3));
    let near = known.into_iter().filter(|known| known.len().abs_diff(word.len()) <= slips);
    let distances = near.map(|known| (strsim::osa_distance(&word, &known.to_lowercase()), known));
    distances.min().filter(|(distance, _)| *distance <= slips).map(|(_, known)| known)
}

/// The end of a cause: `; did you mean …?`, or nothing.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    closest(word, known).map(|known| format!("; did you mean `{known}`?")).unwrap_or_default()
}

/// The end of a cause: the closest of the choices, or else all of them.
pub fn choices(word: &str, known: &[&str]) -> String {
    let suggestion = did_you_mean(word, known.iter().copied());
    if suggestion.is_empty() { format!("; the choices are {}", known.join(", ")) } else { suggestion }
}

impl Problem {
    pub fn in_file(file: impl Into<String>, cause: impl Into<String>) -> Problem {
        Problem { file: file.into(), line: None, excerpt: None, cause: cause.into(), is_warning: false }
    }

    /// `span` is in the bytes of `text`, the whole file. Only its first line is kept.
    pub fn at(file: &str, text: &str, span: Range<usize>, cause: impl Into<String>) -> Problem {
        let at = text.floor_char_boundary(span.start.min(text.trim_end().len()));
        let line_start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let start = (at - line_start).min(line.len());
        let end = line.ceil_char_boundary(span.end.saturating_sub(line_start).clamp(start, line.len()));
        Problem {
            line: Some(line_at(text, at)),
            excerpt: Some(Box::new(Excerpt { start, end, text: line.into() })),
            ..Problem::in_file(file, cause)
        }
    }

    pub fn log(&self) {
        if !self.is_warning {
            log::warn!("{self}");
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Problem {}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Vec<Problem> {
        vec![problem]
    }
}

impl SourceFile {
    pub fn read(files: &dyn Files, path: &str) -> Result<SourceFile, Problem> {
        let name = files.name(path);
        match files.read(path) {
            Ok(text) => Ok(SourceFile { name, text }),
            Err(cause) => Err(Problem::in_file(name, cause)),
        }
    }

    /// `span` is in bytes.
    pub fn problem(&self, span: Range<usize>, cause: impl Into<String>) -> Problem {
        Problem::at(&self.name, &self.text, span, cause)
    }
}
