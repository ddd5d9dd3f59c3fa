//! A move that meets a threat.

use super::idea::{Idea, Threat};
use super::line::{Find, Turn};
use super::sight::{at_stake, pieces, value};
use crate::mistake::mate_in_one;
use crate::rules::position::{ends, played};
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

pub fn defence(turn: Turn) -> Option<Find> {
    let is_calm = |turn: Turn| !turn.played.is_capture() && !turn.played.is_promotion() && !turn.after.is_check();
    let is_alone = turn.ply == 0 && turn.is_last();
    if !(is_calm(turn) || is_alone) || (turn.ply > 0 && !turn.is_last()) {
        return None;
    }
    let threat = if turn.before.is_check() {
        (is_calm(turn) && turn.before.legal_moves().len() > 1).then_some(Threat::Check)?
    } else {
        let (parried, size) = threat(&turn.before.clone().swap_turn().ok()?)?;
        let left = threat(turn.after).map_or(0, |(_, size)| size);
        let is_over = if matches!(parried, Threat::Mate(_)) { left < size } else { left == 0 };
        match is_over.then_some(parried)? {
            Threat::Capture(_, square) if square == turn.starter().square => Threat::Chase(square),
            parried => parried,
        }
    };
    let prize = match threat {
        Threat::Mate(_) if turn.ply == 0 => 3,
        _ => i32::from(turn.ply == 0),
    };
    Some(Find { idea: Idea::Defence { by: turn.mover, threat }, prize })
}
