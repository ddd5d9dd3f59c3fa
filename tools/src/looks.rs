//! Whether a position could pass for one from a real game, and whether two are too alike.

use shakmaty::{Bitboard, Board, Color, File, Role, attacks};

use crate::board::{advance, king};

/// Whether three quarters of the pieces stand alike, as they are or in a mirror.
pub fn are_twins(one: &Board, other: &Board) -> bool {
    let mut mirrored = other.clone();
    mirrored.flip_horizontal();
    let men = one.occupied().count().max(other.occupied().count());
    [other, &mirrored].into_iter().any(|board| {
        let shared = one.iter().filter(|&(square, piece)| board.piece_at(square) == Some(piece)).count();
        4 * shared >= 3 * men
    })
}

/// No piece that only a promotion explains, and no tripled pawns.
pub fn has_ordinary_set(board: &Board, side: Color) -> bool {
    let of = |role: Role| board.by_piece(role.of(side));
    of(Role::Queen).count() <= 1
        && of(Role::Rook).count() <= 2
        && of(Role::Knight).count() <= 2
        && !(of(Role::Bishop) & Bitboard::LIGHT_SQUARES).more_than_one()
        && !(of(Role::Bishop) & Bitboard::DARK_SQUARES).more_than_one()
        && File::ALL.into_iter().all(|file| (of(Role::Pawn) & file).count() <= 2)
}

/// A king that strolls among queens or shuts in its rook, doubled pawns, and stray knights and bishops.
pub fn oddities(board: &Board, side: Color) -> i32 {
    let stroll = (advance(king(board, side), side) - 1).max(0);
    let hunted = board.by_piece((!side).queen()).any();
    let doubled = File::ALL.into_iter().filter(|&file| (board.by_piece(side.pawn()) & file).more_than_one()).count();
    let minors = board.by_color(side) & (board.knights() | board.bishops());
    let strays = (minors & (Bitboard::CORNERS | (!side).backrank())).count();
    let shut_in = board.by_piece(side.rook()) & Bitboard::CORNERS & attacks::king_attacks(king(board, side));
    let shut_in = (shut_in & king(board, side).rank()).count() as i32;
    stroll * if hunted { 2 } else { 0 } + 3 * shut_in + (doubled * doubled + 2 * strays) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirror_image_with_one_pawn_moved_is_a_twin() {
        let board = |placement: &str| placement.parse::<Board>().unwrap();
        let back_rank = board("6k1/5ppp/8/8/8/8/5PPP/3R2K1");
        assert!(are_twins(&back_rank, &board("1k6/ppp5/8/8/8/P7/1PP5/1K2R3")));
        assert!(!are_twins(&back_rank, &board("6k1/5ppp/8/8/8/8/PPP5/1K2R3")));
    }
}
