//! One player's life, matches and milestones, and the links to their games.

use crate::disc::{Biography, Dated, Disc, Happening, Match, When, attribute};
use crate::player::parts::entry;
use crate::player::parts::list::{Focus, Picked};
use crate::player::screen::{Context, Input, Lens, Nav, Route, Screen, View};
use crate::scene::{Body, Button, Cell, Icon, Item, ListShape, Sheet, Status, Table};
use crate::text::Words;
use std::rc::Rc;

const ROWS_A_PAGE: usize = 4;
const FIRST_TITLES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Life,
    Matches,
    Milestones,
}

pub struct Facts {
    biography: Rc<Biography>,
    /// Each with its count of pages.
    sections: Vec<(Section, usize)>,
    games: Vec<String>,
    focus: Focus,
    /// The page of the highlighted section, from 0.
    leaf: usize,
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

impl Facts {
    pub fn new(biography: Rc<Biography>, disc: &Disc) -> Facts {
        let rows = [
            // The first page has room for the dates and a few titles, and later ones for twice as many rows as usual.
            (Section::Life, ROWS_A_PAGE + biography.titles.len().saturating_sub(FIRST_TITLES).div_ceil(2)),
            (Section::Matches, biography.matches.len()),
            (Section::Milestones, biography.facts.len()),
        ];
        let sections: Vec<_> =
            rows.into_iter().filter(|(_, rows)| *rows > 0).map(|(it, rows)| (it, rows.div_ceil(ROWS_A_PAGE))).collect();
        let games = disc.games_of(&biography.pgn_names);
        let focus = Focus::new(sections.len() + games.len(), ListShape::Rows { rows: 9, columns: 1 });
        Facts { biography, sections, games, focus, leaf: 0 }
    }

    fn leaves(&self, index: usize) -> usize {
        self.sections.get(index).map_or(1, |(_, pages)| *pages)
    }

    /// Turns a page, on into the next section.
    fn turn(&mut self, forwards: bool) {
        let index = self.focus.index;
        (self.focus.index, self.leaf) = match forwards {
            true if self.leaf + 1 < self.leaves(index) => (index, self.leaf + 1),
            true if index + 1 < self.sections.len() + self.games.len() => (index + 1, 0),
            false if self.leaf > 0 => (index, self.leaf - 1),
            false if index > 0 => (index - 1, self.leaves(index - 1) - 1),
            _ => (index, self.leaf),
        };
    }

    /// This page's rows, with the pages filled evenly.
    fn on_leaf<'a, T>(&self, rows: &'a [T]) -> impl Iterator<Item = &'a T> {
        let each = rows.len().div_ceil(self.leaves(self.focus.index));
        rows.iter().skip(self.leaf * each).take(each)
    }

    fn sheet(&self, section: Section, words: Words) -> Sheet {
        let biography = &self.biography;
        let table = |shares: &[f32], rows| Table { shares: shares.to_vec(), header: Vec::new(), rows };
        let heading = words.get(section.label().0);
        let page = (self.leaf + 1, self.leaves(self.focus.index));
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
                let rows = match self.leaf {
                    0 => dates.chain(titles.take(FIRST_TITLES)).collect(),
                    leaf => titles.skip(FIRST_TITLES + 2 * ROWS_A_PAGE * (leaf - 1)).take(2 * ROWS_A_PAGE).collect(),
                };
                let heading = words.text(&attribute(&biography.page, "full-name"));
                let lead = words.find(&attribute(&biography.page, "intro")).filter(|_| self.leaf == 0);
                Sheet { heading, lead, table: table(&[0.28, 0.72], rows), ..sheet }
            }
            Section::Matches => {
                let rows = self.on_leaf(&biography.matches).map(|played| match_row(played, words)).collect();
                let header =
                    ["year", "opponent", "place", "score"].map(|name| words.get(&format!("facts.{name}"))).to_vec();
                let table = Table { header, ..table(&[0.12, 0.29, 0.21, 0.38], rows) };
                Sheet { table, foot: Some(words.get("facts.key")), ..sheet }
            }
            Section::Milestones => {
                let row = |fact| dated_row(fact, words);
                Sheet { table: table(&[0.18, 0.82], self.on_leaf(&biography.facts).map(row).collect()), ..sheet }
            }
        }
    }

    fn game_sheet(page: &str, lens: &Lens) -> Sheet {
        let words = lens.words;
        let row = |label: String, text: String| vec![Cell::strong(label), Cell::plain(text)];
        let rows = lens.disc.card(page).into_iter().flat_map(|card| {
            let sides =
                shakmaty::Color::ALL.map(|side| row(words.about_side("side", side), words.person(&card.players[side])));
            sides.into_iter().chain([row(words.get("facts.place"), entry::occasion(&card, words))])
        });
        Sheet {
            heading: entry::title(page, lens.disc, words),
            lead: words.find(&attribute(page, "intro")),
            table: Table { shares: vec![0.22, 0.78], header: Vec::new(), rows: rows.collect() },
            foot: None,
            page: (1, 1),
        }
    }
}

impl Section {
    fn label(self) -> (&'static str, Icon) {
        match self {
            Section::Life => ("facts.life", Icon::Person),

            Section::Matches => ("facts.matches", Icon::Board),
            Section::Milestones => ("facts.milestones", Icon::Flag),
        }
    }
}

impl Screen for Facts {
    fn page(&self) -> String {
        self.biography.page.clone()
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Nav {
        let before = self.focus.index;
        match input {
            Input::Press(Button::Right | Button::Next) => self.turn(true),
            Input::Press(Button::Left | Button::Prev) => self.turn(false),
            _ => match self.focus.update(input) {
                Picked::Item(index) if index >= self.sections.len() => {
                    self.leaf = 0;
                    return Nav::Open(Route::Page(self.games[index - self.sections.len()].clone()));
                }
                Picked::Item(_) if *input == Input::Press(Button::Ok) => self.turn(true),
                _ if self.focus.index != before => self.leaf = 0,
                other => return other.nav(input),
            },
        }
        Nav::Stay
    }

    fn view(&self, lens: &Lens) -> View {
        let words = lens.words;
        let item = |index: usize| match self.sections.get(index).map(|(section, _)| section.label()) {
            Some((id, icon)) => Item::new(id.replace('.', "-"), words.get(id), icon),
            None => {
                let page = &self.games[index - self.sections.len()];
                let card = lens.disc.card(page);
                let rival =
                    card.iter().flat_map(|card| card.players.iter()).find(|it| !self.biography.pgn_names.contains(it));
                let year = card.as_ref().and_then(|card| card.year).map(|year| format!(" {year}")).unwrap_or_default();
                Item::new(page, rival.map(|name| words.surname(name)).unwrap_or_default() + &year, Icon::Play)
            }
        };
        let (sheet, ok) = match self.sections.get(self.focus.index) {
            Some(&(section, _)) => (self.sheet(section, words), "read-on"),
            None => (Facts::game_sheet(&self.games[self.focus.index - self.sections.len()], lens), "watch-game"),
        };
        let mut hints = vec![lens.hint(&[Button::Up, Button::Down], "move"), lens.hint(&[Button::Ok], ok)];
        hints.extend([lens.hint(&[Button::Left, Button::Right], "turn-page"), lens.back_hint()]);
        View {
            title: entry::title(&self.biography.page, lens.disc, words),
            body: Body::Sheet { list: self.focus.view(item), sheet },
            hints,
            status: Status::default(),
        }
    }

    fn help(&self) -> &'static str {
        "facts"
    }
}
