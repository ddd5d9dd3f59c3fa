use super::*;
use crate::chess;
use crate::mistake::Mistake;
use crate::rules::diagram::{Diagram, Turns, read_piece};
use crate::rules::position::{AnyPosition, played};
use crate::stop::Stop;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Color, Move, Position, Square};

fn on_diagram(pieces: &str, side: Color, task: Task) -> Exercise {
    let mut diagram = Diagram::new(pieces.split(' ').map(|word| read_piece(word).unwrap()).collect());
    diagram.turns = Turns::Only(side);
    Exercise::new(AnyPosition::Diagram(diagram), Goal::Task(task))
}

fn line(mut position: AnyPosition, moves: &str) -> Vec<Move> {
    let play = |word| {
        let m = position.read_move(word).unwrap();
        position = position.after(m);
        m
    };
    moves.split(' ').map(play).collect()
}

fn tactic(fen: &str, moves: &str, is_vouched: bool) -> Exercise {
    let position = AnyPosition::Chess(chess(fen));
    let line = line(position.clone(), moves);
    Exercise::new(position, Goal::Tactic(Tactic { line, aim: Aim::Win, is_vouched }))
}

/// What the last of the solver's moves comes to, after the others and their replies.
fn outcome(exercise: &Exercise, moves: &str) -> Outcome {
    let (mut history, mut last) = (exercise.begin(), Outcome::Continue { reply: None });
    for word in moves.split(' ') {
        let Outcome::Continue { reply } = last else { panic!("before {word}: {last:?}") };
        reply.into_iter().for_each(|reply| history.play(reply));
        let m = history.now().read_move(word).unwrap();
        last = exercise.judge(&history, m, &Stop::default());
        history.play(m);
    }
    last
}

fn reason(exercise: &Exercise, moves: &str) -> Reason {
    let Outcome::Failed(refutation) = outcome(exercise, moves) else { panic!("{moves} is accepted") };
    refutation.reason
}

#[test]
fn a_plan_counts_the_fewest_moves_and_a_dead_end_is_caught_at_once() {
    let visit = |pieces, side, star: Square| on_diagram(pieces, side, Task::Visit(star.into()));
    let plan = |exercise: Exercise| exercise.plan(&exercise.begin(), &Stop::default());
    assert!(matches!(plan(visit("Na1", Color::White, Square::H8)), Plan::Way { moves: 6, .. }));
    assert!(matches!(plan(visit("pe7", Color::Black, Square::E4)), Plan::Way { moves: 2, .. }));
    assert_eq!(plan(visit("Bc1", Color::White, Square::C2)), Plan::Impossible);
    assert_eq!(outcome(&visit("pe7", Color::Black, Square::E4), "e6 e5 e4"), Outcome::DONE);
    assert_eq!(reason(&visit("Pe2 pe5", Color::White, Square::E3), "e4"), Reason::Miss(Miss::DeadEnd));
}

#[test]
fn black_mates_in_two_and_no_later() {
    let exercise = Exercise::mate_in(2, chess("1r4k1/r7/8/8/8/8/8/7K b - - 0 1"));
    assert_eq!(outcome(&exercise, "Ra2 Rb1#"), Outcome::DONE);
    assert_eq!(reason(&exercise, "Ra2 Rb3"), Reason::NoMate(Mistake::NoCheck));
    assert!(
        matches!(exercise.plan(&exercise.begin(), &Stop::default()), Plan::Way { moves: 2, line } if line.len() == 3)
    );
}

#[test]
fn a_stopped_search_claims_nothing() {
    let (exercise, stop) = (Exercise::mate_in(20, Chess::default()), Stop::default());
    stop.request();
    assert_eq!(exercise.plan(&exercise.begin(), &stop), Plan::Unknown);
    assert_eq!(exercise.judge(&exercise.begin(), Chess::default().legal_moves()[0], &stop), Outcome::Unknown);
}

#[test]
fn a_recalled_line_may_end_on_the_reply() {
    let moves = line(AnyPosition::start(), "e4 e6 d4 d5");
    let exercise = Exercise::new(AnyPosition::start(), Goal::Recall(Recall(moves.clone())));
    assert_eq!(outcome(&exercise, "e4 d4"), Outcome::Done { reply: Some(moves[3]), is_intended: true });
    assert_eq!(reason(&exercise, "e4 d3"), Reason::Miss(Miss::OtherMove));
}

#[test]
fn a_coachs_tactic_takes_an_equal_move_but_no_quiet_one_and_any_tactic_takes_a_mate() {
    let two_ways = "6k1/5ppp/8/3q4/8/2N1N3/5PPP/6K1 w - - 0 1";
    assert_eq!(outcome(&tactic(two_ways, "Ncxd5", false), "Nexd5"), Outcome::AS_GOOD);
    assert!(matches!(reason(&tactic(two_ways, "Ncxd5", false), "h3"), Reason::Costs(_)));
    assert!(matches!(reason(&tactic(two_ways, "Ncxd5", true), "Nexd5"), Reason::Costs(_)));
    assert_eq!(outcome(&tactic("6k1/5ppp/8/8/8/8/5PPP/1n2R1K1 w - - 0 1", "Rxb1", true), "Re8#"), Outcome::AS_GOOD);
    assert_eq!(
        outcome(&tactic("r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8", true), "Nc7+ Nxa8"),
        Outcome::DONE
    );
}

#[test]
fn every_move_of_random_games_is_worked_out_backwards() {
    let (mut rng, mut special) = (fastrand::Rng::with_seed(1), [0; 3]);
    for _ in 0..60 {
        let mut before = Chess::default();
        while let Some(any) = rng.choice(before.legal_moves()).filter(|_| before.fullmoves().get() < 100) {
            let m = before.legal_moves().into_iter().find(|m| m.is_castle() || m.is_en_passant()).unwrap_or(any);
            let (after, took) = (played(&before, m), m.capture().filter(|_| !m.is_en_passant()));
            let last = LastMove::before(&after, UciMove::from_standard(m), took).unwrap();
            assert_eq!((last.before.board(), last.played), (before.board(), m));
            for (count, is_it) in special.iter_mut().zip([m.is_castle(), m.is_en_passant(), m.is_promotion()]) {
                *count += usize::from(is_it);
            }
            before = after;
        }
    }
    assert!(special.iter().all(|&count| count > 0), "{special:?}");
    assert_eq!(LastMove::before(&Chess::default(), "e7e5".parse().unwrap(), None), None);
}
