//! Opens a `.zst` as it is read, and names the kinds of file that hold no plain text.

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use std::io::{self, BufRead, BufReader, Cursor, Read};

const SAVE_AS_TEXT: &str = "save it as plain text (.txt) or CSV, and import that";
const FOREIGN: [(&[u8], &str, &str); 8] = [
    (b"PK\x03\x04", "a Word, Excel or zip file", "unpack it, or save it as plain text (.txt) or CSV"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel file", SAVE_AS_TEXT),
    (b"{\\rtf", "an RTF document", SAVE_AS_TEXT),
    (b"%PDF", "a PDF document", SAVE_AS_TEXT),
    (b"\x1f\x8b", "packed with gzip", "unpack it first"),
    (b"BZh9", "packed with bzip2", "unpack it first"),
    (b"\x89PNG", "a picture", "type its moves or its FEN into a text file"),
    (b"\xff\xd8\xff", "a picture", "type its moves or its FEN into a text file"),
];

pub fn unpacked<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(8).read_to_end(&mut start)?;
    if let Some((_, kind, advice)) = FOREIGN.iter().find(|(magic, ..)| start.starts_with(magic)) {
        return Err(io::Error::other(format!("this is {kind}: {advice}")));
    }
    // A file that was packed in parallel has a frame to skip before each real one.
    let is_packed = matches!(start[..], [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..]);
    let source = Cursor::new(start).chain(source);
    Ok(match is_packed {
        true => Box::new(Frames { source: BufReader::new(source), frame: None }),
        false => Box::new(source),
    })
}

struct Frames<R> {
    source: BufReader<R>,
    frame: Option<FrameDecoder>,
}

fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("the .zst file is damaged or cut short ({error})"))
}

impl<R: Read> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match &mut self.frame {
                Some(frame) if frame.can_collect() > 0 => return frame.read(buffer),
                Some(frame) if !frame.is_finished() => {
                    frame.decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1)).map_err(damaged)?;
                }
                Some(frame) => {
                    if frame.get_checksum_from_data().is_some_and(|sum| Some(sum) != frame.get_calculated_checksum()) {
                        return Err(damaged("wrong checksum"));
                    }
                    self.frame = None;
                }
                None if self.source.fill_buf()?.is_empty() => return Ok(0),
                None => self.open_frame()?,
            }
        }
    }
}

impl<R: Read> Frames<R> {
    fn open_frame(&mut self) -> io::Result<()> {
        let mut frame = FrameDecoder::new();
        match frame.reset(&mut self.source) {
            Ok(()) => self.frame = Some(frame),
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame { length, .. })) => {
                io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
            }
            Err(error) => return Err(damaged(error)),
        }
        Ok(())
    }
}
