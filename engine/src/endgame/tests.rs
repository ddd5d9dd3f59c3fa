use super::*;
use crate::chess;
use crate::rules::position::played;
use shakmaty::{Board, CastlingMode, FromSetup, Setup};

#[test]
fn known_endings_have_their_known_lengths() {
    let of = |fen| fate(&chess(fen), Finish::Mate);
    assert_eq!(of("8/8/8/5k2/8/8/1Q6/K7 w - - 0 1"), Some(Fate::Wins(19)));
    assert_eq!(of("8/8/8/8/8/2k5/1R6/K7 w - - 0 1"), Some(Fate::Wins(31)));
    assert_eq!(of("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), Some(Fate::Draws));
    assert_eq!(of("8/4k3/8/4K3/4P3/8/8/8 w - - 0 1"), Some(Fate::Draws));
    assert!(matches!(of("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1"), Some(Fate::Loses(_))));
    assert_eq!(of("4k3/8/8/8/8/8/8/4K2R w K - 0 1"), None);
    assert_eq!(fate(&chess("8/8/8/8/p7/8/2k5/7K b - - 0 1"), Finish::Promotion), Some(Fate::Wins(5)));
}

#[test]
fn every_fate_is_the_best_of_its_moves_by_the_real_rules() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30_000 {
        let mut board = Board::empty();
        let piece = rng.choice([Role::Queen, Role::Rook, Role::Pawn]).unwrap().of(Color::from_white(rng.bool()));
        for piece in [piece, Color::White.king(), Color::Black.king()] {
            board.set_piece_at(Square::ALL[rng.usize(..64)], piece);
        }
        let setup = Setup { board, turn: Color::from_white(rng.bool()), ..Setup::empty() };
        let Ok(position) = Chess::from_setup(setup, CastlingMode::Standard) else { continue };
        let worth = |fate| match fate {
            Fate::Wins(plies) => 100 - i32::from(plies),
            Fate::Draws => 0,
            Fate::Loses(plies) => i32::from(plies) - 100,
        };
        let by_move = |m| {
            let worth = -worth(fate(&played(&position, m), Finish::Mate).unwrap());
            worth - worth.signum()
        };
        let without_moves = if position.is_check() { -100 } else { 0 };
        let best = position.legal_moves().into_iter().map(by_move).max().unwrap_or(without_moves);
        assert_eq!(worth(fate(&position, Finish::Mate).unwrap()), best, "{}", position.board());
    }
}
