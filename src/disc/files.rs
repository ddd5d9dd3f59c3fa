//! Where a disc's files come from.

use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;

/// Paths are relative to the disc and use `/`: `disc.toml`, `rules/pawn.toml`, `locales/fi/ui.ftl`.
pub trait Files {
    fn list(&self) -> Vec<String>;

    /// The text, or why it cannot be read.
    fn read(&self, path: &str) -> Result<String, String>;

    /// The path as a message should name it.
    fn name(&self, path: &str) -> String {
        path.into()
    }
}

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The disc inside the program.
pub struct BuiltIn;

fn add_paths(dir: &Dir, prefix: &str, paths: &mut Vec<String>) {
    paths.extend(dir.files().map(|file| format!("{prefix}{}", file.path().to_string_lossy().replace('\\', "/"))));
    dir.dirs().for_each(|dir| add_paths(dir, prefix, paths));
}

impl Files for BuiltIn {
    fn list(&self) -> Vec<String> {
        let mut paths = Vec::new();
        add_paths(&CONTENT, "", &mut paths);
        add_paths(&LOCALES, "locales/", &mut paths);
        paths
    }

    fn read(&self, path: &str) -> Result<String, String> {
        let file = path.strip_prefix("locales/").map_or_else(|| CONTENT.get_file(path), |rest| LOCALES.get_file(rest));
        file.ok_or("there is no such file")?.contents_utf8().map(String::from).ok_or("the file is not UTF-8".into())
    }

    fn name(&self, path: &str) -> String {
        if path.starts_with("locales/") { path.into() } else { format!("content/{path}") }
    }
}

/// Files held in memory, by path.
impl Files for BTreeMap<String, String> {
    fn list(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn read(&self, path: &str) -> Result<String, String> {
        self.get(path).cloned().ok_or("there is no such file".into())
    }
}
