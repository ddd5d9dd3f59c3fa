//! How a game ended, where its board does not show that.

use super::head::Head;
use shakmaty::Color;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Termination {
    LostOnTime(Color),
    DrawnOnTime,
    Resigned(Color),
    Abandoned(Color),
    Agreed,
    Adjudicated,
}

impl Head {
    /// From the standard's words, such as `time forfeit`, or chess.com's: `Aino won on time`.
    pub fn termination(&self) -> Option<Termination> {
        let written = self.get("Termination")?.to_lowercase();
        // A player's name may have any word in it.
        let cause = written.rsplit_once(" won ").map_or(&*written, |(_, cause)| cause);
        Some(match self.outcome().known()?.winner().map(Color::other) {
            Some(loser) if cause.contains("time") => Termination::LostOnTime(loser),
            None if cause.contains("time") => Termination::DrawnOnTime,
            Some(loser) if cause.contains("resign") => Termination::Resigned(loser),
            Some(loser) if cause.contains("abandon") => Termination::Abandoned(loser),
            None if cause.contains("agree") => Termination::Agreed,
            _ => return cause.contains("adjudicat").then_some(Termination::Adjudicated),
        })
    }
}
