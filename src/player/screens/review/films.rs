//! What the board plays in a review.

use crate::disc::shot::Shot;
use crate::player::parts::attempt;
use crate::player::parts::play_board::shots_of;
use crate::scene::marks::{self, Tone};
use crate::scene::motif;
use engine::exercise::{Reason, Refutation};
use engine::review::{Finding, Slip};
use engine::rules::history::{History, Verdict};
use engine::rules::position::AnyPosition;
use shakmaty::Move;
use std::time::Duration;

const FIRST_LOOK: Duration = Duration::from_millis(700);

/// The opponent's move that led to a moment.
pub fn lead_in(history: &History, ply: usize) -> Vec<Shot> {
    let last = ply.checked_sub(1).map(|ply| &history.played()[ply]);
    last.map(|(before, m)| Shot::of_move(before, *m).held(FIRST_LOOK)).into_iter().collect()
}

/// The game's move, and what it allowed.
pub fn allowed(before: &AnyPosition, tried: Move, slip: &Slip) -> Vec<Shot> {
    let refutation = Refutation { line: slip.line.clone(), reason: Reason::Costs(slip.cost.clone()) };
    let mut shots = attempt::refuted(before, tried, Some(&refutation), true);
    shots.insert(0, Shot::still(before.board(), Vec::new()).resting(FIRST_LOOK.as_millis() as u64));
    shots
}

/// The right move as far as its idea shows, with the arrows that the words speak of.
pub fn best(before: &AnyPosition, finding: &Finding) -> Vec<Shot> {
    let (plies, arrows) = finding.cause.story().map_or((1, vec![marks::arrow(finding.best, Tone::Plan)]), motif::told);
    let (mut shots, mut position, mut trail) =
        (vec![Shot::still(before.board(), Vec::new()).resting(700)], before.clone(), Vec::new());
    for m in finding.line().into_iter().take(plies) {
        let [moved, landed] =
            shots_of(&position, m, Verdict::of(&position.after(m)).filter(|verdict| verdict.outcome().is_some()));
        shots.extend([moved, landed.resting(500)]);
        position = position.after(m);
        trail = marks::trail(m);
    }
    shots.push(Shot::marking(position.board(), trail, arrows));
    shots
}
