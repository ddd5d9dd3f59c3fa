//! Recorded narration, which lies in a language's folder under its page's path and its step's name.

use super::page_id::PageId;
use crate::text::slug;
use std::collections::BTreeMap;

/// Those after the first four are known so that `check` can refuse them by name.
const ENDINGS: [&str; 11] = ["wav", "mp3", "m4a", "ogg", "opus", "wma", "flac", "aac", "aif", "aiff", "amr"];

/// Each file's path, by its language's code, its page and its step.
pub type Recordings = BTreeMap<(String, PageId, String), String>;

/// `paths` are those of all files under `locales`.
pub fn recordings_among(paths: &[String]) -> Recordings {
    let recording = |path: &String| {
        let (stem, _) = path.rsplit_once('.').filter(|(_, end)| ENDINGS.contains(&&*end.to_ascii_lowercase()))?;
        let (code, rest) = stem.split_once('/')?.1.split_once('/')?;
        let (page, step) = rest.rsplit_once('/').unwrap_or(("", rest));
        Some(((code.to_ascii_lowercase(), PageId::of_path(page), slug(step)), path.clone()))
    };
    paths.iter().filter_map(recording).collect()
}
