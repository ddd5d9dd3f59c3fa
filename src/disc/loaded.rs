//! What a disc holds once it is loaded.

use super::course::Course;
use super::page::Page;
use super::page_id::PageId;
use super::problem::Problem;
use super::settings::DiscToml;
use super::tree::Tree;
use crate::text::Translations;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

pub struct Disc {
    pub translations: Translations,
    /// What was wrong in `disc.toml` and the Fluent files.
    pub problems: Vec<Problem>,
    pub(super) tree: Tree,
    pub(super) settings: DiscToml,
    pub(super) own_settings: DiscToml,
    pub(super) compiled: RefCell<HashMap<PageId, Page>>,
    pub(super) course: OnceCell<Option<Course>>,
}
