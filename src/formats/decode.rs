//! Text from bytes in whatever encoding a file was saved, even where files of different encodings were joined.

use encoding_rs::WINDOWS_1252;
use std::io::{self, Read};

/// Left in the text wherever a joined file starts.
pub const BOM: char = '\u{feff}';

const CHUNK: usize = 64 * 1024;
/// This much plain ASCII at the start of a line cannot be UTF-16.
const PLAIN_RUN: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Width {
    /// UTF-8 or Windows-1252, line by line.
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
        let bytes = std::mem::take(&mut self.pending);
        let mut rest = &bytes[..];
        // The tail waits for the next piece, so that no line, letter or mark is cut in two.
        while rest.len() > if matches!(more, Ok(true)) { CHUNK / 2 } else { 0 } {
            let width = marked_width(rest).or(self.width).unwrap_or_else(|| guessed_width(rest));
            self.width = Some(width);
            let used = match width {
                Width::Narrow => self.narrow_line(rest, text),
                Width::Little => self.wide_line(rest, u16::from_le_bytes, text),
                Width::Big => self.wide_line(rest, u16::from_be_bytes, text),
            };
            rest = &rest[used..];
        }
        self.pending = rest.to_vec();
        more
    }

    fn narrow_line(&mut self, bytes: &[u8], text: &mut String) -> usize {
        let ends = |at: &usize| {
            matches!(bytes[at - 1], b'\n' | b'\r')
                || (bytes[*at] >= 0xef && marked_width(&bytes[*at..]).is_some())
                || (*at >= CHUNK / 4 && (bytes[*at] & 0xc0 != 0x80 || *at > CHUNK / 4 + 4))
        };
        let line = &bytes[..(1..bytes.len()).find(ends).unwrap_or(bytes.len())];
        if let Ok(valid) = str::from_utf8(line) {
            self.push(valid, text);
            return line.len();
        }
        // In such a line Ö” only happens to be valid UTF-8, whereas ä, – and ♘ are meant.
        let is_meant = |letter: char| matches!(letter, '\0'..='ÿ' | '\u{2000}'..='\u{26ff}' | BOM);
        for chunk in line.utf8_chunks() {
            for letter in chunk.valid().split_inclusive(|_| true) {
                match letter.chars().all(is_meant) {
                    true => self.push(letter, text),
                    false => self.push(&WINDOWS_1252.decode_without_bom_handling(letter.as_bytes()).0, text),
                }
            }
            self.push(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0, text);
        }
        line.len()
    }

    fn wide_line(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
        let is_plain = |run: &[u8]| run.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
        if bytes.len() < 2 || bytes.get(..PLAIN_RUN).is_some_and(is_plain) {
            self.width = Some(Width::Narrow);
            return self.narrow_line(bytes, text);
        }
        let mut units = Vec::new();
        for &pair in bytes.as_chunks().0 {
            let next = unit(pair);
            units.push(next);
            let is_long = units.len() >= CHUNK / 8 + usize::from((0xd800..0xdc00).contains(&next));
            if matches!(next, 0x0a | 0x0d) || is_long || marked_width(&bytes[units.len() * 2..]).is_some() {
                break;
            }
        }
        self.push(&String::from_utf16_lossy(&units), text);
        units.len() * 2
    }

    fn push(&mut self, decoded: &str, text: &mut String) {
        for letter in decoded.chars() {
            match letter {
                '\n' if self.after_return => {}
                // Word breaks a line with a vertical tab.
                '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
                // Padding, and the end of a DOS file.
                '\0' | '\u{1a}' => continue,
                _ => text.push(letter),
            }
            self.after_return = letter == '\r';
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encodings(text: &str) -> [Vec<u8>; 4] {
        let marked = format!("{BOM}{text}");
        [
            WINDOWS_1252.encode(text).0.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ]
    }

    #[test]
    fn files_of_any_two_encodings_can_be_joined() {
        let text = "[Event \"Seuran mestaruus\"]\r\n[White “YRJÖ”]\r½–½ hyvä…”\n";
        for first in encodings(text) {
            for second in encodings(text) {
                let expected = text.replace("\r\n", "\n").replace('\r', "\n").repeat(2);
                assert_eq!(decode(&[first.clone(), second].concat()).replace(BOM, ""), expected);
            }
        }
    }

    #[test]
    fn nothing_is_lost_between_pieces() {
        for text in ["ä♘𝄞a".repeat(CHUNK / 2), "ä♘𝄞\r\n".repeat(CHUNK / 2)] {
            for bytes in &encodings(&text)[1..] {
                assert!(decode(bytes) == text.replace('\r', ""));
            }
        }
    }
}
