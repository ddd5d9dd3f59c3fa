//! The folder's own spelling of each page's path: `puzzles/Kerho/Easy.TOML` for `puzzles/kerho/easy`.

use super::change::Refusal;
use crate::disc::PageId;
use crate::disc::files::{BuiltIn, Files, join};
use std::collections::HashMap;

#[derive(Default)]
pub struct Paths {
    folders: HashMap<String, String>,
    files: HashMap<String, String>,
}

fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Sorts files as the disc does: where two names make one id, the one that is written as that id keeps it.
pub fn sort(paths: &mut [String]) {
    paths.sort_by_cached_key(|path| {
        let (_, name) = split(path);
        let is_id = name.rsplit_once('.').is_some_and(|(stem, _)| PageId::of_path(name) == stem);
        (!is_id, name.to_string(), path.clone())
    });
}

/// `first`, or else it with the next free number after `number`.
fn free_page(first: &str, number: &mut usize, is_taken: impl Fn(&str) -> bool) -> String {
    let mut page = first.to_string();
    while is_taken(&page) {
        *number += 1;
        page = format!("{first}-{number}");
    }
    page
}

impl Paths {
    /// Takes note of a file, and returns its page. Files come in the order of `sort`.
    pub fn know(&mut self, path: &str) -> String {
        for (end, _) in path.match_indices('/') {
            let folder = PageId::of_path(&path[..=end]).to_string();
            self.folders.entry(folder).or_insert_with(|| path[..end].into());
        }
        let page = free_page(PageId::of_path(path).as_str(), &mut 1, |page| self.files.contains_key(page));
        self.files.insert(page.clone(), path.into());
        page
    }

    /// A page for a new game, and its path.
    pub fn new_game(&mut self, first: &str, number: &mut usize) -> Result<(String, String), Refusal> {
        let page = free_page(first, number, |page| self.files.contains_key(page) || self.folders.contains_key(page));
        let path = self.new_file(&page, "pgn")?;
        Ok((page, path))
    }

    /// The file of a list, which need not be there yet.
    pub fn list(&mut self, page: &str) -> Result<String, Refusal> {
        match self.files.get(page) {
            Some(path) if is_toml(path) => Ok(path.clone()),
            None if !self.folders.contains_key(page) => self.new_file(page, "toml"),
            _ => Err(Refusal::PageInTheWay(page.into())),
        }
    }

    fn new_file(&mut self, page: &str, extension: &str) -> Result<String, Refusal> {
        let (menu, name) = split(page);
        let path = join(&self.folder(menu)?, &format!("{name}.{extension}"));
        self.files.insert(page.into(), path.clone());
        Ok(path)
    }

    fn folder(&self, menu: &str) -> Result<String, Refusal> {
        if menu.is_empty() {
            return Ok(String::new());
        }
        let is_built_in =
            || ["toml", "pgn"].iter().any(|extension| BuiltIn.read(&format!("{menu}.{extension}")).is_ok());
        if self.files.contains_key(menu) || is_built_in() {
            return Err(Refusal::PageInTheWay(menu.into()));
        }
        let (above, name) = split(menu);
        match self.folders.get(menu) {
            Some(path) => Ok(path.clone()),
            None => Ok(join(&self.folder(above)?, name)),
        }
    }
}

pub fn is_toml(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("toml"))
}
