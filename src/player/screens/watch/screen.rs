//! What the viewer's presses do in a reel.

use super::state::{Asking, Offer, Watch};
use super::{guess, lesson, task, view};
use crate::disc::reel::Kind;
use crate::disc::{Disc, PageId};
use crate::player::parts::list::Picked;
use crate::player::screen::{Attention, Context, Input, Nav, Screen, View, ViewContext, sooner};
use crate::player::settings::Speed;
use crate::scene::{Action, Button};
use engine::job::Job;
use std::time::Duration;

impl Watch {
    /// The keys that mean the same whatever is being asked.
    fn transport(&mut self, input: &Input, context: &mut Context) -> Option<Nav> {
        let disc = context.disc;
        match input {
            // They turn the pages of a long list.
            Input::Press(Button::Next | Button::Prev) if matches!(&self.asking, Asking::Options(list) if list.focus.is_paged()) =>
            {
                return None;
            }
            Input::Press(Button::Next) | Input::Act(Action::Skip) => return Some(self.forward(disc)),
            Input::Press(Button::Prev) => self.backward(disc),
            Input::Press(Button::Play) | Input::Act(Action::Play | Action::Pause) => self.toggle_playing(),

            Input::Act(moment @ (Action::NextMoment | Action::PreviousMoment)) => {
                self.jump(*moment == Action::NextMoment)
            }
            Input::Act(Action::Options) => self.asking = Asking::Options(self.options()),
            Input::Act(Action::Chapters) => {
                self.head.playing = false;
                self.asking = Asking::Options(self.chapter_list());
            }
            Input::Act(Action::Shuffle) => self.asking = self.shuffled(&self.head.beat().task.clone()?),
            Input::Act(Action::Review) => return Some(self.accept(Offer::Review, context.settings)),
            Input::Act(Action::Try) => return Some(self.accept(Offer::Explore, context.settings)),
            Input::Act(Action::Practise) => return Some(self.accept(Offer::Practise, context.settings)),
            _ => return None,
        }
        Some(Nav::Stay)
    }

    /// Gives the input to whatever is being asked.
    fn answer(&mut self, input: &Input, context: &mut Context) -> Nav {
        let disc = context.disc;
        if let Input::Tick(time) = input {
            self.head.timeline.elapsed += *time;
            self.ending
                .iter_mut()
                .filter(|_| matches!(self.asking, Asking::Offers(_)))
                .for_each(|ending| ending.cheer.pass(*time));
        }
        let is_answered = self.asking.is_exercise() && !self.asking.is_open();
        let is_withheld = self.withholds_offers();
        // A title card waits for a viewer who is choosing.
        let is_choosing = matches!(self.asking, Asking::Offers(_)) && *input == Input::Press(Button::Down);
        self.head.playing &= !(is_choosing && self.head.at == 0);
        match &mut self.asking {
            _ if is_answered && matches!(input, Input::Press(Button::Ok | Button::Right) | Input::Touch(_)) => {
                self.forward(disc)
            }
            _ if is_answered && *input == Input::Press(Button::Left) => self.browse(input, disc),
            Asking::Nothing => self.browse(input, disc),
            _ if is_withheld => match input {
                Input::Press(Button::Ok | Button::Digit(1)) | Input::Choose(_) | Input::Touch(_) => {
                    self.head.turn_part(1);
                    Nav::Stay
                }
                _ => self.browse(input, disc),
            },
            Asking::Offers(offers) => match offers.update(input) {
                Picked::Item(offer) => self.accept(offer, context.settings),
                Picked::NotMine => self.browse(input, disc),
                other => other.nav(input),
            },
            Asking::Options(options) => match (options.update(input), input) {
                (Picked::Item(offer), _) => self.accept(offer, context.settings),
                (_, Input::Press(Button::Back)) if self.head.beat().asks() => {
                    self.go(self.head.at);
                    Nav::Stay
                }
                (_, Input::Press(Button::Back)) => {
                    self.asking = self.offers();
                    Nav::Stay
                }
                (other, _) => other.nav(input),
            },
            Asking::Task(attempt) => {
                let (nav, news) = (attempt.update(input), attempt.take_news());
                self.note_exercise(news, self.head.at, context.ledger);
                nav
            }
            Asking::Question(question) => {
                let (nav, news) = (question.update(input), question.take_news());
                self.note_exercise(news, self.head.at, context.ledger);
                nav
            }
            Asking::Guess(attempt) => {
                let nav = attempt.update(input);
                let Some(&next) = self.head.beat().next.first().filter(|_| guess::is_over(attempt)) else { return nav };
                let news = attempt.take_news();
                self.note_exercise(news, next, context.ledger);
                if let Asking::Guess(attempt) = std::mem::replace(&mut self.asking, Asking::Nothing) {
                    self.go(next);
                    self.guessed = Some(attempt);
                }
                Nav::Stay
            }
        }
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
        let nav = self.transport(input, context).unwrap_or_else(|| self.answer(input, context));
        self.note_place(context.disc, context.ledger);
        nav
    }

    fn view(&self, context: &ViewContext) -> View {
        view::view(self, context)
    }

    fn help(&self) -> &'static str {
        match (&self.asking, &self.head.reel.kind) {
            (Asking::Task(_) | Asking::Guess(_), _) => "task",
            (Asking::Question(_), _) => "question",
            (_, Kind::Lesson { .. }) => "lesson",
            (_, Kind::Opening) => "opening",
            (_, Kind::Game { .. }) => "game",
        }
    }

    fn actions(&self) -> Vec<Action> {
        let transport = if self.head.playing { Action::Pause } else { Action::Play };
        let reel = &self.head.reel;
        let chapters =
            (reel.is_lesson() && !reel.is_test() && lesson::chapters(reel).len() > 1).then_some(Action::Chapters);
        match (&self.asking, &reel.kind) {
            (Asking::Task(attempt), _) => task::actions(attempt, reel.is_test()).into_iter().chain(chapters).collect(),
            (Asking::Question(question), _) if question.is_solved() => chapters.into_iter().collect(),
            (Asking::Question(_), _) => [Action::Hint, Action::Skip].into_iter().chain(chapters).collect(),
            (Asking::Guess(_), _) => vec![Action::Hint, Action::Skip],
            (_, Kind::Lesson { .. }) => [transport].into_iter().chain(chapters).collect(),
            (_, Kind::Opening) => vec![transport, Action::Practise, Action::Try],
            (_, Kind::Game { .. }) => {
                let own = [Action::Options, Action::PreviousMoment, Action::NextMoment, Action::Try];
                own.into_iter().chain(self.can_be_gone_over().then_some(Action::Review)).collect()
            }
        }
    }

    fn wake(&self) -> Option<Duration> {
        match &self.asking {
            Asking::Task(attempt) | Asking::Guess(attempt) => attempt.wake(),
            Asking::Options(_) => self.head.timeline.wake(),
            Asking::Question(question) => question.wake(),
            Asking::Nothing => self.head.wake(),
            Asking::Offers(_) => sooner(self.head.wake(), self.ending.as_ref().and_then(|ending| ending.cheer.wake())),
        }
    }

    fn attention(&self) -> Attention {
        match &self.asking {
            asking if asking.is_open() => Attention::Thinking,
            Asking::Guess(_) => Attention::Thinking,
            Asking::Nothing | Asking::Offers(_) if self.head.playing => Attention::Watching,
            _ => Attention::Reading,
        }
    }

    fn adapt(&mut self, pace: Speed, is_speaking: bool) {
        (self.head.speed, self.head.waits_for_voice) = (pace, is_speaking);
    }

    fn narrated_step(&self) -> Option<String> {
        let key = &self.head.beat().key;
        match &self.asking {
            Asking::Options(_) | Asking::Guess(_) => None,
            asking if self.head.beat().asks() && !asking.is_open() => Some(format!("{key}-why")),
            _ => Some(key.clone()),
        }
    }

    fn can_be_read(&self) -> bool {
        !self.is_game()
    }

    fn job(&self) -> Option<Job> {
        match &self.asking {
            Asking::Task(attempt) | Asking::Guess(attempt) => attempt.job(),
            _ => None,
        }
    }
}
