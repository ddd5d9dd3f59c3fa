//! The opponent's move that led to an exercise, worked out backwards from the position after it.

use shakmaty::uci::UciMove;
use shakmaty::{
    Bitboard, CastlingMode, CastlingSide, Chess, EnPassantMode, File, Move, Position, PositionError, Role, Square,
};

#[derive(Debug, Clone, PartialEq)]
pub struct LastMove {
    pub before: Chess,
    pub played: Move,
}

impl LastMove {
    /// None if no such legal move can have led to `position`. `took` is None for a capture en passant too.
    pub fn before(position: &Chess, uci: UciMove, took: Option<Role>) -> Option<LastMove> {
        let UciMove::Normal { from, to, promotion } = uci else { return None };
        let (mut setup, mover) = (position.to_setup(EnPassantMode::Legal), !position.turn());
        let arrived = setup.board.remove_piece_at(to)?;
        let role = if promotion.is_some() { Role::Pawn } else { arrived.role };
        setup.board.set_piece_at(from, role.of(mover));
        setup.turn = mover;
        setup.ep_square = None;
        setup.castling_rights = Bitboard::EMPTY;
        if let Some(took) = took {
            setup.board.set_piece_at(to, took.of(!mover));
        } else if role == Role::Pawn && from.file() != to.file() {
            setup.board.set_piece_at(Square::from_coords(to.file(), from.rank()), (!mover).pawn());
            setup.ep_square = Some(to);
        } else if role == Role::King && from.distance(to) == 2 {
            let side = CastlingSide::from_king_side(to > from);
            let corner = Square::from_coords(if side.is_king_side() { File::H } else { File::A }, from.rank());
            let rook = setup.board.remove_piece_at(side.rook_to(mover))?;
            setup.board.set_piece_at(corner, rook);
            setup.castling_rights = corner.into();
        }
        let before =
            setup.position::<Chess>(CastlingMode::Standard).or_else(PositionError::ignore_too_much_material).ok()?;
        let played = uci.to_move(&before).ok()?;
        (before.clone().play(played).ok()?.board() == position.board()).then_some(LastMove { before, played })
    }

    /// The double step that a capture en passant answers: the solver cannot know of it otherwise.
    pub fn double_step(position: &Chess) -> Option<LastMove> {
        let (skipped, forward) = (position.legal_ep_square()?, position.turn().fold_wb(8, -8));
        let uci = UciMove::Normal { from: skipped.offset(forward)?, to: skipped.offset(-forward)?, promotion: None };
        LastMove::before(position, uci, None)
    }
}
