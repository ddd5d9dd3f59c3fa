//! Finding a better move than the one that was played in a game. Any good move counts.

use super::judge::{Brief, Judge, Miss, Outcome, Plan, Turn};
use super::tactic::{NODES, refuted};
use crate::motif::cost;
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, played};
use crate::search::{appraise, winning_chances};
use shakmaty::Move;

/// In points of winning chances: this near the best is as good.
const NEAR: f32 = 7.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Improve {
    pub played: Move,
    /// The best move, and what shows its point.
    pub line: Vec<Move>,
}

impl Judge for Improve {
    fn brief(&self, _: &History) -> Brief {
        Brief { word: "improve", has_idea: true, ..Brief::default() }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let (AnyPosition::Chess(before), Some(&best)) = (turn.history.now(), self.line.first()) else {
            return Outcome::Unknown;
        };
        if m == best {
            return Outcome::DONE;
        }
        let [answer, to_best] = [m, best].map(|m| appraise(&played(before, m), &[], NODES, turn.stop));
        if m != self.played && winning_chances(answer.score) - winning_chances(to_best.score) <= NEAR {
            return Outcome::AS_GOOD;
        }
        match cost(before, m, &answer.line) {
            cost if cost.is_loss() => refuted(cost, &answer),
            _ if m == self.played => Outcome::missed(Miss::AsInTheGame),
            _ => Outcome::missed(Miss::NotBest),
        }
    }

    fn plan(&self, _: Turn) -> Plan {
        Plan::along(&self.line)
    }
}
