//! What changes on a disc with the date.

use crate::disc::days::Days;
use crate::disc::loaded::Disc;
use crate::disc::page::Page;
use chrono::NaiveDate;

/// Every set of notices that ever stands together is on show on one of these days.
pub fn notice_days(disc: &Disc) -> Vec<NaiveDate> {
    let dated = disc.all_notices().map(|(_, days)| days).filter(|days| days.is_limited());
    let mut days: Vec<NaiveDate> = dated.map(|days| days.first.unwrap_or(NaiveDate::MIN)).collect();
    days.sort_unstable();
    days.dedup();
    days
}

fn standing(days: Days, today: NaiveDate) -> String {
    match (days.first, days.last) {
        (Some(first), _) if today < first => format!("comes on {first}"),
        (_, Some(last)) if last < today => format!("ended on {last}"),
        (_, Some(last)) => format!("shows until {last}"),
        _ => "shows".into(),
    }
}

/// A line for each dated notice, menu and page, and for each puzzle of the week.
pub fn on_the_day(disc: &Disc) -> Vec<String> {
    let Some(today) = disc.today else { return Vec::new() };
    let notices = disc.all_notices().filter(|(_, days)| days.is_limited());
    let mut lines: Vec<String> = notices
        .map(|(text, days)| format!("the notice {:?} {}", text.inline.unwrap_or_default(), standing(days, today)))
        .collect();
    for node in disc.tree.walk(&disc.tree.root) {
        let is_toml = matches!(node.own, Some(crate::disc::tree::Place::Toml(_)));
        let opened = is_toml.then(|| disc.open(&node.page)).flatten();
        let days = node.common.get().map_or(disc.own_settings.days_of(&node.page), |common| common.days);
        match opened {
            Some(Page::Puzzle(set, _)) => lines.push(format!("{} has {}", node.page, set.listings()[0].key)),
            _ if days.is_limited() => lines.push(format!("{} {}", node.page, standing(days, today))),
            _ => {}
        }
    }
    lines
}
