//! Moves that are right because they are the ones on record: an opening's line, and a master's move.

use super::judge::{Brief, Judge, Miss, Outcome, Plan, Turn};
use crate::rules::history::History;
use shakmaty::Move;

/// The solver's moves with the replies between them.
#[derive(Debug, Clone, PartialEq)]
pub struct Recall(pub Vec<Move>);

#[derive(Debug, Clone, PartialEq)]
pub struct Guess {
    pub played: Move,
    pub good_too: Vec<Move>,
}

impl Judge for Recall {
    fn brief(&self, _: &History) -> Brief {
        Brief { word: "recall", ..Brief::default() }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let rest = turn.rest_of(&self.0);
        if rest.first() == Some(&m) { Outcome::along(rest) } else { Outcome::missed(Miss::OtherMove) }
    }

    fn plan(&self, turn: Turn) -> Plan {
        Plan::along(turn.rest_of(&self.0))
    }
}

impl Judge for Guess {
    fn brief(&self, _: &History) -> Brief {
        Brief { word: "guess", ..Brief::default() }
    }

    fn judge(&self, _: Turn, m: Move) -> Outcome {
        if m == self.played {
            Outcome::DONE
        } else if self.good_too.contains(&m) {
            Outcome::AS_GOOD
        } else {
            Outcome::missed(Miss::OtherMove)
        }
    }

    fn plan(&self, _: Turn) -> Plan {
        Plan::along(&[self.played])
    }
}
