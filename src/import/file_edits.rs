//! All that one import does to one file that may be there already.

use super::identity::wording;
use super::list;
use super::paths::is_toml;
use crate::formats::pgn;
use std::collections::HashMap;

#[derive(Default)]
pub struct FileEdits {
    /// Entries for the end of a list.
    pub appended: Option<String>,
    /// By the wording of the game or the entry that gives way. One that has been edited since then stays.
    pub replacements: HashMap<u64, String>,
}

impl FileEdits {
    /// The file's new text, or why it can take no more.
    pub fn apply(self, path: &str, before: Option<&str>) -> Result<String, String> {
        let FileEdits { appended, replacements } = self;
        let replaced = before.filter(|_| !replacements.is_empty()).map(|text| replaced(path, text, replacements));
        match appended {
            Some(entries) => list::appended(replaced.as_deref().or(before), &entries),
            None => replaced.ok_or_else(|| "it has been removed during the import".into()),
        }
    }
}

fn replaced(path: &str, before: &str, mut replacements: HashMap<u64, String>) -> String {
    let spans = if is_toml(path) { list::sections(before) } else { pgn::games(before) };
    let mut after = String::with_capacity(before.len());
    let mut copied = 0;
    for span in spans {
        let old = before[span.clone()].trim_end();
        if let Some(new) = replacements.remove(&wording(old)) {
            after.extend([&before[copied..span.start], &list::with_line_ends_of(before, new.trim_end())]);
            copied = span.start + old.len();
        }
    }
    after + &before[copied..]
}
