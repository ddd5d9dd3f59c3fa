//! One piece attacks two.

use super::idea::{Idea, Placed};
use super::line::{Find, Turn};
use super::sight::{at_stake, attacked, king, threatens, value};
use shakmaty::{Position, Role};
use std::cmp::Reverse;

pub fn fork(turn: Turn) -> Option<Find> {
    let (board, by) = (turn.board(), turn.mover);
    // A line that ends here has made its point before, unless this is all of it.
    if (turn.is_last() && !turn.is_unfinished()) || (at_stake(board, by.square) > 0 && !is_collected(turn)) {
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
    let prize = if turn.is_last() { value(targets[1].role) } else { turn.wins(targets[0]).max(turn.wins(targets[1])) };
    if prize == 0 && turn.is_taken() && turn.replier().is_some_and(|it| value(it.role) <= value(by.role)) {
        return None;
    }
    Some(Find { idea: Idea::Fork { by, targets }, prize })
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
