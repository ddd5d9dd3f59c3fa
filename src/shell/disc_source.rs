//! Makes a run's discs: the first, and any that a kiosk changes to.

use super::clock::{day_to_show, local_time};
use super::folder;
use super::loading::Loading;
use crate::disc::files::{BuiltIn, Files};
use crate::disc::{Disc, PageId};
use chrono::NaiveDate;
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Default)]
pub struct DiscSource {
    /// The pages that the config leaves out.
    pub hidden: Vec<String>,
    pub loading: Loading,
    /// Taken for today, in place of the clock's.
    pub date: Option<NaiveDate>,
    /// Where the last known day is kept, on a machine that may forget the time.
    pub state: Option<PathBuf>,
    /// The clock's day as last seen, and the day that was then shown.
    pub seen: Cell<Option<(Option<NaiveDate>, Option<NaiveDate>)>>,
}

impl DiscSource {
    pub fn today(&self) -> Option<NaiveDate> {
        let today = self.date.or_else(|| Some(local_time()?.date()));
        let shown = match (&self.state, self.seen.get()) {
            (_, Some((seen, shown))) if seen == today => shown,
            (Some(state), _) => day_to_show(today, state),
            (None, _) => today,
        };
        self.seen.set(Some((today, shown)));
        shown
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
