//! Seeded properties of the rules, over positions from random games.

use super::diagram::Diagram;
use super::history::{History, Verdict};
use super::position::{AnyPosition, ends};
use super::refusal::{Cause, refusal};
use shakmaty::variant::Antichess;
use shakmaty::{Board, Color, Square};
use std::collections::HashSet;

fn random_games(start: &AnyPosition, games: u64) -> Vec<History> {
    let game = |seed| {
        let (mut rng, mut history) = (fastrand::Rng::with_seed(seed), History::new(start.clone()));
        while let Some(m) = rng.choice(history.now().legal_moves()).filter(|_| history.played().len() < 120) {
            history.play(m);
        }
        history
    };
    (0..games).map(game).collect()
}

fn chess(fen: &str) -> AnyPosition {
    AnyPosition::Chess(crate::chess(fen))
}

#[test]
fn a_diagram_moves_as_chess_does_but_for_castling() {
    for history in random_games(&AnyPosition::start(), 30) {
        let mut diagram = Diagram::new(Board::new());
        for (position, m) in history.played().iter().take_while(|(_, m)| !m.is_castle()) {
            let expected: HashSet<_> = position.legal_moves().into_iter().filter(|m| !m.is_castle()).collect();
            assert_eq!(HashSet::from_iter(diagram.moves_of(position.turn())), expected, "{}", position.fen());
            diagram.play(*m);
        }
    }
}

#[test]
fn a_move_is_refused_exactly_when_illegal_and_a_danger_names_its_culprit() {
    let starts = [AnyPosition::start(), AnyPosition::Antichess(Antichess::default())];
    for history in starts.iter().flat_map(|start| random_games(start, 3)) {
        for (position, _) in history.played().iter().step_by(3) {
            let legal: HashSet<_> = position.legal_moves().into_iter().map(ends).collect();
            for (from, to) in position.board().occupied().into_iter().flat_map(|from| Square::ALL.map(|to| (from, to)))
            {
                let refused = refusal(position, from, to);
                assert_eq!(refused.is_none(), legal.contains(&(from, to)), "{} {from}{to}", position.fen());
                let dangers = [Cause::IntoCheck, Cause::ExposesKing, Cause::StillInCheck, Cause::MustCapture];
                if let Some(refused) = refused.filter(|refused| dangers.contains(&refused.cause)) {
                    assert!(refused.culprit.is_some_and(|c| c.aim.is_some()), "{} {from}{to}", position.fen());
                }
            }
        }
    }
}

#[test]
fn refusals_give_the_true_cause() {
    for (fen, tried, cause, culprit) in [
        ("4k3/8/8/8/1b6/8/3N4/4K3 w - - 0 1", "d2f3", Cause::ExposesKing, Some("b4")),
        ("4k3/8/8/8/1b6/8/7P/4K3 w - - 0 1", "h2h3", Cause::StillInCheck, Some("b4")),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", Cause::CastlingThroughCheck, Some("f8")),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q - 0 1", "e1c1", Cause::CastlingBlocked, Some("b1")),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "e1g1", Cause::CastlingMoved, None),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1", "e5d6", Cause::EnPassantLapsed, None),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 1", "e5d6", Cause::ExposesKing, Some("h5")),
        ("8/8/8/4k3/8/4K3/8/8 w - - 0 1", "e3e4", Cause::KingsTouch, Some("e5")),
    ] {
        let refused = refusal(&chess(fen), tried[..2].parse().unwrap(), tried[2..].parse().unwrap()).unwrap();
        assert_eq!(
            (refused.cause, refused.culprit.map(|c| c.square.to_string()).as_deref()),
            (cause, culprit),
            "{fen}"
        );
    }
}

#[test]
fn the_third_time_is_a_repetition_and_mate_beats_fifty_moves() {
    let mut history = History::new(AnyPosition::start());
    for (ply, san) in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ').enumerate() {
        history.play(history.now().read_move(san).unwrap());
        assert_eq!(history.verdict(), (ply == 7).then_some(Verdict::Repetition));
    }
    let late = chess("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80");
    let after = |san| Verdict::of(&late.after(late.read_move(san).unwrap()));
    assert_eq!(
        (after("Ra8#"), after("Ra7")),
        (Some(Verdict::Mate { winner: Color::White }), Some(Verdict::FiftyMoves))
    );
}

#[test]
fn a_flag_loses_only_to_a_side_that_could_mate() {
    let flag = |fen| Verdict::of_flag(&chess(fen), Color::Black);
    assert_eq!(flag("k7/p7/8/8/8/8/8/1N2K3 b - - 0 1"), Verdict::Flag { winner: Color::White });
    assert_eq!(flag("k7/q7/8/8/8/8/8/4K3 b - - 0 1"), Verdict::FlagDraw { of: Color::Black });
}

#[test]
fn written_moves_read_back() {
    for history in random_games(&AnyPosition::start(), 10) {
        for (position, m) in history.played() {
            assert_eq!(position.read_move(&position.san(*m)), Ok(*m));
        }
    }
}
