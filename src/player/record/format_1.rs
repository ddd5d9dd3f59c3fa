//! Format 1 of the saved state: a set of solved puzzles, one unfinished game, and finished games as PGN alone.

use super::change::Entry;
use super::game::{GameId, SavedGame, viewer_of};
use super::saved::Stars;
use crate::formats::pgn::{self, Game};
use engine::rules::notation::uci;
use engine::rules::position::AnyPosition;
use serde::Deserialize;

/// The keys that format 2 keeps elsewhere.
pub const MOVED_KEYS: [&str; 2] = ["solved", "game"];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Format1 {
    solved: Vec<String>,
    game: Option<SavedGame>,
}

impl Format1 {
    /// The ids do not depend on the run, so two players that both find the old file make the same of it.
    pub fn entries(self, finished: Vec<SavedGame>) -> Vec<Entry> {
        // It did not tell how cleanly a puzzle was solved.
        let results = self.solved.into_iter().map(|key| Entry::Result { key, stars: Stars::ONE });
        let games = finished.into_iter().chain(self.game).zip(0..);
        results.chain(games.map(|(game, number)| Entry::Game(GameId::numbered(number), Box::new(game)))).collect()
    }
}

/// None for a file that the player did not write.
pub fn finished_game(text: &str) -> Option<SavedGame> {
    let game = Game::read(text, pgn::games(text).into_iter().next()?, None).ok()?;
    let card = game.head.card()?;
    let viewer = viewer_of(&card);
    let page = match (&game.nodes[0].position, viewer) {
        (AnyPosition::Antichess(_), _) => "extras/play/antichess",
        (_, Some(_)) => "extras/play/computer",
        (_, None) => (card.players.white == "White").then_some("extras/play/friend")?,
    };
    let moves = game.nodes.iter().filter_map(|node| node.played).map(uci);
    Some(SavedGame {
        page: page.into(),
        viewer: viewer.map(|side| side.to_string()),
        moves: moves.collect::<Vec<_>>().join(" "),
        result: Some(card.outcome.known()?.to_string()),
        date: game.head.get("Date").filter(|date| !date.contains('?')).map(|date| date.replace('.', "-")),
        ..SavedGame::default()
    })
}
