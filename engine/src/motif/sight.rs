//! What the pieces of one board attack, protect and stand to win, whoever is to move.

use super::placed::Placed;
use crate::search::material::in_pawns;
use shakmaty::{Bitboard, Board, Color, Role, Square, attacks};

/// In pawns. The king outweighs any army.
pub fn value(role: Role) -> i32 {
    if role == Role::King { 200 } else { in_pawns(role) }
}

pub fn pieces(board: &Board, squares: Bitboard) -> impl Iterator<Item = Placed> {
    squares.into_iter().filter_map(|square| Placed::at(board, square))
}

pub fn king(board: &Board, color: Color) -> Option<Placed> {
    Placed::at(board, board.king_of(color)?)
}

pub fn attackers(board: &Board, square: Square, color: Color) -> Bitboard {
    board.attacks_to(square, color, board.occupied())
}

/// The enemy pieces that `by` attacks.
pub fn attacked(board: &Board, by: Placed) -> impl Iterator<Item = Placed> {
    pieces(board, board.attacks_from(by.square) & board.by_color(!by.color))
}

/// Whether no piece of its own side protects it, not even from behind an attacker.
pub fn is_loose(board: &Board, piece: Placed) -> bool {
    let occupied = board.occupied() & !attackers(board, piece.square, !piece.color);
    board.attacks_to(piece.square, piece.color, occupied).is_empty()
}

/// What `by` wins by taking on `square`, once both sides have taken back for as long as it pays.
/// None if that would expose its king.
pub fn capture_gain(board: &Board, by: Placed, square: Square) -> Option<i32> {
    let taken = value(board.role_at(square)?);
    let mut after = board.clone();
    after.discard_piece_at(by.square);
    after.set_piece_at(square, by.role.of(by.color));
    if let Some(king) = after.king_of(by.color) {
        let old_checks = if by.role == Role::King { Bitboard::EMPTY } else { attackers(board, king, !by.color) };
        if (attackers(&after, king, !by.color) & !old_checks).any() {
            return None;
        }
    }
    Some(taken - at_stake(&after, square))
}

/// What the other side wins by taking the piece on this square with its cheapest attacker; 0 if that does not pay.
pub fn at_stake(board: &Board, square: Square) -> i32 {
    let Some(color) = board.color_at(square) else { return 0 };
    let takers = attackers(board, square, !color);
    let mut cheapest_first = Role::ALL.into_iter().flat_map(|role| pieces(board, takers & board.by_role(role)));
    cheapest_first.find_map(|by| capture_gain(board, by, square)).unwrap_or(0).max(0)
}

/// Whether `by` attacks the target in earnest: it is the king, or taking it would pay.
pub fn threatens(board: &Board, by: Placed, target: Placed) -> bool {
    board.attacks_from(by.square).contains(target.square)
        && (target.role == Role::King || capture_gain(board, by, target.square).is_some_and(|gain| gain > 0))
}

/// The piece that `by` would reach if `front` were gone.
pub fn behind(board: &Board, by: Placed, front: Placed) -> Option<Placed> {
    let through = attacks::attacks(by.square, by.role.of(by.color), board.occupied().without(front.square));
    Placed::at(board, (through & !board.attacks_from(by.square) & board.occupied()).first()?)
}

/// Each long-range piece of this colour, with an enemy piece that it attacks and another behind that one.
pub fn lineups(board: &Board, color: Color) -> Vec<[Placed; 3]> {
    let mut found = Vec::new();
    for by in pieces(board, board.sliders() & board.by_color(color)) {
        for front in attacked(board, by) {
            found.extend(behind(board, by, front).filter(|it| it.color != color).map(|it| [by, front, it]));
        }
    }
    found
}

/// Whether no enemy pawn stands ahead of this one, on its file or the next.
pub fn is_passed(board: &Board, pawn: Placed) -> bool {
    let rank = |square: Square| pawn.color.relative_rank(square.rank());
    let stops = |enemy: Square| enemy.file().distance(pawn.square.file()) <= 1 && rank(enemy) > rank(pawn.square);
    pawn.role == Role::Pawn && !(board.pawns() & board.by_color(!pawn.color)).into_iter().any(stops)
}
