use shakmaty::Chess;

use super::{
    super::{Warning, coach},
    from_fen, san,
};
use crate::rules::position::played as after;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// What the coach says of the last of `moves`.
fn verdict(fen: &str, moves: &str) -> String {
    let mut words: Vec<&str> = moves.split(' ').collect();
    let last = words.pop().unwrap();
    let before: Chess = words.iter().fold(from_fen(fen), |position, word| after(&position, san(&position, word)));
    match coach(&before, san(&before, last)) {
        Some(Warning::AllowsMate { reply }) => format!("mate on {}", reply.to()),
        Some(Warning::Hangs { reply }) => format!("hangs on {}", reply.to()),
        None => "nothing".into(),
    }
}

#[test]
fn warns_of_a_mate_allowed() {
    assert_eq!(verdict(START, "f3 e5 g4"), "mate on h4");
    assert_eq!(verdict(START, "e4 e5 Bc4 Nc6 Qh5 Nf6"), "mate on f7");
}

#[test]
fn warns_of_a_piece_put_or_left_where_it_is_lost() {
    assert_eq!(verdict(START, "e4 e5 Ba6"), "hangs on a6");
    assert_eq!(verdict(START, "e4 d5 exd5 Qxd5 Nc3 a6"), "hangs on d5");
    assert_eq!(verdict(START, "e4 e5 Nf3 Nc6 Nxe5"), "hangs on e5");
}

#[test]
fn warns_of_losing_the_exchange() {
    assert_eq!(verdict("3r2k1/pp3ppp/4b3/8/8/1P3N2/P4PPP/2R3K1 w - - 0 20", "Rc4"), "hangs on c4");
}

#[test]
fn says_nothing_of_a_trade_or_a_pawn() {
    assert_eq!(verdict(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"), "nothing");
    assert_eq!(verdict(START, "e4 e5 d3 d6 d4 Nf6 dxe5 dxe5 Qxd8"), "nothing");
    assert_eq!(verdict(START, "e4 e5 f4"), "nothing");
}

#[test]
fn says_nothing_of_a_sound_sacrifice() {
    // A queen for a mate, and a knight that a pawn's fork wins back.
    assert_eq!(verdict(START, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5"), "nothing");
    assert_eq!(verdict(START, "e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4 Nxe4"), "nothing");
    // A bishop for the last pawn, which saves the game.
    assert_eq!(verdict("8/8/8/8/8/1k6/1p6/2B4K w - - 0 60", "Bxb2"), "nothing");
}

#[test]
fn says_nothing_when_the_attacker_is_pinned() {
    assert_eq!(verdict("4k3/pp2n1pp/8/8/8/8/PP3PPP/3QR1K1 w - - 0 20", "Qd5"), "nothing");
}

#[test]
fn says_nothing_of_what_no_move_avoids() {
    assert_eq!(verdict("r3k3/ppN2ppp/8/8/8/8/PP3PPP/4K2R b - - 0 20", "Kd7"), "nothing");
    assert_eq!(verdict("7k/p7/6K1/8/8/8/8/1R6 b - - 0 60", "a6"), "nothing");
}
