//! An unfinished game as it is saved, and back.

use super::Game;
use crate::disc::shot::Shot;
use crate::disc::{Disc, Page};
use crate::player::saved::SavedGame;
use crate::player::screen::GameOptions;
use engine::opponent::Level;
use shakmaty::ByColor;
use shakmaty::uci::UciMove;
use std::time::Duration;

impl Game {
    /// White's and Black's milliseconds.
    pub(super) fn clock_times(&self) -> Option<[u64; 2]> {
        self.clock.as_ref().map(|clock| [clock.left.white, clock.left.black].map(|left| left.as_millis() as u64))
    }

    /// None before the first move and after the last.
    pub(super) fn snapshot(&self) -> Option<SavedGame> {
        let moves: Vec<String> =
            self.history.played().iter().map(|(_, m)| UciMove::from_standard(*m).to_string()).collect();
        (self.ending.is_none() && !moves.is_empty()).then(|| SavedGame {
            page: self.options.page.to_string(),
            viewer: self.options.viewer.map(|side| side.to_string()),
            level: self.options.level as usize + 1,
            coach: self.options.coach,
            control: self.options.control.clone(),
            clocks: self.clock_times(),
            moves: moves.join(" "),
        })
    }

    /// None if the saved game makes no sense on this disc.
    pub fn restore(saved: &SavedGame, disc: &Disc, seed: u64) -> Option<Game> {
        let page = saved.page.as_str().into();
        let Page::Play(kind) = disc.open(&page)? else { return None };
        let viewer = saved.viewer.as_deref().map(str::parse).transpose().ok()?;
        let (level, control) = (*Level::ALL.get(saved.level.checked_sub(1)?)?, saved.control.clone());
        let mut game = Game::new(GameOptions { page, kind, viewer, level, control, coach: saved.coach }, seed);
        for word in saved.moves.split_whitespace() {
            game.history.play(game.history.now().read_move(word).ok()?);
            game.earlier_clocks.push(game.clock.clone());
            game.clock.iter_mut().for_each(|clock| clock.press());
        }
        if let Some([white, black]) = saved.clocks {
            // The earlier times are not saved, so a move that is taken back leaves the clocks as they are.
            for clock in game.earlier_clocks.iter_mut().chain([&mut game.clock]).flatten() {
                clock.left = ByColor { white, black }.map(Duration::from_millis);
            }
        }
        game.play_board.show(&[Shot::still(game.history.now().board(), game.last_trail())]);
        game.begin_turn();
        game.history.verdict().and_then(|verdict| verdict.outcome()).is_none().then_some(game)
    }
}
