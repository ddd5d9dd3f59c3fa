//! Mates that begin with castling, en passant or a promotion to a knight. Games seldom show them, so wherever one
//! could be near, every plausible pair of moves is tried.

use shakki_tools::board::{advance, after, king};
use shakmaty::{Bitboard, CastlingMode, Chess, EnPassantMode, File, Move, Position, Role, Square, attacks};

use crate::judge::pressure;
use crate::scout::{checks, is_lost};
use crate::selfplay::careless_moves;

/// The positions two plies on in which a rare key starts a mate by checks in at most three moves, each with the
/// move that led to it.
pub fn rare_mates(position: &Chess) -> Vec<(Move, Chess)> {
    let mut finds = Vec::new();
    if pressure(position.board(), position.turn()) < 2 {
        return finds;
    }
    for start in has_promising_pawn(position).then(|| position.clone()).into_iter().chain(uncastled(position)) {
        for (_, next) in careless_moves(&start).chain(checks(&start)) {
            finds.extend(careless_moves(&next).filter(|(_, reached)| has_rare_mate(reached)));
        }
    }
    finds
}

/// Whether a pawn near the other king may soon promote or capture en passant.
fn has_promising_pawn(position: &Chess) -> bool {
    let (board, side) = (position.board(), position.turn());
    let target = king(board, !side);
    board.by_piece(side.pawn()).into_iter().filter(|&pawn| target.distance(pawn) <= 3).any(|pawn| {
        let double_steppers = attacks::pawn_attacks(side, pawn).shift(side.fold_wb(8, -8));
        match advance(pawn, side) {
            4 => (double_steppers & board.by_piece((!side).pawn())).any(),
            steps => steps > 4,
        }
    })
}

/// The position as if the side to move had not yet moved its king and rooks, which must be alone on their back rank.
/// Castling beats the plain rook move when it also lets the second rook reach an open e-file.
fn uncastled(position: &Chess) -> Option<Chess> {
    let side = position.turn();
    let mut setup = position.to_setup(EnPassantMode::Legal);
    let board = &mut setup.board;
    let trio = board.by_color(side) & (board.kings() | board.rooks());
    let file_is_open = (board.by_piece(side.pawn()) & File::E).is_empty();
    let target_is_central = (File::C..=File::G).contains(&king(board, !side).file());
    if !file_is_open || !target_is_central || trio.count() != 3 || board.occupied() & side.backrank() != trio {
        return None;
    }
    for square in trio {
        board.discard_piece_at(square);
    }
    for (file, piece) in [(File::A, side.rook()), (File::E, side.king()), (File::H, side.rook())] {
        board.set_piece_at(Square::from_coords(file, side.backrank()), piece);
    }
    setup.castling_rights |= Bitboard::CORNERS & side.backrank();
    setup.position(CastlingMode::Standard).ok()
}

fn has_rare_mate(position: &Chess) -> bool {
    let is_rare = |key: &Move| key.is_castle() || key.is_en_passant() || key.promotion() == Some(Role::Knight);
    position.legal_moves().into_iter().filter(is_rare).any(|key| {
        let next = after(position, key);
        next.is_check() && is_lost(&next, 2)
    })
}
