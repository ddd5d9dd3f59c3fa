//! The choices that a reel offers: at a fork, at its end, and among a game's options.

use super::lesson;
use super::state::{Asking, Offer, Setting, Watch};
use crate::disc::PageId;
use crate::disc::reel::Kind;
use crate::player::parts::entry;
use crate::player::parts::list::{Choices, cycled};
use crate::player::record::viewer_of;
use engine::rules::history::History;

use crate::player::screen::{Nav, Route, ViewContext, offered};
use crate::player::settings::{Settings, Speed};
use crate::scene::{Branch, Icon, Item};
use crate::text::{Words, clipped};
use shakmaty::Color;
use std::rc::Rc;

const OPTION_ROWS: usize = 6;
/// Of the next chapter's name, which its author did not write for this room.
const CHAPTER_LETTERS: usize = 28;

impl Watch {
    pub(super) fn offers(&self) -> Asking {
        let (reel, next) = (&self.head.reel, &self.head.beat().next);
        let mut offers: Vec<Offer> = match (&self.setting, next.len()) {
            (_, 2..) => next.iter().copied().map(Offer::Line).collect(),
            (Setting::Page(_), 1) if self.is_game() && self.head.at == 0 => offered([
                (Offer::Begin { is_guessing: false }, true),
                (Offer::Begin { is_guessing: true }, self.has_guesses()),
            ]),
            (_, 1) | (Setting::Film(..), _) => return Asking::Nothing,
            _ if let Some(ending) = &self.ending => ending.offers.clone(),
            (Setting::Detour, _) if self.can_be_gone_over() => vec![Offer::Leave, Offer::Again, Offer::Review],
            (Setting::Detour, _) => vec![Offer::Leave, Offer::Again],
            (Setting::Page(following), _) => {
                let onwards = following.clone().map_or(Offer::Leave, Offer::Following);
                match reel.kind {
                    Kind::Game { epilogue: Some(first), .. } => vec![Offer::Epilogue(first), onwards, Offer::Again],
                    Kind::Game { .. } | Kind::Lesson { .. } if reel.beats.len() == 1 => vec![onwards],
                    // A game that has no words of its own is the one most worth going over.
                    _ if self.can_be_gone_over() && reel.beats[1..].iter().all(|beat| beat.caption.is_none()) => {
                        vec![onwards, Offer::Again, Offer::Review]
                    }
                    Kind::Opening if self.head.forks_behind().next().is_some() => {
                        vec![Offer::OtherLine, Offer::Practise, onwards]
                    }
                    Kind::Opening => vec![Offer::Practise, onwards],
                    _ => vec![onwards, Offer::Again],
                }
            }
        };
        // On a last move, the list has the key that otherwise opens a side line.
        if let Some(&aside) = self.head.beat().asides.first() {
            offers.insert(1, Offer::Aside(aside));
        }
        Asking::Offers(Choices::new(offers))
    }

    fn has_guesses(&self) -> bool {
        let reel = &self.head.reel;
        reel.main_line(self.head.root).any(|beat| reel.beats[beat].guess.is_some())
    }

    pub(super) fn options(&self) -> Choices<Offer> {
        let asides = self.head.beat().asides.iter().copied().map(Offer::Aside);
        let guessing = self.has_guesses().then_some(Offer::Guessing);
        let offers: Vec<Offer> = asides.chain(guessing).chain([Offer::Speed, Offer::Flip, Offer::Explore]).collect();
        if offers.len() > OPTION_ROWS + 1 { Choices::paged(offers, OPTION_ROWS) } else { Choices::new(offers) }
    }

    pub(super) fn accept(&mut self, offer: Offer, settings: &mut Settings) -> Nav {
        let reel = Rc::clone(&self.head.reel);
        match offer {
            Offer::Line(beat) => self.go(beat),
            Offer::Aside(first) | Offer::Epilogue(first) => return self.visit(Route::Reel(reel, first, self.bottom)),
            Offer::Following(page) if page.parent() == reel.page.parent() => return Nav::Replace(Route::Page(page)),
            Offer::Following(page) => return Nav::GoTo(page),
            Offer::Onward(page) | Offer::Missed(page) => return Nav::Continue(page),
            Offer::Extra(page) => return self.visit(Route::Page(page)),
            Offer::Course(page) => return Nav::GoTo(page),
            Offer::Chapter(beat) => self.go(beat),
            Offer::OtherLine => {
                let first_fork = self.head.forks_behind().last().map(|(fork, _)| (fork, 0));
                if let Some((fork, line)) = self.head.untaken_line().or(first_fork) {
                    self.head.playing = false;
                    self.go_to_fork(fork, line);
                }
            }
            Offer::Begin { is_guessing } => {
                (self.guessing, self.head.playing) = (is_guessing, true);
                self.upcoming().into_iter().for_each(|next| self.step_to(next));
            }
            Offer::Again => {
                self.head.playing = self.is_game();
                self.start_over();
            }
            Offer::Leave => return Nav::Back,
            Offer::Practise => {
                // Nobody can be asked to pass.
                let line = self.head.line(self.upcoming()).into_iter();
                let last = line.take_while(|&beat| reel.pass(beat).is_none()).last().unwrap_or(0);
                return self.visit(Route::Practice(reel, last));
            }
            Offer::Explore => {
                let position = Box::new(self.head.beat().position.clone());
                return self.visit(Route::Explore { page: reel.page.clone(), position, bottom: self.bottom });
            }
            Offer::Review => {
                let mut history = History::new(reel.beats[0].position.clone());
                reel.main_line(0)
                    .filter_map(|beat| reel.beats[beat].ply.as_ref())
                    .for_each(|ply| history.play(ply.played));
                return self.visit(Route::Review(
                    reel.page.clone(),
                    Box::new(history),
                    reel.card().and_then(viewer_of),
                ));
            }
            Offer::Guessing => self.guessing = !self.guessing,
            Offer::Speed => settings.pace = cycled(&Speed::ALL, settings.pace, true),
            Offer::Flip => self.bottom = !self.bottom,
        }
        Nav::Stay
    }

    /// Opens another screen; the reel waits where it is for the viewer's return.
    fn visit(&mut self, route: Route) -> Nav {
        self.head.playing = false;
        self.head.timeline.finish();
        if matches!(self.asking, Asking::Options(_)) {
            self.asking = self.offers();
        }
        Nav::Open(route)
    }

    /// The beat's move, with its number, in the viewer's letters.
    pub(super) fn written(&self, beat: usize, words: Words) -> String {
        let written = self.head.reel.written(beat);
        written.map(|(number, side, san)| words.numbered(number, side, san)).unwrap_or_default()
    }

    pub(super) fn line_name(&self, beat: usize, words: Words) -> Option<String> {
        self.head.reel.beats[beat].name.as_ref().and_then(|name| words.find(name))
    }

    pub(super) fn aside_name(&self, beat: usize, words: Words) -> String {
        let plain = || match (self.head.reel.pass(beat), self.written(beat, words)) {
            (Some((_, side)), _) => words.get(&format!("study.if-{side}-passes")),
            // A question mark would read as a part of the move's own sign.
            (_, written) if written.ends_with(['!', '?']) => {
                words.with("study.marked-line", &[("move", written.into())])
            }
            (_, written) => words.with("watch.what-if", &[("move", written.into())]),
        };
        self.line_name(beat, words).unwrap_or_else(plain)
    }

    pub(super) fn epilogue_name(&self, words: Words) -> String {
        let winner = self.head.reel.card().and_then(|card| card.outcome.winner());
        words.about_side("watch.why-resigned", !winner.unwrap_or(Color::White))
    }

    pub(super) fn item(&self, offer: &Offer, context: &ViewContext) -> Item {
        let words = context.words;
        let plain = |id: &str, icon| Item::new(id, words.get(&format!("watch.{id}")), icon);
        let setting = |id: &str, icon, value: &str| Item { value: Some(words.get(value)), ..plain(id, icon) };
        let of_page = |page: &PageId, id: &str, icon| {
            let title = entry::title(page, context.disc, words);
            let is_chapter = context.disc.card(page).is_some_and(|card| card.is_chapter);
            let detail = Some(if is_chapter { clipped(title, CHAPTER_LETTERS) } else { title });
            Item { id: page.into(), detail, ..plain(id, icon) }
        };
        match offer {
            &Offer::Line(beat) => {
                let id = self.head.reel.written(beat).map(|(.., san)| format!("line-{san}")).unwrap_or_default();
                let (label, detail) = (self.written(beat, words), self.line_name(beat, words));
                Item { id, label, detail, branch: Some(Branch::Line), ..Item::default() }
            }
            &Offer::Aside(beat) => Item {
                branch: Some(Branch::Aside),
                ..Item::new(format!("aside-{beat}"), self.aside_name(beat, words), Icon::Fork)
            },
            Offer::Epilogue(_) => {
                Item { branch: Some(Branch::Line), ..Item::new("why", self.epilogue_name(words), Icon::Flag) }
            }
            Offer::Following(page) | Offer::Onward(page) => of_page(page, "following", Icon::Skip),
            Offer::Missed(page) => of_page(page, "revisit", Icon::Again),
            Offer::Extra(page) if context.disc.card(page).is_some() => of_page(page, "whole-game", Icon::Play),
            Offer::Extra(page) => of_page(page, "extra", Icon::Board),
            Offer::Course(page) => Item::new(page, entry::title(page, context.disc, words), Icon::Flag),
            &Offer::Chapter(beat) => Item {
                id: format!("chapter-{}", beat + 1),
                label: lesson::chapter_name(&self.head.reel, beat, words),
                ..Item::default()
            },
            Offer::OtherLine => plain("other-line", Icon::Fork),
            Offer::Begin { is_guessing: false } => Item::new("watch", words.get("hint.watch-game"), Icon::Play),
            Offer::Begin { is_guessing: true } => plain("guess-moves", Icon::Bulb),
            Offer::Again => plain("from-start", Icon::Again),
            Offer::Leave if self.head.root != 0 => plain("to-game", Icon::Back),
            Offer::Leave => plain("leave", Icon::Back),
            Offer::Practise => plain("practise-line", Icon::Star),
            Offer::Explore => Item::new("try-from-here", words.get("action.try"), Icon::Board),
            Offer::Review => Item::new("review-game", words.get("game.review"), Icon::Magnifier),
            Offer::Guessing => setting("guess", Icon::Bulb, if self.guessing { "on" } else { "off" }),
            Offer::Speed => setting("speed", Icon::Clock, context.settings.pace.message()),
            Offer::Flip => Item::new("flip", words.get("action.flip"), Icon::Swap),
        }
    }
}
