//! Which moves to try first: the higher the score, the sooner. Only speed depends on these weights.

use crate::search::material::in_pawns;
use shakmaty::attacks::king_attacks;
use shakmaty::{Bitboard, Role};

use super::board::{Board, Step};
use super::targets::Targets;

/// A first move is promising if it leaves few replies and few flights, and threatens mate.
pub fn key_score(board: &Board, key: Step) -> i32 {
    let next = board.play(key);
    let unguarded = king_attacks(next.our_king) & !next.their_cover();
    let threatens = next.checkers().is_empty() && next.pass().mate_in_one().is_some();
    15 * i32::from(threatens) + 2 * captured(board, key)
        - 2 * mobility(&next)
        - 4 * count(unguarded)
        - 6 * count(unguarded & !next.ours)
}

/// A cheaper guess for where the search below is short: checks first.
pub fn quick_key_score(checks: &Targets, key: Step) -> i32 {
    i32::from(checks[key.role].contains(key.to))
}

/// Scores the defender's moves. A good reply leaves the attacker few moves to try, or the king much room.
pub struct Replies<'a> {
    board: &'a Board,
    checks: Targets,
    /// The squares that the king could stand on.
    free: Bitboard,
    /// The men that would give the king a flight by moving.
    in_the_way: Bitboard,
    room: i32,
}

impl Replies<'_> {
    #[inline(always)]
    pub fn new(board: &Board) -> Replies<'_> {
        let (near, unguarded) = (king_attacks(board.our_king), !board.their_cover());
        let free = unguarded & !board.ours.without(board.our_king);
        let checks = Targets::attacking_past(board.their_king, board.occupied());
        Replies { board, checks, free, in_the_way: near & unguarded, room: count(near & free) }
    }

    #[inline(always)]
    pub fn score(&self, reply: Step) -> i32 {
        let Step { from, to, role } = reply;
        let gain = 20 * captured(self.board, reply);
        if role == Role::King {
            return gain + 4 * (count(king_attacks(to) & self.free) - self.room);
        }
        let promotes = role != Role::Pawn && self.board.pawns.contains(from);
        gain + 200 * i32::from(self.checks[role].contains(to))
            + 10 * in_pawns(role) * i32::from(promotes)
            + 16 * i32::from(self.in_the_way.contains(from))
    }
}

pub fn mobility(board: &Board) -> i32 {
    let mut moves = 0;
    board.each_move(&Targets::ALL, |_| moves += 1);
    moves
}

#[inline(always)]
fn captured(board: &Board, step: Step) -> i32 {
    if board.theirs.contains(step.to) { in_pawns(board.role_at(step.to)) } else { 0 }
}

fn count(squares: Bitboard) -> i32 {
    squares.count() as i32
}
