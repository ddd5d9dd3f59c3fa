use shakmaty::{Color, Position, variant::Antichess};

use super::{
    super::{Level, choose_antichess},
    from_fen,
};

/// Plays until the game ends or `plies` have passed.
fn winner(mut position: Antichess, white: Level, black: Level, plies: u32, seed: u64) -> Option<Color> {
    for _ in 0..plies {
        let level = position.turn().fold_wb(white, black);
        let Some(chosen) = choose_antichess(&position, level, seed) else { break };
        position = position.play(chosen).unwrap();
    }
    position.outcome().winner()
}

#[test]
fn gives_away_its_last_piece() {
    let position: Antichess = from_fen("8/8/8/3k4/8/8/8/2R5 w - - 0 1");
    for (seed, &level) in (0..).zip(&Level::ALL[1..]) {
        assert_eq!(winner(position.clone(), level, Level::Five, 2, seed), Some(Color::White), "{level:?}");
    }
}

#[test]
fn takes_a_long_forced_win() {
    // 1.e4 loses by force: Black gives away all sixteen pieces.
    let position = from_fen("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - - 0 1");
    assert_eq!(winner(position, Level::Four, Level::Five, 60, 1), Some(Color::Black));
}

#[test]
fn a_higher_level_wins_whole_games() {
    let wins = |&seed: &u64| winner(Antichess::new(), Level::One, Level::Three, 200, seed) == Some(Color::Black);
    assert!((0..10).filter(wins).count() >= 8);
}

#[test]
fn the_seed_fixes_and_varies_the_move() {
    let first = |seed| choose_antichess(&Antichess::new(), Level::Two, seed);
    assert_eq!(first(1), first(1));
    assert!((2..10).any(|seed| first(seed) != first(1)));
}
