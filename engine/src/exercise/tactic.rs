//! Winning material or saving the game, by a line that is given.

use super::judge::{Brief, Judge, Miss, Outcome, Plan, Reason, Refutation, Turn};
use crate::motif::{Cost, cost};
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, played, played_out};
use crate::search::{Analysis, appraise};
use crate::stop::Stop;
use shakmaty::{Chess, Move, Position};

/// A few tenths of a second on a Raspberry Pi.
pub(super) const NODES: u32 = 60_000;
/// In centipawns: what the search cannot tell apart, and well under a pawn.
const AS_GOOD_MARGIN: i32 = 50;
/// A defence has only to hold: a move that the search cannot refute may be this much less handsome.
const HOLDING_MARGIN: i32 = 130;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    Defend,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tactic {
    /// The solver's moves with the replies between them.
    pub line: Vec<Move>,
    pub aim: Aim,
    /// An engine has confirmed that at each turn no other move is as good.
    pub is_vouched: bool,
}

/// Whether the search finds the solver's other move, which `answer` answers, as good as the line's.
fn is_as_good(before: &Chess, rest: &[Move], answer: &Analysis, margin: i32, stop: &Stop) -> bool {
    let for_solver = |position: &Chess| {
        let score = appraise(position, &[], NODES, stop).score;
        if position.turn() == before.turn() { score } else { -score }
    };
    let Some(&first) = rest.first() else { return false };
    let end = played_out(before, rest);
    // The point of a deep line shows only at its end; without that, any quiet move would seem as good.
    let line_score = for_solver(&played(before, first)).max(for_solver(&end));
    -answer.score >= line_score - margin
}

/// With as much of the answer as shows the cost.
pub(super) fn refuted(cost: Cost, answer: &Analysis) -> Outcome {
    let line = answer.line.iter().copied().take(cost.plies()).collect();
    Outcome::Failed(Refutation { line, reason: Reason::Costs(cost) })
}

impl Judge for Tactic {
    fn brief(&self, _: &History) -> Brief {
        Brief { word: if self.aim == Aim::Win { "win" } else { "defend" }, has_idea: true, ..Brief::default() }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let AnyPosition::Chess(before) = turn.history.now() else { return Outcome::Unknown };
        let (rest, after) = (turn.rest_of(&self.line), played(before, m));
        if rest.first() == Some(&m) {
            return Outcome::along(rest);
        }
        let answer = appraise(&after, &[], NODES, turn.stop);
        let mates = after.is_checkmate() || answer.mate_in().is_some_and(|moves| moves < 0);
        let cost = cost(before, m, &answer.line);
        let seems_to_hold = self.aim == Aim::Defend && !cost.is_loss();
        let margin = if seems_to_hold { HOLDING_MARGIN } else { AS_GOOD_MARGIN };
        if mates || !self.is_vouched && is_as_good(before, rest, &answer, margin, turn.stop) {
            return Outcome::AS_GOOD;
        }
        if seems_to_hold { Outcome::missed(Miss::NotBest) } else { refuted(cost, &answer) }
    }

    fn plan(&self, turn: Turn) -> Plan {
        Plan::along(turn.rest_of(&self.line))
    }
}
