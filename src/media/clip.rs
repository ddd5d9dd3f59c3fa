//! A sound that is ready to be played.

use std::time::Duration;

/// Samples a second, in one channel.
pub const RATE: u32 = 22_050;

#[derive(Debug, Clone, PartialEq)]
pub struct Clip(pub Vec<f32>);

impl Clip {
    /// `volume` is 0 to 10, in steps that sound about even.
    pub fn at_volume(mut self, volume: u8) -> Clip {
        let gain = (f32::from(volume.min(10)) / 10.0).powf(1.5);
        self.0.iter_mut().for_each(|sample| *sample *= gain);
        self
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs(self.0.len() as u64) / RATE
    }
}
