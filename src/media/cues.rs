//! The player's sounds, each a few struck and dying tones.

use super::clip::{Clip, RATE};
use crate::player::Cue;
use std::f32::consts::TAU;

/// A tone swells for this many seconds, or it would start with a click.
const ATTACK: f32 = 0.002;
/// It lasts this many of its decay times, by when it is under a thousandth of its peak.
const DECAYS: f32 = 7.0;

/// Start in seconds, pitch in hertz, decay time in seconds, and peak.
type Tone = (f32, f32, f32, f32);

fn tones(cue: Cue) -> &'static [Tone] {
    match cue {
        Cue::Focus => &[(0.0, 880.0, 0.008, 0.10), (0.0, 1760.0, 0.004, 0.03)],
        // Wood rings briefly, in overtones that are no multiples of each other.
        Cue::Move => &[(0.0, 210.0, 0.020, 0.30), (0.0, 570.0, 0.011, 0.18), (0.0, 1130.0, 0.005, 0.08)],
        Cue::Capture => &[
            (0.0, 760.0, 0.008, 0.20),
            (0.0, 1690.0, 0.004, 0.10),
            (0.07, 190.0, 0.024, 0.32),
            (0.07, 520.0, 0.012, 0.18),
        ],
        // A bell for each star.
        Cue::Cheer => {
            &[(0.0, 784.0, 0.12, 0.14), (0.3, 987.8, 0.12, 0.14), (0.6, 1174.7, 0.16, 0.12), (0.6, 1568.0, 0.16, 0.07)]
        }
        // A C major chord, rising.
        Cue::Mate => {
            &[(0.0, 523.3, 0.14, 0.16), (0.11, 659.3, 0.14, 0.16), (0.22, 784.0, 0.16, 0.16), (0.33, 1046.5, 0.2, 0.13)]
        }
    }
}

pub fn clip(cue: Cue) -> Clip {
    let tones = tones(cue);
    let length = tones.iter().map(|(start, _, decay, _)| start + DECAYS * decay).fold(0.0, f32::max);
    let level = |time: f32, &(start, pitch, decay, peak): &Tone| {
        let age = (time - start).max(0.0);
        peak * (age / ATTACK).min(1.0) * (-age / decay).exp() * (TAU * pitch * age).sin()
    };
    let times = (0..(length * RATE as f32) as u32).map(|index| index as f32 / RATE as f32);
    Clip(times.map(|time| tones.iter().map(|tone| level(time, tone)).sum()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_short_and_quiet_and_has_no_click_at_either_end() {
        let peak = |clip: &Clip| clip.0.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        for clip in [Cue::Focus, Cue::Move, Cue::Capture, Cue::Mate, Cue::Cheer].map(clip) {
            assert!((0.05..0.5).contains(&peak(&clip)) && clip.length().as_secs() < 2);
            assert!(clip.0[0] == 0.0 && clip.0.last().unwrap().abs() < 0.001);
            assert_eq!(peak(&clip.at_volume(0)), 0.0);
        }
    }
}
