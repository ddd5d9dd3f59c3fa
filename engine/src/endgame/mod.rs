//! Exact play with three pieces, from tables that are worked out when they are first needed.

mod table;
#[cfg(test)]
mod tests;

use shakmaty::{Chess, Color, Position, Role, Square};
use table::{Ending, Placement};

/// What the stronger side is playing for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Mate,
    /// A promotion that keeps the win. Once the pawn is gone, it is the same as `Mate`.
    Promotion,
}

/// How best play ends for the side to move, and in how many plies. The fifty-move rule is not counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Wins(u8),
    Draws,
    Loses(u8),
}

/// None with more than three pieces, or with a right to castle.
pub fn fate(position: &Chess, finish: Finish) -> Option<Fate> {
    let board = position.board();
    if board.occupied().count() > 3 || position.castles().any() {
        return None;
    }
    let Some(square) = (board.occupied() & !board.kings()).first() else { return Some(Fate::Draws) };
    let piece = board.piece_at(square)?;
    let ending = match (piece.role, finish) {
        (Role::Queen, _) => Ending::Queen,
        (Role::Rook, _) => Ending::Rook,
        (Role::Pawn, Finish::Mate) => Ending::PawnToMate,
        (Role::Pawn, Finish::Promotion) => Ending::PawnToPromotion,
        _ => return Some(Fate::Draws),
    };
    let seen = |square: Square| if piece.color == Color::White { square } else { square.flip_vertical() };
    let placement = Placement {
        king: seen(board.king_of(piece.color)?),
        piece: seen(square),
        lone_king: seen(board.king_of(!piece.color)?),
    };
    let fate = if position.turn() == piece.color {
        ending.table().plies_to_win(placement).map(Fate::Wins)
    } else {
        ending.table().plies_to_lose(placement).map(Fate::Loses)
    };
    Some(fate.unwrap_or(Fate::Draws))
}
