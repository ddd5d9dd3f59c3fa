//! Taking everyone's progress to another device in a file.

use crate::disc::PageId;
use crate::player::events::Effect;
use crate::player::parts::list::{Choices, Picked};
use crate::player::screen::{Context, Input, Keep, Nav, Screen, View, ViewContext};
use crate::player::staff::errand::Errand;
use crate::scene::{Body, Figure, Icon, Item, Status};

pub struct ProgressFile {
    page: PageId,
    /// Whether to save.
    ways: Choices<bool>,
}

impl ProgressFile {
    pub fn new(page: PageId) -> ProgressFile {
        ProgressFile { page, ways: Choices::new(vec![true, false]) }
    }
}

impl Screen for ProgressFile {
    fn page(&self) -> PageId {
        self.page.clone()
    }

    fn update(&mut self, input: &Input, context: &mut Context) -> Nav {
        match self.ways.update(input) {
            Picked::Item(saves) => {
                let errand = if saves { Errand::SaveProgress(context.ledger.as_file()) } else { Errand::LoadProgress };
                context.effects.push(Effect::Errand(errand));
                Nav::Stay
            }
            other => other.nav(input),
        }
    }

    fn view(&self, context: &ViewContext) -> View {
        let words = context.words;
        let item = |&saves: &bool| {
            let (id, icon) = if saves { ("save", Icon::Pencil) } else { ("load", Icon::Again) };
            Item::new(format!("{id}-progress"), words.get(&format!("progress-file.{id}")), icon)
        };
        let (intro, figure) = (Some(words.get("progress-file.intro")), Figure::Portrait(Icon::Swap));
        View {
            title: words.get("settings.progress-file"),
            body: Body::Figure { list: self.ways.view(item), intro, figure, note: None },
            hints: self.ways.focus.hints_with_back(context),
            status: Status::default(),
        }
    }

    fn keep(&self) -> Keep {
        Keep::Nothing
    }
}
