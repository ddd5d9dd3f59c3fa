//! Text from bytes in whatever encoding a file was saved, even where files of different encodings were joined.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1257};
use memchr::{memchr3_iter, memmem, memrchr2};
use std::cell::LazyCell;
use std::io::{self, Read};

/// Left in the text wherever a joined file starts.
pub const BOM: char = '\u{feff}';

const CHUNK: usize = 64 * 1024;
/// This much plain ASCII at the start of a line cannot be UTF-16.
const PLAIN_RUN: usize = 16;
/// Guessing is slow, and more lines than this seldom change the guess.
const TELLING_LINES: usize = 8;
/// Padding, the end of a DOS file, and line ends: Word's is a vertical tab.
#[rustfmt::skip]
const TIDYING: [(&str, &str); 8] = [
    ("\0", ""), ("\u{1a}", ""),
    ("\r\n", "\n"), ("\r", "\n"), ("\u{b}", "\n"), ("\u{85}", "\n"), ("\u{2028}", "\n"), ("\u{2029}", "\n"),
];

#[derive(Clone, Copy, PartialEq)]
enum Width {
    /// UTF-8, or in the lines that are not, an encoding of one byte a letter.
    Narrow,
    Little,
    Big,
}

/// Decodes a stream piece by piece. Every kind of line end becomes one `\n`.
pub struct Decoder<R> {
    source: R,
    pending: Vec<u8>,
    width: Option<Width>,
    after_return: bool,
}

/// The whole of a file, without its first byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::new(bytes), String::with_capacity(bytes.len()));
    while decoder.read_into(&mut text).unwrap_or(false) {}
    text.drain(..text.len() - text.trim_start_matches(BOM).len());
    text
}

fn marked_width(bytes: &[u8]) -> Option<Width> {
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => Some(Width::Narrow),
        [0xff, 0xfe, ..] => Some(Width::Little),
        [0xfe, 0xff, ..] => Some(Width::Big),
        _ => None,
    }
}

/// With no byte order mark, UTF-16 shows in the zero bytes of its first letters.
fn guessed_width(bytes: &[u8]) -> Width {
    let zeros = |from: usize| bytes.iter().take(64).skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if even.max(odd) * 4 < bytes.len().min(64) => Width::Narrow,
        (even, odd) if even > odd => Width::Big,
        _ => Width::Little,
    }
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Decoder<R> {
        Decoder { source, pending: Vec::new(), width: None, after_return: false }
    }

    /// Appends some more of the text, even on an error, and says whether any is left.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let more = self.source.by_ref().take(CHUNK as u64).read_to_end(&mut self.pending).map(|read| read == CHUNK);
        let mut decoded = String::with_capacity(self.pending.len());
        let mut rest = &self.pending[..];
        // The tail waits for the next piece, so that no line, letter or mark is cut in two.
        while rest.len() > if matches!(more, Ok(true)) { CHUNK / 2 } else { 0 } {
            let known = marked_width(rest).or(self.width).unwrap_or_else(|| guessed_width(rest));
            let width = if starts_plain(rest) { Width::Narrow } else { known };
            let used = match width {
                Width::Narrow => narrow_lines(rest, &mut decoded),
                Width::Little => wide_line(rest, UTF_16LE, u16::from_le_bytes, &mut decoded),
                Width::Big => wide_line(rest, UTF_16BE, u16::from_be_bytes, &mut decoded),
            };
            self.width = Some(width);
            rest = &rest[used..];
        }
        self.pending = rest.to_vec();
        self.push(decoded, text);
        more
    }

    fn push(&mut self, mut decoded: String, text: &mut String) {
        if self.after_return && decoded.starts_with('\n') {
            decoded.remove(0);
        }
        self.after_return = decoded.ends_with('\r');
        for (written, meant) in TIDYING {
            if memmem::find(decoded.as_bytes(), written.as_bytes()).is_some() {
                decoded = decoded.replace(written, meant);
            }
        }
        text.push_str(&decoded);
    }
}

fn starts_plain(bytes: &[u8]) -> bool {
    let is_plain = |run: &[u8]| run.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    bytes.len() < 2 || bytes.get(..PLAIN_RUN).is_some_and(is_plain)
}

/// Decodes whole lines, up to the mark of any joined file, and returns their length.
fn narrow_lines(bytes: &[u8], text: &mut String) -> usize {
    let near = &bytes[..bytes.len().min(CHUNK / 4)];
    // UTF-16's marks are also letters of Russian words, but those have no zero bytes after them.
    let starts_file = |&at: &usize| {
        at > 0
            && marked_width(&bytes[at..]).is_some_and(|width| {
                width == Width::Narrow
                    || matches!(bytes[at - 1], b'\n' | b'\r')
                    || bytes[at..].iter().take(256).any(|&byte| byte == 0)
            })
    };
    let letter_start = || (near.len()..bytes.len()).take(4).find(|&at| bytes[at] & 0xc0 != 0x80);
    let end = memchr3_iter(0xef, 0xfe, 0xff, near)
        .find(starts_file)
        .or_else(|| memrchr2(b'\n', b'\r', near).filter(|_| near.len() < bytes.len()).map(|at| at + 1))
        .or_else(letter_start)
        .unwrap_or(near.len());
    match UTF_8.decode_without_bom_handling_and_without_replacement(&bytes[..end]) {
        Some(valid) => text.push_str(&valid),
        None => {
            // Files are joined at a blank line or above a game's tags, so a guess holds only that far.
            let lines: Vec<&[u8]> = bytes[..end].split_inclusive(|&byte| byte == b'\n').collect();
            let goes_on =
                |line: &&[u8], next: &&[u8]| !line.trim_ascii().is_empty() && (line[0] == b'[' || next[0] != b'[');
            lines.chunk_by(goes_on).for_each(|paragraph| legacy_paragraph(paragraph, text));
        }
    }
    end
}

fn legacy_paragraph(paragraph: &[&[u8]], text: &mut String) {
    let lines = || paragraph.iter().flat_map(|line| line.split_inclusive(|&byte| byte == b'\r'));
    let encoding = LazyCell::new(|| guess(lines().filter(|line| is_legacy(line))));
    for line in lines() {
        match str::from_utf8(line) {
            Ok(valid) => text.push_str(valid),
            Err(_) if *encoding == WINDOWS_1252 => western_line(line, text),
            Err(_) => text.push_str(&encoding.decode_without_bom_handling(line).0),
        }
    }
}

fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in lines.take(TELLING_LINES) {
        detector.feed(line, false);
    }
    let guess = detector.guess(Some(b"fi"), Utf8Detection::Deny);
    // With little to go on, it takes ½-½ or »ä» for Japanese, Thai, Hebrew or the Cyrillic of DOS or Unix.
    if [WINDOWS_1250, WINDOWS_1251, WINDOWS_1257].contains(&guess) { guess } else { WINDOWS_1252 }
}

/// In a line that is not all UTF-8, Ö” only happens to be valid as that, whereas ä, – and ♘ are meant.
fn is_meant(letter: char) -> bool {
    matches!(letter, '\0'..='ÿ' | '\u{2000}'..='\u{26ff}' | BOM)
}

/// UTF-8 in a line would mislead the guess.
fn is_legacy(line: &[u8]) -> bool {
    let mut letters = line.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    str::from_utf8(line).is_err() && !letters.any(|letter| !letter.is_ascii() && is_meant(letter))
}

/// A file with no last line end shares a line with the next, which may be in UTF-8.
fn western_line(line: &[u8], text: &mut String) {
    for chunk in line.utf8_chunks() {
        for letter in chunk.valid().split_inclusive(|_| true) {
            match letter.chars().all(is_meant) {
                true => text.push_str(letter),
                false => text.push_str(&WINDOWS_1252.decode_without_bom_handling(letter.as_bytes()).0),
            }
        }
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
}

/// Decodes one line, after which a joined file may start, and returns its length.
fn wide_line(bytes: &[u8], encoding: &'static Encoding, unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
    let mut length = 0;
    for &pair in bytes.as_chunks().0 {
        let next = unit(pair);
        length += 2;
        let is_long = length >= CHUNK / 4 + usize::from((0xd800..0xdc00).contains(&next));
        if matches!(next, 0x0a | 0x0d) || is_long || marked_width(&bytes[length..]).is_some() {
            break;
        }
    }
    text.push_str(&encoding.decode_without_bom_handling(&bytes[..length]).0);
    length
}

/// With one kind of line end, and no byte order marks.
pub fn with_plain_lines(text: String) -> String {
    if !text.contains('\r') && !text.contains('\u{feff}') {
        return text;
    }
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
}

#[cfg(test)]
mod tests;
