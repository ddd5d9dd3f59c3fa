//! Who played a game, where, and how it ended.

use shakmaty::{ByColor, Outcome};

#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub players: ByColor<String>,
    pub event: Option<String>,
    /// Without its country code.
    pub site: Option<String>,
    pub year: Option<u16>,
    pub outcome: Outcome,
    /// It goes by its title, and not by its players.
    pub is_chapter: bool,
}

impl Card {
    pub fn is_nameless(&self) -> bool {
        self.players.iter().all(|name| name == "?")
    }
}
