//! Reads the little that a disc needs at its start.

use super::files::Files;
use super::loaded::Disc;
use super::locales::{fluent_sources, locale_paths, translations};
use super::meter::Meter;
use super::namesakes::claimed_ids;
use super::page_id::PageId;
use super::problem::Problem;
use super::recordings::recordings_among;
use super::settings::DiscToml;
use super::tree::Tree;
use chrono::NaiveDate;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

impl Disc {
    /// The `built_in` disc with a curator's `own` files laid over it, less the `hidden` pages and all under them.
    ///
    /// # Errors
    /// Only if a `disc.toml` is in a newer format. Any other mistake leaves out what it spoils.
    pub fn load(
        built_in: Box<dyn Files>,
        own: Option<Box<dyn Files>>,
        hidden: &[String],
        meter: Meter,
        today: Option<NaiveDate>,
    ) -> Result<Disc, Problem> {
        let hidden = hidden.iter().map(|page| PageId::of_path(page)).collect();
        Disc::read(built_in.into(), own.map(Rc::from), hidden, meter, today)
    }

    /// The same disc on another day.
    pub fn on(&self, today: Option<NaiveDate>) -> Result<Disc, Problem> {
        let Tree { built_in, own, hidden, meter, .. } = &self.tree;
        Disc::read(Rc::clone(built_in), own.clone(), hidden.clone(), meter.clone(), today)
    }

    /// They are asked of the files again.
    #[cfg(target_family = "wasm")]
    pub fn forget_pictures(&self) {
        self.album.take();
    }

    pub fn with_nothing_hidden(&self) -> Result<Disc, Problem> {
        let Tree { built_in, own, meter, .. } = &self.tree;
        Disc::read(Rc::clone(built_in), own.clone(), BTreeSet::new(), meter.clone(), None)
    }

    fn read(
        built_in: Rc<dyn Files>,
        own: Option<Rc<dyn Files>>,
        hidden: BTreeSet<PageId>,
        meter: Meter,
        today: Option<NaiveDate>,
    ) -> Result<Disc, Problem> {
        let mut problems = Vec::new();
        let settings = DiscToml::read(&*built_in, &mut problems)?;
        let own_settings = own.as_deref().map(|own| DiscToml::read(own, &mut problems)).transpose()?;
        let own_settings = own_settings.unwrap_or_default();
        let own_paths = own.as_deref().map(|own| locale_paths(own, &mut problems)).unwrap_or_default();
        let own_sources = own.iter().flat_map(|own| fluent_sources(&**own, &own_paths, true, &mut problems)).collect();
        let homes = (own_settings.language(), settings.language().unwrap_or_default());
        let translations = translations(&built_in, own_sources, homes, &mut problems);
        own_settings.write_in(&translations);
        let borrowed = || own_settings.written.borrow.iter().map(|page| PageId::of_path(page.get_ref())).collect();
        let borrowed = own_settings.written.standalone.then(borrowed);
        let tree = Tree::new(built_in, own, borrowed, hidden, Rc::clone(&translations.namesakes), meter);
        let mut disc = Disc {
            translations,
            problems,
            today,
            album: RefCell::default(),
            recordings: recordings_among(&own_paths),
            is_choosing: Cell::new(false),
            tree,
            settings,
            own_settings,
            compiled: RefCell::default(),
            course: OnceCell::new(),
        };
        let claimed = claimed_ids(&disc);
        disc.translations.claim(claimed);
        Ok(disc)
    }
}
