//! Small facts about positions that the other modules share.

use engine::search::material;
use shakmaty::fen::Fen;
use shakmaty::{Board, CastlingMode, Chess, Color, EnPassantMode, FromSetup, Move, Position, Role, Setup, Square};

pub fn after(position: &Chess, played: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(played);
    next
}

/// A piece's worth in pawns.
pub fn worth(role: Role) -> i32 {
    material::value(role) / material::value(Role::Pawn)
}

pub fn material(board: &Board, side: Color) -> i32 {
    Role::ALL.into_iter().map(|role| worth(role) * board.by_piece(role.of(side)).count() as i32).sum()
}

/// How many pawns' worth that side is ahead.
pub fn lead(board: &Board, side: Color) -> i32 {
    material(board, side) - material(board, !side)
}

pub fn king(board: &Board, side: Color) -> Square {
    board.king_of(side).expect("a legal position has both kings")
}

/// The rank as that side counts it: 0 is its back rank.
pub fn advance(square: Square, side: Color) -> i32 {
    side.relative_rank(square.rank()) as i32
}

/// The position as a puzzle shows it: White to play, and castling allowed wherever it looks allowed.
pub fn as_puzzle(position: &Chess) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    if setup.turn == Color::Black {
        setup.mirror();
    }
    let start = Board::new();
    let at_home = |square| setup.board.piece_at(square) == start.piece_at(square);
    let castling_rights = start
        .rooks()
        .into_iter()
        .filter(|&rook| at_home(rook) && at_home(Square::from_coords(shakmaty::File::E, rook.rank())))
        .collect();
    let Setup { board, ep_square, .. } = setup;
    Chess::from_setup(Setup { board, castling_rights, ep_square, ..Setup::empty() }, CastlingMode::Standard).ok()
}

pub fn to_fen(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

pub fn from_fen(fen: &str) -> anyhow::Result<Chess> {
    Ok(fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_is_whites_and_hides_no_castling_right() {
        let black_to_play = from_fen("r3k3/8/8/8/3pP3/8/8/4K2R b - e3 0 30").unwrap();
        assert_eq!(to_fen(&as_puzzle(&black_to_play).unwrap()), "4k2r/8/8/3Pp3/8/8/8/R3K3 w Qk e6 0 1");
    }
}
