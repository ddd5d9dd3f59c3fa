//! Seeded random viewers.

use super::Remote;
use super::kiosk::kiosk;
use crate::player::Event;
use crate::player::venue::Venue;
use crate::scene::{Button, Device, Scene, Target, square_at};
use shakmaty::Square;
use std::time::Duration;

/// Mostly the arrows and OK, so that a viewer gets deep into the disc.
pub fn do_something(remote: &mut Remote, rng: &mut fastrand::Rng) {
    let event = match rng.u32(..100) {
        0..28 => Event::Press(Button::Ok),
        28..62 => Event::Press(Button::ARROWS[rng.usize(..4)]),
        62..70 => Event::Press(Button::NAMED[rng.usize(..Button::NAMED.len())].1),
        70..74 => Event::Press(Button::Next),
        74..76 => Event::Press(Button::Digit(rng.u8(..10))),
        76 if rng.bool() => {
            Event::Using([Device::Remote, Device::Keyboard, Device::Pad, Device::Touch][rng.usize(..4)])
        }
        76..79 => Event::Tap(Target::Item(rng.usize(..10))),
        79..82 => Event::Tap(Target::Action(rng.usize(..9))),
        82 => {
            let (from, place) = (Square::ALL[rng.usize(..64)], (rng.f32() * 10.0 - 1.5, rng.f32() * 10.0 - 1.5));
            remote.driver.send(Event::Tap(Target::Square(from)));
            remote.driver.send(Event::Drag(from, place));
            Event::Drop(from, square_at(place))
        }
        83..86 => Event::Tap(Target::Square(Square::ALL[rng.usize(..64)])),
        86 => Event::Hover(Target::Item(rng.usize(..50))),
        87 => Event::Hover(Target::Square(Square::ALL[rng.usize(..64)])),
        88 if rng.bool() => {
            let page = rng.choice(remote.disc.pages()).unwrap().clone();
            // A kiosk has no profiles.
            return assert!(remote.driver.open(&page) || page == "profiles");
        }
        _ => return remote.driver.wait(Duration::from_millis(rng.u64(..3000))),
    };
    remote.driver.send(event);
}

fn assert_one_highlight(scene: &Scene) {
    let in_list = scene.body.list().and_then(|list| list.focus).is_some();
    assert!(!(in_list && scene.bar.focus.is_some()), "{}", scene.page);
    assert!(scene.body.list().is_none() || in_list || scene.bar.focus.is_some(), "{}", scene.page);
}

/// Back alone leads to the main menu, but for a game, which asks first.
fn assert_way_out(remote: &mut Remote) {
    for _ in 0..60 {
        let scene = remote.press("back");
        if matches!(scene.body, crate::scene::Body::Home { .. }) {
            return;
        }
        if scene
            .body
            .list()
            .is_some_and(|list| list.focus.is_some() && list.items.iter().any(|item| item.id == "leave"))
        {
            remote.choose("leave");
        }
    }
    panic!("trapped on {}", remote.scene().page);
}

/// Each visit ends either by the viewer's own Back or by the kiosk's patience.
fn visits(remote: &mut Remote, seeds: std::ops::Range<u64>, inputs: usize) {
    for seed in seeds {
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..inputs {
            do_something(remote, &mut rng);
            assert_one_highlight(&remote.scene());
        }
        if seed % 2 == 0 || remote.scene().status.attract.is_none() {
            assert_way_out(remote);
        } else {
            assert!((0..400).any(|_| remote.wait(30.0).status.attract == Some(true)), "seed {seed}");
        }
        assert_eq!(remote.disc.translations.take_misses().first(), None);
    }
}

#[test]
fn no_input_panics_or_traps_the_viewer_on_the_example_discs() {
    for name in ["exhibit", "library", "study"] {
        let folder = format!("{}/docs/example-{name}", env!("CARGO_MANIFEST_DIR"));
        let disc = std::rc::Rc::new(crate::shell::folder::load(Some(folder.as_ref()), &[]).unwrap());
        let venue = Venue { idle: Some(Duration::from_secs(60)), ..Venue::home(disc.translations.home()) };
        visits(&mut Remote::at_venue(venue, disc, Default::default()), 0..6, 150);
    }
}

#[test]
fn no_input_panics_traps_the_viewer_or_asks_for_a_missing_message() {
    visits(&mut Remote::new("en"), 0..20, 400);
    visits(&mut Remote::new("sv"), 20..25, 400);
    visits(&mut kiosk(), 25..50, 400);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes, and measures the whole process, so it must run alone"]
fn a_million_inputs_over_thousands_of_visits_take_no_more_memory_than_the_first_tenth() {
    let resident_pages =
        || std::fs::read_to_string("/proc/self/statm").unwrap().split(' ').nth(1).unwrap().parse::<u64>().unwrap();
    let mut remote = kiosk();
    visits(&mut remote, 0..400, 250);
    let early = resident_pages();
    visits(&mut remote, 400..4000, 250);
    println!("resident pages: {early} after 100,000 inputs, {} after 1,000,000", resident_pages());
    assert!(resident_pages() <= early * 11 / 10);
}

#[test]
fn a_round_of_the_languages_changes_nothing_and_each_keeps_the_place() {
    let (mut remote, mut rng) = (Remote::new("fi"), fastrand::Rng::with_seed(3));
    for _ in 0..3000 {
        do_something(&mut remote, &mut rng);
        let (before, other) = (remote.scene(), remote.press("lang"));
        assert_eq!(
            (&other.page, &other.status, other.body.board()),
            (&before.page, &before.status, before.body.board())
        );
        // The viewer may have let Swedish join.
        let round = (0..2).map(|_| remote.press("lang")).find(|scene| scene.lang == before.lang);
        assert!(round.as_ref() == Some(&before) || before.lang == "sv", "{}", before.page);
    }
}

#[test]
fn one_long_tick_equals_many_short_ones() {
    let (mut long, mut short) = (kiosk(), kiosk());
    for seed in 0..300 {
        for remote in [&mut long, &mut short] {
            let mut rng = fastrand::Rng::with_seed(seed);
            (0..8).for_each(|_| do_something(remote, &mut rng));
        }
        long.driver.wait(Duration::from_millis(7 * 900));
        (0..900).for_each(|_| short.driver.wait(Duration::from_millis(7)));
        assert_eq!(long.scene(), short.scene(), "seed {seed}");
    }
}

#[test]
fn a_screen_where_nothing_moves_asks_for_no_wake_up() {
    for page in ["main", "rules", "rules/knight", "puzzles/hard/3", "extras/players/karpov", "pawn-game"] {
        let mut remote = Remote::on(page);
        remote.wait(60.0);
        assert_eq!(remote.driver.player.wake(), None, "{page}");
    }
}
