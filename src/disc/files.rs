//! Where a disc's files come from.

use include_dir::{Dir, DirEntry, include_dir};
use shakki_art::image::Image;
use std::collections::BTreeMap;
use std::path::PathBuf;

const ONLY_TEXT: &str = "only a disc folder has pictures and recordings";

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub kind: EntryKind,
}

#[derive(Clone, PartialEq)]
pub enum EntryKind {
    File,
    Folder,
    /// Something that may not be read, and why.
    Refused(String),
}

/// Paths are relative to the disc and use `/`: `disc.toml`, `rules/pawn.toml`, `locales/fi/ui.ftl`.
pub trait Files {
    /// What one folder holds; the top one is "".
    fn list(&self, folder: &str) -> Vec<Entry>;

    /// The text, or why it cannot be read.
    fn read(&self, path: &str) -> Result<String, String>;

    /// The path as a message should name it.
    fn name(&self, path: &str) -> String;

    /// Upright, and no larger than a screen needs.
    fn picture(&self, _path: &str) -> Result<Image, String> {
        Err(ONLY_TEXT.into())
    }

    /// Where the shell finds it.
    fn recording(&self, _path: &str) -> Result<PathBuf, String> {
        Err(ONLY_TEXT.into())
    }
}

/// A disc as `shakki publish` writes it for a browser. Both are by path.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Published {
    pub texts: BTreeMap<String, String>,
    /// The address of each picture and recording.
    pub media: BTreeMap<String, String>,
}

/// Whether a file of this name is a page or holds words.
pub fn is_text(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| ["toml", "pgn", "ftl"].iter().any(|it| it.eq_ignore_ascii_case(end)))
}

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { [folder, "/", name].concat() }
}

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The disc inside the program.
pub struct BuiltIn;

/// The embedded folder that holds a path, and the path within it.
fn embedded(path: &str) -> (&'static Dir<'static>, &str) {
    match path.split_once('/').unwrap_or((path, "")) {
        ("locales", rest) => (&LOCALES, rest),
        _ => (&CONTENT, path),
    }
}

impl Files for BuiltIn {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let (top, path) = embedded(folder);
        let entry = |entry: &DirEntry| Entry {
            name: entry.path().file_name().unwrap_or_default().to_string_lossy().into(),
            kind: if entry.as_dir().is_some() { EntryKind::Folder } else { EntryKind::File },
        };
        let dir = if path.is_empty() { Some(top) } else { top.get_dir(path) };
        let locales = folder.is_empty().then(|| Entry { name: "locales".into(), kind: EntryKind::Folder });
        dir.into_iter().flat_map(Dir::entries).map(entry).chain(locales).collect()
    }

    fn read(&self, path: &str) -> Result<String, String> {
        let (top, path) = embedded(path);
        let file = top.get_file(path).ok_or("there is no such file")?;
        file.contents_utf8().map(String::from).ok_or("the file is not UTF-8".into())
    }

    fn name(&self, path: &str) -> String {
        if path.starts_with("locales/") { path.into() } else { format!("content/{path}") }
    }
}
