//! What is heard: the player's cues and its voice, on the one sound card.

use super::config::Voices;
use super::sound::{Clip, Sound, Track};
use super::speech::Speaker;
use crate::media::cues;
use crate::player::{Cue, Event, Utterance};
use std::time::Duration;

pub struct Audio {
    sound: Sound,
    /// With its volume, until the picture that it goes with is drawn.
    cue: Option<(Cue, u8)>,
    speaker: Speaker,
    /// The utterance under way, and when it ends, once that is known.
    speaking: Option<(u64, Option<Duration>)>,
}

impl Audio {
    /// What `voiced` is told, on another thread, is to be handed to `voice_ready`.
    pub fn new(sdl: &sdl2::Sdl, voices: Voices, voiced: impl Fn(u64, Option<Clip>) + Send + 'static) -> Audio {
        Audio {
            sound: Sound::new(sdl.clone()),
            cue: None,
            speaker: Speaker::new(voices, super::voices::folders(), voiced),
            speaking: None,
        }
    }

    pub fn use_output(&mut self, output: Option<String>) {
        self.sound.use_output(output);
    }

    pub fn due(&self) -> Option<Duration> {
        self.speaking.and_then(|(_, end)| end).into_iter().chain(self.sound.due()).min()
    }

    /// Tells when an utterance has ended.
    pub fn tend(&mut self, now: Duration) -> Option<Event> {
        self.sound.tend(now);
        let (id, _) = self.speaking.take_if(|(_, end)| end.is_some_and(|end| end <= now))?;
        Some(Event::Spoken(id))
    }

    /// Replaces the last utterance; None stops it.
    pub fn speak(&mut self, utterance: Option<Utterance>, now: Duration) {
        self.sound.stop(Track::Speech, now);
        self.speaking = utterance.as_ref().map(|utterance| (utterance.id, None));
        self.speaker.say(utterance);
    }

    pub fn voice_ready(&mut self, id: u64, clip: Option<Clip>, now: Duration) {
        if let Some((_, end)) = self.speaking.as_mut().filter(|(wanted, _)| *wanted == id) {
            *end = Some(clip.map_or(now, |clip| self.sound.play(Track::Speech, clip, now)));
        }
    }

    pub fn queue_cue(&mut self, cue: Cue, volume: u8) {
        if volume > 0 {
            self.cue = Some((cue, volume));
        }
    }

    /// To be called after drawing, since a sound card can be slow to open.
    pub fn play_cue(&mut self, now: Duration) {
        if let Some((cue, volume)) = self.cue.take() {
            self.sound.play(Track::Cue, cues::clip(cue).at_volume(volume), now);
        }
    }
}
