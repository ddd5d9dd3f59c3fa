//! The course: a menu of stages, each a menu of pages that are taken in order.

use super::page_id::PageId;
use std::cell::OnceCell;

pub struct Course {
    pub page: PageId,
    pub stages: Vec<Stage>,
}

pub struct Stage {
    pub page: PageId,
    /// With whether each is watched to an end, once that is known.
    pub(super) pages: Vec<(PageId, OnceCell<bool>)>,
}

impl Stage {
    pub fn has(&self, page: &PageId) -> bool {
        self.pages.iter().any(|(own, _)| own == page)
    }
}

impl Course {
    pub fn stage_of(&self, page: &PageId) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.has(page))
    }
}
