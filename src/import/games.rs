//! The games that a disc folder has, and where a new one goes.

use super::change::{Change, Edit, PageKind, Placed, Refusal};
use super::identity::{fingerprint, notes, wording};
use super::paths::Paths;
use crate::disc::slug;
use crate::formats::pgn::{self, FINGERPRINT, Game};
use std::collections::HashMap;
use std::rc::Rc;

const MOST_GAMES: usize = 20_000;
const LONGEST_STEM: usize = 60;

struct Known {
    page: String,
    /// Its file and its wording there. None once this import has placed it.
    stored: Option<(Rc<str>, u64)>,
    notes: u64,
    /// The last file of this import that had a game for it.
    met_in: Option<usize>,
}

pub struct Games {
    /// The collection's menu.
    menu: String,
    count: usize,
    /// By fingerprint. Chapters may share one, and differ in their notes.
    known: HashMap<u64, Vec<Known>>,
    /// The last number that was put after each stem.
    numbers: HashMap<String, usize>,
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

/// Its text for the disc, and its notes as they read there.
fn written(mut game: Game, key: u64) -> Result<(String, u64), Refusal> {
    game.head.set(FINGERPRINT, &format!("{key:016x}"), 0..0);
    let text = game.into_pgn();
    // Nothing goes into a disc that the player would refuse.
    let read = Game::read(&text, 0..text.len(), None).map_err(|fault| Refusal::Entry(fault.cause))?;
    Ok((text, notes(&read)))
}

impl Games {
    pub fn new(menu: String) -> Games {
        Games { menu, count: 0, known: HashMap::new(), numbers: HashMap::new() }
    }

    pub fn know(&mut self, page: &str, path: &str, text: &str) {
        self.count += usize::from(page.strip_prefix(&self.menu).is_some_and(|rest| rest.starts_with('/')));
        let path: Rc<str> = path.into();
        let spans = pgn::games(text);
        let is_alone = spans.len() == 1;
        for (span, number) in spans.into_iter().zip(1..) {
            let Ok(game) = Game::read(text, span.clone(), None) else { continue };
            let page = if is_alone { page.into() } else { format!("{page}/{number}") };
            let stored = Some((Rc::clone(&path), wording(&text[span])));
            let tagged = game.head.get(FINGERPRINT).and_then(|hex| u64::from_str_radix(hex, 16).ok());
            let (key, notes) = (fingerprint(&game), notes(&game));
            for key in tagged.filter(|&tagged| tagged != key).into_iter().chain([key]) {
                self.note(key, Known { page: page.clone(), stored: stored.clone(), notes, met_in: None });
            }
        }
    }

    fn note(&mut self, key: u64, known: Known) {
        self.known.entry(key).or_insert_with(|| Vec::with_capacity(1)).push(known);
    }

    /// `file` tells the files of one import apart.
    pub fn place(&mut self, game: Game, file: usize, replace: bool, paths: &mut Paths) -> Result<Placed, Refusal> {
        let (key, first) = (fingerprint(&game), format!("{}/{}", self.menu, stem(&game)));
        let (text, notes) = written(game, key)?;
        let alike = self.known.get_mut(&key).map_or(&mut [][..], Vec::as_mut_slice);
        // A page that stands for an earlier chapter of this file cannot stand for another.
        let same = alike.iter().position(|known| known.notes == notes);
        if let Some(index) = same.or_else(|| alike.iter().position(|known| known.met_in != Some(file))) {
            let (known, mut change) = (&mut alike[index], None);
            known.met_in = Some(file);
            if let Some((path, old)) = known.stored.take().filter(|_| replace) {
                known.notes = notes;
                change =
                    (wording(&text) != old).then(|| Change { path: path.to_string(), edit: Edit::Replace(old), text });
            }
            return Ok(Placed {
                page: known.page.clone(),
                kind: PageKind::Game,
                change,
                differs: known.notes != notes,
            });
        }
        if self.count >= MOST_GAMES {
            return Err(Refusal::full(&format!("{MOST_GAMES} games")));
        }
        let (page, path) = paths.new_game(&first, self.numbers.entry(first.clone()).or_insert(1))?;
        self.note(key, Known { page: page.clone(), stored: None, notes, met_in: Some(file) });
        self.count += 1;
        let change = Some(Change { path, edit: Edit::Create, text });
        Ok(Placed { page, kind: PageKind::Game, change, differs: false })
    }
}
