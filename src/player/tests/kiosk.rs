//! Idleness, the countdown and the attract loop.

use super::{Remote, built_in, quiet_home};
use crate::player::Event;
use crate::player::record::Saved;
use crate::player::venue::Venue;
use crate::scene::{Body, Button, Scene, Target};
use shakmaty::Square;
use std::time::Duration;

pub fn kiosk() -> Remote {
    let disc = built_in();
    Remote::at_venue(Venue { idle: Some(Duration::from_secs(60)), ..quiet_home(&disc, "fi") }, disc, Saved::default())
}

fn is_asking(scene: &Scene) -> bool {
    matches!(scene.body, Body::Notice { .. })
}

#[test]
fn the_countdown_stops_the_clocks_and_its_press_does_nothing_else() {
    let mut remote = kiosk();
    remote.driver.open(&"extras/play/friend".into());
    remote.press("down ok ok up ok");
    assert!(!is_asking(&remote.wait(299.0)), "a game gets five times the idle time");
    let asked = remote.wait(1.0);
    assert!(is_asking(&asked));
    remote.wait(19.0);
    let back = remote.press("ok").status;
    assert_eq!((back.game, back.picker.unwrap().selected), (asked.status.game, None));
}

#[test]
fn with_no_answer_the_visit_is_wiped_and_the_first_press_only_wakes() {
    let mut remote = kiosk();
    let first = remote.scene();
    remote.driver.open(&"puzzles/easy/1".into());
    remote.play_squares("d1d8");
    remote.press("lang");
    remote.act("settings");
    remote.choose("large-text");
    assert_eq!(remote.wait(79.0).status.attract, Some(false));
    assert_eq!(remote.wait(1.0).status.attract, Some(true));
    assert_eq!(remote.press("ok"), first);
    assert!(!remote.press("2 1").body.list().unwrap().items[0].done);
    assert!(remote.driver.saves.is_empty());
}

#[test]
fn a_running_film_is_not_interrupted_but_a_paused_one_is() {
    let mut remote = kiosk();
    remote.press("1");
    remote.choose("play-all");
    assert!(remote.wait(600.0).status.reel.unwrap().playing);
    remote.press("ok");
    assert!(is_asking(&remote.wait(61.0)));
}

#[test]
fn nothing_in_the_attract_loop_keeps_its_place() {
    let mut remote = kiosk();
    remote.wait(80.0);
    let mut places = Vec::new();
    for _ in 0..10 {
        let scene = remote.wait(60.0);
        let Body::Attract { drift, invitations, .. } = scene.body else { panic!() };
        assert!(scene.bar.entries.is_empty() && invitations.len() == 2 && !places.contains(&drift));
        places.push(drift);
    }
}

#[test]
fn outside_the_hours_it_is_black_and_asleep_between_visits_but_still_wakes() {
    let mut remote = kiosk();
    remote.driver.send(Event::Hours { open: false });
    assert!(matches!(remote.scene().body, Body::Home { .. }));
    assert_eq!((remote.wait(80.0).body, remote.driver.player.wake()), (Body::Blank, None));
    assert!(matches!(remote.press("down").body, Body::Home { .. }));
}

#[test]
fn start_afresh_wipes_the_last_visit_and_only_home_can_quit() {
    let mut remote = kiosk();
    let first = remote.scene();
    remote.press("lang 1 2");
    assert_eq!(remote.act("start-afresh"), first);
    assert!(remote.act("settings").body.list().unwrap().items.iter().all(|item| item.id != "quit"));

    let mut home = Remote::new("fi");
    home.act("settings");
    home.choose("quit");
    assert!(home.driver.has_quit);
}

#[test]
fn a_touch_on_the_attract_loop_offers_a_visit_that_succeeds_at_once_and_points_onwards() {
    let mut remote = kiosk();
    remote.wait(80.0);
    remote.driver.send(Event::Tap(Target::Button(Button::Ok)));
    assert_eq!(remote.ids(), ["visit", "close"]);
    for target in [Target::Item(0), Target::Square(Square::D2), Target::Square(Square::D5)] {
        remote.driver.send(Event::Tap(target));
    }
    assert_eq!(remote.wait(2.0).status.exercise.unwrap().state, "solved");
    remote.press("ok");
    super::course::take_lesson(&mut remote, false);
    assert_eq!(remote.press("ok").page, "course");
}
