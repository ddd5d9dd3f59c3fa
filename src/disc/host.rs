//! What `disc.toml` says of the place: its name and colour, its notices, and what its kiosk shows between visits.

use super::days::Days;
use super::host_schema::{Brand, Welcome};
use super::loaded::Disc;
use super::page_id::PageId;
use super::problem::SourceFile;
use crate::text::{Text, slug};
use std::collections::BTreeMap;

impl Disc {
    pub fn brand(&self) -> &Brand {
        &self.own_settings.written.brand
    }

    pub fn host_name(&self) -> Text {
        Text { inline: self.brand().name.clone(), ..PageId::main().attribute("host") }
    }

    pub(super) fn all_notices(&self) -> impl Iterator<Item = (Text, Days)> {
        self.own_settings.written.notices.iter().map(|notice| {
            // By its words, so that no translation passes to another notice when one is taken out.
            let name = format!("notice-{}", notice.id.clone().unwrap_or_else(|| slug(&notice.say)));
            let text = Text { inline: Some(notice.say.clone()), ..PageId::main().attribute(&name) };
            (text, Days::new(&notice.first_day, &notice.last_day))
        })
    }

    /// With no clock to go by, a dated notice could well be stale.
    pub fn notices(&self) -> impl Iterator<Item = Text> {
        let is_due = |days: Days| self.today.map_or(!days.is_limited(), |today| days.cover(today));
        self.all_notices().filter(move |(_, days)| is_due(*days)).map(|(text, _)| text)
    }

    /// By language code; the empty code serves every language.
    pub fn welcome(&self) -> BTreeMap<String, String> {
        let lines = match &self.own_settings.written.welcome {
            Some(Welcome::ForAll(line)) => [(String::new(), line.clone())].into(),
            Some(Welcome::ByLanguage(lines)) => lines.clone(),
            None => BTreeMap::new(),
        };
        lines.into_iter().filter(|(_, line)| !line.trim().is_empty()).collect()
    }

    /// The curator's `disc.toml`, whose opening hours are for a shell to read.
    pub fn settings_file(&self) -> Option<&SourceFile> {
        self.own_settings.file.as_ref()
    }

    /// The pages that the curator has chosen for the attract loop, a menu's in its place.
    pub fn attract_pages(&self) -> Vec<PageId> {
        let under = |page: PageId| match self.menu(&page) {
            Some(_) => self.pages_under(&page),
            None => vec![page],
        };
        self.own_settings.written.attract.iter().flat_map(|name| under(PageId::of_path(name.get_ref()))).collect()
    }

    /// What a touch on the attract loop offers.
    pub fn short_visit(&self) -> Option<PageId> {
        let page = match &self.own_settings.written.visit {
            Some(name) => PageId::of_path(name.get_ref()),
            None => self.built_in_id(&PageId::of_path(self.settings.written.visit.as_ref()?.get_ref())),
        };
        self.has(&page).then_some(page)
    }
}
