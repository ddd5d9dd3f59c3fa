//! The attract loop: silent clips from the disc's games, each in a new place on the screen.

use super::parts::entry;
use super::parts::timeline::Timeline;
use super::settings::Venue;
use crate::disc::Disc;
use crate::disc::PageId;
use crate::disc::reel::Reel;
use crate::disc::shot::Shot;
use crate::scene::Body;
use shakmaty::{Board, Color};
use std::rc::Rc;
use std::time::Duration;

const BEATS_A_CLIP: usize = 10;
/// Pages that are tried for a clip before an empty board has to do.
const TRIES: usize = 40;

pub struct Attract {
    reel: Option<Rc<Reel>>,
    timeline: Timeline,
    clips: u32,
    /// Where the clip stands, as shares of the room that it can drift in.
    drift: (f32, f32),
}

impl Attract {
    pub fn new(disc: &Disc, rng: &mut fastrand::Rng) -> Attract {
        let pages = disc.pages_under(&PageId::main());
        let reels = (0..TRIES).filter_map(|_| disc.reel(rng.choice(&pages)?));
        // Games are best, but a disc that hides them still has lessons.
        let mut fallback = None;
        let game = reels.inspect(|reel| fallback = Some(Rc::clone(reel))).find(|reel| reel.card().is_some());
        let reel = game.or(fallback);
        let mut shots = Vec::new();
        if let Some(reel) = &reel {
            let line: Vec<usize> = reel.main_line(0).collect();
            let last_start = line.len().saturating_sub(BEATS_A_CLIP);
            let first = if rng.bool() { last_start } else { rng.usize(..=last_start) };
            for beat in line[first..].iter().take(BEATS_A_CLIP).map(|&beat| &reel.beats[beat]) {
                shots.extend(beat.shots.iter().cloned());
                shots.last_mut().into_iter().for_each(|last| last.rest = Duration::from_millis(1100));
            }
        }
        let last = shots.pop().unwrap_or_else(|| Shot::still(&Board::new(), Vec::new()));
        shots.push(last.resting(3000));
        Attract { reel, timeline: Timeline::of(&shots), clips: 0, drift: (rng.f32(), rng.f32()) }
    }

    pub fn pass(&mut self, time: Duration, disc: &Disc, rng: &mut fastrand::Rng) {
        self.timeline.elapsed += time;
        if self.timeline.is_over() {
            *self = Attract { clips: self.clips.wrapping_add(1), ..Attract::new(disc, rng) };
        }
    }

    pub fn wake(&self) -> Option<Duration> {
        self.timeline.wake()
    }

    pub fn body(&self, disc: &Disc, venue: &Venue) -> Body {
        let (translations, words) = (&disc.translations, disc.translations.words(venue.lang));
        let invitation = |lang| {
            let words = translations.words(lang);
            let own_welcome =
                venue.welcome.get(words.code()).or_else(|| venue.welcome("").filter(|_| lang == venue.lang));
            (own_welcome.cloned().unwrap_or_else(|| words.get("kiosk.invitation")), words.get("kiosk.press"))
        };
        // With more than two languages, the second place goes round the others.
        let others: Vec<_> = translations.langs().filter(|&lang| lang != venue.lang).collect();
        let second = others.get(self.clips as usize % others.len().max(1)).copied();
        let credit = self.reel.as_ref().map(|reel| match reel.card() {
            Some(card) => {
                entry::opponents(card, words) + &card.year.map(|year| format!(", {year}")).unwrap_or_default()
            }
            None => entry::reel_title(reel, words),
        });
        Body::Attract {
            board: self.timeline.view(Color::White),
            invitations: [venue.lang].into_iter().chain(second).map(invitation).collect(),
            credit: credit.unwrap_or_default(),
            is_mirrored: !self.clips.is_multiple_of(2),
            drift: self.drift,
        }
    }
}
