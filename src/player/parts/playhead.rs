//! A place in a reel, and the time spent on it.

use super::timeline::Timeline;
use crate::disc::reel::{Beat, Genre, Reel};
use crate::player::settings::Speed;
use std::rc::Rc;
use std::time::Duration;

/// In a film the last picture of a beat stays at least this long, and longer with a remark or a side line to read.
const GLANCE: Duration = Duration::from_millis(900);
const REMARK: Duration = Duration::from_millis(3000);
/// Eyes that follow a piece are not reading, for up to this long.
const WATCHING: Duration = Duration::from_millis(1500);
/// A caption that takes longer than the first to read is shown in parts, each of which takes up to the second.
const LONGEST_CAPTION: Duration = Duration::from_millis(16_500);
const PART: Duration = Duration::from_secs(12);

pub struct Playhead {
    pub reel: Rc<Reel>,
    /// The first beat that can be reached.
    pub root: usize,
    pub at: usize,
    pub timeline: Timeline,
    pub playing: bool,
    pub speed: Speed,
    pub waits_for_voice: bool,
    /// The part of a long caption that is on show, from 0.
    pub part: usize,
}

impl Playhead {
    pub fn new(reel: Rc<Reel>, root: usize, playing: bool) -> Playhead {
        let timeline = Timeline::of(&reel.beats[root].shots);
        Playhead { reel, root, at: root, timeline, playing, speed: Speed::Normal, waits_for_voice: false, part: 0 }
    }

    pub fn beat(&self) -> &Beat {
        &self.reel.beats[self.at]
    }

    pub fn go(&mut self, beat: usize) {
        (self.at, self.timeline, self.part) = (beat, Timeline::of(&self.reel.beats[beat].shots), 0);
    }

    /// How many parts the caption is shown in; the same in every language.
    pub fn parts(&self) -> usize {
        // A story's words have the whole column, and no moves to follow.
        let reading = self.beat().reading / if self.reel.is(Genre::Story) && !self.beat().has_board { 2 } else { 1 };
        if reading > LONGEST_CAPTION { reading.as_millis().div_ceil(PART.as_millis()) as usize } else { 1 }
    }

    /// False if the caption has no more parts that way.
    pub fn turn_part(&mut self, step: isize) -> bool {
        let Some(part) = self.part.checked_add_signed(step).filter(|&part| part < self.parts()) else { return false };
        (self.part, self.timeline.elapsed) = (part, self.timeline.duration());
        true
    }

    /// The beats before this one, nearest first.
    pub fn earlier(&self) -> impl Iterator<Item = usize> {
        let beyond = self.reel.beats[self.root].parent;
        self.reel.lineage(self.at).skip(1).take_while(move |&beat| Some(beat) != beyond)
    }

    /// The whole line through this beat, going on through `next`.
    pub fn line(&self, next: Option<usize>) -> Vec<usize> {
        let mut line: Vec<usize> = self.earlier().collect();
        line.reverse();
        line.push(self.at);
        line.extend(next.into_iter().flat_map(|next| self.reel.main_line(next)));
        line
    }

    /// The nearest fork behind this beat, and which of its lines was taken.
    pub fn forks_behind(&self) -> impl Iterator<Item = (usize, usize)> {
        let taken = self.reel.lineage(self.at).zip(self.earlier());
        taken.filter_map(|(taken, fork)| {
            let lines = &self.reel.beats[fork].next;
            Some((fork, lines.iter().position(|&line| line == taken).filter(|_| lines.len() > 1)?))
        })
    }

    /// The nearest fork behind this beat that has a further line, and that line.
    pub fn untaken_line(&self) -> Option<(usize, usize)> {
        let mut further = self.forks_behind().map(|(fork, line)| (fork, line + 1));
        further.find(|&(fork, line)| line < self.reel.beats[fork].next.len())
    }

    /// How long the beat lasts in a film.
    fn length(&self) -> Duration {
        let motion = self.timeline.duration();
        let has_remark =
            !self.beat().asides.is_empty() || self.timeline.shots().last().is_some_and(|shot| shot.remark.is_some());
        let reading = (self.beat().reading / self.parts() as u32 + motion.min(WATCHING)).saturating_sub(motion);
        let hold = reading.max(if has_remark { REMARK } else { GLANCE });
        motion
            + match self.speed {
                Speed::Slow => hold * 2,
                Speed::Normal => hold,
                Speed::Fast => hold / 2,
            }
    }

    /// Whether the film has shown this beat for long enough.
    pub fn is_due(&self) -> bool {
        self.playing && !self.waits_for_voice && self.timeline.elapsed >= self.length()
    }

    pub fn wake(&self) -> Option<Duration> {
        self.timeline.wake().or_else(|| {
            (self.playing && !self.waits_for_voice).then(|| self.length().saturating_sub(self.timeline.elapsed))
        })
    }
}
