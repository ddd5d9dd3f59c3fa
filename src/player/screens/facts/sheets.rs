//! The sheet of each section, and of each game.

use crate::disc::PageId;
use crate::disc::{Biography, Dated, Happening, Match, When};
use crate::player::parts::entry;
use crate::player::screen::ViewContext;
use crate::scene::{Cell, Icon, Sheet, Table};
use crate::text::Words;

pub const ROWS_A_PAGE: usize = 4;
pub const FIRST_TITLES: usize = 6;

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

/// One page's rows, with the pages filled evenly.
fn on_sheet<T>(rows: &[T], (index, count): (usize, usize)) -> impl Iterator<Item = &T> {
    let each = rows.len().div_ceil(count);
    rows.iter().skip(index * each).take(each)
}

/// `place` is the page, from 0, and how many the section has.
pub fn of_section(biography: &Biography, section: Section, place: (usize, usize), words: Words) -> Sheet {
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
            let rows = match place.0 {
                0 => dates.chain(titles.take(FIRST_TITLES)).collect(),
                sheet_index => {
                    titles.skip(FIRST_TITLES + 2 * ROWS_A_PAGE * (sheet_index - 1)).take(2 * ROWS_A_PAGE).collect()
                }
            };
            let heading = words.text(&biography.page.attribute("full-name"));
            let lead = words.find(&biography.page.attribute("intro")).filter(|_| place.0 == 0);
            Sheet { heading, lead, table: table(&[0.28, 0.72], rows), ..sheet }
        }
        Section::Matches => {
            let rows = on_sheet(&biography.matches, place).map(|played| match_row(played, words)).collect();
            let header =
                ["year", "opponent", "place", "score"].map(|name| words.get(&format!("facts.{name}"))).to_vec();
            let table = Table { header, ..table(&[0.12, 0.29, 0.21, 0.38], rows) };
            Sheet { table, foot: Some(words.get("facts.key")), ..sheet }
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
        sides.into_iter().chain([row(words.get("facts.place"), entry::occasion(&card, words))])
    });
    Sheet {
        heading: entry::title(page, context.disc, words),
        lead: words.find(&page.attribute("intro")),
        table: Table { shares: vec![0.22, 0.78], header: Vec::new(), rows: rows.collect() },
        foot: None,
        picture: None,
        page: (1, 1),
    }
}
