//! What a disc holds once it is loaded.

use super::album::Album;
use super::course::Course;
use super::page::Page;
use super::page_id::PageId;
use super::problem::Problem;
use super::recordings::Recordings;
use super::settings::DiscToml;
use super::tree::Tree;
use crate::text::Translations;
use chrono::NaiveDate;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

pub struct Disc {
    pub translations: Translations,
    /// What was wrong in `disc.toml` and the Fluent files.
    pub problems: Vec<Problem>,
    /// None where the clock is not to be believed. Every page then shows.
    pub today: Option<NaiveDate>,
    pub(super) album: RefCell<Album>,
    pub(super) recordings: Recordings,
    /// A puzzle of the week is being chosen.
    pub(super) is_choosing: Cell<bool>,
    pub(super) tree: Tree,
    pub(super) settings: DiscToml,
    pub(super) own_settings: DiscToml,
    pub(super) compiled: RefCell<HashMap<PageId, Page>>,
    pub(super) course: OnceCell<Option<Course>>,
}
