//! Small facts about positions that the miners share.

pub use engine::rules::position::played as after;
pub use engine::search::material::in_pawns as worth;
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, File, Move, Position, Role, Square};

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

pub fn to_fen(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

pub fn from_fen(fen: &str) -> anyhow::Result<Chess> {
    Ok(fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?)
}

pub fn to_uci(line: &[Move]) -> String {
    line.iter().map(|&played| UciMove::from_standard(played).to_string()).collect::<Vec<_>>().join(" ")
}

pub fn from_uci(start: &Chess, line: &str) -> anyhow::Result<Vec<Move>> {
    let mut position = start.clone();
    let moves = line.split_whitespace().map(|word| {
        let played = word.parse::<UciMove>()?.to_move(&position)?;
        position.play_unchecked(played);
        Ok(played)
    });
    moves.collect()
}

/// The rooks that stand at home beside a king at home, so that castling looks allowed.
pub fn seeming_castling_rights(board: &Board) -> Bitboard {
    let start = Board::new();
    let at_home = |square| board.piece_at(square) == start.piece_at(square);
    start
        .rooks()
        .into_iter()
        .filter(|&rook| at_home(rook) && at_home(Square::from_coords(File::E, rook.rank())))
        .collect()
}
