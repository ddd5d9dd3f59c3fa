//! The course as a map of its stages.

use crate::disc::{Disc, PageId, Stage};
use crate::player::parts::list::{Focus, Picked};
use crate::player::parts::{course, entry};
use crate::player::record::Profile;
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Body, Button, Item, Status, Stop};

/// More would not fit, so a longer course is an ordinary menu.
const MOST_STAGES: usize = 8;

pub struct CourseMap {
    page: PageId,
    focus: Focus,
}

fn stages(disc: &Disc) -> &[Stage] {
    disc.course().map_or(&[], |course| &course.stages)
}

impl CourseMap {
    /// None for any other menu than the course's own.
    pub fn new(page: &PageId, disc: &Disc, profile: &Profile) -> Option<CourseMap> {
        let stages = &disc.course().filter(|course| course.page == *page)?.stages;
        let mut focus = Focus::column(stages.len());
        focus.index =
            course::next(disc, profile).and_then(|next| stages.iter().position(|stage| stage.has(next))).unwrap_or(0);
        (stages.len() <= MOST_STAGES && stages.len() == disc.menu(page)?.children.len())
            .then(|| CourseMap { page: page.clone(), focus })
    }
}

impl Screen for CourseMap {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let stages = stages(context.disc);
        let input = match input {
            Input::Returned(page) => {
                self.focus.index = stages.iter().position(|stage| stage.page == *page).unwrap_or(self.focus.index);
                return Nav::Stay;
            }
            Input::Press(Button::Right) => &Input::Press(Button::Down),
            Input::Press(Button::Left) if self.focus.index > 0 => &Input::Press(Button::Up),
            _ => input,
        };
        match self.focus.update(input) {
            Picked::Item(index) => Nav::Open(Route::Page(stages[index].page.clone())),
            other => other.nav(input),
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        let ViewContext { disc, words, profile, .. } = *context;
        let (stages, next) = (stages(disc), course::next(disc, profile));
        let stop = |page: &PageId| match profile.has_done(page.as_str()) {
            _ if next == Some(page) => Stop::Next,
            true => Stop::Done,
            false => Stop::Ahead,
        };
        let stops: Vec<Vec<Stop>> =
            stages.iter().map(|stage| disc.lessons_of(stage, |_| true).map(stop).collect()).collect();
        let item = |index: usize| {
            let (stage, all) = (&stages[index], stops[index].len());
            let (done, stars) = (
                disc.lessons_of(stage, |page| profile.has_done(page.as_str())).count(),
                course::stars_of(stage, disc, profile).count(),
            );
            let detail = Some(words.with("map.done", &[("done", done.into()), ("all", all.into())]));
            Item { detail, stars, done: stars > 0, ..entry::item(&stage.page, context) }
        };
        let (list, note) = (self.focus.view(item), entry::menu_note(&stages[self.focus.index].page, context));
        View {
            title: entry::title(&self.page, disc, words),
            body: Body::Map { list, stops, intro: words.find(&self.page.attribute("intro")), note },
            hints: vec![
                context.hint(&Button::ARROWS, "move"),
                context.hint(&[Button::Ok], "choose"),
                context.back_hint(),
            ],
            status: Status {
                children: Some(stages.iter().map(|stage| stage.page.to_string()).collect()),
                ..Status::default()
            },
        }
    }

    fn help(&self) -> &'static str {
        "map"
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
