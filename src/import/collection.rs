//! What a disc folder already has, and where a new game or puzzle goes in it.

use super::puzzle::{Puzzle, level};
use crate::disc::slug;
use crate::formats::fen::read_fen;
use crate::formats::pgn::{self, FINGERPRINT, Game};
use engine::rules::position::AnyPosition;
use shakmaty::fen::Epd;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode};
use std::collections::{HashMap, HashSet};
use std::fmt::Write;

/// Games in a collection, and puzzles on each of its levels.
const MAX_COUNT: usize = 20_000;
const LONGEST_STEM: usize = 60;

pub struct Refusal {
    pub cause: String,
    /// The collection takes no more, so reading on is of no use.
    pub is_final: bool,
}

impl From<String> for Refusal {
    fn from(cause: String) -> Refusal {
        Refusal { cause, is_final: false }
    }
}

fn full(of: &str) -> Refusal {
    let cause = format!("a collection holds at most {MAX_COUNT} {of}: use --limit, or another --name for the rest");
    Refusal { cause, is_final: true }
}

pub struct Placed {
    pub page: String,
    /// Of a puzzle.
    pub mate: Option<u8>,
    /// None if the disc has it already.
    pub addition: Option<Addition>,
}

/// A new game's file, or an entry for the end of a list of puzzles.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Addition {
    pub path: String,
    pub text: String,
}

#[derive(Default)]
pub struct Collection {
    slug: String,
    games: HashMap<u64, String>,
    /// Each position's puzzles: the length that it came in with, the length that it has now, and the page.
    puzzles: HashMap<u64, Vec<(u8, u8, String)>>,
    /// Of every file in the folder.
    pages: HashSet<String>,
    /// Of the collection's games.
    count: usize,
    /// The last number that was put after each stem.
    numbers: HashMap<String, usize>,
    /// How many puzzles each list holds.
    lengths: HashMap<String, usize>,
}

/// FNV-1a. It is written into discs, so it must never change.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn epd(position: &Chess) -> String {
    Epd::from_position(position, EnPassantMode::Legal).to_string()
}

/// The same moves on the same occasion are the same game, whatever its letters and comments.
fn fingerprint(game: &Game) -> u64 {
    let tags = ["White", "Black", "Event", "Date", "Round"].map(|name| slug(game.head.get(name).unwrap_or_default()));
    let start = match game.start() {
        AnyPosition::Chess(start) => epd(start),
        variant => format!("antichess {}", variant.fen()),
    };
    let mut text = format!("{}/{}", tags.join("/"), start);
    for m in game.main_line() {
        _ = write!(text, " {}", UciMove::from_standard(m));
    }
    hash(&text)
}

/// `virtanen-lahti-2024`.
fn stem(game: &Game) -> String {
    let surname = |tag| game.head.get(tag).and_then(|name| name.split(',').next());
    let names = [surname("White"), surname("Black"), game.head.title().filter(|_| surname("White").is_none())];
    let is_named = |year: &String| names.iter().flatten().any(|name| name.contains(year));
    let year = game.head.year().map(|year| year.to_string()).filter(|year| !is_named(year));
    let mut stem = slug(&names.into_iter().chain([year.as_deref()]).flatten().collect::<Vec<_>>().join(" "));
    stem.truncate(LONGEST_STEM);
    // Windows keeps a few names of three or four letters for its devices.
    match stem.trim_end_matches('-') {
        stem if stem.len() > 4 => stem.into(),
        short => slug(&format!("game {short}")),
    }
}

impl Collection {
    pub fn new(slug: &str) -> Collection {
        Collection { slug: slug.into(), ..Collection::default() }
    }

    /// Takes note of one of the folder's files. What is broken in it is for `check` to report.
    pub fn know(&mut self, path: &str, text: &str) {
        let Some((stem, extension)) = path.rsplit_once('.') else { return };
        let page = &stem.split('/').map(slug).collect::<Vec<_>>().join("/");
        self.pages.insert(page.clone());
        if page.starts_with(&format!("games/{}/", self.slug)) {
            self.count += 1;
        }
        match extension.eq_ignore_ascii_case("toml") {
            true => self.know_puzzles(page, text),
            false => self.know_games(page, text),
        }
    }

    pub fn has_page(&self, page: &str) -> bool {
        self.pages.contains(page)
    }

    fn know_games(&mut self, page: &str, text: &str) {
        let spans = pgn::games(text);
        let is_alone = spans.len() == 1;
        for (span, number) in spans.into_iter().zip(1..) {
            let Ok(game) = Game::read(text, span, None) else { continue };
            let page = if is_alone { page.into() } else { format!("{page}/{number}") };
            let written = game.head.get(FINGERPRINT).and_then(|hex| u64::from_str_radix(hex, 16).ok());
            for key in written.into_iter().chain([fingerprint(&game)]) {
                self.games.entry(key).or_insert_with(|| page.clone());
            }
        }
    }

    fn know_puzzles(&mut self, page: &str, text: &str) {
        let Ok(list) = text.parse::<toml::Table>() else { return };
        let Some(puzzles) = list.get("puzzle").and_then(toml::Value::as_array) else { return };
        self.lengths.insert(page.into(), puzzles.len());
        for (puzzle, number) in puzzles.iter().zip(1..) {
            let text = |key| puzzle.get(key).and_then(toml::Value::as_str);
            let Some(Ok(mate)) = puzzle.get("mate").and_then(toml::Value::as_integer).map(u8::try_from) else {
                continue;
            };
            let now = text("fen").and_then(|fen| read_fen(fen).ok()).map(|position| (hash(&epd(&position)), mate));
            for (key, first) in now.into_iter().chain(text("id").and_then(read_id)) {
                self.puzzles.entry(key).or_default().push((first, mate, format!("{page}/{number}")));
            }
        }
    }

    pub fn place_game(&mut self, mut game: Game) -> Result<Placed, Refusal> {
        let key = fingerprint(&game);
        if let Some(page) = self.games.get(&key) {
            return Ok(Placed { page: page.clone(), mate: None, addition: None });
        }
        if self.count >= MAX_COUNT {
            return Err(full("games"));
        }
        let first = format!("games/{}/{}", self.slug, stem(&game));
        game.head.set(FINGERPRINT, &format!("{key:016x}"), 0..0);
        let text = game.into_pgn();
        // Written out in full, it must still be within the limits that the player keeps to.
        Game::read(&text, 0..text.len(), None).map_err(|fault| fault.cause)?;
        let mut page = first.clone();
        while !self.pages.insert(page.clone()) {
            let number = self.numbers.entry(first.clone()).or_insert(1);
            *number += 1;
            page = format!("{first}-{number}");
        }
        self.games.insert(key, page.clone());
        self.count += 1;
        Ok(Placed { addition: Some(Addition { path: format!("{page}.pgn"), text }), page, mate: None })
    }

    pub fn place_puzzle(&mut self, puzzle: &Puzzle) -> Result<Placed, Refusal> {
        let key = hash(&epd(&puzzle.position));
        let mut alike = self.puzzles.get(&key).into_iter().flatten();
        if let Some((_, mate, page)) = alike.find(|(first, ..)| puzzle.stated.is_none_or(|it| it == u32::from(*first)))
        {
            return Ok(Placed { page: page.clone(), mate: Some(*mate), addition: None });
        }
        let mate = puzzle.prove()?;
        let list = format!("puzzles/{}/{}", self.slug, level(mate));
        let length = self.lengths.entry(list.clone()).or_default();
        if *length >= MAX_COUNT {
            return Err(full("puzzles on each level"));
        }
        *length += 1;
        let page = format!("{list}/{length}");
        self.puzzles.entry(key).or_default().push((mate, mate, page.clone()));
        let addition =
            Addition { path: format!("{list}.toml"), text: puzzle.to_toml(&format!("m{mate}-{key:016x}"), mate) };
        Ok(Placed { page, mate: Some(mate), addition: Some(addition) })
    }
}

/// The position and the length in an id that `place_puzzle` made.
fn read_id(id: &str) -> Option<(u64, u8)> {
    let (mate, key) = id.strip_prefix('m')?.split_once('-')?;
    Some((u64::from_str_radix(key, 16).ok()?, mate.parse().ok()?))
}
