//! An ending that is played to its finish: against perfect play with three pieces, and against the search with more.

mod exact;
mod purpose;
mod scatter;
mod searched;
#[cfg(test)]
mod tests;

pub use purpose::Purpose;

use super::judge::{Brief, Judge, Miss, Outcome, Plan, Turn};
use crate::rules::history::{History, Verdict};
use crate::rules::position::{AnyPosition, played};
use shakmaty::{Move, Position};

/// A draw has been held when the attacker has got nowhere in this many moves.
const MOVES_TO_HOLD: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct PlayOut {
    pub purpose: Purpose,
    /// The author's moves, if any. They give the hints and the replies for as long as the solver follows them.
    pub line: Vec<Move>,
}

impl PlayOut {
    fn rest_of_line(&self, history: &History) -> &[Move] {
        let is_followed = history.played().iter().zip(&self.line).all(|((_, made), meant)| made == meant);
        self.line.get(history.played().len()..).filter(|_| is_followed).unwrap_or_default()
    }

    /// Whether these moves end an exercise in which the solver has only to hold.
    fn is_held(&self, history: &History, moves: [Move; 2]) -> bool {
        let mut history = history.clone();
        moves.into_iter().for_each(|m| history.play(m));
        self.purpose == Purpose::Draw
            && (history.verdict().and_then(Verdict::outcome).is_some() || history.played().len() >= 2 * MOVES_TO_HOLD)
    }
}

impl Judge for PlayOut {
    fn brief(&self, history: &History) -> Brief {
        let board = history.start().board();
        let is_exact = matches!(history.start(), AnyPosition::Chess(start) if exact::covers(start));
        let (word, spare_moves) = match self.purpose {
            Purpose::Mate => ("mate", Some(12)),
            Purpose::Promote => ("promote", Some(4)),
            Purpose::Draw => ("draw", None),
        };
        Brief {
            word,
            spare_moves: spare_moves.filter(|_| is_exact),
            can_shuffle: self.purpose.can_scatter(board, history.start().turn()),
            ..Brief::default()
        }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let AnyPosition::Chess(before) = turn.history.now() else { return Outcome::Unknown };
        let (after, rest) = (played(before, m), self.rest_of_line(turn.history));
        if after.is_checkmate() || self.purpose == Purpose::Draw && after.is_game_over() {
            return Outcome::DONE;
        }
        if after.is_stalemate() {
            return Outcome::missed(Miss::Stalemate);
        }
        let outcome = match rest {
            _ if exact::covers(&after) => exact::judge(self.purpose, turn.history, m, &after),
            [meant, reply, ..] if *meant == m => Outcome::Continue { reply: Some(*reply) },
            _ => searched::judge(self.purpose, turn, before, m),
        };
        match outcome {
            Outcome::Continue { reply: Some(reply) } if self.is_held(turn.history, [m, reply]) => {
                Outcome::Done { reply: Some(reply), is_intended: true }
            }
            outcome => outcome,
        }
    }

    fn plan(&self, turn: Turn) -> Plan {
        let AnyPosition::Chess(now) = turn.history.now() else { return Plan::Impossible };
        match self.rest_of_line(turn.history) {
            _ if exact::covers(now) => exact::plan(self.purpose, now),
            [] => searched::plan(self.purpose, turn, now),
            rest => Plan::along(rest),
        }
    }
}
