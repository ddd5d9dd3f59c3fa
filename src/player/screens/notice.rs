//! Something that the viewer must be told, over the screen that they are on.

use crate::disc::PageId;
use crate::player::parts::list::{Choices, Picked};
use crate::player::screen::{Context, Input, Nav, Screen, View, ViewContext};
use crate::scene::{Body, Button, Icon, Item, Sheet, Status, Table};
use crate::text::clipped;

/// What the sheet has room for, with the ellipsis. The cause quotes the file, so it can be of any length.
const MOST_CHARACTERS: usize = 301;

pub struct Notice {
    page: PageId,
    /// The message with its title, `heading` and `advice`.
    topic: &'static str,
    cause: Option<String>,
    close: Choices<()>,
}

impl Notice {
    pub fn new(page: PageId, topic: &'static str, cause: Option<&str>) -> Notice {
        Notice {
            page,
            topic,
            cause: cause.map(|cause| clipped(cause.into(), MOST_CHARACTERS)),
            close: Choices::new(vec![()]),
        }
    }
}

impl Screen for Notice {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match self.close.update(input) {
            Picked::Item(()) => Nav::Back,
            other => other.nav(input),
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let advice = words.get(&format!("{}.advice", self.topic));
        let sheet = Sheet {
            heading: words.get(&format!("{}.heading", self.topic)),
            lead: Some(self.cause.clone().unwrap_or_else(|| advice.clone())),
            table: Table::default(),
            foot: self.cause.is_some().then_some(advice),
            picture: None,
            career: None,
            spoken: None,
            page: (1, 1),
        };
        let list = self.close.view(|()| Item::new("close", words.get("hint.close"), Icon::Back));
        View {
            title: words.get(self.topic),
            body: Body::Sheet { list, sheet },
            hints: vec![context.hint(&[Button::Ok], "close"), context.back_hint()],
            status: Status::default(),
        }
    }
}
