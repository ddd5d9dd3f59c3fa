//! The course of the viewer's puzzle rating, and each theme's strength. A theme leads to its list.

use crate::disc::{Disc, PageId};
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Body, Chart, Figure, Item, ListShape, Meter, Status};
use engine::motif::Theme;

/// A theme's bar is half full at the viewer's own rating, and full or empty this far from it.
const REACH: f32 = 250.0;
/// Within this of the viewer's rating a theme is neither strong nor weak.
const EVEN: i16 = 35;

pub struct Strength {
    page: PageId,
    /// Each with the first list that is of it alone.
    themes: Vec<(Theme, Option<PageId>)>,
    focus: Focus,
}

impl Strength {
    pub fn new(page: PageId, disc: &Disc) -> Strength {
        let lists = disc.puzzle_lists();
        let place = |theme: Theme| {
            let own = lists.iter().find(|set| set.listings().iter().all(|it| it.theme == theme));
            let is_there = own.is_some() || lists.iter().any(|set| set.listings().iter().any(|it| it.theme == theme));
            is_there.then(|| (theme, own.map(|set| set.page.clone())))
        };
        let themes: Vec<_> = [Theme::Mate].into_iter().chain(Theme::TACTICS).filter_map(place).collect();
        let themes = if themes.is_empty() { vec![(Theme::Mate, None)] } else { themes };
        let shape = ListShape::Rows { rows: themes.len().div_ceil(2), columns: 2 };
        Strength { page, focus: Focus::new(themes.len(), shape), themes }
    }
}

impl Screen for Strength {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match self.focus.update(input) {
            Picked::Item(index) => self.themes[index].1.clone().map_or(Nav::Stay, |list| Nav::Open(Route::Page(list))),
            other => other.nav(input),
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        let (words, skill) = (context.words, context.profile.skill.clone().unwrap_or_default());
        let item = |index: usize| {
            let theme = self.themes[index].0;
            let share = skill.lead_in(theme).map(|lead| (0.5 + f32::from(lead) / (2.0 * REACH)).clamp(0.05, 1.0));
            Item { id: theme.slug().into(), label: words.theme(theme), meter: Some(Meter(share)), ..Item::default() }
        };
        let verdict = match skill.lead_in(self.themes[self.focus.index].0) {
            None => "strength.untried",
            Some(lead) if lead > EVEN => "strength.strong",
            Some(lead) if lead < -EVEN => "strength.weak",
            Some(_) => "strength.even",
        };
        let intro = if skill.attempts == 0 { "strength.nothing-yet" } else { "strength.tried" };
        let chart = Chart { heading: words.get("strength.rating"), values: skill.course.clone() };
        View {
            title: words.get("action.strength"),
            body: Body::Figure {
                list: self.focus.view(item),
                intro: Some(words.with(intro, &[("count", skill.attempts.into())])),
                figure: Figure::Chart(chart),
                note: Some(words.get(verdict)),
            },
            hints: self.focus.hints_with_back(context),
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        "strength"
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
