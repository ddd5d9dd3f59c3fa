//! What is read at the start: `disc.toml` and the Fluent files, of the built-in disc and of a curator's folder.

use super::album::picture_texts;
use super::days::Days;
use super::files::{EntryKind, Files, join};
use super::page_id::PageId;
use super::problem::{Problem, SourceFile};
use super::schema::{self, DiscFile, MenuEntry};
use crate::text::{self, Source, Translations};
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
fn top_entry(files: &dyn Files, name: &str, kind: &EntryKind) -> Option<String> {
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
            }
        }
        for (name, it) in &self.written.pictures {
            let texts = picture_texts(name.get_ref()).into_iter().zip([&it.caption, &it.credit, &it.description]);
            texts.for_each(|(text, words)| translations.write_in(text, words.clone()));
        }
    }
}

fn paths_under(files: &dyn Files, folder: &str, problems: &mut Vec<Problem>) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in files.list(folder) {
        let path = join(folder, &entry.name);
        match entry.kind {
            EntryKind::Folder => paths.extend(paths_under(files, &path, problems)),
            EntryKind::Refused(cause) => problems.push(Problem::in_file(files.name(&path), cause)),
            EntryKind::File => paths.push(path),
        }
    }
    paths.sort_unstable();
    paths
}

/// Every file in the languages' folders, by name.
pub fn locale_paths(files: &dyn Files, problems: &mut Vec<Problem>) -> Vec<String> {
    top_entry(files, "locales", &EntryKind::Folder).map_or_else(Vec::new, |top| paths_under(files, &top, problems))
}

pub fn fluent_sources(files: &dyn Files, paths: &[String], is_own: bool, problems: &mut Vec<Problem>) -> Vec<Source> {
    let mut sources = Vec::new();
    for path in paths.iter().filter(|path| path.to_ascii_lowercase().ends_with(".ftl")) {
        let code = match path.split('/').collect::<Vec<_>>()[..] {
            [_, code, _, ..] if text::is_code(code) => Ok(code.to_string()),
            _ => Err("a Fluent file belongs in a folder named by its language's code, such as locales/sv"),
        };
        let read = code.map_err(|cause| Problem::in_file(files.name(path), cause));
        match read.and_then(|code| Ok((code, SourceFile::read(files, path)?))) {
            Ok((code, SourceFile { name, text })) => sources.push(Source { code, file: name, text, is_own }),
            Err(problem) => problems.push(problem),
        }
    }
    sources
}
