//! The Fluent files, of the built-in disc and of a curator's folder.

use super::files::{EntryKind, Files, join};
use super::problem::{Problem, SourceFile};
use super::settings::top_entry;
use crate::text::{self, SPARE, Source, Translations, Unread};
use std::rc::Rc;

const NOT_NEEDED_AT_THE_START: [&str; 7] = ["help", "motifs", "names", "paper", "speech", "staff", "studies"];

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

fn code_of(path: &str) -> &str {
    path.split('/').nth(1).unwrap_or_default()
}

/// The messages of a built-in file that can stay unread; None for the rest.
fn messages_in(files: &dyn Files, path: &str) -> Option<Vec<String>> {
    let name = path.splitn(3, '/').nth(2)?.strip_suffix(".ftl")?;
    if !name.starts_with("puzzles/") && !NOT_NEEDED_AT_THE_START.contains(&name) {
        // A page's file holds the one message that its path spells.
        return name.contains('/').then(|| vec![name.replace('/', "-")]);
    }
    let text = files.read(path).ok()?;
    let firsts = text.lines().filter(|line| line.starts_with(|letter: char| letter.is_ascii_alphabetic()));
    Some(firsts.filter_map(|line| line.split_once(" =")).map(|(message, _)| message.into()).collect())
}

/// `homes` are the language that the folder names, and the built-in disc's.
/// A language that the folder speaks is read whole, since its texts may be made of any built-in ones.
pub fn translations(
    built_in: &Rc<dyn Files>,
    own: Vec<Source>,
    homes: (Option<&str>, &str),
    problems: &mut Vec<Problem>,
) -> Translations {
    let reader = |paths: Vec<String>| {
        let files = Rc::clone(built_in);
        move || fluent_sources(&*files, &paths, false, &mut Vec::new())
    };
    let place_of = |code: &str| own.iter().position(|source| source.code.eq_ignore_ascii_case(code));
    let mut paths = locale_paths(&**built_in, problems);
    let mut spare: Vec<_> = paths.extract_if(.., |path| code_of(path) == SPARE).collect();
    let mut unread = Vec::new();
    paths.retain(|path| {
        if place_of(code_of(path)).is_some() {
            return true;
        }
        let Some(messages) = messages_in(&**built_in, path) else { return true };
        unread.push(Unread { code: code_of(path).into(), messages, read: Box::new(reader(vec![path.clone()])) });
        false
    });
    let mut sources = fluent_sources(&**built_in, &paths, false, problems);
    let is_home = homes.0.is_some_and(|code| code.eq_ignore_ascii_case(SPARE));
    let spare_place = place_of(SPARE).or(is_home.then_some(0)).map(|place| sources.len() + place);
    sources.extend(own);
    if let Some(place) = spare_place {
        sources.splice(place..place, reader(std::mem::take(&mut spare))());
    }
    let has_words = |code: &&str| sources.iter().any(|source| source.code.eq_ignore_ascii_case(code));
    let home = homes.0.filter(has_words).unwrap_or(homes.1);
    let translations = Translations::new(home, sources, unread, |file, text, fault| {
        problems.push(Problem::at(file, text, fault.span, fault.cause));
    });
    if spare.is_empty() { translations } else { translations.with_spare(reader(spare)) }
}
