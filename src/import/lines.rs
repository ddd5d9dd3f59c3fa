//! A file's text, of which only a window is ever in memory.

use super::Unreadable;
use crate::formats::decode::{BOM, Decoder};
use std::io::{self, Read};

/// Of text, once unpacked.
const MAX_FILE_BYTES: u64 = 8 << 30;
/// In an EPD or CSV file.
const MAX_LINE_BYTES: usize = 64 << 10;

pub struct Stream<'a> {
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

impl<'a> Stream<'a> {
    pub fn new(decoder: Decoder<Box<dyn Read + 'a>>) -> Stream<'a> {
        Stream { decoder, text: String::new(), at: 0, total: 0, line: 1, ended: false, error: None }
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
        (self.ended, self.error) = (true, Some(error));
    }

    /// The text stops short of the file's end, perhaps in the middle of a game or a line.
    pub fn is_cut_short(&self) -> bool {
        self.error.is_some()
    }

    /// Drops what is left, and tells once why the text stopped short.
    pub fn finish(&mut self) -> Option<Unreadable> {
        self.at = self.text.len();
        self.error.take().map(|error| Unreadable { line: self.line, error })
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

    /// Each line with its number, or None for one that is too long. A joined file starts a line of its own.
    pub fn lines(mut self) -> impl Iterator<Item = Result<(usize, Option<String>), Unreadable>> + 'a {
        std::iter::from_fn(move || {
            loop {
                let (line, unread) = (self.line, self.unread());
                let end = unread.find(['\n', BOM]);
                let length = end.unwrap_or(unread.len());
                if length > MAX_LINE_BYTES {
                    self.skip_to("\n");
                    return Some(Ok((line, None)));
                }
                if end.is_some() || (self.ended && length > 0 && !self.is_cut_short()) {
                    let text = unread[..length].to_string();
                    self.consume(unread.ceil_char_boundary(length + 1));
                    return Some(Ok((line, Some(text))));
                }
                if self.ended {
                    return self.finish().map(Err);
                }
                self.fill();
            }
        })
    }
}

pub fn too_long() -> String {
    format!("this line is longer than {} KiB, which is the limit", MAX_LINE_BYTES >> 10)
}
