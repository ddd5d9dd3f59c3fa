//! A position as a puzzle shows it.

use shakki_tools::board::seeming_castling_rights;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, FromSetup, Position, Setup};

/// The position as a puzzle shows it: White to play, and castling allowed wherever it looks allowed.
pub fn as_puzzle(position: &Chess) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    if setup.turn == Color::Black {
        setup.mirror();
    }
    let castling_rights = seeming_castling_rights(&setup.board);
    let Setup { board, ep_square, .. } = setup;
    Chess::from_setup(Setup { board, castling_rights, ep_square, ..Setup::empty() }, CastlingMode::Standard).ok()
}

#[cfg(test)]
mod tests {
    use shakki_tools::board::{from_fen, to_fen};

    use super::*;

    #[test]
    fn a_puzzle_is_whites_and_hides_no_castling_right() {
        let black_to_play = from_fen("r3k3/8/8/8/3pP3/8/8/4K2R b - e3 0 30").unwrap();
        assert_eq!(to_fen(&as_puzzle(&black_to_play).unwrap()), "4k2r/8/8/3Pp3/8/8/8/R3K3 w Qk e6 0 1");
    }
}
