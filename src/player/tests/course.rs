//! The whole course by Continue, with the arrows, OK and Back alone.

use super::{Remote, built_in};
use crate::disc::reel::Beat;
use crate::disc::teaching::Form;
use crate::formats::fen::read_fen;
use engine::exercise::{Exercise, Goal, Outcome, Plan, Task};
use engine::rules::position::AnyPosition;
use engine::stop::Stop;
use shakmaty::Square;
use std::collections::BTreeMap;

fn solve_task(remote: &mut Remote, task: &Exercise, hops: bool, errs: bool) {
    let (stop, mut task) = (Stop::default(), task.clone());
    if matches!(task.goal, Goal::PlayOut(_)) {
        task.position = AnyPosition::Chess(read_fen(&remote.exercise().fen).unwrap());
    }
    let (mut history, mut has_erred) = (task.begin(), false);
    loop {
        let is_wrong = |m: &_| matches!(task.judge(&history, *m, &stop), Outcome::Failed(_));
        // A journey's only wrong move is a dead end, which is slow to rule out.
        let may_err = errs && !has_erred && !task.brief(&history).is_race;
        if let Some(wrong) = history.now().legal_moves().into_iter().filter(|_| may_err).find(is_wrong) {
            remote.play(wrong, hops);
            assert_eq!(remote.exercise().state, "wrong");
            remote.press("ok");
            has_erred = true;
        }
        let Plan::Way { line, .. } = task.plan(&history, &stop) else { panic!("{}", history.now().fen()) };
        remote.play(line[0], hops);
        let Outcome::Continue { reply } = task.judge(&history, line[0], &stop) else { return };
        [line[0]].into_iter().chain(reply).for_each(|m| history.play(m));
        remote.wait(3.0);
    }
}

fn answer(remote: &mut Remote, form: &Form, errs: bool) {
    match form {
        Form::Choose { right, .. } => {
            let wrong = errs.then_some(usize::from(*right == 0));
            for index in wrong.into_iter().chain([*right]) {
                while remote.scene().body.list().unwrap().focus > Some(index) {
                    remote.press("up");
                }
                remote.choose(&format!("answer-{}", index + 1));
            }
        }
        Form::Point(right) => {
            let wrong = Square::ALL.into_iter().find(|&square| errs && !right.contains(square));
            wrong.into_iter().chain(right.first()).for_each(|square| _ = remote.pick(square, false));
        }
    }
    assert_eq!(remote.scene().status.question.unwrap().state, "solved");
}

/// From the step on show to the last screen.
pub fn take_lesson(remote: &mut Remote, errs: bool) {
    let reel = remote.disc.reel(&remote.scene().page.as_str().into()).unwrap();
    let hops = reel
        .beats
        .iter()
        .flat_map(|beat| &beat.task)
        .any(|task| !matches!(task.goal, Goal::Task(_) | Goal::LoseAll(_)));
    for (index, beat) in reel.beats.iter().enumerate().skip(remote.scene().status.reel.unwrap().step - 1) {
        let Beat { task, teaching, .. } = beat;
        assert_eq!(remote.scene().status.reel.unwrap().step, index + 1, "{} {}", reel.page, teaching.id);
        if let Some(task) = task {
            if errs && !matches!(task.goal, Goal::Task(Task::AnyMove)) && task.brief(&task.begin()).is_race {
                remote.act("hint");
            }
            solve_task(remote, task, hops, errs);
            assert_eq!(remote.exercise().state, "solved", "{} {}", reel.page, teaching.id);
        }
        teaching.question.iter().for_each(|question| answer(remote, &question.form, errs));
        if beat.asks() || !beat.next.is_empty() {
            (0..=remote.scene().status.reel.unwrap().parts_left).for_each(|_| _ = remote.press("ok"));
        }
    }
}

/// How often each page came, with its stars in the end.
fn walk(code: &str, errs: bool) -> BTreeMap<String, (u32, u8)> {
    let (mut remote, mut visits) = (Remote::new(code), BTreeMap::<String, u32>::new());
    assert_eq!(remote.highlighted().unwrap(), "rules");
    remote.press("right");
    while let Some(next) = remote.scene().status.progress.next {
        assert_eq!(remote.highlighted().unwrap(), "continue");
        assert_eq!(remote.press("ok").page, next);
        *visits.entry(next.clone()).or_default() += 1;
        assert!(visits[&next] <= 2, "{next} comes again and again");
        take_lesson(&mut remote, errs);
        assert_eq!(remote.press("back back back").page, "main");
    }
    assert!(remote.disc.translations.take_misses().is_empty());
    let saved = remote.saved(Default::default());
    let stars = |page: &str| saved.profiles["1"].stars(page).unwrap().count();
    visits.into_iter().map(|(page, times)| (page.clone(), (times, stars(&page)))).collect()
}

#[test]
fn a_learner_who_is_always_right_takes_each_page_once_for_three_stars() {
    for code in ["fi", "en"] {
        let pages = walk(code, false);
        assert!(pages.len() >= 60 && pages.values().all(|&result| result == (1, 3)), "{pages:?}");
    }
}

#[test]
fn a_learner_who_errs_at_every_exercise_is_sent_back_once_and_still_reaches_the_end() {
    for code in ["fi", "en"] {
        let pages = walk(code, true);
        for (page, &(times, stars)) in pages.iter().filter(|(page, _)| page.starts_with("course/")) {
            let expected = if page.ends_with("/test") { (1, 1) } else { (2, 2) };
            assert_eq!((times, stars), expected, "{page}");
        }
    }
}

#[test]
fn every_lesson_has_chapters_and_explained_exercises_for_both_colours() {
    let disc = built_in();
    let reels: Vec<_> = disc.pages_under(&"course".into()).iter().filter_map(|page| disc.reel(page)).collect();
    for reel in &reels {
        let exercises = || reel.beats.iter().filter(|beat| beat.asks());
        assert!(
            exercises().all(|beat| beat.teaching.why.is_some() && beat.teaching.lesson.is_some() == reel.is_test()),
            "{}",
            reel.page
        );
        assert!(
            exercises().any(|beat| beat.teaching.is_flipped) && exercises().any(|beat| !beat.teaching.is_flipped),
            "{}",
            reel.page
        );
        assert!(reel.is_test() || reel.beats[0].teaching.chapter.is_some(), "{}", reel.page);
    }
    let lessons = || reels.iter().filter(|reel| !reel.is_test());
    assert!(
        lessons().count() >= 40
            && lessons().flat_map(|reel| &reel.beats).filter(|beat| beat.task.is_some()).count() >= 300
    );
}

#[test]
fn a_passed_test_skips_its_stage_and_all_before_it_and_a_failed_one_skips_nothing() {
    let mut remote = Remote::on("course/mate/test");
    take_lesson(&mut remote, true);
    remote.says("0 of 12");
    assert_eq!(remote.scene().status.progress.next.unwrap(), "start");
    assert!(remote.highlighted().unwrap().starts_with("course/mate/"));
    remote.choose("from-start");
    take_lesson(&mut remote, false);
    remote.says("Stage complete!");
    assert_eq!(remote.press("ok").page, "extras/notation");
    assert_eq!(remote.press("back").page, "course/opening");
}

#[test]
fn play_starts_a_failed_test_as_a_new_try_and_leaves_its_last_exercise_alone() {
    let mut remote = Remote::on("course/mate/test");
    take_lesson(&mut remote, true);
    remote.press("play");
    remote.press(&"prev ".repeat(12));
    take_lesson(&mut remote, false);
    remote.says("Stage complete!");
    let mut remote = Remote::on("course/mate/test");
    let steps = remote.scene().status.reel.unwrap().steps;
    assert_eq!(remote.press(&("next ".repeat(steps - 1) + "play")).status.reel.unwrap().step, steps);
}

#[test]
fn a_lesson_opens_where_it_was_left_and_its_chapters_lead_anywhere() {
    let mut remote = Remote::on("course/material/values");
    remote.press("next next next");
    let mut remote = remote.restarted();
    assert_eq!(remote.highlighted().unwrap(), "continue");
    remote.driver.open(&"course/material".into());
    assert_eq!(remote.press("ok").status.reel.unwrap().step, 4);
    remote.act("chapters");
    let last = remote.ids().pop().unwrap();
    assert_eq!(format!("chapter-{}", remote.choose(&last).status.reel.unwrap().step), last);
    remote.driver.open(&"course/material/values".into());
    assert_eq!(remote.scene().status.reel.unwrap().step, 1);
}

#[test]
fn the_course_is_offered_on_the_main_menu_in_the_rules_and_after_start_here() {
    assert_eq!(Remote::new("en").choose("course").page, "course");
    assert_eq!(Remote::on("rules").choose("course").page, "course");
    let mut remote = Remote::on("start");
    take_lesson(&mut remote, false);
    assert_eq!(remote.choose("course").page, "course");
}

#[test]
fn a_lesson_leads_past_a_finished_one_to_the_next_of_its_own_stage() {
    let mut remote = Remote::new("en");
    for page in ["course/mate/queen-mate", "course/mate/two-rooks"] {
        remote.driver.open(&page.into());
        remote.press(&"next ".repeat(25));
    }
    assert_eq!(remote.press("ok").page, "course/mate/back-rank");
}
