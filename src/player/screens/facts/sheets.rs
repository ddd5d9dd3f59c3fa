//! The sheet of each section, and of each game.

use crate::disc::{Biography, Dated, Happening, Match, PageId, When};
use crate::player::parts::{card, entry};
use crate::player::screen::ViewContext;
use crate::scene::{Career, Cell, Icon, Sheet, Table};
use crate::text::Words;

/// The titles that the picture of a career has room for.
const PICTURED_TITLES: usize = 4;

#[derive(Clone, Copy)]
pub struct Paging {
    /// It then has the first page to itself.
    pub has_story: bool,
    /// Large text takes more pages.
    pub is_large: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Life,
    Matches,
    Milestones,
}

impl Section {
    pub fn label(self) -> (&'static str, Icon) {
        match self {
            Section::Life => ("facts.life", Icon::Person),
            Section::Matches => ("facts.matches", Icon::Board),
            Section::Milestones => ("facts.milestones", Icon::Flag),
        }
    }
}

impl Paging {
    /// Those of the dates and titles are short, so a page has twice as many.
    fn rows(self, section: Section) -> usize {
        (if self.is_large { 2 } else { 4 }) * if section == Section::Life { 2 } else { 1 }
    }

    pub fn pages(self, biography: &Biography, section: Section) -> usize {
        let (rows, story) = match section {
            Section::Life => (1 + biography.died.iter().len() + biography.titles.len(), self.has_story),
            Section::Matches => (biography.matches.len(), false),
            Section::Milestones => (biography.facts.len(), false),
        };
        rows.div_ceil(self.rows(section)) + usize::from(story)
    }
}

/// Of `1972–1975`, `1956, 1957` or `1957/58`.
fn spans(years: &str) -> Vec<(u16, u16)> {
    let year = |text: &str| text.trim().get(..4)?.parse::<u16>().ok();
    let span =
        |part: &str| Some((year(part)?, part.split_once(['–', '-']).map_or(year(part), |(_, last)| year(last))?));
    years.split(',').filter_map(span).filter(|(first, last)| first <= last).collect()
}

fn career(biography: &Biography, words: Words) -> Option<Career> {
    let titles = biography.titles.iter().map(|title| (words.text(&title.text), spans(&title.years)));
    let titles: Vec<_> = titles.filter(|(_, spans)| !spans.is_empty()).take(PICTURED_TITLES).collect();
    let years = || titles.iter().flat_map(|(_, spans)| spans);
    let (first, last) = (years().map(|span| span.0).min()?, years().map(|span| span.1).max()?);
    Some(Career { years: (first / 5 * 5, last / 5 * 5 + 5), titles })
}

fn points(wins: u8, draws: u8) -> String {
    let halves = 2 * u32::from(wins) + u32::from(draws);
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

/// A long list of years goes under the words, where there is room for it.
fn dated_row(dated: &Dated, words: Words) -> Vec<Cell> {
    let text = Cell::plain(words.text(&dated.text));
    match dated.years.split(", ").collect::<Vec<_>>()[..] {
        [first, _, _, .., last] => {
            vec![Cell::strong(format!("{first}–{last}")), Cell { detail: Some(dated.years.clone()), ..text }]
        }
        _ => vec![Cell::strong(dated.years.clone()), text],
    }
}

fn match_row(played: &Match, words: Words) -> Vec<Cell> {
    let places: Vec<String> = played.places.iter().map(|place| words.name("place", place)).collect();
    let score = match played.score {
        Some([wins, losses, draws]) => {
            let forfeits = if played.forfeits > 0 { format!(" {}F", played.forfeits) } else { String::new() };
            format!("+{wins} −{losses} ={draws}{forfeits} ({}–{})", points(wins, draws), points(losses, draws))
        }
        None => words.get("facts.not-played"),
    };
    vec![
        Cell::strong(played.years.clone()),
        Cell { detail: Some(words.name("event", &played.event)), ..Cell::plain(words.person(&played.against)) },
        Cell { detail: Some(places.join(", ")), ..Cell::default() },
        Cell { detail: played.outcome.as_ref().map(|outcome| words.text(outcome)), ..Cell::plain(score) },
    ]
}

fn match_aloud(played: &Match, words: Words) -> String {
    let mut row = match_row(played, words);
    if let (Some([wins, losses, draws]), Some(score)) = (played.score, row.last_mut()) {
        let points = format!("{}–{}", points(wins, draws), points(losses, draws));
        let counts = [("wins", wins), ("losses", losses), ("draws", draws)].map(|(name, count)| (name, count.into()));
        score.text = words.with("spoken.match", &[&counts[..], &[("points", points.into())]].concat());
    }
    Cell::in_one_line(&row)
}

/// One page's rows, with the pages filled evenly.
fn on_sheet<T>(rows: &[T], (index, count): (usize, usize)) -> impl Iterator<Item = &T> {
    let each = rows.len().div_ceil(count);
    rows.iter().skip(index * each).take(each)
}

/// `index` is the section's page, from 0.
pub fn of_section(biography: &Biography, section: Section, index: usize, paging: Paging, words: Words) -> Sheet {
    let count = paging.pages(biography, section);
    let place = (index.min(count - 1), count);
    let table = |shares: &[f32], rows| Table { shares: shares.to_vec(), header: Vec::new(), rows };
    let heading = words.get(section.label().0);
    let page = (place.0 + 1, place.1);
    let sheet = Sheet { heading, page, ..Sheet::default() };
    match section {
        Section::Life => {
            let row = |(label, happening): (&str, &Happening)| {
                let when = match &happening.when {
                    &When::Date { year, month, day } => words.date(year, month, day),
                    When::About(text) => words.text(text),
                };
                let place = Some(words.name("place", &happening.place));
                vec![Cell::strong(words.get(label)), Cell { detail: place, ..Cell::plain(when) }]
            };
            let happenings = [("facts.born", &biography.born)].into_iter();
            let dates = happenings.chain(biography.died.iter().map(|died| ("facts.died", died))).map(row);
            let titles = biography.titles.iter().map(|title| dated_row(title, words));
            let heading = words.text(&biography.page.attribute("full-name"));
            let Some(index) = place.0.checked_sub(paging.has_story.into()) else {
                let lead = words.find(&biography.page.attribute("story"));
                let career = career(biography, words).filter(|_| !paging.is_large);
                return Sheet { heading, lead, career, ..sheet };
            };
            let each = paging.rows(section);
            let dates = dates.map(|row| (Cell::in_one_line(&row), row));
            // Of a long list of years, the voice gives only the span.
            let span = |row: &[Cell]| Vec::from_iter(row.iter().map(|cell| Cell::plain(cell.text.clone())));
            let titles = titles.map(|row| (Cell::in_one_line(&span(&row)), row));
            let (spoken, rows) = dates.chain(titles).skip(index * each).take(each).unzip();
            let lead = words.find(&biography.page.attribute("intro")).filter(|_| index == 0);
            Sheet { heading, lead, table: table(&[0.28, 0.72], rows), spoken: Some(spoken), ..sheet }
        }
        Section::Matches => {
            let rows = on_sheet(&biography.matches, place).map(|played| match_row(played, words)).collect();
            let header =
                ["year", "opponent", "place", "score"].map(|name| words.get(&format!("facts.{name}"))).to_vec();
            let table = Table { header, ..table(&[0.12, 0.29, 0.21, 0.38], rows) };
            let spoken = on_sheet(&biography.matches, place).map(|played| match_aloud(played, words)).collect();
            Sheet { table, foot: Some(words.get("facts.key")), spoken: Some(spoken), ..sheet }
        }
        Section::Milestones => {
            let row = |fact| dated_row(fact, words);
            Sheet { table: table(&[0.18, 0.82], on_sheet(&biography.facts, place).map(row).collect()), ..sheet }
        }
    }
}

pub fn of_game(page: &PageId, context: &ViewContext) -> Sheet {
    let words = context.words;
    let row = |label: String, text: String| vec![Cell::strong(label), Cell::plain(text)];
    let rows = context.disc.card(page).into_iter().flat_map(|card| {
        let sides =
            shakmaty::Color::ALL.map(|side| row(words.about_side("side", side), words.person(&card.players[side])));
        sides.into_iter().chain([row(words.get("facts.place"), card::occasion(&card, words))])
    });
    Sheet {
        heading: entry::title(page, context.disc, words),
        lead: words.find(&page.attribute("intro")),
        table: Table { shares: vec![0.22, 0.78], header: Vec::new(), rows: rows.collect() },
        page: (1, 1),
        ..Sheet::default()
    }
}
