//! Going over a game, and the coach during one.

use super::Remote;
use crate::player::{Effect, Event};
use crate::scene::Button;

/// White hangs a bishop, Black overlooks it, and Black walks into the scholar's mate.
const GAME: &str = "e2e4 e7e5 f1a6 h7h6 a6c4 b8c6 d1h5 g8f6 h5f7";

fn finished() -> Remote {
    let mut remote = Remote::on("extras/play/friend");
    remote.press("ok");
    remote.play_squares(GAME);
    remote
}

fn state(remote: &Remote) -> &'static str {
    remote.scene().status.review.unwrap().state
}

#[test]
fn one_press_leads_through_the_moments_and_a_good_move_to_the_lesson_that_is_needed() {
    let mut remote = finished();
    assert_eq!(remote.press("ok").status.review.unwrap().moments, [3, 8]);
    remote.press("ok");
    remote.says("White, move 2");
    remote.play_squares("f1a6");
    assert_eq!(remote.exercise().state, "wrong");
    remote.press("ok");
    remote.play_squares("b1c3");
    assert_eq!(remote.exercise().state, "solved");
    remote.press("ok");
    remote.says("The square a6 is not safe.");
    while state(&remote) != "ask" {
        remote.press("ok");
    }
    remote.act("skip");
    remote.says("Mate was already threatened. White gives mate: Qxf7#.");
    remote.press("ok ok");
    remote.says("Well played!");
    assert_eq!(remote.press("ok ok").page, "course/mate/stopping-mate");
    remote.press("back");
    assert!(remote.choose("leave").status.game.is_some());

    let mut remote = remote.restarted();
    remote.driver.open(&"puzzles/for-you".into());
    remote.says("From your own game");
    remote.play_squares("g7g6");
    assert_eq!((remote.exercise().goal, remote.exercise().state), ("improve", "solved"));
    assert_eq!(remote.saved(remote.started_with.clone()).profiles["1"].positions.len(), 1);
}

#[test]
fn the_first_moment_is_asked_while_the_work_goes_on_and_back_stops_it() {
    let mut remote = finished();
    let player = &mut remote.driver.player;
    let job_in = |effects: Vec<Effect>| {
        effects.into_iter().find_map(|effect| if let Effect::Think(job) = effect { Some(job) } else { None })
    };
    let mut job = job_in(player.update(Event::Press(Button::Ok))).unwrap();
    player.update(Event::Press(Button::Ok));
    while player.scene().status.exercise.is_none() {
        let running = job.unwrap();
        let answer = running.run(&Default::default());
        job = job_in(player.update(Event::Answered(running, answer))).unwrap();
    }
    assert!(job.is_some());
    assert_eq!(job_in(player.update(Event::Press(Button::Back))), Some(None));
}

#[test]
fn a_saved_game_and_a_classic_one_can_be_gone_over() {
    let mut remote = finished();
    remote.driver.open(&"extras/my-games".into());
    remote.press("ok");
    assert_eq!(remote.ids(), ["review", "replay", "remove"]);
    remote.press("ok");
    assert_eq!(state(&remote), "overview");
    let mut remote = Remote::on("games/1858-morphy-brunswick");
    remote.act("review");
    (0..20).for_each(|_| _ = remote.press("next"));
    assert_eq!(state(&remote), "summary");
}

#[test]
fn a_hint_gives_its_reason_first_and_the_coach_points_out_a_threat() {
    let mut remote = Remote::on("extras/play/friend");
    remote.choose("coach");
    remote.press("ok play");
    remote.play_squares("e2e4 e7e5 f1c4 b8c6 d1h5");
    remote.says("White is threatening mate! See");
    remote.act("hint");
    remote.says("Stop it!");
    remote.act("hint");
    remote.says("Hint: move the");
}
