use fastrand::Rng;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};

use super::{SCALE, WEIGHTS, features, rate, stretch};
use crate::chess;

fn puzzle(fen: &str, moves: &str) -> (Chess, Vec<Move>) {
    let mut position = chess(fen);
    let line = moves.split(' ').map(|word| {
        let played = word.parse::<UciMove>().unwrap().to_move(&position).unwrap();
        position.play_unchecked(played);
        played
    });
    (chess(fen), line.collect())
}

fn rating(fen: &str, moves: &str) -> u16 {
    let (position, line) = puzzle(fen, moves);
    rate(&position, &line)
}

#[test]
fn the_weights_were_fitted_to_these_features() {
    let (position, line) = puzzle("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "a1a8");
    let names: Vec<String> =
        features(&position, &line).iter().map(|one| format!("{}: {}", one.scope, one.name)).collect();
    assert_eq!(names, WEIGHTS.iter().map(|&(name, _)| name).collect::<Vec<_>>());
    assert!(SCALE.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 <= pair[1].1));
}

#[test]
fn a_loose_piece_is_easier_than_a_pawn_fork_and_that_than_a_sacrifice() {
    let loose = rating("6k1/5pp1/7p/3n4/8/1B5P/5PP1/6K1 w - - 0 1", "b3d5");
    let fork = rating("6k1/5pp1/2r1n2p/8/3P4/2P4P/5PP1/2R1N1K1 w - - 0 1", "d4d5 c6d6 d5e6");
    let sacrifice = rating("3q2k1/5pp1/8/4N3/8/8/5PP1/6KR w - - 0 1", "h1h8 g8h8 e5f7 h8g8 f7d8");
    assert!(loose < 700 && loose < fork && fork < sacrifice, "{loose} {fork} {sacrifice}");
}

#[test]
fn a_back_rank_mate_is_far_easier_than_a_queen_sacrifice() {
    let back_rank = rating("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "a1a8");
    let magnet = rating("r2q1rk1/pp3pbp/6pQ/8/3N4/1P6/PB3PPP/5RK1 w - - 0 1", "h6g7 g8g7 d4f5 g7g8 f5h6");
    assert!(back_rank < 700 && magnet > 1300, "{back_rank} {magnet}");
}

#[test]
fn the_scale_is_straight_between_its_points_and_level_beyond() {
    let ratings = [-5.0, 0.0, 5.0, 15.0, 99.0].map(|sum| stretch(sum, &[(0.0, 500.0), (10.0, 600.0), (20.0, 1000.0)]));
    assert_eq!(ratings, [500.0, 500.0, 550.0, 800.0, 1000.0]);
}

#[test]
fn any_legal_line_gets_a_rating_on_the_scale() {
    let mut rng = Rng::with_seed(1);
    let mut positions = vec![Chess::default()];
    let mut game = Vec::new();
    while let Some(played) = rng.choice(positions[game.len()].legal_moves()).filter(|_| game.len() < 300) {
        positions.push(positions[game.len()].clone().play(played).unwrap());
        game.push(played);
    }
    for (ply, position) in positions.iter().enumerate() {
        let end = game.len().min(ply + rng.usize(..20));
        assert!((400..=3200).contains(&rate(position, &game[ply..end])));
    }
}
