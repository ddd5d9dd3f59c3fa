//! One piece attacks two.

use super::idea::Idea;
use super::line::{Find, Turn};
use super::placed::Placed;
use super::sight::{at_stake, attacked, king, threatens, value};
use shakmaty::{Position, Role};
use std::cmp::Reverse;

/// Two pieces that the move attacks in earnest, the more valuable first.
fn targets(turn: Turn) -> Option<[Placed; 2]> {
    let (board, by) = (turn.board(), turn.mover);
    if at_stake(board, by.square) > 0 && !is_collected(turn) {
        return None;
    }
    // To attack a piece that can take back on even terms is only to offer a trade.
    let is_offer = |it: Placed| value(it.role) <= value(by.role) && board.attacks_from(it.square).contains(by.square);
    let is_target = |it: &Placed| it.role != Role::Pawn && threatens(board, by, *it) && !is_offer(*it);
    let mut targets: Vec<Placed> = attacked(board, by).filter(is_target).collect();
    // Of three, name the king and the one that falls.
    targets.sort_by_key(|&it| Reverse((it.role == Role::King, turn.wins(it), value(it.role))));
    let mut targets = *targets.first_chunk::<2>()?;
    targets.sort_by_key(|it| Reverse(value(it.role)));
    Some(targets)
}

pub fn fork(turn: Turn) -> Option<Find> {
    if turn.is_last() && !turn.is_unfinished() {
        return None;
    }
    let by = turn.mover;
    let targets = targets(turn)?;
    let prize = if turn.is_last() { value(targets[1].role) } else { turn.wins(targets[0]).max(turn.wins(targets[1])) };
    let is_traded = turn.is_taken() && turn.replier().is_some_and(|it| value(it.role) <= value(by.role));
    (prize > 0 || !is_traded).then_some(Find { idea: Idea::Fork { by, targets }, prize })
}

/// A longer line that stops on a double attack has not shown that it wins anything.
pub fn parting_threats(turn: Turn) -> Option<Idea> {
    Some(Idea::TwoThreats { by: turn.mover, targets: targets(turn).filter(|_| turn.is_last())? })
}

/// Whether the piece that moved goes straight on to win something.
fn is_collected(turn: Turn) -> bool {
    !turn.played.is_capture() && attacked(turn.board(), turn.mover).any(|it| turn.next_takes(turn.mover, it))
}

pub fn check_and_pawn(turn: Turn) -> Option<Idea> {
    let by = turn.mover;
    let target = attacked(turn.board(), by).find(|&it| it.role == Role::Pawn && turn.next_takes(by, it))?;
    let king = king(turn.board(), target.color)?;
    turn.after.checkers().contains(by.square).then_some(Idea::CheckAndPawn { by, king, target })
}
