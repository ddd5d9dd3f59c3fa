//! A piece on its square.

use shakmaty::{Board, Color, Role, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placed {
    pub color: Color,
    pub role: Role,
    pub square: Square,
}

impl Placed {
    pub fn at(board: &Board, square: Square) -> Option<Placed> {
        board.piece_at(square).map(|piece| Placed { color: piece.color, role: piece.role, square })
    }
}
