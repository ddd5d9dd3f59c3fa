//! Where the viewer is in a reel, and what they are being asked.

use crate::disc::reel::{Beat, Genre, Kind, Reel};
use crate::disc::{Disc, PageId};
use crate::player::parts::attempt::Attempt;
use crate::player::parts::cheer::Cheer;
use crate::player::parts::list::Choices;
use crate::player::parts::playhead::Playhead;
use crate::player::parts::question::Questioning;
use crate::player::record::Place;
use crate::player::screen::Context;
use engine::rules::position::AnyPosition;
use shakmaty::Color;
use std::rc::Rc;

#[derive(Debug, Clone, PartialEq)]
pub enum Offer {
    /// The line of a fork that starts on this beat.
    Line(usize),
    Aside(usize),
    Epilogue(usize),
    Following(PageId),
    /// The course's next page, and a lesson that a test sends the viewer back to.
    Onward(PageId),
    Missed(PageId),
    /// A game to watch or to play, after which the viewer comes back.
    Extra(PageId),
    Course(PageId),
    /// It starts on this beat.
    Chapter(usize),
    /// Back to the last fork, with its next line highlighted.
    OtherLine,
    /// A game's title card starts it, as a film or with moves to guess.
    Begin {
        is_guessing: bool,
    },
    Again,
    Leave,
    Practise,
    Explore,
    Review,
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
    /// A game's options or a lesson's chapters, which the viewer has opened.
    Options(Choices<Offer>),
    Task(Box<Attempt>),
    Question(Box<Questioning>),
    /// For the move of the next beat.
    Guess(Box<Attempt>),
}

/// How the viewer has come to a page.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub in_course: bool,
    /// A lesson opens where it was left.
    pub resumes: bool,
}

/// What a lesson has come to.
pub struct Ending {
    pub cheer: Cheer,
    /// The attribute of the message `award`.
    pub name: &'static str,
    /// In a test, the answers that were right at the first try, and all.
    pub score: Option<(usize, usize)>,
    pub offers: Vec<Offer>,
}

impl Asking {
    /// Whether a lesson's exercise waits for its answer.
    pub fn is_open(&self) -> bool {
        match self {
            Asking::Task(attempt) => !attempt.is_solved(),
            Asking::Question(question) => !question.is_solved(),
            _ => false,
        }
    }

    pub fn is_exercise(&self) -> bool {
        matches!(self, Asking::Task(_) | Asking::Question(_))
    }
}

pub struct Watch {
    pub(super) head: Playhead,
    pub(super) setting: Setting,
    pub(super) asking: Asking,
    pub(super) bottom: Color,
    pub(super) guessing: bool,
    /// How the viewer guessed this beat's move.
    pub(super) guessed: Option<Box<Attempt>>,
    pub(super) in_course: bool,
    /// A lesson's place as the record last heard of it, with a test's marks so far.
    pub(super) place: Place,
    /// It has opened on this step, where it was left.
    pub(super) is_resumed: bool,
    pub(super) ending: Option<Ending>,
    pub(super) rng: fastrand::Rng,
}

impl Watch {
    fn new(head: Playhead, setting: Setting, bottom: Option<Color>) -> Watch {
        let bottom = bottom.unwrap_or(head.reel.bottom());
        let mut watch = Watch {
            head,
            setting,
            asking: Asking::Nothing,
            bottom,
            guessing: false,
            guessed: None,
            in_course: false,
            place: Place::default(),
            is_resumed: false,
            ending: None,
            rng: fastrand::Rng::with_seed(0),
        };
        watch.go(watch.head.root);
        watch
    }

    pub fn page(reel: Rc<Reel>, arrival: Arrival, context: &mut Context) -> Watch {
        let disc = context.disc;
        let section = reel.page.path().into_iter().next().unwrap_or_default();
        let after = || disc.pages_under(&section).into_iter().skip_while(|page| *page != reel.page).nth(1);
        let following = match &reel.kind {
            Kind::Lesson { then: Some(then), .. } => Some(then.clone()),
            _ => after().or_else(|| disc.course().map(|course| course.page.clone()).filter(|_| !reel.is(Genre::Quiz))),
        };
        let left =
            context.ledger.profile().places.get(reel.page.as_str()).filter(|_| arrival.resumes && reel.is_lesson());
        let left = left.and_then(|place| {
            Some((reel.beats.iter().position(|beat| beat.teaching.id == place.step)?, place.clone()))
        });
        let (first, place) =
            left.unwrap_or_else(|| (0, Place { step: reel.beats[0].teaching.id.clone(), ..Place::default() }));
        let in_course = arrival.in_course && disc.course().is_some_and(|course| course.stage_of(&reel.page).is_some());
        let rng = if reel.beats.iter().any(Beat::asks) { context.rng.fork() } else { fastrand::Rng::with_seed(0) };
        let playing = reel.card().is_some();
        let mut watch = Watch {
            in_course,
            place,
            rng,
            ..Watch::new(Playhead::new(reel, 0, playing), Setting::Page(following), None)
        };
        watch.go(first);
        watch.is_resumed = first > 0;
        watch
    }

    pub fn all(menu: &PageId, disc: &Disc) -> Option<Watch> {
        let mut pages = disc.pages_under(menu);
        pages.retain(|page| disc.reel(page).is_some());
        let head = Playhead::new(disc.reel(pages.first()?)?, 0, true);
        Some(Watch::new(head, Setting::Film(pages, 0), None))
    }

    pub fn detour(reel: Rc<Reel>, first: usize, bottom: Color) -> Watch {
        // An interactive chapter that is dropped on the window waits for the viewer.
        let playing = !reel.is_lesson();
        Watch::new(Playhead::new(reel, first, playing), Setting::Detour, Some(bottom))
    }

    pub(super) fn is_film(&self) -> bool {
        matches!(self.setting, Setting::Film(..))
    }

    pub(super) fn can_be_gone_over(&self) -> bool {
        let reel = &self.head.reel;
        let is_chess = || {
            matches!(reel.beats[0].position, AnyPosition::Chess(_))
                && reel.main_line(0).all(|beat| reel.pass(beat).is_none())
        };
        self.is_game() && self.head.root == 0 && reel.beats.len() > 1 && is_chess()
    }

    pub(super) fn is_game(&self) -> bool {
        self.head.reel.card().is_some()
    }
}
