//! The sound card, which is opened when first needed and may be missing. Speech and cues share it, since an HDMI
//! output often serves only one program at a time.

use super::outputs::{chosen, outputs};
use crate::media::clip::{Clip, RATE};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use std::time::Duration;

/// The card's own buffer drains within this time.
const TAIL: Duration = Duration::from_millis(300);
/// A paused device still wakes the machine, so after this much silence it is closed.
const LINGER: Duration = Duration::from_secs(10);
/// SDL opens this ALSA device. Its own list has only those with no conversions, which a Pi's HDMI needs.
const OUTPUT_VARIABLE: &str = "AUDIODEV";
const RETRY: Duration = Duration::from_secs(300);

#[derive(Clone, Copy)]
pub enum Track {
    Cue,
    Speech,
}

/// What is left to play of each track.
#[derive(Default)]
struct Mixer([std::vec::IntoIter<f32>; 2]);

pub struct Sound {
    sdl: sdl2::Sdl,
    device: Option<AudioDevice<Mixer>>,
    /// When each track ends.
    ends: [Duration; 2],
    next_try: Duration,
    /// The service's unit leaves the choice of an output to the player.
    chooses_output: bool,
    output: Option<String>,
}

impl AudioCallback for Mixer {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        out.fill_with(|| self.0.iter_mut().filter_map(Iterator::next).sum::<f32>().clamp(-1.0, 1.0));
    }
}

impl Sound {
    pub fn new(sdl: sdl2::Sdl) -> Sound {
        let chooses_output = std::env::var_os(OUTPUT_VARIABLE).is_some_and(|device| device == "default");
        Sound { sdl, device: None, ends: [Duration::ZERO; 2], next_try: Duration::ZERO, chooses_output, output: None }
    }

    /// None is the best one that there is.
    pub fn use_output(&mut self, output: Option<String>) {
        if std::mem::replace(&mut self.output, output) != self.output {
            self.device = None;
        }
        self.next_try = Duration::ZERO;
    }

    /// Afresh at each opening, since the TV may have come or gone.
    fn choose_output(&self) {
        let outputs = outputs("/".as_ref());
        if let Some(output) = outputs.get(chosen(&outputs, self.output.as_deref())) {
            // SAFETY: the variable exists, so glibc only swaps a pointer and frees nothing that a thread may be reading.
            unsafe { std::env::set_var(OUTPUT_VARIABLE, &output.device) };
        }
    }

    /// Replaces what the track was playing. Returns when the clip will end, which without a sound card is now.
    pub fn play(&mut self, track: Track, clip: Clip, now: Duration) -> Duration {
        if self.device.is_none() && now >= self.next_try {
            if self.chooses_output {
                self.choose_output();
            }
            let format = AudioSpecDesired { freq: Some(RATE as i32), channels: Some(1), samples: Some(512) };
            match self.sdl.audio().and_then(|audio| audio.open_playback(None, &format, |_| Mixer::default())) {
                Ok(device) => self.device = Some(device),
                Err(cause) => {
                    let level = if self.chooses_output { log::Level::Warn } else { log::Level::Info };
                    log::log!(level, "there is no sound: {cause}");
                    self.next_try = now + RETRY;
                }
            }
        }
        let Some(device) = &mut self.device else { return now };
        self.ends[track as usize] = now + clip.length();
        device.lock().0[track as usize] = clip.0.into_iter();
        device.resume();
        self.ends[track as usize]
    }

    pub fn stop(&mut self, track: Track, now: Duration) {
        if let Some(device) = &mut self.device {
            device.lock().0[track as usize] = Default::default();
            self.ends[track as usize] = self.ends[track as usize].min(now);
        }
    }

    /// When `tend` has something to do.
    pub fn due(&self) -> Option<Duration> {
        let is_playing = self.device.as_ref()?.status() == AudioStatus::Playing;
        Some(self.ends[0].max(self.ends[1]) + if is_playing { TAIL } else { LINGER })
    }

    /// Pauses a silent device, and later closes it.
    pub fn tend(&mut self, now: Duration) {
        match &self.device {
            _ if self.due().is_none_or(|due| now < due) => {}
            Some(device) if device.status() == AudioStatus::Playing => device.pause(),
            _ => self.device = None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tracks_are_added_without_overflow_and_end_in_silence() {
        let (mut mixer, mut out) = (Mixer([vec![0.25, 0.9].into_iter(), vec![0.25, 0.9, -0.5].into_iter()]), [9.0; 4]);
        mixer.callback(&mut out);
        assert_eq!(out, [0.5, 1.0, -0.5, 0.0]);
    }
}
