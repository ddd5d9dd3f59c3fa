//! What each page offers, and the words of each offer.

use super::errand::{ALL_DAY, CLOSED, Errand, FindKind, Taken};
use super::state::{Row, Staff};
use super::topic::Topic;
use crate::disc::{Disc, PageId};
use crate::player::parts::entry;
use crate::player::screen::offered;
use crate::scene::{Icon, Item};
use crate::text::{Words, clipped};

const LONGEST_NAME: usize = 36;

/// The main menu's entries, each followed by its own.
fn sections(disc: &Disc) -> Vec<PageId> {
    let Some(main) = disc.menu(&PageId::main()) else { return Vec::new() };
    let inner = |page: &PageId| {
        let children = disc.menu(page).into_iter().flat_map(|menu| &menu.children);
        children.filter(|child| child.is_within(page) && disc.menu(child).is_some()).cloned().collect::<Vec<_>>()
    };
    let mut sections: Vec<PageId> = Vec::new();
    for page in &main.children {
        sections.extend([page.clone()].into_iter().chain(inner(page)));
    }
    let shortcuts: Vec<PageId> = main.shortcuts.iter().filter(|page| !sections.contains(page)).cloned().collect();
    [sections, shortcuts].concat()
}

pub fn days(first: usize, last: usize, words: Words) -> String {
    match (first, last) {
        (0, 4) => words.get("office-row.weekdays"),
        (0, 6) => words.get("office-row.every-day"),
        _ => words.with("weekday", &[("day", (first + 1).into())]),
    }
}

fn hours(written: &str, words: Words) -> String {
    match written {
        CLOSED => words.get("office-row.closed"),
        ALL_DAY => words.get("office-row.all-day"),
        times => times.replace('-', "–").replace(':', &words.get("office-row.time-sign")),
    }
}

impl Staff {
    pub(super) fn is_hidden(&self, page: &PageId) -> bool {
        self.premises.hide.iter().any(|hidden| page.is_within(&PageId::of_path(hidden)))
    }

    pub(super) fn rows(&self, disc: &Disc) -> Vec<Row> {
        let premises = &self.premises;
        let mut rows = match self.topic() {
            Topic::Menu => offered(Topic::MENU.map(|topic| {
                let applies = match topic {
                    Topic::Clock | Topic::SwitchOff => premises.owns_machine,
                    Topic::Hours => premises.is_kiosk,
                    _ => true,
                };
                (Row::Open(topic), applies)
            })),
            Topic::Language => disc.translations.every_lang().map(Row::Language).collect(),
            Topic::Place => vec![Row::Kiosk(false), Row::Kiosk(true)],
            Topic::Rotation => [0, 90, 270, 180].map(Row::Rotate).into(),
            Topic::Sound => offered([
                (Row::Heard, true),
                (Row::PlayAgain, true),
                (Row::OtherOutput, premises.outputs.0.len() > 1),
                (Row::Silent, true),
            ]),
            Topic::Hours => {
                let days = [(0, 4), (5, 5), (6, 6), (0, 6)].into_iter().chain((0..5).map(|day| (day, day)));
                let mut rows: Vec<Row> = days.map(|(first, last)| Row::Open(Topic::Day(first, last))).collect();
                rows.insert(4, Row::Onwards);
                return rows;
            }
            Topic::Day(first, last) => {
                vec![Row::Open(Topic::Times(first, last)), Row::Hours(CLOSED), Row::Hours(ALL_DAY)]
            }
            Topic::Sections => self.whole_disc.iter().flat_map(sections).map(Row::Section).collect(),
            Topic::Counts => vec![Row::ByMonth(false), Row::ByMonth(true), Row::KeepCounts],
            Topic::Devices => vec![Row::Open(Topic::Teach), Row::Onwards],
            Topic::Faults => (0..premises.faults.len()).map(Row::Trouble).collect(),
            Topic::Refused => (0..self.refusal.len()).map(Row::Trouble).collect(),
            Topic::Stick => {
                let errands = self.sticks.first().into_iter().flat_map(|stick| {
                    let stick = || stick.clone();
                    [Errand::Browse(stick()), Errand::WriteBackup(stick()), Errand::WriteCounts(stick(), String::new())]
                });
                let looking = if self.sticks.len() > 1 { Row::OtherStick } else { Row::Errand(Errand::FindSticks) };
                let back = premises.can_go_back_to.iter().map(|&taken| Row::Errand(Errand::GoBack(taken)));
                errands.map(Row::Errand).chain([looking]).chain(back).collect()
            }
            Topic::Finds => {
                let take = |find| Some(Row::Errand(Errand::Take(self.sticks.first()?.clone(), find)));
                self.finds.iter().cloned().filter_map(take).collect()
            }
            Topic::SwitchOff => vec![Row::Onwards, Row::Errand(Errand::SwitchOff)],
            _ => Vec::new(),
        };
        if self.is_at_question() || rows.is_empty() {
            rows.push(Row::Onwards);
        }
        rows
    }

    pub(super) fn item(&self, row: &Row, disc: &Disc, words: Words) -> Item {
        let premises = &self.premises;
        let plain = |id: &str, icon| Item::new(id, words.get(&format!("office-row.{id}")), icon);
        let ticked = |is_chosen: bool, icon| if is_chosen { Icon::Tick } else { icon };
        let valued = |item: Item, value: String| Item { value: Some(value), ..item };
        match row {
            &Row::Open(Topic::Day(first, last)) => {
                let week = &premises.week[first..=last];
                let is_even = week.iter().all(|day| *day == week[0]);
                let item = Item::new(format!("days-{}-{}", first + 1, last + 1), days(first, last, words), Icon::Clock);
                valued(item, if is_even { hours(&week[0], words) } else { words.get("office-row.varies") })
            }
            Row::Open(topic) => Item::new(topic.id(), words.get(&format!("office.{}", topic.id())), topic.icon()),
            &Row::Language(lang) => {
                let other = disc.translations.words(lang);
                Item::new(format!("lang-{}", other.code()), other.language_name(), Icon::Globe)
            }
            &Row::Kiosk(is_kiosk) => {
                let id = if is_kiosk { "kiosk" } else { "home" };
                let item = plain(id, ticked(!self.is_first_start && is_kiosk == premises.is_kiosk, Icon::Person));
                Item { detail: Some(words.get(&format!("office-row.{id}-note"))), ..item }
            }
            &Row::Rotate(degrees) => {
                plain(&format!("rotate-{degrees}"), ticked(degrees == premises.rotate, Icon::Again))
            }
            Row::Heard => plain("heard", Icon::Tick),
            Row::PlayAgain => plain("play-again", Icon::Play),
            Row::OtherOutput => {
                let (outputs, now) = &premises.outputs;
                valued(plain("other-output", Icon::Swap), format!("{} / {}", now + 1, outputs.len()))
            }
            Row::Silent => plain("silent", Icon::Mute),
            &Row::Hours(CLOSED) => plain("closed", Icon::Cross),
            Row::Hours(_) => plain("all-day", Icon::Tick),
            Row::Section(page) => {
                let whole = self.whole_disc.as_ref().unwrap_or(disc);
                let words = whole.translations.words(whole.translations.find(words.code()).unwrap_or(words.lang));
                let title = clipped(entry::title(page, whole, words), LONGEST_NAME);
                let label = if page.path().len() > 1 { format!("– {title}") } else { title };
                let (icon, value) = if self.is_hidden(page) { (Icon::Cross, "hidden") } else { (Icon::Tick, "shown") };
                valued(Item::new(page, label, icon), words.get(&format!("office-row.{value}")))
            }
            &Row::ByMonth(by_month) => plain(if by_month { "by-month" } else { "by-day" }, Icon::Bars),
            Row::KeepCounts => {
                valued(plain("keep-counts", Icon::Pencil), words.get(if premises.keeps_counts { "on" } else { "off" }))
            }
            &Row::Trouble(index) => {
                let name = if self.topic() == Topic::Faults { "office-row.fault" } else { "office-row.mistake" };
                Item::new(
                    format!("trouble-{}", index + 1),
                    words.with(name, &[("number", (index + 1).into())]),
                    Icon::Bolt,
                )
            }
            Row::OtherStick => plain("other-stick", Icon::Swap),
            Row::Errand(Errand::Take(_, find)) => {
                let (id, icon) = match find.kind {
                    FindKind::Disc => ("take-disc", Icon::Board),
                    FindKind::Games => ("take-games", Icon::Pencil),
                    FindKind::Config => ("take-config", Icon::Gear),
                    FindKind::Backup => ("take-backup", Icon::Again),
                    FindKind::WholeBackup => ("take-whole-backup", Icon::Again),
                };
                let name = self.sticks.first().filter(|_| find.name.is_empty()).map_or(&find.name, |it| &it.label);
                let item = Item::new(format!("{id}/{}", find.name), clipped(name.clone(), LONGEST_NAME), icon);
                Item { detail: Some(words.get(&format!("office-row.{id}"))), ..item }
            }
            Row::Errand(Errand::Browse(_)) => plain("browse", Icon::Stick),
            Row::Errand(Errand::WriteBackup(_)) => plain("write-backup", Icon::Again),
            Row::Errand(Errand::WriteCounts(..)) => plain("write-counts", Icon::Bars),
            Row::Errand(Errand::GoBack(Taken::Disc)) => plain("previous-disc", Icon::Back),
            Row::Errand(Errand::GoBack(Taken::Config)) => plain("previous-config", Icon::Back),
            Row::Errand(Errand::SwitchOff) => plain("switch-off", Icon::Power),
            Row::Errand(_) => plain("look-again", Icon::Magnifier),
            Row::Onwards if !self.is_at_question() => Item::new("close", words.get("hint.back"), Icon::Back),
            Row::Onwards if matches!(self.topic(), Topic::Rotation | Topic::Hours) => plain("go-on", Icon::Skip),
            Row::Onwards => plain("skip", Icon::Skip),
        }
    }
}
