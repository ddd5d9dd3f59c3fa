//! Why a dropped file does not play, over the screen that it was dropped on.

use crate::disc::PageId;
use crate::player::parts::entry;
use crate::player::parts::list::Choices;
use crate::player::screen::{Context, Input, Nav, Screen, View, ViewContext};
use crate::scene::{Body, Button, Icon, Item, Sheet, Status, Table};

/// What the sheet has room for, with the ellipsis. The cause quotes the file, so it can be of any length.
const MOST_CHARACTERS: usize = 301;

pub struct Unplayable {
    page: PageId,
    cause: String,
    close: Choices<()>,
}

impl Unplayable {
    pub fn new(page: PageId, cause: &str) -> Unplayable {
        Unplayable { page, cause: entry::clipped(cause.into(), MOST_CHARACTERS), close: Choices::new(vec![()]) }
    }
}

impl Screen for Unplayable {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        self.close.update(input).map_or_else(|other| other.nav(input), |()| Nav::Back)
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let sheet = Sheet {
            heading: words.get("unplayable.heading"),
            lead: Some(self.cause.clone()),
            table: Table::default(),
            foot: Some(words.get("unplayable.advice")),
            page: (1, 1),
        };
        let list = self.close.view(|()| Item::new("close", words.get("hint.close"), Icon::Back));
        View {
            title: words.get("unplayable"),
            body: Body::Sheet { list, sheet },
            hints: vec![context.hint(&[Button::Ok], "close"), context.back_hint()],
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        ""
    }
}
