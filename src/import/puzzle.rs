//! A puzzle on its way into a disc, and its entry in a list.

use engine::motif::Theme;
use engine::rules::notation::uci;
use shakmaty::fen::Fen;
use shakmaty::{Chess, EnPassantMode, Move};
use toml_edit::{Array, Table, value};

/// In characters: what fits beside the board.
pub const LONGEST_TITLE: usize = 40;
/// Starts a text that is kept only as a comment for the curator.
pub const NOTE: &str = "# Too long for";
const LONGEST_NOTE: usize = 500;

pub struct Puzzle {
    /// With the solver to move.
    pub position: Chess,
    /// The opponent's move that led here.
    pub last: Option<Move>,
    pub goal: Goal,
    /// In the order of the file that gives them.
    pub themes: Vec<String>,
    pub main_theme: Option<Theme>,
    pub rating: Option<u16>,
    pub title: Option<String>,
    pub say: Option<String>,
}

pub enum Goal {
    /// Of the length that the file claims, if any.
    Mate(Option<u32>),
    ProvedMate(Proof),
    Tactic(Tactic),
}

#[derive(Clone)]
pub struct Proof {
    /// That the viewer is given.
    pub moves: u8,
    /// The quickest mate against the longest defence.
    pub line: Vec<Move>,
}

pub struct Tactic {
    /// Starts and ends with the solver's move.
    pub line: Vec<Move>,
    /// It saves, rather than wins.
    pub defends: bool,
    /// An engine has found that at each turn no other move is as good.
    pub vouched: bool,
}

impl Puzzle {
    pub fn new(position: Chess, goal: Goal) -> Puzzle {
        Puzzle {
            position,
            last: None,
            goal,
            themes: Vec::new(),
            main_theme: None,
            rating: None,
            title: None,
            say: None,
        }
    }

    /// Its entry in a list. A mate has to be proved first.
    pub fn to_toml(&self, id: Option<&str>) -> String {
        let mut table = Table::new();
        if let Some(id) = id {
            table["id"] = value(id);
        }
        table["fen"] = value(Fen::from_position(&self.position, EnPassantMode::Legal).to_string());
        if let Some(last) = &self.last {
            table["last"] = value(uci(*last));
            if let Some(role) = last.capture().filter(|_| !last.is_en_passant()) {
                table["took"] = value(role.upper_char().to_string());
            }
        }
        match &self.goal {
            Goal::Mate(_) => {}
            Goal::ProvedMate(proof) => table["mate"] = value(i64::from(proof.moves)),
            Goal::Tactic(tactic) => {
                table["moves"] = value(tactic.line.iter().copied().map(uci).collect::<Vec<_>>().join(" "));
                if tactic.defends {
                    table["goal"] = value("defend");
                }
            }
        }
        let main = self.main_theme.map(Theme::id).filter(|main| self.themes.iter().any(|theme| theme == main));
        let others = self.themes.iter().map(String::as_str).filter(|&theme| Some(theme) != main);
        let themes: Array = main.into_iter().chain(others).collect();
        if !themes.is_empty() {
            table["themes"] = value(themes);
        }
        if let Some(rating) = self.rating {
            table["rating"] = value(i64::from(rating));
        }
        if matches!(&self.goal, Goal::Tactic(tactic) if tactic.vouched) {
            table["vouched"] = value(true);
        }
        let notes = self.add_words(&mut table);
        format!("[[puzzle]]\n{table}{notes}")
    }

    /// A long title tends to end in the puzzle's own name.
    fn fitting_title(&self) -> Option<&str> {
        let title = given(&self.title)?;
        let tail = title.rsplit_once(": ").map(|(_, tail)| tail);
        [title].into_iter().chain(tail).find(|title| title.chars().count() <= LONGEST_TITLE)
    }

    /// Its `title` and its `say`.
    pub fn words(&self) -> [Option<&str>; 2] {
        [self.fitting_title(), given(&self.say)]
    }

    /// Returns a comment for a title that does not fit.
    fn add_words(&self, table: &mut Table) -> String {
        for (key, text) in ["title", "say"].into_iter().zip(self.words()) {
            text.into_iter().for_each(|text| table[key] = value(text));
        }
        let note = |title: &str| {
            let kept: String = title.chars().filter(|letter| !letter.is_control()).take(LONGEST_NOTE).collect();
            format!("{NOTE} `title`: {kept}\n")
        };
        given(&self.title).filter(|_| self.fitting_title().is_none()).map(note).unwrap_or_default()
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}
