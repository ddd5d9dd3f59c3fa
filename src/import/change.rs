//! Where a game or a puzzle goes, and what that does to the disc's files.

pub struct Placed {
    pub page: String,
    pub kind: PageKind,
    /// None if the disc has it already.
    pub change: Option<Change>,
    /// The disc has it with other notes, and keeps those.
    pub differs: bool,
}

pub enum PageKind {
    Game,
    Mate { moves: u8 },
    Tactic { themes: Vec<String>, rating: Option<u16> },
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Change {
    pub path: String,
    pub edit: Edit,
    pub text: String,
}

#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub enum Edit {
    /// A game's own file.
    Create,
    /// An entry at the end of a list.
    Append,
    /// In place of the game or the entry that has this wording.
    Replace(u64),
}

pub enum Refusal {
    Entry(String),
    /// The collection takes no more, so reading on is of no use.
    Full(String),
    /// This page of the disc stands where the collection would go.
    PageInTheWay(String),
}

impl Refusal {
    pub fn full(limit: &str) -> Refusal {
        Refusal::Full(format!("a collection holds at most {limit}: use --limit, or another --name for the rest"))
    }
}
