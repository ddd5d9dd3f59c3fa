use super::*;
use crate::chess;
use crate::exercise::{Exercise, Goal, Reason, Resource};
use crate::stop::Stop;
use shakmaty::{Role, Square};

fn exercise(purpose: Purpose, fen: &str) -> Exercise {
    Exercise::new(AnyPosition::Chess(chess(fen)), Goal::PlayOut(PlayOut { purpose, line: Vec::new() }))
}

fn refusal(purpose: Purpose, fen: &str, tried: &str) -> Option<Reason> {
    let exercise = exercise(purpose, fen);
    match exercise.judge(&exercise.begin(), exercise.position.read_move(tried).unwrap(), &Stop::default()) {
        Outcome::Failed(refutation) => Some(refutation.reason),
        _ => None,
    }
}

#[test]
fn a_move_that_throws_the_result_away_is_caught_at_once_and_named() {
    use Purpose::{Draw, Mate, Promote};
    for (purpose, fen, tried, miss) in [
        (Mate, "7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "Qf7", Some(Miss::Stalemate)),
        (Mate, "7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "Qh7", Some(Miss::KingTakes(Role::Queen, Square::H7))),
        (Mate, "7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "Qg5", None),
        (Mate, "8/8/8/4k3/8/8/8/KR6 w - - 90 70", "Kb2", Some(Miss::TooSlow)),
        (Promote, "4k3/8/8/8/4K3/8/4P3/8 w - - 0 1", "Ke5", None),
        (Promote, "8/4k3/8/8/3K4/4P3/8/8 w - - 0 1", "Ke4", Some(Miss::WinGone(Resource::Opposition))),
        (Promote, "8/5P1k/5K2/8/8/8/8/8 w - - 0 1", "f8=Q", Some(Miss::Stalemate)),
        (Draw, "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1", "Kd8", Some(Miss::DrawGone(Resource::Opposition))),
        (Draw, "8/4k3/8/3KP3/8/8/8/8 b - - 0 1", "Kd7", None),
    ] {
        assert_eq!(refusal(purpose, fen, tried), miss.map(Reason::Miss), "{tried} in {fen}");
    }
    let hung_rook = refusal(Mate, "8/8/8/4k3/R7/8/8/KR6 w - - 0 1", "Re4");
    assert!(matches!(hung_rook, Some(Reason::Costs(cost)) if cost.is_loss()));
}

#[test]
fn every_fresh_position_can_be_played_out_and_a_win_takes_just_the_fewest_moves() {
    let (mut rng, stop) = (fastrand::Rng::with_seed(1), Stop::default());
    for (purpose, fen, rounds) in [
        (Purpose::Mate, "8/8/8/4k3/8/8/8/KQ6 w - - 0 1", 20),
        (Purpose::Mate, "kr6/8/8/4K3/8/8/8/8 b - - 0 1", 20),
        (Purpose::Mate, "8/8/8/4k3/8/8/8/KRR5 w - - 0 1", 2),
        (Purpose::Promote, "4k3/8/8/8/4K3/8/4P3/8 w - - 0 1", 20),
        (Purpose::Draw, "8/4k3/8/3KP3/8/8/8/8 b - - 0 1", 20),
    ] {
        for _ in 0..rounds {
            let fresh = exercise(purpose, fen).shuffled(&mut rng).unwrap();
            assert_eq!(fresh.rehearse(&stop).err(), None, "{}", fresh.position.fen());
            let mut history = fresh.begin();
            let (Plan::Way { moves, .. }, Some(_)) = (fresh.plan(&history, &stop), fresh.brief(&history).spare_moves)
            else {
                continue;
            };
            for left in (1..=moves).rev() {
                let Plan::Way { line, .. } = fresh.plan(&history, &stop) else { panic!("{}", history.now().fen()) };
                match fresh.judge(&history, line[0], &stop) {
                    Outcome::Continue { reply } if left > 1 => {
                        [line[0], reply.unwrap()].into_iter().for_each(|m| history.play(m))
                    }
                    outcome => assert_eq!((outcome, left), (Outcome::DONE, 1)),
                }
            }
        }
    }
}
