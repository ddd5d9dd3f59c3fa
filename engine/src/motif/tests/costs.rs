use super::moves;
use crate::chess;
use crate::motif::{Cost, Idea, cost};
use shakmaty::Role;

/// The first move is the one tried.
fn cost_of(fen: &str, sans: &str) -> Cost {
    let position = chess(fen);
    let line = moves(&position, sans);
    cost(&position, line[0], &line[1..])
}

#[test]
fn a_mate_is_seen_whatever_the_answer() {
    let fen = "4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    assert!(matches!(cost_of(fen, "Ra7 Re1#"), Cost::Mated { is_played: true, .. }));
    for sans in ["Ra7", "Ra7 h6"] {
        let cost = cost_of(fen, sans);
        assert_eq!((cost.plies(), cost.reply().unwrap().san.to_string()), (0, "Re1#".into()));
    }
    assert_eq!(cost_of("4r1k1/4rppp/8/8/8/8/P4PPP/R5K1 w - - 0 1", "a3 Re1+ Rxe1 Rxe1#").plies(), 3);
    assert!(matches!(cost_of("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6"), Cost::Stalemate { .. }));
}

#[test]
fn a_loss_is_told_by_its_idea() {
    let hung = cost_of("6k1/5ppp/4p3/8/8/8/5PPP/3R2K1 w - - 0 1", "Rd5 exd5");
    assert!(matches!(hung, Cost::Taken { lost: Role::Rook, .. }));
    let forked = cost_of("4k3/7p/8/8/3n4/8/7P/R3K3 w - - 0 1", "h3 Nc2+ Kd2 Nxa1");
    assert!(matches!(forked, Cost::Tactic { idea: Idea::Fork { .. }, lost: Role::Rook, .. }));
}

#[test]
fn a_trade_is_no_loss_and_a_lesser_gain_is_not_called_none() {
    let after_trade = cost_of("3r2k1/5ppp/4b3/8/8/7P/5PP1/N2RR1K1 w - - 0 1", "Nb3 Rxd1 Rxd1 Bxb3");
    assert!(matches!(after_trade, Cost::TakenNext { lost: Role::Knight, .. }));
    assert!(matches!(cost_of("3rk3/8/8/8/8/8/8/3RK3 w - - 0 1", "Rxd8+ Kxd8"), Cost::Traded { .. }));
    let fen = "6k1/5ppp/8/1r6/8/8/4BPPP/6K1 w - - 0 1";
    assert!(matches!(cost_of(fen, "h3 Rb2"), Cost::Escapes { .. }));
    assert!(matches!(cost_of("6k1/5pp1/n7/7r/8/7P/4BPP1/6K1 w - - 0 1", "Bxa6 Ra5"), Cost::Weaker { .. }));
    assert_eq!(cost_of(fen, "h3"), Cost::Weaker { reply: None });
}
