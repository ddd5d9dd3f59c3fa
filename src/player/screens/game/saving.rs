//! A game into the record, and back.

use super::state::Game;
use crate::disc::Disc;
use crate::disc::shot::Shot;
use crate::player::parts::saved_game;
use crate::player::record::{Entry, GameId, Ledger, SavedGame, Version};
use crate::player::screen::Coach;
use engine::rules::history::Verdict;
use engine::rules::notation::{role_name, uci};
use shakmaty::{ByColor, Color};
use std::time::Duration;

/// Taking a move back never leaves a side with less than this, unless it had less already.
const LEAST_TIME: Duration = Duration::from_secs(60);

impl Game {
    /// White's and Black's milliseconds.
    pub(super) fn clock_times(&self) -> Option<[u64; 2]> {
        self.clock.as_ref().map(|clock| [clock.left.white, clock.left.black].map(|left| left.as_millis() as u64))
    }

    fn snapshot(&self) -> SavedGame {
        let moves: Vec<String> = self.history.played().iter().map(|(_, m)| uci(*m)).collect();
        SavedGame {
            page: self.options.page.to_string(),
            first_id: self.first_id.clone(),
            fen: self.options.start.as_ref().map(|_| saved_game::start_of(&self.options).fen()),
            viewer: self.options.viewer.map(|side| side.to_string()),
            level: Some(self.options.rung.number()),
            step: Some(self.options.rung.step).filter(|&step| step > 0),
            odds: self.options.odds.map(|role| role_name(role).into()),
            helps: Some(self.helps).filter(|&helps| helps > 0),
            coach: self.options.coach != Coach::Off,
            tips: self.options.coach == Coach::GivesTips,
            control: self.options.control.clone(),
            clocks: self.clock_times(),
            moves: moves.join(" "),
            result: self.ending.and_then(Verdict::outcome).map(|outcome| outcome.to_string()),
            ..SavedGame::default()
        }
    }

    /// A game with no moves is not kept. One that was taken up goes on under a new id, since another player may have
    /// taken it up too.
    pub(super) fn save(&mut self, ledger: &mut Ledger) {
        if self.history.played().is_empty() {
            return self.forget(ledger);
        }
        let (id, game) = (self.id.get_or_insert_with(|| ledger.new_game_id()).clone(), self.snapshot());
        let taken_up = self.saved.replace(Version::of(&id, &game)).filter(|old| old.id != id);
        ledger.enter(Entry::Game(id, Box::new(game)));
        taken_up.into_iter().for_each(|old| ledger.enter(Entry::DropGame(old)));
    }

    pub(super) fn forget(&mut self, ledger: &mut Ledger) {
        self.saved.take().into_iter().for_each(|version| ledger.enter(Entry::DropGame(version)));
    }

    /// None if the saved game is over, or makes no sense on this disc.
    pub fn restore(id: &GameId, saved: &SavedGame, disc: &Disc, seed: u64) -> Option<Game> {
        let (options, history) = saved_game::to_resume(saved, disc)?;
        let mut game = Game::new(options, seed);
        for _ in history.played() {
            game.earlier_clocks.push(game.clock.clone());
            game.clock.iter_mut().for_each(|clock| clock.press());
        }
        if let (Some([white, black]), Some(unspent)) = (saved.clocks, game.clock.clone()) {
            // The earlier times are not saved. A move that is taken back takes with it only the time that it earned.
            let left = ByColor { white, black }.map(Duration::from_millis);
            for clock in game.earlier_clocks.iter_mut().chain([&mut game.clock]).flatten() {
                for side in Color::ALL {
                    let earned = unspent.left[side] - clock.left[side];
                    clock.left[side] = left[side].saturating_sub(earned).max(left[side].min(LEAST_TIME));
                }
            }
        }
        game.history = history;
        game.helps = saved.helps.unwrap_or(0);
        game.first_id = Some(saved.first_id.as_ref().unwrap_or(id).clone());
        game.saved = Some(Version::of(id, saved));
        game.play_board.show(&[Shot::still(game.history.now().board(), game.last_trail())]);
        game.begin_turn();
        Some(game)
    }
}
