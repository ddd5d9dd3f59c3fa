//! The attract loop: silent clips from the disc's games or the curator's pages, each in a new place on the screen.

use super::parts::entry;
use super::parts::timeline::Timeline;
use super::venue::Venue;
use crate::disc::reel::Reel;
use crate::disc::shot::Shot;
use crate::disc::{Disc, Page, PageId};
use crate::player::parts::card;
use crate::scene::{Body, Device};
use engine::chance;
use shakmaty::{Board, Color};
use std::time::Duration;

const BEATS_A_CLIP: usize = 10;
/// Pages that are tried for a clip before an empty board has to do.
const TRIES: usize = 40;
const STILL_MILLISECONDS: u64 = 9000;

struct Clip {
    page: PageId,
    shots: Vec<Shot>,
    picture: Option<String>,
}

pub struct Attract {
    page: Option<PageId>,
    picture: Option<String>,
    timeline: Timeline,
    clips: u32,
    /// Where the clip stands, as shares of the room that it can drift in.
    drift: (f32, f32),
}

/// Some steps on end, often the last ones.
fn moves_of(reel: &Reel, rng: &mut fastrand::Rng) -> Vec<Shot> {
    let line: Vec<usize> = reel.main_line(0).filter(|&beat| reel.beats[beat].has_board).collect();
    let (last_start, mut shots) = (line.len().saturating_sub(BEATS_A_CLIP), Vec::new());
    let first = if rng.bool() { last_start } else { chance::below(rng, last_start + 1) };
    for beat in line[first..].iter().take(BEATS_A_CLIP).map(|&beat| &reel.beats[beat]) {
        shots.extend(beat.shots.iter().cloned());
        shots.last_mut().into_iter().for_each(|last| last.rest = Duration::from_millis(1100));
    }
    let last = shots.pop().map(|last| last.resting(3000));
    shots.into_iter().chain(last).collect()
}

fn still(board: &Board) -> Vec<Shot> {
    vec![Shot::still(board, Vec::new()).resting(STILL_MILLISECONDS)]
}

impl Clip {
    /// A game shows its moves, and another page a picture if it has one.
    fn of(page: &PageId, disc: &Disc, rng: &mut fastrand::Rng) -> Option<Clip> {
        let opened = disc.open(page)?;
        let pictures: Vec<String> = match &opened {
            Page::Reel(reel) if !reel.is_lesson() => Vec::new(),
            Page::Reel(reel) => reel.beats.iter().filter_map(|beat| beat.picture.clone()).collect(),
            _ => disc.cover(page).into_iter().collect(),
        };
        let picture = chance::pick(rng, &pictures).cloned();
        let shots = match &opened {
            Page::Reel(reel) if picture.is_none() => moves_of(reel, rng),
            _ => still(&entry::picture(page, disc)?.landed),
        };
        (!shots.is_empty()).then(|| Clip { page: page.clone(), shots, picture })
    }

    /// The curator's pages come in their order. Otherwise games are best, but a disc that hides them still has lessons.
    fn numbered(clips: u32, disc: &Disc, rng: &mut fastrand::Rng) -> Option<Clip> {
        let chosen = disc.attract_pages();
        let mut in_turn =
            chosen.iter().cycle().skip(clips as usize % chosen.len().max(1)).take(chosen.len().min(TRIES));
        in_turn.find_map(|page| Clip::of(page, disc, rng)).or_else(|| {
            let (pages, mut fallback) = (disc.pages_under(&PageId::main()), None);
            let reels = (0..TRIES).filter_map(|_| disc.reel(chance::pick(rng, &pages)?));
            let game = reels.inspect(|reel| fallback = Some(reel.clone())).find(|reel| reel.card().is_some());
            Clip::of(&game.or(fallback)?.page, disc, rng)
        })
    }
}

impl Attract {
    /// `clips` is how many have been shown.
    pub fn new(clips: u32, disc: &Disc, rng: &mut fastrand::Rng) -> Attract {
        let (page, picture, shots) = match Clip::numbered(clips, disc, rng) {
            Some(Clip { page, shots, picture }) => (Some(page), picture, shots),
            None => (None, None, still(&Board::new())),
        };
        Attract { page, picture, timeline: Timeline::of(&shots), clips, drift: (rng.f32(), rng.f32()) }
    }

    pub fn pass(&mut self, time: Duration, disc: &Disc, rng: &mut fastrand::Rng) {
        self.timeline.elapsed += time;
        if self.timeline.is_over() {
            *self = Attract::new(self.clips.wrapping_add(1), disc, rng);
        }
    }

    pub fn wake(&self) -> Option<Duration> {
        self.timeline.wake()
    }

    pub fn body(&self, disc: &Disc, venue: &Venue, device: Device) -> Body {
        let (translations, words) = (&disc.translations, disc.translations.words(venue.lang));
        let invitation = |lang| {
            let words = translations.words(lang);
            let own_welcome = venue.welcome(words.code(), disc, lang == venue.lang);
            (
                own_welcome.unwrap_or_else(|| words.get("kiosk.invitation")),
                words.get(if device == Device::Touch { "kiosk.touch" } else { "kiosk.press" }),
            )
        };
        // With more than two languages, the second place goes round the others.
        let others: Vec<_> = venue.langs(disc, []).into_iter().filter(|&lang| lang != venue.lang).collect();
        let second = others.get(self.clips as usize % others.len().max(1)).copied();
        let credit = self.page.as_ref().map(|page| match disc.card(page).filter(|card| !card.is_nameless()) {
            Some(card) => card::billing(&card, words),
            None => entry::title(page, disc, words),
        });
        Body::Attract {
            board: self.timeline.view(Color::White),
            picture: self.picture.as_ref().and_then(|named| disc.picture(named, words)),
            invitations: [venue.lang].into_iter().chain(second).map(invitation).collect(),
            credit: credit.into_iter().chain(words.find(&disc.host_name())).collect::<Vec<_>>().join("\n"),
            is_mirrored: !self.clips.is_multiple_of(2),
            drift: self.drift,
        }
    }
}
