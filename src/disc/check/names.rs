//! Whether a page that a file names is there.

use crate::disc::loaded::Disc;
use crate::disc::page_id::PageId;
use crate::disc::problem::did_you_mean;

/// The complaint, if it is not.
pub fn no_page(disc: &Disc, page: &PageId, known: &[&PageId]) -> Option<String> {
    let suggestion = || did_you_mean(page.as_str(), known.iter().map(|page| page.as_str()));
    (!known.contains(&page) && !disc.has(page)).then(|| format!("there is no page `{page}`{}", suggestion()))
}
