//! The main menu: its entries, the short cuts under them, the offers to resume, and the way on in the course.

use crate::disc::{Disc, Menu, PageId};
use crate::player::parts::list::{Focus, Picked};
use crate::player::parts::preview::Preview;
use crate::player::parts::{course, entry, saved_game};
use crate::player::record::{GameId, Profile};
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext, sooner};
use crate::player::venue::Venue;
use crate::scene::{Action, Body, Button, Host, Icon, Item, Standing, Status, readable};
use std::rc::Rc;
use std::time::Duration;

/// A viewer who goes straight to an entry sees only the still life.
const DWELL: Duration = Duration::from_millis(700);

/// What the viewer can go on with.
enum Offer {
    /// The latest unfinished one.
    Game(GameId, PageId),
    Place(PageId),
    /// The course's short cut stands after those two, which keep their digits.
    Map(PageId),
    Course(PageId),
}

impl Offer {
    fn page(&self) -> &PageId {
        let (Offer::Game(_, page) | Offer::Place(page) | Offer::Map(page) | Offer::Course(page)) = self;
        page
    }
}

pub struct Home {
    menu: Rc<Menu>,
    map: Option<PageId>,
    offers: Vec<Offer>,
    focus: Focus,
    profiles: Option<PageId>,
    /// How much longer the highlight must rest before its entry is previewed.
    dwell: Option<Duration>,
    /// None until the viewer has moved the highlight and let it rest.
    preview: Option<Preview>,
}

impl Home {
    pub fn new(disc: &Disc, venue: &Venue, profile: &Profile) -> Home {
        let menu = disc.menu(&PageId::main()).cloned().unwrap_or_default();
        let profiles = disc.profiles_page().filter(|_| !venue.is_kiosk());
        let map = disc.course().map(|course| course.page.clone()).filter(|page| menu.shortcuts.contains(page));
        let mut home =
            Home { menu, map, offers: Vec::new(), focus: Focus::column(0), profiles, dwell: None, preview: None };
        home.offer(None, Keep::Nothing, disc, profile);
        home.start_over(disc, profile);
        home
    }

    pub fn start_over(&mut self, disc: &Disc, profile: &Profile) {
        self.focus.index = 0;
        if course::has_begun(disc, profile) {
            self.highlight_the_course();
        }
    }

    pub fn highlight_the_course(&mut self) {
        self.focus.index = self.card().unwrap_or(self.focus.index);
    }

    /// The place of the course's card.
    fn card(&self) -> Option<usize> {
        matches!(self.offers.last(), Some(Offer::Course(_))).then(|| self.pages().count() + self.offers.len() - 1)
    }

    /// `place` is the one that Home has left, and `left` the kind of offer that gets the highlight.
    pub fn offer(&mut self, place: Option<PageId>, left: Keep, disc: &Disc, profile: &Profile) {
        (self.dwell, self.preview) = (None, None);
        let (pages, before) = (self.pages().count(), self.focus.index);
        let was_on_map = matches!(self.offer_at(before), Some(Offer::Map(_))) && left == Keep::Nothing;
        let was_on_card = self.card() == Some(before);
        let game = saved_game::latest_unfinished(profile, disc).map(|(id, page)| Offer::Game(id, page));
        let next = course::next(disc, profile).cloned().map(Offer::Course);
        self.offers = game
            .into_iter()
            .chain(place.map(Offer::Place))
            .chain(self.map.clone().map(Offer::Map))
            .chain(next)
            .collect();
        let is_left = |offer: &Offer| match (offer, left) {
            (Offer::Game(..), Keep::Game) => true,
            (Offer::Place(_), Keep::Place) => !was_on_card,
            (Offer::Map(_), _) => was_on_map,
            (Offer::Course(_), _) => was_on_card,
            _ => false,
        };
        let index = self.offers.iter().position(is_left).map_or(before, |offer| pages + offer);
        self.focus = Focus::column(pages + self.offers.len());
        self.focus.index = if index < pages + self.offers.len() { index } else { 0 };
    }

    fn offer_at(&self, index: usize) -> Option<&Offer> {
        self.offers.get(index.checked_sub(self.pages().count())?)
    }

    fn pages(&self) -> impl Iterator<Item = &PageId> {
        self.menu.children.iter().chain(self.menu.shortcuts.iter().filter(|page| Some(*page) != self.map.as_ref()))
    }

    fn choose(&mut self, input: &Input) -> Nav {
        let large = self.menu.children.len();
        let input = match input {
            Input::Returned(page) => {
                let left =
                    self.pages().position(|known| known == page).filter(|_| self.card() != Some(self.focus.index));
                self.focus.index = left.unwrap_or(self.focus.index);
                return Nav::Stay;
            }
            Input::Act(Action::Profiles) => {
                return self.profiles.clone().map_or(Nav::Stay, |page| Nav::Open(Route::Page(page)));
            }
            // The card stands to the right of the entries, and the short cuts side by side.
            Input::Press(Button::Right) if self.focus.index < large => {
                self.highlight_the_course();
                return Nav::Stay;
            }
            Input::Press(Button::Right) => &Input::Press(Button::Down),
            Input::Press(Button::Left) if self.focus.index > large => &Input::Press(Button::Up),
            Input::Press(Button::Up) if self.focus.index > large => {
                self.focus.index = large;
                input
            }
            _ => input,
        };
        match self.focus.update(input) {
            Picked::Item(index) => match (self.pages().nth(index), self.offer_at(index)) {
                (Some(page), _) | (_, Some(Offer::Map(page))) => Nav::Open(Route::Page(page.clone())),
                (_, Some(Offer::Game(id, _))) => Nav::Open(Route::SavedGame(id.clone())),
                (_, Some(Offer::Course(page))) => Nav::Continue(page.clone()),
                _ => Nav::Resume,
            },
            Picked::Above => Nav::ToBar,
            _ => Nav::Stay,
        }
    }

    fn pass(&mut self, time: Duration, disc: &Disc) {
        self.preview.iter_mut().for_each(|preview| preview.pass(time));
        self.dwell = self.dwell.map(|left| left.saturating_sub(time));
        if self.dwell.take_if(|left| left.is_zero()).is_some() {
            let offered = self.offer_at(self.focus.index).map(Offer::page);
            let page = self.pages().nth(self.focus.index).or(offered);
            self.preview = page.map(|page| Preview::new(page.clone(), disc));
        }
    }

    fn item(&self, index: usize, context: &ViewContext) -> Item {
        let (words, disc) = (context.words, context.disc);
        match (self.pages().nth(index), self.offer_at(index)) {
            (Some(page), _) if index < self.menu.children.len() => {
                let item = entry::item(page, context);
                let of_game = disc.card(page).and(item.detail.clone());
                Item { detail: entry::note(page, words).or(of_game), icon: item.icon.or(Some(Icon::Board)), ..item }
            }
            (Some(page), _) | (_, Some(Offer::Map(page))) => entry::item(page, context),
            (_, Some(Offer::Game(..))) => Item::new("resume-game", words.get("home.resume-game"), Icon::Play),
            (_, Some(Offer::Course(page))) => {
                let (label, detail) = match course::has_begun(disc, context.profile) {
                    true => (words.get("home.continue"), entry::title(page, disc, words)),
                    false => (words.get("home.begin"), words.get("home.begin-note")),
                };
                Item { detail: Some(detail), standing: Standing::Card, ..Item::new("continue", label, Icon::Play) }
            }
            _ => Item::new("resume", words.get("home.resume"), Icon::Back),
        }
    }
}

fn host(highlighted: Option<&PageId>, context: &ViewContext) -> Host {
    let (disc, words) = (context.disc, context.words);
    let texts = [PageId::main().attribute("intro")].into_iter().chain(disc.notices());
    let cover = highlighted.and_then(|page| disc.named_cover(page)).or_else(|| disc.named_cover(&PageId::main()));
    Host {
        cover: cover.and_then(|named| disc.picture(&named, words)),
        name: words.find(&disc.host_name()),
        logo: disc.brand().logo.as_ref().and_then(|logo| disc.picture(logo, words)),
        accent: disc.brand().accent.as_ref().map(|accent| readable(accent.get_ref().0)),
        notices: texts.filter_map(|text| words.find(&text)).collect(),
    }
}

impl Screen for Home {
    fn page(&self) -> PageId {
        PageId::main()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        let before = self.focus.index;
        let nav = self.choose(input);
        match input {
            Input::Tick(time) => self.pass(*time, context.disc),
            Input::Returned(_) => (self.dwell, self.preview) = (None, None),
            _ if self.focus.index != before && !context.settings.reduced_motion => self.dwell = Some(DWELL),
            _ => {}
        }
        nav
    }

    fn wake(&self) -> Option<Duration> {
        sooner(self.dwell, self.preview.as_ref().and_then(Preview::wake))
    }

    fn view(&self, context: &ViewContext) -> View {
        let large = self.menu.children.len();
        let mut hints = self.focus.hints(context);
        if self.focus.index >= large {
            hints[0] = context.hint(&[Button::Left, Button::Right, Button::Up], "move");
        } else if self.card().is_some() {
            hints[0] = context.hint(&[Button::Up, Button::Down, Button::Right], "move");
        }
        if let (Some(Offer::Game(_, page) | Offer::Place(page)), Some(ok)) =
            (self.offer_at(self.focus.index), hints.last_mut())
        {
            let title = entry::title(page, context.disc, context.words);
            ok.label = context.words.with("home.resume-at", &[("title", title.into())]);
        }
        let welcome = context.venue.welcome(context.words.code(), context.disc, true);
        let tagline = welcome.or_else(|| entry::note(&PageId::main(), context.words)).unwrap_or_default();
        let list = self.focus.view(|index| self.item(index, context));
        let preview = self.preview.as_ref().filter(|_| !context.settings.reduced_motion);
        let mut host = host(self.pages().nth(self.focus.index), context);
        host.cover = host.cover.or_else(|| entry::cover(&preview?.page, context));
        let preview = preview.filter(|_| host.cover.is_none());
        let preview = preview.and_then(|it| it.board().or_else(|| entry::picture(&it.page, context.disc)));
        View {
            title: entry::title(&PageId::main(), context.disc, context.words),
            body: Body::Home { tagline, list, large, host, preview },
            hints,
            status: Status {
                children: Some(self.menu.children.iter().map(String::from).collect()),
                ..Status::default()
            },
        }
    }

    fn actions(&self) -> Vec<Action> {
        self.profiles.iter().map(|_| Action::Profiles).collect()
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
