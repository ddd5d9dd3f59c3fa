//! Finds the line that holds a text which was seen on screen.

use crate::disc::loaded::Disc;
use crate::disc::page_id::PageId;
use crate::disc::problem::Problem;
use crate::text::Definition;
use std::ops::Range;

/// A match this long is no accident, however long the text.
const SURE_LENGTH: usize = 20;

/// Looks in the layer that is being checked.
pub struct Finder<'a> {
    disc: &'a Disc,
    is_own: bool,
    /// With their languages' codes.
    definitions: Vec<(&'a str, Definition<'a>)>,
}

/// Where the value of the first `key = …` line lies.
pub(super) fn value_of(key: &str, text: &str) -> Range<usize> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if let Some(value) = line.trim_start().strip_prefix(key).and_then(|rest| rest.trim_start().strip_prefix('=')) {
            return start + line.len() - value.trim_start().len()..start + line.trim_end().len();
        }
        start += line.len();
    }
    0..0
}

/// The longest run of the shown text's words that a part of a file has too.
fn longest_run(shown: &str, text: &str, part: &Range<usize>) -> Range<usize> {
    let words: Vec<&str> = shown.split_inclusive(char::is_whitespace).collect();
    let (mut best, mut start) = (0..0, 0);
    for (index, first) in words.iter().enumerate() {
        let mut end = start;
        for word in &words[index..] {
            end += word.len();
            let run = shown[start..end].trim_end_matches([' ', '\n', '…', ',']);
            match text[part.clone()].find(run) {
                Some(at) if run.len() > best.len() => best = part.start + at..part.start + at + run.len(),
                Some(_) => {}
                None => break,
            }
        }
        start += first.len();
    }
    best
}

impl<'a> Finder<'a> {
    pub fn new(disc: &'a Disc) -> Finder<'a> {
        let (translations, is_own) = (&disc.translations, disc.tree.own.is_some());
        let of = |lang| translations.definitions(lang).into_iter().map(move |it| (translations.code(lang), it));
        let definitions =
            translations.langs().flat_map(of).filter(|(_, it)| it.is_own == is_own && !it.is_stub).collect();
        Finder { disc, is_own, definitions }
    }

    /// The file or folder that a page comes from, if it is being checked.
    pub fn file_of(&self, page: &PageId) -> Option<String> {
        let node = self.disc.tree.node(page).or_else(|| self.disc.tree.node(&page.parent()?))?;
        let place = if self.is_own { &node.own } else { &node.built_in };
        Some(self.disc.tree.name(place.as_ref()?, self.is_own))
    }

    /// A problem at the line that holds `shown`, which was on a screen of these pages in this language.
    /// `letter` narrows the underline to one of its characters.
    pub fn find(&self, pages: &[PageId], code: &str, shown: &str, letter: Option<char>) -> Option<Problem> {
        let disc = self.disc;
        let nodes = pages.iter().flat_map(|page| [Some(page.clone()), page.parent()]).flatten();
        let places = nodes.filter_map(|page| disc.tree.node(&page)?.own.as_ref());
        let sources: Vec<_> = places.filter_map(|place| disc.tree.source(place, true).ok()).collect();
        let settings = disc.own_settings.file.iter().map(|file| (&*file.name, &*file.text, 0..file.text.len()));
        let inline = sources.iter().map(|(file, part)| (&*file.name, &*file.text, part.clone())).chain(settings);
        let fluent = |is_viewers: bool| {
            let definitions = self.definitions.iter().filter(move |(own, _)| (*own == code) == is_viewers);
            definitions.map(|(_, it)| (it.file, it.text, it.value.clone()))
        };
        let mut best: Option<(&str, &str, Range<usize>)> = None;
        for (name, text, part) in fluent(true).chain(inline).chain(fluent(false)) {
            if letter.is_some_and(|letter| !text[part.clone()].contains(letter)) {
                continue;
            }
            let run = longest_run(shown, text, &part);
            if best.as_ref().is_none_or(|(.., best)| run.len() > best.len()) {
                best = Some((name, text, if run.is_empty() { part.start..part.start } else { run }));
            }
        }
        let (name, text, run) = best?;
        let span = match letter {
            Some(letter) => {
                let line_start = text[..run.start].rfind('\n').unwrap_or(0);
                let at = text[line_start..].find(letter).map(|at| line_start + at).or(text.rfind(letter))?;
                at..at + letter.len_utf8()
            }
            None if run.len() >= SURE_LENGTH.min(shown.len().div_ceil(2)) => run,
            None => return None,
        };
        Some(Problem::at(name, text, span, ""))
    }
}
