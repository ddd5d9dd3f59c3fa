//! Reads what a speech command writes. A WAV written to a pipe states no true length, so its data runs to the end.

use super::clip::{Clip, RATE};

const UNREADABLE: &str = "its WAV is not 16-bit PCM at 8 to 192 kHz";

fn number(bytes: &[u8], at: usize, width: usize) -> Option<usize> {
    Some(bytes.get(at..at + width)?.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// The body of the first chunk with this name.
fn chunk<'a>(file: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let mut rest = file.get(12..)?;
    loop {
        let (length, body) = (number(rest, 4, 4)?, rest.get(8..)?);
        if rest.starts_with(name) {
            return Some(body.get(..length).filter(|_| length > 0).unwrap_or(body));
        }
        rest = body.get(length.checked_next_multiple_of(2)?..)?;
    }
}

fn decode(file: &[u8]) -> Option<Clip> {
    let format = chunk(file, b"fmt ")?;
    let (channels, rate, bits) = (number(format, 2, 2)?, number(format, 4, 4)?, number(format, 14, 2)?);
    if channels == 0 || bits != 16 || !(8000..=192_000).contains(&rate) {
        return None;
    }
    let frames = chunk(file, b"data")?.chunks_exact(2 * channels);
    let samples: Vec<f32> =
        frames.map(|frame| f32::from(i16::from_le_bytes([frame[0], frame[1]])) / 32_768.0).collect();
    let step = rate as f64 / f64::from(RATE);
    let resampled = (0..).map_while(|index: u32| {
        let place = f64::from(index) * step;
        let before = *samples.get(place as usize)?;
        let after = samples.get(place as usize + 1).unwrap_or(&before);
        Some(before + (after - before) * place.fract() as f32)
    });
    Some(Clip(resampled.collect()))
}

/// None if the output is no WAV at all: such a command has done its own playing.
pub fn read(output: &[u8]) -> Result<Option<Clip>, &'static str> {
    output.starts_with(b"RIFF").then(|| decode(output).ok_or(UNREADABLE)).transpose()
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// As espeak-ng writes it to a pipe.
    pub fn file(rate: u32, channels: u8, samples: &[i16]) -> Vec<u8> {
        let format = [&[1, 0, channels, 0][..], &rate.to_le_bytes(), &[0; 6], &[16, 0]].concat();
        let header = [&b"RIFF\x24\xf0\xff\x7fWAVEfmt \x10\0\0\0"[..], &format, b"data\0\xf0\xff\x7f"].concat();
        header.into_iter().chain(samples.iter().flat_map(|sample| sample.to_le_bytes())).collect()
    }

    #[test]
    fn another_rate_or_a_second_channel_is_converted() {
        assert_eq!(read(&file(11_025, 2, &[0, 9, 16_384, 9])), Ok(Some(Clip(vec![0.0, 0.25, 0.5, 0.5]))));
    }

    #[test]
    fn other_output_is_no_sound_and_a_broken_header_is_an_error() {
        assert_eq!(read(b"done\n"), Ok(None));
        assert_eq!(read(&file(0, 1, &[1])), Err(UNREADABLE));
        assert_eq!(read(&file(RATE, 0, &[1])), Err(UNREADABLE));
        assert!((4..44).all(|length| read(&file(RATE, 1, &[1])[..length]).is_err()));
    }
}
