//! A mistake in a disc, and the file that it points into.

use super::files::Files;
use std::fmt;
use std::ops::Range;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: String,
    /// Counts from 1.
    pub line: Option<usize>,
    pub cause: String,
}

pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl Problem {
    pub fn in_file(file: impl Into<String>, cause: impl Into<String>) -> Problem {
        Problem { file: file.into(), line: None, cause: cause.into() }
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

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Vec<Problem> {
        vec![problem]
    }
}

impl SourceFile {
    pub fn read(files: &dyn Files, path: &str) -> Result<SourceFile, Problem> {
        let name = files.name(path);
        match files.read(path) {
            // Fluent would lose its first message to a byte order mark.
            Ok(text) => Ok(SourceFile { name, text: text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text) }),
            Err(cause) => Err(Problem::in_file(name, cause)),
        }
    }

    /// `span` is in bytes.
    pub fn problem(&self, span: Range<usize>, cause: impl Into<String>) -> Problem {
        let line = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        Problem { file: self.name.clone(), line: Some(line), cause: cause.into() }
    }
}
