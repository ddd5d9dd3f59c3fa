//! The puzzles that are chosen for the viewer.

use super::kiosk::kiosk;
use super::{Remote, built_in, quiet_home};
use crate::disc::Puzzle;
use crate::player::Player;
use crate::player::driver::Driver;
use crate::scene::Body;
use engine::exercise::{Outcome, Plan};
use engine::motif::Theme;
use engine::stop::Stop;
use std::rc::Rc;

const FOR_YOU: &str = "puzzles/for-you";

fn begin(seed: u64) -> Remote {
    let disc = built_in();
    let player = Player::new(Rc::clone(&disc), quiet_home(&disc, "en"), Default::default(), seed);
    let mut remote = Remote { driver: Driver::new(player), disc, started_with: Default::default() };
    remote.driver.open(&FOR_YOU.into());
    remote
}

fn on_show(remote: &Remote) -> Rc<Puzzle> {
    let (lists, position) = (remote.disc.puzzle_lists(), remote.position());
    let mut all = lists.iter().flat_map(|set| (0..set.len()).filter_map(|index| set.puzzle(index)));
    all.find(|puzzle| puzzle.exercise.position == position).unwrap()
}

/// Solves the puzzle on show, after a wrong move if it is one to err at, and goes on to the next.
fn solve(remote: &mut Remote, errs_at: impl Fn(&Puzzle) -> bool) -> Rc<Puzzle> {
    let (puzzle, stop) = (on_show(remote), Stop::default());
    let (exercise, start) = (&puzzle.exercise, puzzle.exercise.begin());
    if errs_at(&puzzle) {
        let is_wrong = |&m: &shakmaty::Move| matches!(exercise.judge(&start, m, &stop), Outcome::Failed(_));
        remote.play(exercise.position.legal_moves().into_iter().find(is_wrong).unwrap(), true);
        remote.press("ok");
    }
    let Plan::Way { line, .. } = exercise.plan(&start, &stop) else { panic!("{}", puzzle.key) };
    for &m in line.iter().step_by(2) {
        remote.play(m, true);
        remote.wait(3.0);
    }
    assert_eq!(remote.exercise().state, "solved", "{}", puzzle.key);
    assert_eq!(remote.press("ok").page, FOR_YOU);
    puzzle
}

/// `--nocapture` shows the figures that docs/tactics.md gives.
#[test]
fn a_beginner_starts_easy_and_fifteen_puzzles_tell_a_strong_solver_from_a_weak_one() {
    for seed in 0..4 {
        let [right, wrong] = [false, true].map(|errs| {
            let mut remote = begin(seed);
            let offered: Vec<u16> = (0..16).map(|_| solve(&mut remote, |_| errs).likely_rating()).collect();
            assert!(offered[..2].iter().all(|&rating| rating <= 800), "{offered:?}");
            offered[15]
        });
        println!("the sixteenth puzzle: {right} when always right, {wrong} when always erring");
        assert!(right >= wrong + 400);
    }
}

#[test]
fn a_missed_puzzle_comes_back_once_and_a_solved_one_does_not() {
    let mut remote = begin(1);
    let missed = solve(&mut remote, |_| true).key.clone();
    let mut later: Vec<String> = (0..25).map(|_| solve(&mut remote, |_| false).key.clone()).collect();
    assert!(matches!(later.iter().position(|key| *key == missed), Some(5..=8)), "{later:?}");
    later.sort();
    later.dedup();
    assert_eq!(later.len(), 25);
}

#[test]
fn a_weak_theme_comes_oftener_than_it_does_for_one_who_knows_it() {
    let [weak, strong] = [true, false].map(|is_weak| {
        let mut forks = 0;
        for seed in 0..2 {
            let (mut remote, mut seen) = (begin(seed), std::collections::HashSet::new());
            for _ in 0..50 {
                let errs = |puzzle: &Puzzle| match puzzle.theme() {
                    Theme::Fork => is_weak,
                    _ => puzzle.likely_rating() > 900,
                };
                let puzzle = solve(&mut remote, errs);
                forks += usize::from(puzzle.theme() == Theme::Fork && seen.insert(puzzle.key.clone()));
            }
        }
        forks
    });
    assert!(weak > strong, "{weak} against {strong}");
}

#[test]
fn in_a_kiosk_the_rating_shows_and_lasts_for_the_visit() {
    let mut remote = kiosk();
    let course = |remote: &mut Remote| {
        remote.driver.open(&FOR_YOU.into());
        let Body::Figure { figure: crate::scene::Figure::Chart(chart), list, .. } = remote.act("strength").body else {
            panic!()
        };
        assert_eq!(remote.press("back").page, FOR_YOU);
        (chart.values, list.items.iter().filter(|item| item.meter.unwrap().0.is_some()).count())
    };
    assert_eq!(course(&mut remote), (vec![700], 0));
    assert_ne!(solve(&mut remote, |_| false).theme(), Theme::Advantage);
    assert!(matches!(course(&mut remote), (values, 1) if values[1] > 700));
    remote.wait(1000.0);
    remote.press("ok");
    assert_eq!(course(&mut remote), (vec![700], 0));
    assert!(remote.driver.saves.is_empty());
}
