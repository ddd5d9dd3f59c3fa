//! One screen fading into the next. On a machine that is too slow for it, screens cut instead.

use shakki_art::image::{Canvas, Image};
use std::time::Duration;

const LENGTH: Duration = Duration::from_millis(250);
/// A fade ends at a frame that takes longer than this, and after this many such fades in a row none is started.
const SLOWEST_FRAME: Duration = Duration::from_millis(25);
const MOST_SLOW_FADES: u8 = 3;

#[derive(Default)]
pub struct Fade {
    /// The last screen's pixels, and when they began to fade.
    leaving: Option<(Image, Duration)>,
    slow_fades: u8,
}

impl Fade {
    pub fn is_running(&self) -> bool {
        self.leaving.is_some()
    }

    /// Starts from what the canvas holds.
    pub fn start(&mut self, canvas: &Canvas, now: Duration) {
        if self.slow_fades < MOST_SLOW_FADES {
            let mut pixels = Image::clear(canvas.width, canvas.area().height());
            pixels.canvas().pixels.copy_from_slice(canvas.pixels);
            self.leaving = Some((pixels, now));
        }
    }

    pub fn stop(&mut self) {
        self.leaving = None;
    }

    /// Lays what is left of the last screen over the new one, which `took` this long to draw.
    pub fn blend(&mut self, canvas: &mut Canvas, now: Duration, took: Duration) {
        let Some((pixels, since)) = self.leaving.as_ref().map(|(pixels, since)| (pixels, *since)) else { return };
        // The first frame also rasterises the new screen, so it says nothing of the rest.
        let (age, is_slow) = (now - since, now > since && took > SLOWEST_FRAME);
        if is_slow || age >= LENGTH {
            self.leaving = None;
            self.slow_fades = if is_slow { self.slow_fades + 1 } else { 0 };
        } else {
            // It starts well in, so that the new screen shows at once.
            let left = 0.45 * (1.0 - age.as_secs_f32() / LENGTH.as_secs_f32()).powi(2);
            canvas.blend(pixels, (0, 0), (left * 255.0) as u8, canvas.area());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_that_is_slow_three_times_in_a_row_cuts_from_then_on() {
        let (mut fade, mut image) = (Fade::default(), Image::clear(2, 2));
        let mut fades = |took: u64| {
            fade.start(&image.canvas(), Duration::ZERO);
            let has_started = fade.is_running();
            for now in [0, 16, 300] {
                fade.blend(&mut image.canvas(), Duration::from_millis(now), Duration::from_millis(took));
            }
            assert!(!fade.is_running());
            has_started
        };
        assert_eq!([40, 40, 5, 40, 40, 40, 5].map(&mut fades), [true, true, true, true, true, true, false]);
    }
}
