//! Where a profile stands in the course. All of it is derived from the results.

use crate::disc::{Disc, PageId, Stage};
use crate::player::record::{Profile, Stars};

/// The key of the result that says that this menu's test has been passed.
pub fn pass_key(stage: &PageId) -> String {
    format!("{stage}#passed")
}

fn is_due(page: &PageId, profile: &Profile) -> bool {
    !profile.has_done(page.as_str()) || profile.revisit.contains(page.as_str())
}

/// The page that Continue leads to. A passed test puts its stage and all before it behind the viewer.
pub fn next<'a>(disc: &'a Disc, profile: &'a Profile) -> Option<&'a PageId> {
    let stages = &disc.course()?.stages;
    let first =
        stages.iter().rposition(|stage| profile.has_done(&pass_key(&stage.page))).map_or(0, |passed| passed + 1);
    let missed =
        stages.iter().find_map(|stage| disc.lessons_of(stage, |page| profile.revisit.contains(page.as_str())).next());
    let onward = stages[first..].iter().find_map(|stage| disc.lessons_of(stage, |page| is_due(page, profile)).next());
    let is_behind = |page: &&PageId| stages[..first].iter().any(|stage| stage.has(page));
    missed.filter(is_behind).or(onward)
}

/// What to offer at the end of a page: the next one that is due in its stage or just after it, or else where Continue leads.
pub fn after(page: &PageId, disc: &Disc, profile: &Profile) -> Option<PageId> {
    let (course, stage) = disc.course().and_then(|course| Some((course, course.stage_of(page)?)))?;
    let stages = course.stages.iter().skip_while(|stage| !stage.has(page));
    let mut later = stages.flat_map(|stage| disc.lessons_of(stage, |_| true)).skip_while(|own| *own != page).skip(1);
    let following = later.next();
    let mut near = following.into_iter().chain(later.take_while(|page| stage.has(page)));
    let fresh = near.find(|page| is_due(page, profile)).filter(|_| profile.revisit.is_empty());
    fresh.or(next(disc, profile)).or(following).cloned()
}

pub fn has_begun(disc: &Disc, profile: &Profile) -> bool {
    let Some(course) = disc.course() else { return false };
    let is_left = |page: &PageId| page.is_within(&course.page) && profile.places.contains_key(page.as_str());
    let is_touched = |page: &PageId| is_left(page) || profile.stars(page.as_str()).is_some();
    course.stages.iter().any(|stage| disc.lessons_of(stage, is_touched).next().is_some())
}

pub fn is_in_course(page: &PageId, disc: &Disc) -> bool {
    disc.course().is_some_and(|course| page.is_within(&course.page))
}

/// A stage has its test's stars once that is passed, and one star once all its pages are done.
pub fn stars_of(stage: &Stage, disc: &Disc, profile: &Profile) -> Stars {
    let is_whole = || disc.lessons_of(stage, |page| !profile.has_done(page.as_str())).next().is_none();
    profile.stars(&pass_key(&stage.page)).unwrap_or_else(|| if is_whole() { Stars::ONE } else { Stars::NONE })
}
