//! The rule of thumb that a quiet move follows.

use crate::search::material;
use shakmaty::{Bitboard, Chess, Move, Position, Rank, Role, Square};

/// With no more than a rook and a minor piece against him, a king may come out.
const ENDING_PIECES: i32 = 800;
const OPENING_MOVES: u32 = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Principle {
    Castle,
    Develop,
    Centre,
    OpenFile,
    ActiveKing,
}

pub fn principle(position: &Chess, m: Move) -> Option<Principle> {
    let (board, side) = (position.board(), position.turn());
    let Move::Normal { role, from, to, capture: None, .. } = m else {
        return m.is_castle().then_some(Principle::Castle);
    };
    let is_opening = position.fullmoves().get() <= OPENING_MOVES;
    let from_centre = |square: Square| Bitboard::CENTER.into_iter().map(|centre| centre.distance(square)).min();
    let is_open = |square: Square| board.pawns().is_disjoint(Bitboard::from_file(square.file()));
    match role {
        _ if position.is_check() => None,
        Role::Knight | Role::Bishop if is_opening && side.relative_rank(from.rank()) == Rank::First => {
            Some(Principle::Develop)
        }
        Role::Pawn if is_opening && Bitboard::CENTER.contains(to) && !Bitboard::CENTER.contains(from) => {
            Some(Principle::Centre)
        }
        Role::Rook if board.pawns().count() >= 8 && is_open(to) && !is_open(from) => Some(Principle::OpenFile),
        Role::King if material::pieces(board, !side) <= ENDING_PIECES && from_centre(to) < from_centre(from) => {
            Some(Principle::ActiveKing)
        }
        _ => None,
    }
}
