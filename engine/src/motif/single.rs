//! Ideas about one piece: it is loose, trapped, given up or promoted, or makes a special move.

use super::gain::balance;
use super::idea::Idea;
use super::line::{Find, Turn};
use super::placed::Placed;
use super::sight::{at_stake, attackers, is_loose, lineups, pieces, threatens, value};
use crate::rules::position::played;
use shakmaty::attacks::between;
use shakmaty::{Move, Position, Role};

/// `last` is the opponent's move before the line.
pub fn loose(turn: Turn, last: Option<Move>) -> Option<Find> {
    let target = turn.victim().filter(|it| turn.ply == 0 && it.role != Role::Pawn)?;
    let lead = |plies: usize| balance(turn.line.board(plies), turn.mover.color);
    let prize = value(target.role);
    let takes_back = match last {
        Some(last) => last.to() == target.square && last.capture().is_some_and(|role| value(role) >= prize),
        // Taking a piece only to draw level is most likely taking back.
        None => (-1..=0).contains(&lead(1)),
    };
    let is_kept = lead(3) >= lead(1);
    let idea = Idea::Loose { by: turn.starter(), target };
    (is_loose(turn.before.board(), target) && !takes_back && is_kept).then_some(Find { idea, prize })
}

pub fn trap(turn: Turn) -> Option<Find> {
    let (board, solver) = (turn.board(), turn.mover.color);
    if turn.after.is_check() || (turn.is_last() && !turn.is_unfinished()) {
        return None;
    }
    let is_pinned = |it: Placed| lineups(board, solver).iter().any(|line| line[1] == it && line[2].role == Role::King);
    let escapes = |m: Move| {
        let taken = m.capture().map_or(0, value);
        at_stake(played(turn.after, m).board(), m.to()) <= taken
    };
    let target = pieces(board, board.by_color(!solver) & !board.pawns() & !board.kings())
        .filter(|&it| (turn.is_last() || turn.wins(it) > 0) && at_stake(board, it.square) > 0 && !is_pinned(it))
        .find(|it| !turn.after.legal_moves().into_iter().any(|m| m.from() == Some(it.square) && escapes(m)))?;
    let hunters = pieces(board, attackers(board, target.square, solver)).filter(|&by| threatens(board, by, target));
    let by = hunters.min_by_key(|&by| (by != turn.mover, value(by.role)))?;
    Some(Find { idea: Idea::Trap { by, target }, prize: turn.wins(target).max(1) })
}

pub fn sacrifice(turn: Turn) -> Option<Find> {
    let taker = turn.replier().filter(|_| turn.is_taken() && !turn.is_last() && !turn.played.is_promotion())?;
    let lead = |plies: usize| balance(turn.line.board(plies), turn.mover.color);
    let counted = turn.ply + if turn.next_mates() { 2 } else { 3 };
    let given = lead(turn.ply) - lead(counted);
    let next = turn.line.turn(turn.ply + 2)?;
    let king = next.board().king_of(taker.color)?;
    let way = between(next.starter().square, next.mover.square) | between(next.mover.square, king);
    let opens = next.after.is_check() && way.contains(taker.square);
    (given >= 2).then_some(Find { idea: Idea::Sacrifice { by: turn.mover, taker, opens }, prize: 0 })
}

pub fn special_move(turn: Turn) -> Option<Find> {
    let by = turn.mover;
    match turn.played {
        Move::Castle { .. } => Some(Find { idea: Idea::Castling { by }, prize: 1 }),
        Move::EnPassant { .. } => Some(Find { idea: Idea::EnPassant { by }, prize: 1 }),
        Move::Normal { promotion: Some(role), .. } => {
            let prize = if turn.is_taken() { 1 } else { value(role) - 1 };
            Some(Find { idea: Idea::Promotion { by }, prize })
        }
        _ => None,
    }
}
