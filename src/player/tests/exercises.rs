//! A curator's questions and endings.

use super::{Remote, with_files};
use shakmaty::Square;

fn lesson(step: &str) -> (Remote, tempfile::TempDir) {
    let text = format!("kind = 'lesson'\n[[step]]\nsay = 'Go.'\nwhy = 'Because.'\n{step}");
    let (mut remote, folder) = with_files(&[("own.toml", &text)]);
    assert!(remote.driver.open(&"own".into()));
    (remote, folder)
}

#[test]
fn a_wrong_answer_is_crossed_out_and_the_right_one_brings_the_reason_and_its_moves() {
    let (mut remote, _folder) =
        lesson("fen = 'start'\ntask = 'choose 2'\nanswers = ['{ $x }', 'No']\nreveal = ['play e4']");
    assert_eq!(remote.scene().body.list().unwrap().items[0].label, "{ $x }");
    assert_eq!(remote.press("ok").status.question.unwrap().state, "wrong");
    remote.choose("answer-2");
    remote.says("No | Because.");
    assert!(remote.wait(5.0).body.board().unwrap().landed.occupied().contains(Square::E4));
    assert_eq!(remote.saved(Default::default()).profiles["1"].stars("own").unwrap().count(), 2);
}

#[test]
fn three_wrong_squares_bring_the_answer_and_earn_no_star() {
    let (mut remote, _folder) = lesson("fen = 'start'\ntask = 'point e4 d4'\nside = 'black'");
    assert!(remote.picker().flipped);
    [Square::A1, Square::A1, Square::B1].into_iter().for_each(|square| _ = remote.pick(square, false));
    assert_eq!(remote.scene().status.question.unwrap().state, "wrong");
    remote.pick(Square::C1, false);
    remote.says("Here is the answer | d4, e4");
    assert!(!remote.saved(Default::default()).profiles["1"].has_done("own#step-1"));
}

#[test]
fn a_stalemate_is_taken_back_and_the_mate_is_told_against_the_fewest_moves() {
    let (mut remote, _folder) = lesson("fen = '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1'\ntask = 'play-out mate'");
    let start = remote.exercise().fen;
    remote.play_squares("g1g6");
    remote.says("stalemate");
    remote.wait(10.0);
    assert_eq!((remote.exercise().fen, remote.exercise().state), (start.clone(), "your-move"));
    remote.play_squares("g1g2");
    remote.wait(3.0);
    remote.play_squares("g2g7");
    remote.says("Checkmate in 2 moves! Perfect play takes 1. Because.");
    remote.act("new-position");
    assert!(remote.exercise().fen != start && remote.position().board().queens().count() == 1);
}

#[test]
fn the_authors_hint_is_not_given_in_a_position_that_the_author_did_not_choose() {
    let lesson = "kind = 'Lesson'\n[[step]]\nfen = '8/8/8/4k3/8/8/8/R3K3 w - - 0 1'\ntask = 'play-out mate'\nsay = 'Mate.'\nhint = 'From a1.'";
    let (mut remote, _folder) = super::with_files(&[("a.toml", lesson)]);
    remote.driver.open(&"a".into());
    remote.act("hint");
    remote.says("From a1.");
    remote.act(crate::scene::Action::Shuffle.id());
    remote.act("hint");
    assert!(!remote.words().contains("From a1."));
}
