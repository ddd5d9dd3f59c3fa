//! Keeps the chapters of a file in their order, which a menu would otherwise sort by name.

use crate::disc::PageId;
use toml_edit::{Array, Value};

/// A longer file is a database, whose games are easier to find by name.
const MOST_CHAPTERS: usize = 500;

/// The pages that one file's chapters have in the collection's menu.
#[derive(Default)]
pub struct Chapters {
    names: Vec<String>,
    is_study: bool,
    is_changed: bool,
}

impl Chapters {
    pub fn note(&mut self, name: &str, is_study: bool, is_changed: bool) {
        if self.names.len() <= MOST_CHAPTERS && !self.names.iter().any(|known| known == name) {
            self.names.push(name.into());
        }
        self.is_study |= is_study;
        self.is_changed |= is_changed;
    }

    /// A study may come one chapter at a time.
    pub fn need_order(&self) -> bool {
        self.is_changed && (self.is_study || self.names.len() > 1) && self.names.len() <= MOST_CHAPTERS
    }

    /// Puts each new chapter beside its neighbour. Those that are listed stay as they are, unless `replace`.
    /// Returns whether that changed anything.
    pub fn merge_into(&self, order: &mut Array, replace: bool) -> bool {
        let id = |name: &Value| PageId::of_path(name.as_str().unwrap_or_default()).to_string();
        let before: Vec<String> = order.iter().map(id).collect();
        let mut listed = before.clone();
        let mut next = listed.iter().position(|name| self.names.contains(name)).unwrap_or(listed.len());
        for name in &self.names {
            match listed.iter().position(|known| known == name) {
                Some(at) => next = at + 1,
                None => {
                    listed.insert(next, name.clone());
                    order.insert(next, name);
                    next += 1;
                }
            }
        }
        if replace {
            let places: Vec<usize> = (0..listed.len()).filter(|&at| self.names.contains(&listed[at])).collect();
            for (at, name) in places.into_iter().zip(&self.names) {
                if listed[at] != *name {
                    listed[at].clone_from(name);
                    order.replace(at, name);
                }
            }
        }
        listed != before
    }
}
