use super::Remote;
use crate::disc::{Page, PuzzleSet};
use crate::formats::fen::read_fen;
use crate::player::Event;
use crate::scene::{PuzzleStatus, Target};
use engine::exercise::PUZZLE_NODES;
use engine::mate::{Defence, Prover};
use engine::rules::position::AnyPosition;
use engine::rules::position::ends;
use shakmaty::{Chess, Position, Square};
use std::rc::Rc;

fn levels(remote: &Remote) -> [Rc<PuzzleSet>; 3] {
    ["easy", "medium", "hard"].map(|level| match remote.disc.open(&format!("puzzles/{level}").as_str().into()) {
        Some(Page::Puzzles(set)) => set,
        _ => panic!("{level}"),
    })
}

fn puzzle(remote: &Remote) -> PuzzleStatus {
    remote.scene().status.puzzle.unwrap()
}

fn steps_between(a: Square, b: Square) -> usize {
    (a.file().distance(b.file()) + a.rank().distance(b.rank())) as usize
}

/// `--nocapture` shows the figures that docs/performance.md gives.
#[test]
fn every_puzzle_is_solved_with_the_remote_in_two_thirds_of_the_presses_of_a_stepping_cursor() {
    let mut remote = Remote::new("fi");
    let (mut moves, mut hops, mut steps) = (0, 0, 0);
    for set in levels(&remote) {
        assert!(set.len() >= 100);
        remote.driver.open(&set.page_of(0));
        for index in 0..set.len() {
            assert_eq!(remote.scene().page, set.page_of(index).as_str());
            while puzzle(&remote).state != "solved" {
                let (now, cursor) = (puzzle(&remote), remote.picker().cursor.parse().unwrap());
                let key = Prover::new(PUZZLE_NODES)
                    .shortest(&read_fen(&now.fen).unwrap(), now.moves_left)
                    .unwrap()
                    .unwrap()
                    .key;
                steps += steps_between(cursor, ends(key).0) + steps_between(ends(key).0, ends(key).1);
                (moves, hops) = (moves + 1, hops + remote.play(key, true));
                remote.wait(3.0);
            }
            assert!(read_fen(&puzzle(&remote).fen).unwrap().is_checkmate());
            remote.press("ok");
        }
        remote.driver.open(&set.page);
        assert!(remote.scene().body.list().unwrap().items.iter().all(|tile| tile.done));
    }
    println!("{moves} moves: {hops} presses hopping, {steps} square by square");
    assert!(3 * hops <= 2 * steps);
}

/// Judges every legal move, and goes on after each right one and each longest defence. Returns the count of right ones.
fn judge_all(prover: &mut Prover, position: &Chess, moves_left: u8) -> usize {
    let mut right = 0;
    for m in position.legal_moves() {
        let after = position.clone().play(m).unwrap();
        match prover.defence(&after, moves_left - 1).expect("within the budget") {
            Defence::Mated => right += 1,
            Defence::Lost { longest, .. } => {
                right += 1;
                for reply in longest {
                    assert!(judge_all(prover, &after.clone().play(reply).unwrap(), moves_left - 1) > 0);
                }
            }
            Defence::Holds(_) | Defence::Stalemated => {}
        }
    }
    right
}

#[test]
fn every_puzzle_has_one_key_its_shortest_length_and_no_move_beyond_a_tenth_of_the_budget() {
    for (set, lengths) in levels(&Remote::new("en")).iter().zip([1..=1, 2..=2, 3..=4]) {
        for it in (0..set.len()).map(|index| set.puzzle(index).unwrap()) {
            let mate = it.mate.unwrap();
            let mut prover = Prover::new(PUZZLE_NODES / 10);
            assert!(lengths.contains(&mate) && it.position.turn().is_white(), "{}", it.key);
            assert_eq!(prover.shortest(&it.position, mate).unwrap().unwrap().moves, mate, "{}", it.key);
            assert_eq!(judge_all(&mut prover, &it.position, mate), 1, "{}", it.key);
        }
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_flat_board_alone_and_the_position_returns() {
    let mut remote = Remote::on("puzzles/easy/1");
    let (before, board) = (puzzle(&remote), remote.scene().body.board().unwrap().landed.clone());
    remote.play_squares("d1d7");
    assert_eq!(remote.wait(2.0).body.board().unwrap().landed, board);
    assert_eq!(puzzle(&remote).state, "wrong");
    remote.says("does not attack the king");
    remote.wait(8.0);
    assert_eq!(puzzle(&remote), before);
}

#[test]
fn hints_give_the_idea_the_piece_the_square_then_the_solution_which_earns_no_tick() {
    let mut remote = Remote::on("puzzles/easy/1");
    let question = remote.words();
    remote.act("hint");
    assert!(remote.words() != question && !remote.words().contains("d1"), "{}", remote.words());
    remote.act("hint");
    remote.says("pick up the rook on d1");
    remote.act("hint");
    remote.says("move the rook to d8");
    remote.act("hint");
    remote.wait(5.0);
    assert_eq!(puzzle(&remote).state, "solved");
    assert_eq!(remote.scene().status.progress.done, 0);

    remote.driver.open(&"puzzles/hard/120".into());
    (0..4).for_each(|_| _ = remote.act("hint"));
    remote.wait(30.0);
    assert!(read_fen(&puzzle(&remote).fen).unwrap().is_checkmate());
}

#[test]
fn touching_a_square_that_the_piece_cannot_reach_says_why() {
    let mut remote = Remote::on("puzzles/easy/1");
    [Square::D1, Square::E2].into_iter().for_each(|square| remote.driver.send(Event::Tap(Target::Square(square))));
    remote.says("A rook moves only straight");
    assert_eq!(remote.press("back").status.picker.unwrap().selected, None);
}

#[test]
fn solving_is_saved_and_can_be_cleared_from_the_screen() {
    let mut remote = Remote::on("puzzles/easy/1");
    let solved = |remote: &Remote| remote.saved(Default::default()).profiles["1"].done();
    remote.play_squares("d1d8");
    assert_eq!(solved(&remote), 1);
    remote.press("back");
    remote.act("clear");
    remote.choose("clear-yes");
    assert_eq!(solved(&remote), 0);
}

#[test]
fn a_puzzle_is_opened_by_typing_its_number() {
    let mut remote = Remote::on("puzzles/easy");
    assert_eq!(remote.press("1 7").page, "puzzles/easy/17");
    remote.press("back 3");
    assert_eq!(remote.wait(2.0).page, "puzzles/easy/3");
}

#[test]
fn a_wrong_move_that_gets_the_viewer_mated_says_so() {
    let mut remote = Remote::on("puzzles/easy/16");
    let AnyPosition::Chess(position) = remote.position() else { panic!() };
    let allows_mate =
        |&m: &shakmaty::Move| engine::rules::position::mate_in_one(&position.clone().play(m).unwrap()).is_some();
    remote.play(position.legal_moves().into_iter().find(allows_mate).unwrap(), true);
    remote.says("Black gives mate");
}
