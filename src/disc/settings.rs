//! `disc.toml`, of the built-in disc and of a curator's folder.

use super::album::picture_texts;
use super::days::Days;
use super::files::{EntryKind, Files};
use super::page_id::PageId;
use super::problem::{Problem, SourceFile};
use super::schema::{self, DiscFile, MenuEntry};
use crate::text::{self, Translations};
use std::collections::BTreeMap;

/// One `disc.toml`.
#[derive(Default)]
pub struct DiscToml {
    pub file: Option<SourceFile>,
    pub written: DiscFile,
    /// Places in `written.menus`, by page id.
    places: BTreeMap<PageId, usize>,
}

/// The entry of the top folder that has this name, in capitals or not.
pub fn top_entry(files: &dyn Files, name: &str, kind: &EntryKind) -> Option<String> {
    let entries = files.list("").into_iter().filter(|it| it.name.eq_ignore_ascii_case(name) && it.kind == *kind);
    entries.map(|entry| entry.name).max()
}

impl DiscToml {
    /// Only a newer format is an error.
    pub fn read(files: &dyn Files, problems: &mut Vec<Problem>) -> Result<DiscToml, Problem> {
        let file = top_entry(files, "disc.toml", &EntryKind::File).map(|path| SourceFile::read(files, &path));
        let Some(file) = file.and_then(|file| file.map_err(|problem| problems.push(problem)).ok()) else {
            return Ok(DiscToml::default());
        };
        let mut written = schema::disc(&file, problems)?;
        if let Some(code) = written.language.take_if(|code| !text::is_code(code.get_ref())) {
            problems.push(file.problem(code.span(), "a language is given by its code, such as \"fi\" or \"sv\""));
        }
        let places =
            written.menus.iter().enumerate().map(|(place, (name, _))| (PageId::of_path(name.get_ref()), place));
        Ok(DiscToml { places: places.collect(), written, file: Some(file) })
    }

    pub fn menu(&self, page: &PageId) -> Option<&MenuEntry> {
        self.places.get(page).map(|&place| &self.written.menus[place].1)
    }

    pub fn days_of(&self, menu: &PageId) -> Days {
        self.menu(menu).map(|entry| Days::new(&entry.first_day, &entry.last_day)).unwrap_or_default()
    }

    pub fn language(&self) -> Option<&str> {
        self.written.language.as_ref().map(|code| code.get_ref().as_str())
    }

    /// Tells the translations the titles and notes that are written in place.
    pub fn write_in(&self, translations: &Translations) {
        for (page, entry) in self.places.iter().map(|(page, &place)| (page, &self.written.menus[place].1)) {
            translations.write_in(page.title(None), entry.title.clone());
            translations.write_in(page.attribute("note"), entry.note.clone());
            translations.write_in(page.attribute("intro"), entry.intro.clone());
            if page.is_main() && entry.title.is_some() {
                translations.overrule(page.message());
                entry.note.iter().for_each(|_| translations.overrule(page.attribute("note").id));
            }
        }
        for (name, it) in &self.written.pictures {
            let texts = picture_texts(name.get_ref()).into_iter().zip([&it.caption, &it.credit, &it.description]);
            texts.for_each(|(text, words)| translations.write_in(text, words.clone()));
        }
    }
}
