//! Counting material as the lessons do (1, 3, 3, 5 and 9), in hundredths of a pawn.

use shakmaty::{Board, Chess, Color, Move, Position, Role};

use crate::rules::position;

/// Both sides' pieces, without pawns, at the start.
pub const ALL_PIECES: i32 = 6_200;

pub const fn in_pawns(role: Role) -> i32 {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

pub const fn value(role: Role) -> i32 {
    100 * in_pawns(role)
}

/// What a side has besides its pawns.
pub fn pieces(board: &Board, color: Color) -> i32 {
    let worth = |role: Role| value(role) * board.by_piece(role.of(color)).count() as i32;
    worth(Role::Knight) + worth(Role::Bishop) + worth(Role::Rook) + worth(Role::Queen)
}

/// How far ahead the side to move is.
pub fn balance(position: &Chess) -> i32 {
    let board = position.board();
    let total = |color: Color| pieces(board, color) + value(Role::Pawn) * board.by_piece(color.pawn()).count() as i32;
    total(position.turn()) - total(!position.turn())
}

/// What a move captures and what it gains by promoting.
pub fn gain(played: Move) -> i32 {
    played.capture().map_or(0, value) + played.promotion().map_or(0, |role| value(role) - value(Role::Pawn))
}

/// What a move wins once both sides have made the recaptures on its square that pay. Pins are ignored.
pub fn exchange(position: &Chess, played: Move) -> i32 {
    let Move::Normal { role, from, to, promotion, .. } = played else { return gain(played) };
    let board = position.board();
    let mut occupied = board.occupied().without(from);
    let mut side = !position.turn();
    let mut exposed = promotion.unwrap_or(role);

    // Each entry is the net gain of the side that makes that capture, if nobody answers it.
    let mut gains = [gain(played); 32];
    let mut captures = 0;
    while captures + 1 < gains.len() {
        let attackers = board.attacks_to(to, side, occupied) & occupied;
        let cheapest = Role::ALL.into_iter().find_map(|role| Some((role, (attackers & board.by_role(role)).first()?)));
        let Some((role, square)) = cheapest else { break };
        occupied.discard(square);
        if role == Role::King && board.attacks_to(to, !side, occupied).intersects(occupied) {
            break;
        }
        captures += 1;
        gains[captures] = value(exposed) - gains[captures - 1];
        exposed = role;
        side = !side;
    }
    gains[..captures].iter().rfold(gains[captures], |answer, &unanswered| unanswered.min(-answer))
}

/// Like `exchange`, but slower and with legal recaptures alone, each by the cheapest piece.
pub fn legal_exchange(position: &Chess, played: Move) -> i32 {
    let next = position::played(position, played);
    let recapture = next
        .capture_moves()
        .into_iter()
        .filter(|recapture| recapture.to() == played.to())
        .min_by_key(|&recapture| (recapture.role(), -gain(recapture)));
    gain(played) - recapture.map_or(0, |recapture| legal_exchange(&next, recapture).max(0))
}
