//! The puzzles that a disc folder has, and the list that a new one goes in.

use super::change::{Change, Edit, PageKind, Placed, Refusal};
use super::identity::{Kind, position_key, puzzle_id, read_puzzle_id, wording, words};
use super::list;
use super::paths::Paths;
use super::proof::prove;
use super::puzzle::{Goal, Puzzle};
use crate::disc::sections::LEVELS;
use crate::formats::fen::read_fen;
use engine::difficulty::rate;
use engine::motif::Theme;
use std::collections::HashMap;
use toml::Value;

const MOST_MATES: usize = 20_000;
const MOST_TACTICS: usize = 150_000;
/// The player reads 64 MB. The rest is room for a curator's words and for longer line ends.
const MOST_MEGABYTES: usize = 60;

struct List {
    page: String,
    path: String,
    puzzles: usize,
    bytes: usize,
}

struct Known {
    /// What it came in as, and what it is now.
    first: Kind,
    now: Kind,
    list: usize,
    number: usize,
    words: u64,
    /// None for one that cannot be replaced, or that this import has placed.
    stored: Option<Box<Stored>>,
}

#[derive(Clone)]
struct Stored {
    id: Option<String>,
    wording: u64,
}

pub struct Lists {
    /// The collection's menu.
    menu: String,
    lists: Vec<List>,
    by_page: HashMap<String, usize>,
    /// A curator's list that has the collection's own name, and so takes all of it.
    namesake: Option<usize>,
    /// By position.
    known: HashMap<u64, Vec<Known>>,
}

/// Proves a mate, as one of `length` if it states none, and gives it a rating if it has none.
fn settle(puzzle: &mut Puzzle, length: Option<u32>) -> Result<Kind, Refusal> {
    let proof = match &puzzle.goal {
        Goal::Tactic(_) => return Ok(Kind::Tactic),
        Goal::ProvedMate(proof) => proof.clone(),
        Goal::Mate(stated) => prove(&puzzle.position, stated.or(length)).map_err(Refusal::Entry)?,
    };
    let kind = Kind::Mate(proof.moves);
    puzzle.rating.get_or_insert_with(|| rate(&puzzle.position, &proof.line));
    puzzle.goal = Goal::ProvedMate(proof);
    Ok(kind)
}

fn is_same(goal: &Goal, known: Kind) -> bool {
    match (goal, known) {
        (Goal::Mate(stated), Kind::Mate(moves)) => stated.is_none_or(|stated| stated == u32::from(moves)),
        (Goal::ProvedMate(proof), Kind::Mate(moves)) => proof.moves == moves,
        (Goal::Tactic(_), Kind::Tactic) => true,
        _ => false,
    }
}

fn placed(list: &List, number: usize, kind: Kind, puzzle: Puzzle, change: Option<Change>) -> Placed {
    let kind = match kind {
        Kind::Mate(moves) => PageKind::Mate { moves },
        Kind::Tactic => PageKind::Tactic { themes: puzzle.themes, rating: puzzle.rating },
    };
    Placed { page: format!("{}/{number}", list.page), kind, change, differs: false }
}

impl Lists {
    pub fn new(menu: String) -> Lists {
        Lists { menu, lists: Vec::new(), by_page: HashMap::new(), namesake: None, known: HashMap::new() }
    }

    /// Whether the collection is a folder of lists.
    pub fn is_menu(&self) -> bool {
        self.namesake.is_none()
    }

    fn open(&mut self, page: &str, path: String, bytes: usize) -> usize {
        self.by_page.insert(page.into(), self.lists.len());
        self.lists.push(List { page: page.into(), path, puzzles: 0, bytes });
        self.lists.len() - 1
    }

    fn note(&mut self, key: u64, known: Known) {
        self.known.entry(key).or_insert_with(|| Vec::with_capacity(1)).push(known);
    }

    pub fn know(&mut self, page: &str, path: &str, text: &str) {
        let list = self.open(page, path.into(), text.len());
        for (index, span) in list::sections(text).into_iter().enumerate() {
            let section = &text[span];
            if index == 0 && page == self.menu && list::is_list(section) {
                self.namesake = Some(list);
            }
            for puzzle in list::puzzles_in(section) {
                self.lists[list].puzzles += 1;
                self.know_puzzle(list, &puzzle, (index > 0).then(|| wording(section)));
            }
        }
    }

    fn know_puzzle(&mut self, list: usize, puzzle: &Value, wording: Option<u64>) {
        let text = |key| puzzle.get(key).and_then(Value::as_str);
        let now = match puzzle.get("mate").and_then(Value::as_integer).map(u8::try_from) {
            Some(Ok(moves)) => Kind::Mate(moves),
            None if text("moves").is_some() => Kind::Tactic,
            _ => return,
        };
        let by_fen = text("fen").and_then(|fen| read_fen(fen).ok()).map(|position| (position_key(&position), now));
        let by_id = text("id").and_then(read_puzzle_id).filter(|&by_id| Some(by_id) != by_fen);
        let stored = wording.map(|wording| Box::new(Stored { id: text("id").map(String::from), wording }));
        let number = self.lists[list].puzzles;
        let words = words([text("title"), text("say")]);
        for (key, first) in by_fen.into_iter().chain(by_id) {
            self.note(key, Known { first, now, list, number, words, stored: stored.clone() });
        }
    }

    pub fn place(&mut self, mut puzzle: Puzzle, replace: bool, paths: &mut Paths) -> Result<Placed, Refusal> {
        let key = position_key(&puzzle.position);
        let mut alike = self.known.get_mut(&key).into_iter().flatten();
        let Some(known) = alike.find(|known| is_same(&puzzle.goal, known.first)) else {
            return self.add(puzzle, key, paths);
        };
        let list = &mut self.lists[known.list];
        let mut change = None;
        if let Some(stored) = known.stored.take().filter(|_| replace) {
            let length = if let Kind::Mate(moves) = known.first { Some(moves.into()) } else { None };
            known.now = settle(&mut puzzle, length)?;
            // Its id stays, since the viewers' results go by that.
            let text = puzzle.to_toml(stored.id.as_deref());
            let is_new = wording(&text) != stored.wording;
            change = is_new.then(|| Change { path: list.path.clone(), edit: Edit::Replace(stored.wording), text });
        }
        let differs = !replace && puzzle.words() != [None; 2] && words(puzzle.words()) != known.words;
        Ok(Placed { differs, ..placed(list, known.number, known.now, puzzle, change) })
    }

    fn add(&mut self, mut puzzle: Puzzle, key: u64, paths: &mut Paths) -> Result<Placed, Refusal> {
        let kind = settle(&mut puzzle, None)?;
        let page = match kind {
            Kind::Mate(moves) => format!("{}/{}", self.menu, LEVELS[usize::from(moves).clamp(1, LEVELS.len()) - 1]),
            Kind::Tactic => format!("{}/tactics/{}", self.menu, puzzle.main_theme.unwrap_or(Theme::Advantage).slug()),
        };
        let index = match self.namesake.as_ref().or(self.by_page.get(&page)) {
            Some(&index) => index,
            None => self.open(&page, paths.list(&page)?, 0),
        };
        let text = format!("\n{}", puzzle.to_toml(Some(&puzzle_id(key, kind))));
        let list = &mut self.lists[index];
        match kind {
            Kind::Mate(_) if list.puzzles >= MOST_MATES => {
                return Err(Refusal::full(&format!("{MOST_MATES} mates on each level")));
            }
            Kind::Tactic if list.puzzles >= MOST_TACTICS => {
                return Err(Refusal::full(&format!("{MOST_TACTICS} tactics of each theme")));
            }
            _ if list.bytes + text.len() > MOST_MEGABYTES << 20 => {
                return Err(Refusal::full(&format!("{MOST_MEGABYTES} MB in each list")));
            }
            _ => {}
        }
        list.puzzles += 1;
        list.bytes += text.len();
        let number = list.puzzles;
        let change = Change { path: list.path.clone(), edit: Edit::Append, text };
        self.note(
            key,
            Known { first: kind, now: kind, list: index, number, words: words(puzzle.words()), stored: None },
        );
        Ok(placed(&self.lists[index], number, kind, puzzle, Some(change)))
    }
}
