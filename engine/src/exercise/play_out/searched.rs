//! Judging and replying by the search, which takes a move back only where it plainly throws the result away.

use super::purpose::Purpose;
use crate::exercise::judge::{Miss, Outcome, Plan, Resource, Turn};
use crate::exercise::tactic::{NODES, refuted};
use crate::motif::cost;
use crate::opponent;
use crate::rules::history::FIFTY_MOVES;
use crate::rules::position::played;
use crate::search::analyse;
use shakmaty::{Chess, Move, Position};

/// In centipawns: a lead that wins by itself, the least that may still win, and a fall that is no accident.
const DECISIVE: i32 = 400;
const HOPEFUL: i32 = 40;
const FALL: i32 = 250;

pub fn judge(purpose: Purpose, turn: Turn, before: &Chess, m: Move) -> Outcome {
    let after = played(before, m);
    let answer = analyse(&after, NODES, turn.stop);
    let (score, cost) = (-answer.score, cost(before, m, &answer.line));
    let has_fallen = analyse(before, NODES, turn.stop).score - score >= FALL;
    let is_thrown_away = match purpose {
        Purpose::Draw => has_fallen && score < -DECISIVE,
        // With the win still in hand, only a piece that is left to be taken is worth stopping for.
        Purpose::Mate | Purpose::Promote => has_fallen && (score < HOPEFUL || cost.is_loss()),
    };
    match purpose {
        Purpose::Promote if m.is_promotion() && score >= DECISIVE => Outcome::DONE,
        _ if is_thrown_away && cost.is_loss() => refuted(cost, &answer),
        Purpose::Draw if is_thrown_away => Outcome::missed(Miss::DrawGone(Resource::Unnamed)),
        Purpose::Draw => Outcome::Continue { reply: answer.line.first().copied() },
        _ if is_thrown_away || after.is_insufficient_material() => Outcome::missed(Miss::WinGone(Resource::Unnamed)),
        Purpose::Promote if (after.board().pawns() & after.them()).is_empty() => Outcome::missed(Miss::DeadEnd),
        _ if after.halfmoves() + 1 >= FIFTY_MOVES => Outcome::missed(Miss::TooSlow),
        _ => Outcome::Continue { reply: answer.line.first().copied() },
    }
}

pub fn plan(purpose: Purpose, turn: Turn, now: &Chess) -> Plan {
    let finishes = |&m: &Move| m.is_promotion() && judge(purpose, turn, now, m) == Outcome::DONE;
    let promotion = now.legal_moves().into_iter().filter(finishes).max_by_key(|m| m.promotion());
    let best = promotion.or_else(|| opponent::hint(now, &turn.history.earlier_chess()));
    Plan::along(best.as_slice())
}
