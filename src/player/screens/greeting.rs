//! What a passer-by who touches the attract loop is offered: the short visit, or the main menu.

use crate::disc::PageId;
use crate::player::parts::entry;
use crate::player::parts::list::{Choices, Picked};
use crate::player::screen::{Context, Input, Keep, Nav, Route, Screen, View, ViewContext};
use crate::scene::{Icon, Item, Status};

pub struct Greeting {
    visit: PageId,
    /// Whether to take the visit.
    answers: Choices<bool>,
}

impl Greeting {
    pub fn new(visit: PageId) -> Greeting {
        Greeting { visit, answers: Choices::new(vec![true, false]) }
    }
}

impl Screen for Greeting {
    fn page(&self) -> PageId {
        PageId::main()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match self.answers.update(input) {
            Picked::Item(true) => Nav::Open(Route::Beginning(self.visit.clone())),
            Picked::Item(false) => Nav::Back,
            other => other.nav(input),
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        let (disc, words, visit) = (context.disc, context.words, &self.visit);
        let list = self.answers.view(|&takes_it| match takes_it {
            true => Item {
                detail: entry::note(visit, words),
                ..Item::new(visit, entry::title(visit, disc, words), Icon::Play)
            },
            false => Item {
                detail: Some(words.get("kiosk.menu-note")),
                ..Item::new("close", words.get("kiosk.menu"), Icon::Board)
            },
        });
        View {
            title: words.get("kiosk.welcome"),
            body: entry::previewed(list, None, visit, None, None, context),
            hints: self.answers.focus.hints_with_back(context),
            status: Status::default(),
        }
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
