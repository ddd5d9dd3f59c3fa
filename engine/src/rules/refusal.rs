//! Why a move is refused.

use super::diagram::shift;
use super::position::{AnyPosition, ends};
use shakmaty::{Bitboard, Board, CastlingSide, Color, File, Move, Piece, Position, Rank, Role, Square, attacks};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    WrongTurn,
    Shape,
    Blocked,
    OwnPiece,
    TooFar,
    Backwards,
    NothingToCapture,
    EnPassantLapsed,
    IntoCheck,
    KingsTouch,
    KingNotCaptured,
    ExposesKing,
    StillInCheck,
    CastlingBlocked,
    CastlingMoved,
    CastlingInCheck,
    CastlingThroughCheck,
    CastlingIntoCheck,
    MustCapture,
    NoCastling,
}

impl Cause {
    /// Each cause's name in lesson files and message ids.
    pub const NAMES: [(Cause, &str); 20] = [
        (Cause::WrongTurn, "wrong-turn"),
        (Cause::Shape, "shape"),
        (Cause::Blocked, "blocked"),
        (Cause::OwnPiece, "own-piece"),
        (Cause::TooFar, "too-far"),
        (Cause::Backwards, "backwards"),
        (Cause::NothingToCapture, "nothing-to-capture"),
        (Cause::EnPassantLapsed, "en-passant-lapsed"),
        (Cause::IntoCheck, "into-check"),
        (Cause::KingsTouch, "kings-touch"),
        (Cause::KingNotCaptured, "king-not-captured"),
        (Cause::ExposesKing, "exposes-king"),
        (Cause::StillInCheck, "still-in-check"),
        (Cause::CastlingBlocked, "castling-blocked"),
        (Cause::CastlingMoved, "castling-moved"),
        (Cause::CastlingInCheck, "castling-in-check"),
        (Cause::CastlingThroughCheck, "castling-through-check"),
        (Cause::CastlingIntoCheck, "castling-into-check"),
        (Cause::MustCapture, "must-capture"),
        (Cause::NoCastling, "no-castling"),
    ];

    pub fn name(self) -> &'static str {
        Cause::NAMES.iter().find(|(cause, _)| *cause == self).map_or("", |(_, name)| name)
    }
}

/// The piece that stands in the way or attacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Culprit {
    pub role: Role,
    pub square: Square,
    /// The square that it attacks; None if it only stands in the way.
    pub aim: Option<Square>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refusal {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    pub cause: Cause,
    pub culprit: Option<Culprit>,
}

type Reason = (Cause, Option<Culprit>);

/// None if the move is legal, or if there is no piece on `from`.
pub fn refusal(position: &AnyPosition, from: Square, to: Square) -> Option<Refusal> {
    let piece = position.board().piece_at(from)?;
    let legal = position.legal_moves();
    if legal.iter().any(|&m| ends(m) == (from, to)) {
        return None;
    }
    let (cause, culprit) = if position.mover().is_some_and(|mover| mover != piece.color) {
        (Cause::WrongTurn, None)
    } else if let Some(reason) = castling(position, piece, from, to) {
        reason
    } else {
        match movement(position, piece, from, to) {
            Err(reason) => reason,
            Ok(_) if matches!(position, AnyPosition::Antichess(_)) => {
                let capture = legal.first().map(|&m| (m.role(), ends(m)));
                (Cause::MustCapture, capture.map(|(role, (square, aim))| Culprit { role, square, aim: Some(aim) }))
            }
            Ok(m) => king_safety(position, piece.color, m),
        }
    };
    Some(Refusal { piece, from, to, cause, culprit })
}

fn obstacle(board: &Board, from: Square, among: Bitboard) -> Option<Culprit> {
    let square = (among & board.occupied()).into_iter().min_by_key(|square| square.distance(from))?;
    Some(Culprit { role: board.role_at(square)?, square, aim: None })
}

fn attacker(board: &Board, aim: Square, by: Color) -> Option<Culprit> {
    let attackers = board.attacks_to(aim, by, board.occupied());
    let square = (attackers & board.kings()).first().or(attackers.first())?;
    Some(Culprit { role: board.role_at(square)?, square, aim: Some(aim) })
}

/// None unless the king tries two squares towards a rook at home.
fn castling(position: &AnyPosition, piece: Piece, from: Square, to: Square) -> Option<Reason> {
    let (board, color) = (position.board(), piece.color);
    let home = |file| Square::from_coords(file, color.backrank());
    let side = CastlingSide::ALL.into_iter().find(|side| side.king_to(color) == to)?;
    let rook = home(if side.is_king_side() { File::H } else { File::A });
    if piece.role != Role::King || from != home(File::E) || !board.by_piece(color.rook()).any() {
        return None;
    }
    let chess = match position {
        AnyPosition::Chess(chess) => chess,
        AnyPosition::Antichess(_) => return Some((Cause::NoCastling, None)),
        AnyPosition::Diagram(_) => return None,
    };
    if !chess.castles().has(color, side) {
        return Some((Cause::CastlingMoved, None));
    }
    if let Some(culprit) = obstacle(board, from, attacks::between(from, rook)) {
        return Some((Cause::CastlingBlocked, Some(culprit)));
    }
    [(from, Cause::CastlingInCheck), (side.rook_to(color), Cause::CastlingThroughCheck), (to, Cause::CastlingIntoCheck)]
        .into_iter()
        .find_map(|(square, cause)| Some((cause, Some(attacker(board, square, !color)?))))
}

/// The move as far as the piece's own way of moving goes.
fn movement(position: &AnyPosition, piece: Piece, from: Square, to: Square) -> Result<Move, Reason> {
    let board = position.board();
    let m = Move::Normal { role: piece.role, from, capture: board.role_at(to), to, promotion: None };
    if piece.role == Role::Pawn {
        if let Some(in_passing) = pawn_movement(position, piece.color, from, to)? {
            return Ok(in_passing);
        }
    } else if !attacks::attacks(from, piece, Bitboard::EMPTY).contains(to) {
        return Err((Cause::Shape, None));
    } else if let Some(culprit) = obstacle(board, from, attacks::between(from, to)) {
        return Err((Cause::Blocked, Some(culprit)));
    }
    if board.by_color(piece.color).contains(to) {
        return Err((Cause::OwnPiece, obstacle(board, from, to.into())));
    }
    if board.kings().contains(to) && !matches!(position, AnyPosition::Antichess(_)) {
        return Err((Cause::KingNotCaptured, None));
    }
    Ok(m)
}

/// Gives the move only where it is a capture en passant.
fn pawn_movement(position: &AnyPosition, color: Color, from: Square, to: Square) -> Result<Option<Move>, Reason> {
    let board = position.board();
    let forward = (i32::from(to.rank()) - i32::from(from.rank())) * color.fold_wb(1, -1);
    if forward < 0 {
        return Err((Cause::Backwards, None));
    }
    if from.file() == to.file() && forward > 0 {
        if forward > if from.rank() == color.relative_rank(Rank::Second) { 2 } else { 1 } {
            return Err((Cause::TooFar, None));
        }
        let blocker = obstacle(board, from, attacks::between(from, to).with(to));
        return blocker.map_or(Ok(None), |culprit| Err((Cause::Blocked, Some(culprit))));
    }
    if !attacks::pawn_attacks(color, from).contains(to) {
        return Err((Cause::Shape, None));
    }
    if board.occupied().contains(to) {
        return Ok(None);
    }
    let (skipped, has_en_passant) = match position {
        AnyPosition::Chess(chess) => (chess.maybe_ep_square(), true),
        AnyPosition::Antichess(antichess) => (antichess.maybe_ep_square(), true),
        AnyPosition::Diagram(diagram) => (diagram.skipped(), !diagram.is_game()),
    };
    let beside = board.piece_at(Square::from_coords(to.file(), from.rank()));
    if !has_en_passant || from.rank() != color.relative_rank(Rank::Fifth) || beside != Some((!color).pawn()) {
        Err((Cause::NothingToCapture, None))
    } else if skipped == Some(to) {
        Ok(Some(Move::EnPassant { from, to }))
    } else {
        Err((Cause::EnPassantLapsed, None))
    }
}

fn king_safety(position: &AnyPosition, color: Color, m: Move) -> Reason {
    let mut after = position.board().clone();
    shift(&mut after, m);
    let culprit = after.king_of(color).and_then(|king| attacker(&after, king, !color));
    let cause = match culprit {
        Some(Culprit { role: Role::King, .. }) => Cause::KingsTouch,
        _ if m.role() == Role::King => Cause::IntoCheck,
        Some(culprit) if position.checkers(color).contains(culprit.square) => Cause::StillInCheck,
        _ => Cause::ExposesKing,
    };
    (cause, culprit)
}
