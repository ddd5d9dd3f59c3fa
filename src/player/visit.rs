//! The stack of screens, and the place that Home has left.

use super::record::Ledger;
use super::screen::{Context, Input, Keep, Nav, Route, Screen};
use super::screens::{self, Home};
use super::venue::Venue;
use crate::disc::{Disc, PageId};
use crate::text::Lang;

type Stack = Vec<Box<dyn Screen>>;

/// Where an input sent the highlight.
pub enum Moved {
    Nowhere,
    ToBar,
    ToScreen,
    ToLanguage(Lang),
    ToStaff,
}

pub struct Visit {
    home: Home,
    /// What is open above the main menu.
    stack: Stack,
    /// The help, the settings or a notice.
    overlay: Option<Box<dyn Screen>>,
    parked: Stack,
    /// The id of the profile that the main menu and the parked place belong to.
    profile: String,
}

impl Visit {
    pub fn new(disc: &Disc, venue: &Venue, ledger: &Ledger) -> Visit {
        let (home, profile) = (Home::new(disc, venue, ledger.profile()), ledger.profile_id().into());
        Visit { home, stack: Vec::new(), overlay: None, parked: Vec::new(), profile }
    }

    pub fn top(&self) -> &dyn Screen {
        self.overlay.as_ref().or(self.stack.last()).map_or(&self.home, Box::as_ref)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        match self.overlay.as_mut().or(self.stack.last_mut()) {
            Some(screen) => screen.as_mut(),
            None => &mut self.home,
        }
    }

    pub fn depth(&self) -> usize {
        self.stack.len() + usize::from(self.overlay.is_some())
    }

    pub fn can_go_back(&self) -> bool {
        self.depth() > 0
    }

    pub fn update(&mut self, input: Input, context: &mut Context) -> Moved {
        match self.top_mut().update(&input, context) {
            Nav::Stay => return Moved::Nowhere,
            Nav::ToBar => return Moved::ToBar,
            Nav::Language(lang) => {
                self.overlay = None;
                return Moved::ToLanguage(lang);
            }
            Nav::Staff => {
                self.overlay = None;
                return Moved::ToStaff;
            }
            Nav::Back if self.overlay.take().is_some() => {}
            Nav::Back => {
                if let Some(left) = self.pop(context.ledger) {
                    self.top_mut().update(&Input::Returned(left), context);
                }
            }
            Nav::Open(route) => self.push(route, context),
            Nav::Replace(route) => {
                if let Some(screen) = screens::open(route, context) {
                    self.pop(context.ledger);
                    self.stack.push(screen);
                }
            }
            Nav::GoTo(page) => self.go_to(&page, context),
            Nav::Continue(page) => self.continue_at(page, context),
            Nav::Resume => self.stack = std::mem::take(&mut self.parked),
        }
        self.renew_offers(Keep::Nothing, context);
        Moved::ToScreen
    }

    fn pop(&mut self, ledger: &mut Ledger) -> Option<PageId> {
        let mut left = self.stack.pop()?;
        left.put_aside(ledger);
        Some(left.page())
    }

    /// Lets every open screen save what it holds.
    pub fn put_aside(&mut self, ledger: &mut Ledger) {
        self.stack.iter_mut().for_each(|screen| screen.put_aside(ledger));
    }

    /// `left` is the kind of offer that gets the highlight.
    fn renew_offers(&mut self, left: Keep, context: &Context) {
        if self.stack.is_empty() && self.profile != context.ledger.profile_id() {
            *self = Visit::new(context.disc, context.venue, context.ledger);
        }
        if self.stack.is_empty() {
            self.home.offer(
                self.parked.last().map(|screen| screen.page()),
                left,
                context.disc,
                context.ledger.profile(),
            );
        }
    }

    pub fn push(&mut self, route: Route, context: &mut Context) {
        self.overlay = None;
        self.stack.extend(screens::open(route, context));
    }

    /// Opens a page at its start, as if its menus had been walked through.
    pub fn go_to(&mut self, page: &PageId, context: &mut Context) {
        self.walk(page.path(), Route::Beginning, context);
    }

    fn continue_at(&mut self, page: PageId, context: &mut Context) {
        let stage = context.disc.course().and_then(|course| course.stage_of(&page));
        let menus = stage.map_or_else(|| page.parent().unwrap_or_default().path(), |stage| stage.page.path());
        self.walk(menus.into_iter().chain([page]).collect(), Route::InCourse, context);
        self.home.highlight_the_course();
    }

    fn walk(&mut self, path: Vec<PageId>, route: fn(PageId) -> Route, context: &mut Context) {
        self.put_aside(context.ledger);
        self.stack.clear();
        self.overlay = None;
        self.renew_offers(Keep::Nothing, context);
        self.home.start_over(context.disc, context.ledger.profile());
        for page in path {
            self.top_mut().update(&Input::Returned(page.clone()), context);
            self.push(route(page), context);
        }
    }

    pub fn go_home(&mut self, context: &mut Context) {
        self.put_aside(context.ledger);
        self.overlay = None;
        let stack = std::mem::take(&mut self.stack);
        let holds = |keep: &Keep| stack.iter().any(|screen| screen.keep() == *keep);
        let left = [Keep::Game, Keep::Place].into_iter().find(holds).unwrap_or(Keep::Nothing);
        if left == Keep::Place {
            self.parked = stack;
        }
        self.renew_offers(left, context);
    }

    pub fn overlay(&mut self, screen: Box<dyn Screen>) {
        self.overlay = Some(screen);
    }

    pub fn is_overlaid(&self) -> bool {
        self.overlay.is_some()
    }
}
