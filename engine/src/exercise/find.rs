//! One move that follows a principle, such as developing a piece. The author lists all those that do.

use super::judge::{Brief, Judge, Miss, Outcome, Plan, Turn};
use super::tactic::{NODES, refuted};
use crate::motif::cost;
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, played};
use crate::search::appraise;
use shakmaty::{Move, Position};

/// In centipawns: a move that gives away less than this is not blamed for what it loses.
const SLIGHT: i32 = 80;

#[derive(Debug, Clone, PartialEq)]
pub struct Find(pub Vec<Move>);

impl Judge for Find {
    fn brief(&self, _: &History) -> Brief {
        Brief { word: "find", ..Brief::default() }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let AnyPosition::Chess(before) = turn.history.now() else { return Outcome::Unknown };
        let after = played(before, m);
        if self.0.contains(&m) {
            return Outcome::DONE;
        }
        if after.is_checkmate() {
            return Outcome::AS_GOOD;
        }
        let answer = appraise(&after, &[], NODES, turn.stop);
        let cost = cost(before, m, &answer.line);
        if cost.is_loss() && appraise(before, &[], NODES, turn.stop).score + answer.score >= SLIGHT {
            refuted(cost, &answer)
        } else {
            Outcome::missed(Miss::OtherAim)
        }
    }

    fn plan(&self, _: Turn) -> Plan {
        Plan::along(self.0.get(..1).unwrap_or_default())
    }
}
