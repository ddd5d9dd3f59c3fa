use std::{collections::HashSet, time::Duration};

use fastrand::Rng;
use shakmaty::{Chess, Color, Position};

use super::{
    super::{FEWEST_NODES, FULL_NODES, Level, affordable, choose, hint},
    from_fen, san,
};
use crate::rules::position::played as after;
use crate::search::material;

/// Holds the top level to 10,000 nodes, which keeps the tests quick.
const HURRIED: Option<Duration> = Some(Duration::from_secs(4));
const FLAGGING: Option<Duration> = Some(Duration::ZERO);

/// Plays White at `level` against a search that heads for any draw, and insists on a mate.
fn assert_wins(fen: &str, level: Level, seed: u64) {
    let mut position: Chess = from_fen(fen);
    let mut earlier = Vec::new();
    while !position.is_game_over() {
        let chosen = match position.turn() {
            Color::White => choose(&position, &earlier, level, HURRIED, seed),
            Color::Black => choose(&position, &earlier, Level::Five, Some(Duration::from_millis(400)), seed),
        };
        earlier.push(position.clone());
        position = position.play(chosen.unwrap()).unwrap();
        assert!(position.halfmoves() < 100, "{level:?} ran into fifty moves from {fen}");
        assert!(earlier.iter().filter(|&seen| *seen == position).count() < 2, "{level:?} repeated from {fen}");
    }
    assert_eq!(position.outcome().winner(), Some(Color::White), "{level:?} from {fen}");
}

#[test]
fn every_level_mates_with_a_queen_and_with_a_rook() {
    for (seed, level) in (0..).zip(Level::ALL) {
        let rook = ["R7", "1R6", "2R5", "6R1", "7R"][seed as usize];
        assert_wins(&format!("K7/8/8/4k3/8/8/8/{rook} w - - 0 1"), level, seed);
        assert_wins(&format!("7K/8/8/8/3k4/8/8/{} b - - 0 1", ["1Q6", "2Q5", "7Q"][seed as usize % 3]), level, seed);
    }
}

#[test]
fn every_level_converts_a_large_lead() {
    for (seed, level) in (0..).zip(Level::ALL) {
        assert_wins("6k1/5ppp/2n5/8/8/2B5/PP3PPP/R2Q2K1 w - - 0 30", level, seed);
    }
}

#[test]
fn moves_are_legal_and_fixed_by_the_seed() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3 {
        let (mut position, mut earlier) = (Chess::new(), Vec::new());
        while let Some(random) = rng.choice(position.legal_moves()).filter(|_| earlier.len() < 160) {
            let (level, seed) = (rng.choice(Level::ALL).unwrap(), rng.u64(..));
            let chosen = choose(&position, &earlier, level, FLAGGING, seed);
            assert!(position.is_legal(chosen.unwrap()));
            assert_eq!(chosen, choose(&position, &earlier, level, FLAGGING, seed));
            earlier.push(position.clone());
            position.play_unchecked(random);
        }
    }
}

#[test]
fn there_is_no_move_after_mate_or_stalemate() {
    for fen in ["R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"] {
        let position = from_fen(fen);
        assert_eq!(Level::ALL.map(|level| choose(&position, &[], level, None, 0)), [None; 5]);
        assert_eq!(hint(&position, &[]), None);
    }
}

#[test]
fn levels_from_two_up_prefer_mate_in_one_to_a_free_queen() {
    let position = from_fen("6k1/5ppp/7q/8/8/8/3B1PPP/R5K1 w - - 0 20");
    for seed in 0..20 {
        for &level in &Level::ALL[1..] {
            let chosen = choose(&position, &[], level, FLAGGING, seed);
            assert_eq!(chosen, Some(san(&position, "Ra8")), "{level:?}");
        }
    }
}

#[test]
fn level_one_overlooks_a_threat_often_and_level_four_never() {
    let position: Chess = from_fen("rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 9");
    let queens_lost = |level| {
        let loses_queen = |&seed: &u64| {
            let next = after(&position, choose(&position, &[], level, None, seed).unwrap());
            next.capture_moves().iter().any(|&reply| material::exchange(&next, reply) >= 600)
        };
        (0..40).filter(loses_queen).count()
    };
    assert!((20..38).contains(&queens_lost(Level::One)));
    assert_eq!(queens_lost(Level::Four), 0);
}

#[test]
fn every_level_varies_its_openings() {
    for level in Level::ALL {
        let opening = |seed| {
            (0..4)
                .fold(Chess::new(), |position, _| after(&position, choose(&position, &[], level, None, seed).unwrap()))
        };
        assert!((0..20).map(opening).collect::<HashSet<_>>().len() >= 6, "{level:?}");
    }
}

#[test]
fn the_budget_shrinks_with_the_clock() {
    let nodes = |seconds| affordable(FULL_NODES, Some(Duration::from_secs(seconds)));
    assert_eq!(nodes(300), FULL_NODES);
    assert!(nodes(10) < FULL_NODES && nodes(1) < nodes(10));
    assert_eq!(nodes(0), FEWEST_NODES);
}

#[test]
fn a_hint_finds_a_queen_sacrifice_that_mates() {
    let position = from_fen("2r4k/pp4pp/7N/3Q4/8/q6P/5PPK/8 w - - 0 30");
    assert_eq!(hint(&position, &[]), Some(san(&position, "Qg8")));
}

#[test]
fn an_exchange_counts_the_pieces_behind() {
    let worth = |fen, capture| {
        let position = from_fen(fen);
        material::exchange(&position, san(&position, capture))
    };
    assert_eq!(worth("3r2k1/8/8/3p4/8/8/3R4/6K1 w - - 0 1", "Rxd5"), -400);
    assert_eq!(worth("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 0 1", "Rxd5"), 100);
    assert_eq!(worth("8/8/4k3/3p4/8/8/3R4/3R2K1 w - - 0 1", "Rxd5"), 100);
}
