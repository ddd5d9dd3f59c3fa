//! Reads the little that a disc needs at its start.

use super::files::Files;
use super::loaded::Disc;
use super::meter::Meter;
use super::namesakes::claimed_ids;
use super::problem::Problem;
use super::settings::{DiscToml, fluent_sources};
use super::tree::Tree;
use crate::text::Translations;
use std::cell::{OnceCell, RefCell};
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
    ) -> Result<Disc, Problem> {
        let mut problems = Vec::new();
        let settings = DiscToml::read(&*built_in, &mut problems)?;
        let own_settings = own.as_deref().map(|own| DiscToml::read(own, &mut problems)).transpose()?;
        let own_settings = own_settings.unwrap_or_default();
        let mut sources = fluent_sources(&*built_in, false, &mut problems);
        sources.extend(own.iter().flat_map(|own| fluent_sources(&**own, true, &mut problems)));
        let has_words = |code: &&str| sources.iter().any(|source| source.code.eq_ignore_ascii_case(code));
        let home = own_settings.language().filter(has_words).or(settings.language()).unwrap_or_default();
        let translations = Translations::new(home, sources, |file, text, fault| {
            problems.push(Problem::at(file, text, fault.span, fault.cause));
        });
        own_settings.write_in(&translations);
        let tree = Tree::new(
            built_in,
            own,
            own_settings.written.standalone,
            hidden,
            Rc::clone(&translations.namesakes),
            meter,
        );
        let mut disc = Disc {
            translations,
            problems,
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
