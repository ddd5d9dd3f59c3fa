//! The choice among more than two languages, each by its own name.

use crate::disc::PageId;
use crate::player::parts::list::{Choices, Picked};
use crate::player::screen::{Context, Input, Keep, Nav, Screen, View, ViewContext};
use crate::scene::{Body, Figure, Icon, Item, Status};
use crate::text::Lang;

const ROWS: usize = 7;

pub struct Languages {
    page: PageId,
    langs: Choices<Lang>,
}

impl Languages {
    pub fn new(page: PageId, langs: Vec<Lang>, now: Lang) -> Languages {
        let mut langs = Choices::paged(langs, ROWS);
        langs.focus.index = langs.entries.iter().position(|&lang| lang == now).unwrap_or(0);
        Languages { page, langs }
    }
}

impl Screen for Languages {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        match self.langs.update(input) {
            Picked::Item(lang) => Nav::Language(lang),
            other => other.nav(input),
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        let list = self.langs.view(|&lang| {
            let words = context.disc.translations.words(lang);
            let icon = if lang == context.words.lang { Icon::Tick } else { Icon::Globe };
            Item::new(format!("lang-{}", words.code()), words.language_name(), icon)
        });
        View {
            title: context.words.get("action.lang"),
            body: Body::Figure { list, intro: None, figure: Figure::Portrait(Icon::Globe), note: None },
            hints: self.langs.focus.hints_with_back(context),
            status: Status::default(),
        }
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
