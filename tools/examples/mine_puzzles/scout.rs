//! A cheap sieve before the prover: long mates in which every move gives check.

use std::ops::RangeInclusive;

use shakki_tools::board::{after, king};
use shakmaty::{Chess, Move, Position, attacks};

/// The length of the shortest mate by checks alone, among those lengths.
pub fn mate_by_checks(position: &Chess, mut lengths: RangeInclusive<u8>) -> Option<u8> {
    lengths.find(|moves| checks(position).any(|(_, next)| is_lost(&next, moves - 1)))
}

/// Every check, with the position after it.
pub fn checks(position: &Chess) -> impl Iterator<Item = (Move, Chess)> {
    let board = position.board();
    let target = king(board, !position.turn());
    let in_sight = attacks::queen_attacks(target, board.occupied());
    let may_check = move |played: &Move| match *played {
        Move::Normal { role, from, to, promotion: None, .. } => {
            in_sight.contains(from)
                || attacks::attacks(target, role.of(!position.turn()), board.occupied()).contains(to)
        }
        _ => true,
    };
    let candidates = position.legal_moves().into_iter().filter(may_check);
    candidates.map(|played| (played, after(position, played))).filter(|(_, next)| next.is_check())
}

/// Whether checks alone mate the side to move within that many moves.
pub fn is_lost(position: &Chess, within: u8) -> bool {
    if within == 0 {
        return position.is_checkmate();
    }
    let mut replies = position.legal_moves();
    if replies.is_empty() {
        return position.is_check();
    }
    replies.sort_by_key(|reply| !reply.is_capture());
    replies.into_iter().all(|reply| checks(&after(position, reply)).any(|(_, next)| is_lost(&next, within - 1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use shakki_tools::board::from_fen;

    #[test]
    fn it_sees_a_smothered_mate_but_no_quiet_key() {
        let length = |fen| mate_by_checks(&from_fen(fen).unwrap(), 1..=4);
        assert_eq!(length("2r4k/pp4pp/8/q5N1/8/1Q5P/P4PP1/6K1 w - - 0 1"), Some(4));
        assert_eq!(length("r4rk1/pp3p1p/2n2Pp1/8/8/1P6/P2Q2PP/5R1K w - - 0 1"), None);
    }
}
