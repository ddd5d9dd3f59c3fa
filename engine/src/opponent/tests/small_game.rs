use super::super::{Level, choose_small_move};
use crate::rules::diagram::Diagram;
use crate::rules::history::{History, Verdict};
use crate::rules::position::AnyPosition;
use crate::rules::small_game::SmallGame;
use shakmaty::{ByColor, Color};

fn winner(game: SmallGame, levels: ByColor<Level>, seed: u64) -> Option<Color> {
    let mut history = History::new(AnyPosition::Diagram(Diagram::start_of(game)));
    for ply in 0..200 {
        if let Some(outcome) = history.verdict().and_then(Verdict::outcome) {
            return outcome.winner();
        }
        let AnyPosition::Diagram(diagram) = history.now() else { unreachable!() };
        history.play(choose_small_move(diagram, levels[history.now().turn()], seed * 1000 + ply).unwrap());
    }
    panic!("{game:?} does not end");
}

#[test]
fn whoever_looks_a_few_moves_ahead_mostly_beats_the_first_level_with_either_side() {
    use SmallGame::*;
    for game in [QueenAgainstPawns, RookAgainstPawns, BishopAgainstPawns, KnightHunt, FirstCapture] {
        for side in Color::ALL {
            let levels = ByColor::new_with(|color| if color == side { Level::Four } else { Level::One });
            let wins = (0..10).filter(|&seed| winner(game, levels, seed) == Some(side)).count();
            assert!(wins >= 6, "{game:?}: {side} wins {wins} of 10");
        }
    }
}
