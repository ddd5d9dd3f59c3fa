//! Black's last move, as a puzzle shows it.

use shakki_tools::board::{advance, after, king};
use shakmaty::{Bitboard, CastlingMode, Chess, Color, EnPassantMode, Move, Position, Role, attacks};

/// The game's own move, unless it brought home a king or rook that the puzzle allows to castle. Another piece is
/// then said to have moved: out of an attack if one can have, and from as near its back rank as possible.
pub fn shown_last_move(position: &Chess, played: Move) -> Option<Move> {
    let board = position.board();
    let mut unmoved = position.castles().castling_rights() & board.black();
    if unmoved.any() {
        unmoved.add(king(board, Color::Black));
    }
    if !unmoved.contains(played.to()) {
        return Some(played);
    }
    let moves = (board.black() & !unmoved & !board.pawns()).into_iter().flat_map(|to| {
        let role = board.role_at(to).unwrap_or(Role::Pawn);
        let origins = attacks::attacks(to, role.of(Color::Black), board.occupied()) & !board.occupied();
        origins.into_iter().map(move |from| Move::Normal { role, from, capture: None, to, promotion: None })
    });
    let is_attacked = |square| board.attacks_to(square, Color::White, board.occupied()) != Bitboard::EMPTY;
    moves.filter(|&other| can_lead_to(position, other)).min_by_key(|other| {
        let from = other.from().unwrap_or(other.to());
        (is_attacked(other.to()), !is_attacked(from), advance(from, Color::Black))
    })
}

fn can_lead_to(position: &Chess, last: Move) -> bool {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.turn = Color::Black;
    let (Some(from), Some(piece)) = (last.from(), setup.board.remove_piece_at(last.to())) else { return false };
    setup.board.set_piece_at(from, piece);
    let before = setup.position::<Chess>(CastlingMode::Standard);
    before.is_ok_and(|before| before.is_legal(last) && after(&before, last).board() == position.board())
}

#[cfg(test)]
mod tests {
    use shakki_tools::board::{from_fen, to_uci};
    use shakmaty::Square;

    use super::*;

    #[test]
    fn a_king_that_may_castle_has_not_just_moved() {
        let came_home =
            Move::Normal { role: Role::King, from: Square::D7, capture: None, to: Square::E8, promotion: None };
        let shown = |fen| to_uci(&[shown_last_move(&from_fen(fen).unwrap(), came_home).unwrap()]);
        let fens = [
            "4k2r/4Np1p/p5p1/1rp1R2n/8/pP3P2/P6P/3R2K1 w - - 0 1",
            "4k2r/4Np1p/p5p1/1rp1R2n/8/pP3P2/P6P/3R2K1 w k - 0 1",
            "r3kb1r/ppp1p1pp/1qn2p2/3Q4/4N3/2B5/PPP2PPP/R2R2K1 w kq - 0 1",
            "r1b1k2r/pppn1p1N/2n1p1p1/3p2Q1/3q4/2NB4/PPP2PP1/4RRK1 w kq - 0 1",
        ];
        assert_eq!(fens.map(shown), ["d7e8", "b8b5", "a5b6", "d8c6"]);
    }
}
