//! Tactics, from a coach's list and from the built-in ones.

use super::{Remote, with_files};
use crate::disc::{Page, Puzzle};
use engine::exercise::Goal;
use shakmaty::Position;
use std::rc::Rc;

const FORK: &str = "fen = 'r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1'\nmoves = 'Nc7+ Kd7 Nxa8'\n";

fn on_list(puzzles: &str) -> (Remote, tempfile::TempDir) {
    let (mut remote, folder) = with_files(&[("puzzles/own.toml", &format!("kind = 'puzzles'\n{puzzles}"))]);
    assert!(remote.driver.open(&"puzzles/own/1".into()));
    (remote, folder)
}

#[test]
fn a_tactic_opens_with_the_last_move_and_is_told_when_solved() {
    let (mut remote, _folder) = on_list(&format!("[[puzzle]]\n{FORK}last = 'a2a8'\ntook = 'B'\n"));
    let (scene, first) = (remote.scene(), remote.exercise());
    assert!(scene.status.puzzle.is_none() && scene.body.board().unwrap().moving);
    assert_eq!((first.goal, first.state, first.themes[0].as_str()), ("win", "your-move", "fork"));
    assert!(first.fen.starts_with("r3k3/7p/8/3N4") && first.rating.is_some());
    remote.says("Black played Rxa8");
    remote.play_squares("d5c7");
    assert_eq!(remote.exercise().state, "reply");
    remote.wait(3.0);
    remote.play_squares("c7a8");
    assert_eq!((remote.exercise().state, remote.scene().status.progress.done), ("solved", 1));
    ["Fork", "knight", "c7", "rook"].into_iter().for_each(|word| remote.says(word));
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_taken_back() {
    let (mut remote, _folder) =
        on_list("[[puzzle]]\nfen = 'r3k3/6pp/8/3N4/8/8/7P/4K3 w - - 0 1'\nmoves = 'Nc7+ Kd7 Nxa8'\n");
    let (before, board) = (remote.exercise(), remote.scene().body.board().unwrap().landed.clone());
    remote.play_squares("d5f6");
    assert_eq!(remote.wait(3.0).body.board().unwrap().landed.to_string(), "r3k3/7p/5p2/8/8/8/7P/4K3");
    assert_eq!((remote.exercise().state, &remote.exercise().fen), ("wrong", &before.fen));
    remote.says("knight");
    assert_eq!((&remote.wait(8.0).body.board().unwrap().landed, remote.exercise()), (&board, before));
}

#[test]
fn a_long_list_is_skimmed_to_the_same_puzzles_and_a_broken_one_is_passed_over() {
    let table = |number: usize| {
        let moves = if number == 1 { "d5d6" } else { "d5c7 e8d7 c7a8" };
        format!(
            "\n[[puzzle]]\nid = \"p{number}\"\nfen = \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"\nmoves = \"{moves}\"\n\
             themes = [\"crushing\", \"fork\"]\nrating = {number}\n"
        )
    };
    let (mut remote, _folder) = on_list(&(0..1000).map(table).collect::<String>());
    let Some(Page::Puzzles(set)) = remote.disc.open(&"puzzles/own".into()) else { panic!() };
    assert_eq!((set.len(), set.read_puzzles().count()), (1000, 0));
    for (index, listing) in set.listings().iter().enumerate().skip(2) {
        let puzzle = set.puzzle(index).unwrap();
        assert_eq!((&listing.key, Some(listing.rating), listing.theme), (&puzzle.key, puzzle.rating, puzzle.theme()));
    }
    assert_eq!(remote.press("next").page, "puzzles/own/3");
    let problems = crate::disc::check::examine(&remote.disc).problems;
    assert_eq!(problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [Some(13)]);
}

#[test]
fn every_built_in_tactic_is_vouched_for_opens_with_a_move_and_is_solved_with_the_remote() {
    let mut remote = Remote::new("fi");
    let lists = remote.disc.menu(&"puzzles/tactics".into()).unwrap().children.clone();
    let mut all: Vec<Rc<Puzzle>> = Vec::new();
    for page in &lists {
        let Some(Page::Puzzles(set)) = remote.disc.open(page) else { panic!("{page}") };
        remote.driver.open(&set.page_of(0));
        for puzzle in (0..set.len()).map(|index| set.puzzle(index).unwrap()) {
            let Goal::Tactic(tactic) = &puzzle.exercise.goal else { panic!("{}", puzzle.key) };
            assert!(
                tactic.is_vouched
                    && (puzzle.last.is_some() || puzzle.position.board().occupied().count() < 18)
                    && puzzle.theme().slug() == page.name(),
                "{}",
                puzzle.key
            );
            for &m in tactic.line.iter().step_by(2) {
                remote.play(m, true);
                remote.wait(3.0);
            }
            assert_eq!(remote.exercise().state, "solved", "{}", puzzle.key);
            remote.press("ok");
            all.push(puzzle);
        }
    }
    let for_black = all.iter().filter(|puzzle| puzzle.position.turn().is_black()).count();
    assert!(lists.len() >= 10 && all.len() >= 600 && 3 * for_black >= all.len());
    assert_eq!(remote.scene().status.progress.done, all.len());
    assert_eq!(remote.disc.translations.take_misses().first(), None);
}
