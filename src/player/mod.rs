//! The state machine behind the window and `shakki drive`: events in, effects and a scene out.

mod bar;
pub mod driver;
mod parts;
pub mod progress;
mod screen;
mod screens;
pub mod tour;
mod visit;

pub use parts::timeline::FRAME;

use crate::chess::history::History;
use crate::chess::job::{Answer, Job};
use crate::disc::Disc;
use crate::disc::reel::Card;
use crate::scene::{Button, Scene, Target};
use crate::text::Lang;
use progress::Progress;
use screen::{Context, Input, Lens};
use std::rc::Rc;
use std::time::Duration;
use visit::Visit;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Press(Button),
    Tap(Target),
    /// The mouse moves the same highlight as the arrows.
    Hover(Target),
    Tick(Duration),
    Answered(Box<Job>, Answer),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Replaces the last job; None stops it.
    Think(Option<Box<Job>>),
    Save(Record),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Record {
    Progress(Progress),
    Game(Box<(Card, History)>),
}

pub struct Player {
    disc: Rc<Disc>,
    lang: Lang,
    progress: Progress,
    rng: fastrand::Rng,
    visit: Visit,
    /// The highlighted action, while the highlight is in the bar.
    bar: Option<&'static str>,
    /// The job whose answer is awaited; any other answer is stale.
    job: Option<Job>,
}

impl Player {
    pub fn new(disc: Rc<Disc>, lang: Lang, progress: Progress, seed: u64) -> Player {
        let visit = Visit::new(&disc);
        Player { disc, lang, progress, rng: fastrand::Rng::with_seed(seed), visit, bar: None, job: None }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = Vec::new();
        match event {
            Event::Press(button) | Event::Tap(Target::Button(button)) => self.press(button, &mut effects),
            Event::Tap(Target::Action(index)) => {
                self.bar = None;
                self.act(self.actions().get(index).copied(), &mut effects);
            }
            Event::Hover(Target::Action(index)) => self.bar = self.actions().get(index).copied(),
            Event::Hover(Target::Button(_)) => {}
            Event::Tap(Target::Item(index)) => self.point(Input::Choose(index), &mut effects),
            Event::Hover(Target::Item(index)) => self.point(Input::Highlight(index), &mut effects),
            Event::Tap(Target::Square(square)) => self.point(Input::Touch(square), &mut effects),
            Event::Hover(Target::Square(square)) => self.point(Input::Aim(square), &mut effects),
            Event::Tick(time) => self.tick(time, &mut effects),
            Event::Answered(job, answer) if self.job.as_ref() == Some(&job) => {
                self.job = None;
                self.send(Input::Answered(answer), &mut effects);
            }
            Event::Answered(..) => {}
        }
        self.settle(effects)
    }

    /// Goes to the start of a page, asking nothing. None if there is no such page.
    pub fn open(&mut self, page: &str) -> Option<Vec<Effect>> {
        self.disc.open(page)?;
        let mut effects = Vec::new();
        self.bar = None;
        let (visit, mut context) = self.lend(&mut effects);
        visit.go_to(page, &mut context);
        Some(self.settle(effects))
    }

    /// How long until something changes by itself.
    pub fn wake(&self) -> Option<Duration> {
        self.visit.top().wake()
    }

    pub fn scene(&self) -> Scene {
        let words = self.disc.library.words(self.lang);
        let resumable = self.visit.resumable(&self.disc, words);
        let lens = Lens { disc: &self.disc, words, progress: &self.progress, resumable: &resumable };
        let screen = self.visit.top();
        let (page, mut view) = (screen.page(), screen.view(&lens));
        let bar = bar::view(&self.actions(), self.bar, &self.disc.library, words);
        if let Some(focus) = bar.focus {
            view.body.blur();
            view.hints = bar::hints(&bar, focus, words);
        }
        let trail = parts::entry::trail(&page, &lens);
        let screen::View { title, body, hints, status } = view;
        Scene { page, lang: words.code().into(), title, trail, body, bar, hints, status }
    }

    fn actions(&self) -> Vec<&'static str> {
        bar::actions(self.visit.top(), self.visit.can_go_back())
    }

    fn lend<'a>(&'a mut self, effects: &'a mut Vec<Effect>) -> (&'a mut Visit, Context<'a>) {
        (&mut self.visit, Context { disc: &self.disc, progress: &mut self.progress, rng: &mut self.rng, effects })
    }

    fn send(&mut self, input: Input, effects: &mut Vec<Effect>) {
        let (visit, mut context) = self.lend(effects);
        match visit.update(input, &mut context) {
            visit::Moved::ToBar => self.bar = bar::entrance(&self.actions()),
            visit::Moved::ToScreen => self.bar = None,
            visit::Moved::Nowhere => {}
        }
    }

    fn point(&mut self, input: Input, effects: &mut Vec<Effect>) {
        self.bar = None;
        self.send(input, effects);
    }

    fn press(&mut self, button: Button, effects: &mut Vec<Effect>) {
        match (button, self.bar) {
            (Button::Lang, _) => self.lang = self.disc.library.after(self.lang),
            (Button::Home, _) => {
                self.bar = None;
                let (visit, mut context) = self.lend(effects);
                visit.go_home(&mut context);
            }
            (Button::Info, _) => {
                self.bar = None;
                self.visit.toggle_help(&self.disc);
            }
            (Button::Left | Button::Right, Some(action)) => self.bar = bar::beside(&self.actions(), action, button),
            (Button::Up, Some(_)) => {}
            (Button::Down | Button::Back, Some(_)) => self.bar = None,
            (Button::Ok, Some(action)) => self.act(Some(action), effects),
            _ => self.point(Input::Press(button), effects),
        }
    }

    fn act(&mut self, action: Option<&'static str>, effects: &mut Vec<Effect>) {
        let Some(action) = action else { return };
        if !bar::keeps_highlight(action) {
            self.bar = None;
        }
        match action {
            bar::LANGUAGE => self.press(Button::Lang, effects),
            bar::HELP => self.press(Button::Info, effects),
            bar::BACK => self.press(Button::Back, effects),
            action => self.send(Input::Act(action), effects),
        }
    }

    /// Time passes from one change to the next, so that one long tick equals many short ones.
    fn tick(&mut self, mut time: Duration, effects: &mut Vec<Effect>) {
        while !time.is_zero() {
            let step = self.wake().map_or(time, |wake| wake.clamp(Duration::from_nanos(1), time));
            self.send(Input::Tick(step), effects);
            time -= step;
        }
    }

    /// Brings the bar and the job thread in line with the screen.
    fn settle(&mut self, mut effects: Vec<Effect>) -> Vec<Effect> {
        self.bar = self.bar.and_then(|action| bar::successor(&self.actions(), action));
        let wanted = self.visit.top().job();
        if wanted != self.job {
            effects.push(Effect::Think(wanted.clone().map(Box::new)));
            self.job = wanted;
        }
        effects
    }
}
