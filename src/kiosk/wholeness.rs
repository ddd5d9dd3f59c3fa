//! Tells a curator's change to a disc folder from an accident, such as a copy that broke off.

use super::snapshot::Snapshot;
use crate::disc::{Disc, PageId};

#[derive(Debug, PartialEq)]
pub enum Wholeness {
    Whole,
    /// It looks like an accident, but may be meant. With the cause.
    Doubtful(String),
    /// Nobody can have meant it. With the cause.
    Ruined(String),
}

fn is_settings(path: &str) -> bool {
    path.eq_ignore_ascii_case("disc.toml")
}

fn is_page(path: &str) -> bool {
    !is_settings(path) && !path.to_ascii_lowercase().ends_with(".ftl")
}

/// A file that holds only the start of what it held. Whole lines may well be taken off the end of a page that plays on.
fn cut_short<'a>(old: &Snapshot, new: &'a Snapshot, disc: &Disc) -> Option<&'a str> {
    let is_cut = |path: &str, text: &str| {
        let was = old.files.get(path).and_then(Option::as_deref).unwrap_or_default();
        let Some(lost) = was.strip_prefix(text).filter(|lost| !lost.trim().is_empty()) else { return false };
        let ends_a_line = text.ends_with('\n') || !text.is_empty() && lost.starts_with('\n');
        !ends_a_line || is_page(path) && !disc.has(&PageId::of_path(path))
    };
    let cut = new.files.iter().filter(|(path, text)| text.as_ref().is_some_and(|text| is_cut(path, text)));
    cut.map(|(path, _)| path.as_str()).min()
}

/// Whether `disc.toml` has changed and has a mistake.
fn has_spoilt_settings(old: &Snapshot, new: &Snapshot, disc: &Disc) -> bool {
    let has_changed = new.files.iter().any(|(path, text)| is_settings(path) && old.files.get(path) != Some(text));
    has_changed && !disc.has_sound_settings()
}

/// `disc` is made of the `new` files, and `old` are those that play now.
pub fn judge(old: &Snapshot, new: &Snapshot, disc: &Disc) -> Wholeness {
    if disc.menu(&PageId::main()).is_none_or(|main| main.children.is_empty() && main.shortcuts.is_empty()) {
        return Wholeness::Ruined("its main menu would be empty".into());
    }
    if old.files.is_empty() {
        return Wholeness::Whole;
    }
    if let Some(path) = cut_short(old, new, disc) {
        let pages: Vec<&String> = new.files.keys().filter(|path| is_page(path)).collect();
        let cause = format!("{path} has been cut short");
        let is_all_lost = !pages.is_empty() && !pages.iter().any(|path| disc.has(&PageId::of_path(path)));
        return if is_all_lost { Wholeness::Ruined(cause) } else { Wholeness::Doubtful(cause) };
    }
    if new.files.is_empty() {
        Wholeness::Doubtful("it is empty or gone".into())
    } else if has_spoilt_settings(old, new, disc) {
        Wholeness::Doubtful("disc.toml has a mistake".into())
    } else {
        Wholeness::Whole
    }
}
