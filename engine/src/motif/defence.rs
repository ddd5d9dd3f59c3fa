//! A move that meets a threat.

use super::idea::{Idea, Threat};
use super::line::{Find, Turn};
use super::sight::{at_stake, attacked, pieces, value};
use crate::rules::position::{ends, mate_in_one, played};
use shakmaty::{Chess, Position};

/// The worst that the side to move can do at once, and its size in pawns.
fn threat(position: &Chess) -> Option<(Threat, i32)> {
    if let Some(mate) = mate_in_one(position) {
        return Some((Threat::Mate(ends(mate).1), 100));
    }
    let board = position.board();
    let exposed = pieces(board, position.them() & !board.kings() & !board.pawns());
    let captures = exposed.map(|it| (Threat::Capture(it.role, it.square), at_stake(board, it.square)));
    let promotions = position.promotion_moves().into_iter().filter_map(|m| {
        let is_safe = at_stake(played(position, m).board(), m.to()) == 0;
        is_safe.then_some((Threat::Promotion(ends(m).0), value(m.promotion()?) - 1))
    });
    captures.chain(promotions).filter(|(_, size)| *size >= 2).max_by_key(|(_, size)| *size)
}

fn is_calm(turn: Turn) -> bool {
    !turn.played.is_capture() && !turn.played.is_promotion() && !turn.after.is_check()
}

/// `points` is what the whole line wins.
pub fn defence(turn: Turn, points: i32) -> Option<Find> {
    let threat = if turn.before.is_check() { way_out(turn)? } else { parried(turn, points)? };
    Some(Find { idea: Idea::Defence { by: turn.mover, threat }, prize: i32::from(turn.ply == 0) })
}

/// A way out of check that had to be chosen, before the attack has begun or when it is over.
fn way_out(turn: Turn) -> Option<Threat> {
    let is_early = turn.line.turns().take_while(|it| it.ply < turn.ply).all(is_calm);
    let is_late = turn.is_last() && attacked(turn.board(), turn.mover).next().is_none();
    let least_choice = if turn.ply == 0 && turn.is_last() { 2 } else { 3 };
    (is_calm(turn) && (is_early || is_late) && turn.before.legal_moves().len() >= least_choice).then_some(Threat::Check)
}

fn parried(turn: Turn, points: i32) -> Option<Threat> {
    if turn.ply > 0 || !(is_calm(turn) || turn.is_last()) {
        return None;
    }
    let (parried, size) = threat(&turn.before.clone().swap_turn().ok()?)?;
    let left = threat(turn.after).map_or(0, |(_, size)| size);
    match parried {
        Threat::Mate(_) => (left < size).then_some(parried),
        // A line that wins material is about that.
        _ if left > 0 || points > 0 || turn.after.is_check() => None,
        Threat::Capture(_, square) if square == turn.starter().square => Some(Threat::Chase(square)),
        _ => Some(parried),
    }
}
