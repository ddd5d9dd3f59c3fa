//! Softens the step from one frame to the next in the window: the highlight glides and captions cross-fade.

use crate::layout::Frame;
use crate::layout::frame::{Change, Drawing};
use std::time::Duration;

const GLIDE: Duration = Duration::from_millis(100);
const FADE: Duration = Duration::from_millis(200);
/// A change starts this share of its time in, so that the first frame after a key press can already be read.
const HEAD_START: f32 = 0.3;

struct Passing {
    drawing: Drawing,
    since: Duration,
    how: How,
}

enum How {
    GlidesFrom((i32, i32)),
    FadesIn,
    FadesOut,
}

#[derive(Default)]
pub struct Transitions {
    /// The screen, and its drawings that glide or fade, as last asked for.
    last: (String, (u32, u32), Vec<Drawing>),
    passing: Vec<Passing>,
}

fn ease_out(since: Duration, now: Duration, length: Duration) -> f32 {
    1.0 - (1.0 - (HEAD_START + (now - since).as_secs_f32() / length.as_secs_f32()).min(1.0)).powi(2)
}

impl Passing {
    fn share(&self, now: Duration) -> f32 {
        ease_out(self.since, now, if matches!(self.how, How::GlidesFrom(_)) { GLIDE } else { FADE })
    }

    fn at(&self, now: Duration) -> Drawing {
        let (share, mut drawing) = (self.share(now), self.drawing.clone());
        let between = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
        match self.how {
            How::GlidesFrom(from) => {
                drawing.origin = (between(from.0, drawing.origin.0), between(from.1, drawing.origin.1))
            }
            How::FadesIn => drawing.opacity = between(0, drawing.opacity.into()) as u8,
            // The old words leave in half the time, so that two captions are never both legible.
            How::FadesOut => drawing.opacity = (f32::from(drawing.opacity) * (1.0 - share).powi(3)) as u8,
        }
        drawing
    }
}

impl Transitions {
    pub fn is_running(&self) -> bool {
        !self.passing.is_empty()
    }

    /// Changes the frame to how it looks at the time `now`. True if it is of another screen than the last.
    pub fn apply(&mut self, frame: &mut Frame, now: Duration) -> bool {
        let soft = frame.drawings.iter().filter(|drawing| drawing.change != Change::Cut).cloned().collect();
        let (screen, size, old) = std::mem::replace(&mut self.last, (frame.screen.clone(), frame.size, soft));
        if screen != frame.screen || size != frame.size {
            self.passing.clear();
            return size == frame.size;
        }
        let new = &self.last.2;
        let gone: Vec<&Drawing> = old.iter().filter(|drawing| !new.contains(drawing)).collect();
        let shown = |drawing: &Drawing| {
            self.passing.iter().find(|it| it.drawing == *drawing).map_or(drawing.clone(), |it| it.at(now))
        };
        let mut started = Vec::new();
        for drawing in new.iter().filter(|drawing| !old.contains(drawing)) {
            let how = match drawing.change {
                Change::Glide => {
                    gone.iter().find(|old| old.art == drawing.art).map(|old| How::GlidesFrom(shown(old).origin))
                }
                _ => Some(How::FadesIn),
            };
            started.extend(how.map(|how| Passing { drawing: drawing.clone(), since: now, how }));
        }
        let leaving = gone.iter().filter(|drawing| drawing.change == Change::Fade);
        started.extend(leaving.map(|drawing| Passing { drawing: shown(drawing), since: now, how: How::FadesOut }));
        self.passing.retain(|it| it.share(now) < 1.0 && !gone.contains(&&it.drawing));
        self.passing.extend(started);
        for it in &self.passing {
            match (&it.how, frame.drawings.iter_mut().find(|drawing| **drawing == it.drawing)) {
                (How::FadesOut, _) => frame.drawings.push(it.at(now)),
                (_, Some(drawing)) => *drawing = it.at(now),
                (_, None) => {}
            }
        }
        false
    }
}
