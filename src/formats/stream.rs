//! A file's text, of which only a window is ever in memory.

use super::decode::{BOM, Decoder};
use std::io::{self, Read};

/// Of text, once unpacked.
const MAX_FILE_BYTES: u64 = 8 << 30;
/// In an EPD or CSV file.
const MAX_LINE_BYTES: usize = 64 << 10;

/// One game, position or row of a file, or why it is refused.
pub struct Found<T> {
    /// Counts from 1. For a refusal, the line of the fault.
    pub line: usize,
    pub read: Result<T, String>,
}

impl<T> Found<T> {
    pub fn refused(line: usize, cause: impl ToString) -> Found<T> {
        Found { line, read: Err(cause.to_string()) }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        Found { line: self.line, read: self.read.map(change) }
    }
}

pub struct TextStream<'a> {
    decoder: Decoder<Box<dyn Read + 'a>>,
    text: String,
    at: usize,
    total: u64,
    /// The line that the unread text starts on.
    pub line: usize,
    /// No more text will come.
    pub ended: bool,
    error: Option<io::Error>,
}

pub fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

impl<'a> TextStream<'a> {
    pub fn new(decoder: Decoder<Box<dyn Read + 'a>>) -> TextStream<'a> {
        TextStream { decoder, text: String::new(), at: 0, total: 0, line: 1, ended: false, error: None }
    }

    pub fn unread(&self) -> &str {
        &self.text[self.at..]
    }

    pub fn consume(&mut self, length: usize) {
        self.line += line_ends(&self.unread()[..length]);
        self.at += length;
    }

    /// At least doubles the unread text, so that looking through it again and again stays linear.
    pub fn fill(&mut self) {
        self.text.drain(..std::mem::take(&mut self.at));
        let before = self.text.len();
        while !self.ended && self.text.len() <= before * 2 {
            match self.decoder.read_into(&mut self.text) {
                Ok(more) => self.ended = !more,
                Err(error) => self.fail(error),
            }
        }
        self.total += (self.text.len() - before) as u64;
        if self.total > MAX_FILE_BYTES {
            self.fail(io::Error::other(format!("the file is over {} GiB, which is the limit", MAX_FILE_BYTES >> 30)));
        }
    }

    fn fail(&mut self, error: io::Error) {
        self.ended = true;
        self.error = Some(error);
    }

    /// The text stops short of the file's end, perhaps in the middle of a game or a line.
    pub fn is_cut_short(&self) -> bool {
        self.error.is_some()
    }

    /// Drops what is left, and tells once why the text stopped short.
    pub fn finish<T>(&mut self) -> Option<Found<T>> {
        self.at = self.text.len();
        self.error.take().map(|error| Found::refused(self.line, error))
    }

    /// Drops everything before the next `mark`.
    pub fn skip_to(&mut self, mark: &str) {
        loop {
            let unread = self.unread();
            match unread.find(mark) {
                Some(at) => return self.consume(at),
                None if self.ended => return self.consume(unread.len()),
                None => self.consume(unread.floor_char_boundary(unread.len().saturating_sub(mark.len()))),
            }
            self.fill();
        }
    }

    /// What `read` makes of each line, where it makes anything.
    pub fn read_lines<T>(
        mut self,
        mut read: impl FnMut(&str) -> Option<Result<T, String>> + 'a,
    ) -> impl Iterator<Item = Found<T>> + 'a {
        std::iter::from_fn(move || {
            loop {
                let (line, unread) = (self.line, self.unread());
                // A joined file starts a line of its own.
                let end = unread.find(['\n', BOM]);
                let length = end.unwrap_or(unread.len());
                if length > MAX_LINE_BYTES {
                    self.skip_to("\n");
                    let cause = format!("this line is longer than {} KiB, which is the limit", MAX_LINE_BYTES >> 10);
                    return Some(Found::refused(line, cause));
                }
                if end.is_some() || (self.ended && length > 0 && !self.is_cut_short()) {
                    let found = read(&unread[..length]).map(|read| Found { line, read });
                    self.consume(unread.ceil_char_boundary(length + 1));
                    if found.is_some() {
                        return found;
                    }
                } else if self.ended {
                    return self.finish();
                } else {
                    self.fill();
                }
            }
        })
    }
}
