//! Makes a run's discs: the first, and any that a kiosk changes to.

use super::clock::local_time;
use super::folder;
use super::loading::Loading;
use crate::disc::files::{BuiltIn, Files};
use crate::disc::{Disc, PageId};
use chrono::NaiveDate;
use std::path::Path;
use std::rc::Rc;

pub struct DiscSource {
    /// The pages that the config leaves out.
    pub hidden: Vec<String>,
    pub loading: Loading,
    /// Taken for today, in place of the clock's.
    pub date: Option<NaiveDate>,
}

impl DiscSource {
    pub fn today(&self) -> Option<NaiveDate> {
        self.date.or_else(|| Some(local_time()?.date()))
    }

    /// The built-in disc under a curator's files. Its mistakes are logged, and the pages that have them are left out.
    pub fn load(&self, own: Option<Box<dyn Files>>) -> anyhow::Result<Rc<Disc>> {
        let disc = Disc::load(Box::new(BuiltIn), own, &self.hidden, self.loading.meter.clone(), self.today())?;
        disc.problems.iter().for_each(|problem| log::warn!("{problem}"));
        Ok(Rc::new(disc))
    }

    /// The hidden pages that are not there to be hidden.
    pub fn misnamed(&self, dir: Option<&Path>) -> Vec<&str> {
        let mut pages: Vec<&str> = self.hidden.iter().map(String::as_str).collect();
        // The built-in disc nearly always has them all, and then the folder is not read twice.
        for dir in [None, dir] {
            if !pages.is_empty()
                && let Ok(whole) = folder::load_metered(dir, &[], &self.loading.meter)
            {
                pages.retain(|page| !whole.has(&PageId::of_path(page)));
            }
        }
        pages
    }
}
