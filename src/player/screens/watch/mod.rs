//! Watching any reel: a lesson, an opening, a game, a side line, or a whole menu as one film.

mod guess;
mod offers;
mod score;
mod task;
mod travel;
mod view;

use crate::disc::Disc;
use crate::disc::PageId;
use crate::disc::reel::{Kind, Reel};
use crate::player::parts::list::{Choices, Picked};
use crate::player::parts::playhead::Playhead;
use crate::player::screen::{Attention, Context, Input, Nav, Screen, View, ViewContext};
use crate::player::settings::Speed;
use crate::scene::Action;
use crate::scene::Button;
use engine::job::Job;
use guess::{Guess, Guessed};
use offers::Offer;
use shakmaty::Color;
use std::rc::Rc;
use std::time::Duration;
use task::Attempt;

enum Setting {
    /// By itself, with the page that follows it.
    Page(Option<PageId>),
    /// In "Play all": the pages, and the place among them.
    Film(Vec<PageId>, usize),
    /// Opened from another screen, to which it returns.
    Detour,
}

/// What the viewer is asked to do on this beat.
enum Asking {
    Nothing,
    Offers(Choices<Offer>),
    /// A game's options, which the viewer has opened.
    Options(Choices<Offer>),
    Task(Box<Attempt>),
    /// For the move of the next beat.
    Guess(Box<Guess>),
}

pub struct Watch {
    head: Playhead,
    setting: Setting,
    asking: Asking,
    bottom: Color,
    guessing: bool,
    /// How the viewer guessed this beat's move.
    guessed: Option<Guessed>,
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

    fn is_film(&self) -> bool {
        matches!(self.setting, Setting::Film(..))
    }

    fn is_game(&self) -> bool {
        self.head.reel.card().is_some()
    }

    /// The keys that mean the same whatever is being asked.
    fn transport(&mut self, input: &Input, context: &mut Context) -> Option<Nav> {
        let disc = context.disc;
        match input {
            Input::Press(Button::Next) | Input::Act(Action::Skip) => return Some(self.forward(disc)),
            Input::Press(Button::Prev) => self.backward(disc),
            Input::Press(Button::Play) | Input::Act(Action::Play | Action::Pause) => self.toggle_playing(),

            Input::Act(moment @ (Action::NextMoment | Action::PreviousMoment)) => {
                self.jump(*moment == Action::NextMoment)
            }
            Input::Act(Action::Options) => self.asking = Asking::Options(self.options()),
            Input::Act(Action::Try) => return Some(self.accept(Offer::Explore, context.settings)),
            Input::Act(Action::Practise) => return Some(self.accept(Offer::Practise, context.settings)),
            _ => return None,
        }
        Some(Nav::Stay)
    }

    /// The arrows, OK and Back while the board has no use for them.
    fn browse(&mut self, input: &Input, disc: &Disc) -> Nav {
        match input {
            Input::Press(Button::Ok) if self.head.playing || self.is_game() || self.is_film() => self.toggle_playing(),
            Input::Press(Button::Ok | Button::Right) if self.head.turn_part(1) => {}
            Input::Press(Button::Left) if self.head.turn_part(-1) => {}
            Input::Press(Button::Ok | Button::Right) => return self.forward(disc),
            Input::Touch(_) if matches!(self.asking, Asking::Nothing) => {
                return self.browse(&Input::Press(Button::Ok), disc);
            }
            Input::Press(Button::Left) => self.backward(disc),
            Input::Press(Button::Up) => return Nav::ToBar,
            Input::Press(Button::Down) if self.is_game() => self.asking = Asking::Options(self.options()),
            Input::Press(Button::Down) => self.go(self.head.at),
            Input::Press(Button::Back) => return self.back(),
            Input::Tick(_) if self.head.is_due() && !self.head.turn_part(1) => return self.forward(disc),
            _ => {}
        }
        Nav::Stay
    }
}

impl Screen for Watch {
    fn page(&self) -> PageId {
        self.head.reel.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let disc = context.disc;
        if let Some(nav) = self.transport(input, context) {
            return nav;
        }
        if let Input::Tick(time) = input {
            self.head.timeline.elapsed += *time;
        }
        match &mut self.asking {
            Asking::Nothing => self.browse(input, disc),
            // The choices wait until all of a long caption has been read.
            Asking::Offers(_) if *input == Input::Press(Button::Ok) && self.head.turn_part(1) => Nav::Stay,
            Asking::Offers(offers) => match offers.update(input) {
                Ok(offer) => self.accept(offer, context.settings),
                Err(Picked::NotMine) => self.browse(input, disc),
                Err(other) => other.nav(input),
            },
            Asking::Options(options) => match (options.update(input), input) {
                (Ok(offer), _) => self.accept(offer, context.settings),
                (_, Input::Press(Button::Back)) => {
                    self.asking = self.offers();
                    Nav::Stay
                }
                (Err(other), _) => other.nav(input),
            },
            Asking::Task(attempt) => match input {
                Input::Press(Button::Ok | Button::Right) | Input::Touch(_) if attempt.is_done() => {
                    match self.upcoming() {
                        Some(next) => self.go(next),
                        None => self.asking = self.offers(),
                    }
                    Nav::Stay
                }
                Input::Press(Button::Left) if attempt.is_done() => self.browse(input, disc),
                _ => attempt.update(input),
            },
            Asking::Guess(guess) => match guess.update(input) {
                Ok(guessed) => {
                    let nav = self.forward(disc);
                    self.guessed = Some(guessed);
                    nav
                }
                Err(nav) => nav,
            },
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        view::view(self, context)
    }

    fn help(&self) -> &'static str {
        match (&self.asking, &self.head.reel.kind) {
            (Asking::Task(_) | Asking::Guess(_), _) => "task",
            (_, Kind::Lesson { .. }) => "lesson",
            (_, Kind::Opening) => "opening",
            (_, Kind::Game { .. }) => "game",
        }
    }

    fn actions(&self) -> Vec<Action> {
        let transport = if self.head.playing { Action::Pause } else { Action::Play };
        match (&self.asking, &self.head.reel.kind) {
            (Asking::Task(attempt), _) => attempt.actions(),
            (Asking::Guess(_), _) => vec![Action::Hint, Action::Skip],
            (_, Kind::Lesson { .. }) => vec![transport],
            (_, Kind::Opening) => vec![transport, Action::Practise, Action::Try],
            (_, Kind::Game { .. }) => vec![Action::Options, Action::PreviousMoment, Action::NextMoment, Action::Try],
        }
    }

    fn wake(&self) -> Option<Duration> {
        match &self.asking {
            Asking::Task(attempt) => attempt.wake(),
            Asking::Guess(_) => None,
            Asking::Options(_) => self.head.timeline.wake(),
            Asking::Nothing | Asking::Offers(_) => self.head.wake(),
        }
    }

    fn attention(&self) -> Attention {
        match &self.asking {
            Asking::Task(attempt) if !attempt.is_done() => Attention::Thinking,
            Asking::Guess(_) => Attention::Thinking,
            Asking::Nothing | Asking::Offers(_) if self.head.playing => Attention::Watching,
            _ => Attention::Reading,
        }
    }

    fn adapt(&mut self, pace: Speed, is_speaking: bool) {
        (self.head.speed, self.head.waits_for_voice) = (pace, is_speaking);
    }

    fn can_be_read(&self) -> bool {
        !self.is_game()
    }

    fn job(&self) -> Option<Job> {
        match &self.asking {
            Asking::Task(attempt) => attempt.job(),
            _ => None,
        }
    }
}
