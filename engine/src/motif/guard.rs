//! An enemy piece is taken off its duty, or drawn to a bad square.

use super::idea::Idea;
use super::line::{Find, Turn};
use super::placed::Placed;
use super::sight::{attackers, capture_gain, value};
use crate::rules::position::{ends, played};
use shakmaty::{Board, Move, Position, Role, Square, attacks};

/// The solver's next move, if it mates, promotes or takes something, and not on a square of this turn's exchange.
struct Blow {
    played: Move,
    post: Square,
    ward: Option<Placed>,
    prize: i32,
}

fn blow(turn: Turn) -> Option<Blow> {
    let next = turn.line.turn(turn.ply + 2)?;
    let post = next.mover.square;
    if post == turn.mover.square || post == ends(turn.reply?).1 {
        return None;
    }
    if turn.next_mates() {
        return Some(Blow { played: next.played, post, ward: None, prize: 1 });
    }
    let ward = next.victim();
    let prize = next.net() + next.played.promotion().map_or(0, |role| value(role) - 1);
    (prize > 0 && !turn.line.mates).then_some(Blow { played: next.played, post, ward, prize })
}

/// Whether the guard could take back on the post, once the piece that strikes there has left its square.
fn covers(board: &Board, guard: Placed, blow: &Blow) -> bool {
    let occupied = board.occupied().without(ends(blow.played).0);
    attacks::attacks(guard.square, guard.role.of(guard.color), occupied).contains(blow.post)
}

/// Whether the blow needed the guard gone. `board` is one on which the guard is still at its post.
fn is_held_off(turn: Turn, board: &Board, blow: &Blow) -> bool {
    if blow.ward.is_none() {
        return !(turn.before.is_legal(blow.played) && played(turn.before, blow.played).is_checkmate());
    }
    let striker = Placed::at(board, ends(blow.played).0);
    striker.is_some_and(|by| capture_gain(board, by, blow.post).is_none_or(|gain| gain <= 0))
}

pub fn guard_taken(turn: Turn) -> Option<Find> {
    let (guard, blow) = (turn.victim()?, blow(turn)?);
    let board = turn.before.board();
    let was_aimed = turn.line.mates || board.attacks_from(ends(blow.played).0).contains(blow.post);
    let is_other_piece = ends(blow.played).0 != turn.mover.square;
    let guards = board.attacks_from(guard.square).contains(blow.post);
    // A piece that is won outright was not taken for what it guarded.
    let is_means = turn.line.mates || turn.net() < blow.prize;
    let idea = Idea::GuardTaken { by: turn.starter(), guard, post: blow.post, ward: blow.ward };
    (was_aimed && is_other_piece && guards && is_means && is_held_off(turn, board, &blow))
        .then_some(Find { idea, prize: blow.prize })
}

pub fn deflection(turn: Turn) -> Option<Find> {
    let (guard, blow) = (turn.replier()?, blow(turn)?);
    let to = ends(turn.reply?).1;
    let is_forced = turn.is_taken() || turn.after.is_check();
    let later = turn.line.board(turn.ply + 2);
    let leaves = covers(turn.board(), guard, &blow) && !covers(later, Placed { square: to, ..guard }, &blow);
    // A king that is chased from the square of the mate was guarding nothing.
    let is_chase = guard.role == Role::King && turn.next_mates();
    if !is_forced || !leaves || is_chase || !is_held_off(turn, turn.board(), &blow) {
        return None;
    }
    let idea = Idea::Deflection { by: turn.mover, guard, to, post: blow.post, ward: blow.ward };
    Some(Find { idea, prize: blow.prize })
}

pub fn attraction(turn: Turn) -> Option<Find> {
    let lured = turn.replier().filter(|_| turn.is_taken())?;
    let next = turn.line.turn(turn.ply + 2)?;
    let arrived = Placed { square: turn.mover.square, ..lured };
    if !attackers(next.board(), arrived.square, turn.mover.color).contains(next.mover.square) {
        return None;
    }
    let prize = match lured.role {
        Role::King => turn.line.turn(turn.ply + 4).map_or(1, |later| later.net().max(1)),
        Role::Queen | Role::Rook if !turn.line.mates && next.wins(arrived) > 0 => next.wins(arrived),
        _ => return None,
    };
    let is_trade = turn.played.capture().is_some_and(|role| value(role) >= value(turn.mover.role));
    Some(Find { idea: Idea::Attraction { by: turn.mover, lured, is_trade }, prize })
}
