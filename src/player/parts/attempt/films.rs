//! What the board plays after a move has been judged.

use crate::disc::reel::Objection;
use crate::disc::shot::Shot;
use crate::player::parts::pager::Pager;
use crate::player::parts::play_board::shots_of;
use crate::scene::marks::{self, Tone};
use crate::scene::motif;
use engine::exercise::{Reason, Refutation};
use engine::rules::history::Verdict;
use engine::rules::position::AnyPosition;
use shakmaty::Move;
use std::time::Duration;

/// How long the answer to a wrong move stays on view.
pub const WRONG_MILLISECONDS: u64 = 4500;
const BEFORE_REPLY_MILLISECONDS: u64 = 450;

/// A right move, and the reply if there is one. `pause` slows a solution down for watching.
pub fn accepted(before: &AnyPosition, m: Move, reply: Option<Move>, shows_check: bool, pause: u64) -> Vec<Shot> {
    let after = before.after(m);
    match reply {
        Some(reply) => {
            let own = Shot::of_move(before, m).resting(BEFORE_REPLY_MILLISECONDS + pause);
            vec![own, Shot::of_move(&after, reply).resting(pause)]
        }
        None => {
            let [moved, landed] = shots_of(before, m, Verdict::of(&after).filter(|_| shows_check));
            vec![moved, landed.resting(pause)]
        }
    }
}

/// A wrong move as the author answers it. Each part of the answer gets a shot.
pub fn objected(objection: &Objection) -> Vec<Shot> {
    let pager = Pager::new(objection.length);
    let rest = (pager.each.as_millis() as u64).max(WRONG_MILLISECONDS);
    let end = objection.shots.last().map(|end| Shot::still(&end.board, end.marks.clone()).resting(rest));
    objection.shots.iter().cloned().chain(end.iter().cycle().take(pager.parts).cloned()).collect()
}

/// The part of the author's answer that is on show, so far into its film.
pub fn objection_pager(objection: &Objection, elapsed: Duration) -> Pager {
    let moves = objection.shots.iter().map(Shot::duration).sum();
    Pager { elapsed: elapsed.saturating_sub(moves), ..Pager::new(objection.length) }
}

/// A wrong move, and what comes of it. Without a refutation the search gave up.
pub fn refuted(before: &AnyPosition, m: Move, refutation: Option<&Refutation>, shows_check: bool) -> Vec<Shot> {
    let (mut shots, mut position, mut last) = (vec![Shot::of_move(before, m).resting(350)], before.after(m), m);
    let line = refutation.map_or(&[][..], |refutation| &refutation.line);
    for &next in line {
        shots.push(Shot::of_move(&position, next).resting(if line.len() > 1 { 500 } else { 0 }));
        position = position.after(next);
        last = next;
    }
    let point = match refutation.map(|refutation| &refutation.reason) {
        Some(Reason::Costs(cost)) => motif::cost(cost),
        _ => line.first().map(|&reply| marks::arrow(reply, Tone::Threat)).into_iter().collect(),
    };
    let is_told = |verdict: &Verdict| shows_check && (line.is_empty() || verdict.outcome().is_some());
    let end = match Verdict::of(&position).filter(is_told) {
        Some(verdict) => Shot::of_verdict(&position, marks::trail(last), verdict),
        None => Shot::marking(position.board(), marks::trail(if line.len() > 1 { last } else { m }), point),
    };
    shots.push(end.resting(WRONG_MILLISECONDS));
    shots
}
