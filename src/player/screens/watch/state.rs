//! Where the viewer is in a reel, and what they are being asked.

use crate::disc::reel::{Kind, Reel};
use crate::disc::{Disc, PageId};
use crate::player::parts::attempt::Attempt;
use crate::player::parts::list::Choices;
use crate::player::parts::playhead::Playhead;
use shakmaty::Color;
use std::rc::Rc;

#[derive(Debug, Clone, PartialEq)]
pub enum Offer {
    /// The line of a fork that starts on this beat.
    Line(usize),
    Aside(usize),
    Epilogue(usize),
    Following(PageId),
    /// Back to the last fork, with its next line highlighted.
    OtherLine,
    Again,
    Leave,
    Practise,
    Explore,
    Guessing,
    Speed,
    Flip,
}

pub enum Setting {
    /// By itself, with the page that follows it.
    Page(Option<PageId>),
    /// In "Play all": the pages, and the place among them.
    Film(Vec<PageId>, usize),
    /// Opened from another screen, to which it returns.
    Detour,
}

/// What the viewer is asked to do on this beat.
pub enum Asking {
    Nothing,
    Offers(Choices<Offer>),
    /// A game's options, which the viewer has opened.
    Options(Choices<Offer>),
    Task(Box<Attempt>),
    /// For the move of the next beat.
    Guess(Box<Attempt>),
}

pub struct Watch {
    pub(super) head: Playhead,
    pub(super) setting: Setting,
    pub(super) asking: Asking,
    pub(super) bottom: Color,
    pub(super) guessing: bool,
    /// How the viewer guessed this beat's move.
    pub(super) guessed: Option<Box<Attempt>>,
}

impl Watch {
    fn new(head: Playhead, setting: Setting, bottom: Color) -> Watch {
        let mut watch = Watch { head, setting, asking: Asking::Nothing, bottom, guessing: false, guessed: None };
        watch.go(watch.head.root);
        watch
    }

    pub fn page(reel: Rc<Reel>, disc: &Disc) -> Watch {
        let section = reel.page.path().into_iter().next().unwrap_or_default();
        let is_alike = |page: &PageId| {
            disc.reel(page).is_some_and(|it| std::mem::discriminant(&it.kind) == std::mem::discriminant(&reel.kind))
        };
        let after = disc.pages_under(&section).into_iter().skip_while(|page| *page != reel.page).nth(1);
        let following = match &reel.kind {
            Kind::Lesson { then: Some(then), .. } => Some(then.clone()),
            _ => after.filter(is_alike),
        };
        let playing = reel.card().is_some();
        Watch::new(Playhead::new(reel, 0, playing), Setting::Page(following), Color::White)
    }

    pub fn all(menu: &PageId, disc: &Disc) -> Option<Watch> {
        let mut pages = disc.pages_under(menu);
        pages.retain(|page| disc.reel(page).is_some());
        let head = Playhead::new(disc.reel(pages.first()?)?, 0, true);
        Some(Watch::new(head, Setting::Film(pages, 0), Color::White))
    }

    pub fn detour(reel: Rc<Reel>, first: usize, bottom: Color) -> Watch {
        Watch::new(Playhead::new(reel, first, true), Setting::Detour, bottom)
    }

    pub(super) fn is_film(&self) -> bool {
        matches!(self.setting, Setting::Film(..))
    }

    pub(super) fn is_game(&self) -> bool {
        self.head.reel.card().is_some()
    }
}
