//! Turns a recording, or what a speech command writes, into a clip.

use crate::media::clip::{Clip, RATE};
use crate::shell::ordinary::Limit;
use std::io::{Cursor, ErrorKind};
use std::path::Path;
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::CODEC_TYPE_OPUS;
use symphonia::core::errors::Error;
use symphonia::core::io::{MediaSource, MediaSourceStream};

const RECORDING: Limit = Limit { noun: "recording", megabytes: 500, advice: "save it as MP3" };
const MOST_MINUTES: u64 = 10;

/// Brings one channel to the card's rate: the mean of what falls in each sample's time, or a line between two.
#[derive(Default)]
struct Resampler {
    samples: Vec<f32>,
    /// Counts to the source's rate, by the card's for each sample taken.
    phase: u32,
    sum: (f32, f32),
}

impl Resampler {
    fn take(&mut self, sample: f32, rate: u32) {
        (self.phase, self.sum) = (self.phase + RATE, (self.sum.0 + sample, self.sum.1 + 1.0));
        let due = self.phase / rate;
        if due > 0 {
            let (from, to) = (self.samples.last().copied().unwrap_or(0.0), self.sum.0 / self.sum.1);
            self.samples.extend((1..=due).map(|step| from + (to - from) * step as f32 / due as f32));
            (self.phase, self.sum) = (self.phase % rate, (0.0, 0.0));
        }
    }
}

fn too_long() -> String {
    format!("this recording is over {MOST_MINUTES} minutes, the most that one step's may be")
}

fn refusal(error: Error) -> String {
    match error {
        Error::Unsupported(_) | Error::IoError(_) => {
            "this is cut short, or no WAV, MP3, M4A or Ogg Vorbis recording: save it again as one".into()
        }
        error => format!("this recording is damaged or cut short ({error})"),
    }
}

/// A stream that `is_piped` states no true length.
fn decode(source: Box<dyn MediaSource>, is_piped: bool) -> Result<Clip, String> {
    let stream = MediaSourceStream::new(source, Default::default());
    let probed =
        symphonia::default::get_probe().format(&Default::default(), stream, &Default::default(), &Default::default());
    let mut format = probed.map_err(refusal)?.format;
    let track = format.tracks().iter().find(|track| track.codec_params.sample_rate.is_some());
    let (id, stated) = track.map(|track| (track.id, track.codec_params.clone())).ok_or("this file has no sound")?;
    if stated.codec == CODEC_TYPE_OPUS {
        return Err("this recording is Opus, which shakki cannot play: save it as MP3".into());
    }
    // Some programs write a file as if to a pipe, with the largest length that there is.
    let frames = stated.n_frames.filter(|&frames| !is_piped && frames < 1 << 28);
    let seconds = stated.time_base.zip(frames).map_or(0, |(base, frames)| base.calc_time(frames).seconds);
    if seconds > 60 * MOST_MINUTES {
        return Err(too_long());
    }
    let mut decoder = symphonia::default::get_codecs().make(&stated, &Default::default()).map_err(refusal)?;
    let mut resampler = Resampler::default();
    loop {
        let packet = match format.next_packet() {
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            Ok(packet) if packet.track_id() != id => continue,
            packet => packet.map_err(refusal)?,
        };
        let decoded = match decoder.decode(&packet) {
            // A cut MP3 starts with a frame that leans on a missing one.
            Err(Error::DecodeError(_)) => continue,
            decoded => decoded.map_err(refusal)?,
        };
        let (spec, channels) = (*decoded.spec(), decoded.spec().channels.count());
        if !(4000..=384_000).contains(&spec.rate) || channels == 0 {
            return Err(refusal(Error::DecodeError("its sample rate is impossible")));
        }
        let mut buffer = SampleBuffer::<f32>::new(decoded.capacity() as u64, spec);
        buffer.copy_interleaved_ref(decoded);
        for frame in buffer.samples().chunks_exact(channels) {
            resampler.take(frame.iter().sum::<f32>() / channels as f32, spec.rate);
        }
        if resampler.samples.len() as u64 > (60 * MOST_MINUTES + 1) * u64::from(RATE) {
            return Err(too_long());
        }
    }
    match Clip(resampler.samples) {
        clip if is_piped => Ok(clip),
        clip if clip.0.is_empty() => Err("this recording is empty or damaged".into()),
        clip if clip.length().as_secs_f32() < 0.8 * seconds as f32 => {
            Err("this recording is cut short or damaged".into())
        }
        clip => Ok(clip),
    }
}

/// No file may take the player down, whatever a decoder makes of it.
fn guarded(source: impl MediaSource + 'static, is_piped: bool) -> Result<Clip, String> {
    let clip = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| decode(Box::new(source), is_piped)));
    clip.map_err(|_| "this recording is damaged")?
}

pub fn recording(path: &Path) -> Result<Clip, String> {
    guarded(RECORDING.open(path)?.0, false)
}

const HEADER: usize = 44;

/// None if the output is no WAV at all: such a command has done its own playing.
pub fn speech(mut output: Vec<u8>) -> Result<Option<Clip>, String> {
    if !output.starts_with(b"RIFF") {
        return Ok(None);
    }
    // Festival writes its header once more at the end.
    if output.len() > 2 * HEADER && output[output.len() - HEADER..].starts_with(b"RIFF") {
        output.truncate(output.len() - HEADER);
    }
    // A pipe cannot be rewound, so the lengths in the header are placeholders, and zero is a common one.
    let data = memchr::memmem::find(&output, b"data").filter(|at| at + 8 <= output.len());
    let whole = output.len();
    for at in data.into_iter().flat_map(|data| [0, data]) {
        let (stated, rest) = (&mut output[at + 4..at + 8], (whole - at - 8) as u32);
        if stated == [0; 4] || u32::from_le_bytes([stated[0], stated[1], stated[2], stated[3]]) > rest {
            stated.copy_from_slice(&rest.to_le_bytes());
        }
    }
    guarded(Cursor::new(output), true).map(Some)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use std::fs;

    /// As espeak-ng writes it to a pipe.
    pub fn wav(rate: u32, channels: u8, samples: &[i16]) -> Vec<u8> {
        let pace = (2 * rate * u32::from(channels)).to_le_bytes();
        let format = [&[1, 0, channels, 0][..], &rate.to_le_bytes(), &pace, &[2 * channels, 0, 16, 0]].concat();
        let header = [&b"RIFF\x24\xf0\xff\x7fWAVEfmt \x10\0\0\0"[..], &format, b"data\0\xf0\xff\x7f"].concat();
        header.into_iter().chain(samples.iter().flat_map(|sample| sample.to_le_bytes())).collect()
    }

    fn tone(ending: &str) -> Vec<u8> {
        fs::read(format!("{}/tests/fixtures/sound/tone.{ending}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    }

    fn heard(bytes: &[u8]) -> Result<Clip, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        recording(file.path())
    }

    #[test]
    fn a_second_of_a_tone_keeps_its_length_and_pitch_in_every_format() {
        for ending in ["wav", "mp3", "m4a", "ogg"] {
            let clip = heard(&tone(ending)).unwrap();
            let middle = &clip.0[RATE as usize / 4..][..RATE as usize / 2];
            let waves = middle.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(
                (990..1100).contains(&clip.length().as_millis()) && (218..=222).contains(&waves),
                "{ending}: {waves}"
            );
        }
    }

    #[test]
    fn what_cannot_be_played_is_refused_with_its_cause() {
        let mut long = tone("wav");
        [4, 40].into_iter().for_each(|at| long[at + 3] = 1);
        let refused = [
            (long, "over 10 minutes"),
            (tone("wav")[..4000].into(), "cut short"),
            (tone("opus"), "Opus"),
            (vec![b'x'; 999], "no WAV"),
        ];
        for (bytes, cause) in refused {
            assert!(
                heard(&bytes).as_ref().is_err_and(|told| told.contains(cause)),
                "{cause}: {:?}",
                heard(&bytes).err()
            );
        }
    }

    #[test]
    fn another_rate_or_a_second_channel_is_converted() {
        assert_eq!(speech(wav(11_025, 2, &[0, 0, 24_576, 8192])), Ok(Some(Clip(vec![0.0, 0.0, 0.25, 0.5]))));
        assert_eq!(speech(wav(44_100, 1, &[0, 16_384, 8192, 8192])), Ok(Some(Clip(vec![0.25, 0.25]))));
    }

    #[test]
    fn a_header_that_states_no_length_is_read_to_the_end() {
        let mut bytes = wav(RATE, 1, &[16_384; 3]);
        [4, 40].into_iter().for_each(|at| bytes[at..at + 4].fill(0));
        assert_eq!(speech(bytes), Ok(Some(Clip(vec![0.5; 3]))));
    }

    #[test]
    fn other_output_is_no_sound_and_a_broken_header_is_an_error() {
        assert_eq!(speech(b"done\n".into()), Ok(None));
        assert!(speech(wav(0, 1, &[1])).is_err() && speech(wav(RATE, 0, &[1])).is_err());
        assert!((4..44).all(|length| speech(wav(RATE, 1, &[1])[..length].into()).is_err()));
    }
}
