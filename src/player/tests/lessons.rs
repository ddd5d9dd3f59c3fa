//! Tasks, openings and the classic games.

use super::Remote;
use crate::player::record::Stars;
use crate::scene::{Body, Mood, Panel};
use engine::exercise::{Exercise, Miss, Outcome, Plan, Reason};
use engine::rules::position::AnyPosition;
use engine::stop::Stop;
use shakmaty::Square;

fn is_praised(remote: &Remote) -> bool {
    let Body::Board { panels, .. } = remote.scene().body else { return false };
    panels.iter().any(|panel| matches!(panel, Panel::Remark { now: Some((_, Mood::Good)), .. }))
}

fn finish(remote: &mut Remote, task: Exercise, hops: bool) {
    let (mut history, stop) = (task.begin(), Stop::default());
    while remote.exercise().state != "solved" {
        let Plan::Way { line, .. } = task.plan(&history, &stop) else { panic!("{}", history.now().fen()) };
        assert_eq!((remote.exercise().state, remote.exercise().fen), ("your-move", history.now().fen()));
        remote.play(line[0], hops);
        let outcome = task.judge(&history, line[0], &stop);
        history.play(line[0]);
        if let Outcome::Continue { reply } = outcome {
            reply.into_iter().for_each(|reply| history.play(reply));
            remote.wait(3.0);
        }
    }
    assert!(is_praised(remote));
    assert!(!remote.words().contains("It can be done in"), "{}", remote.words());
}

#[test]
fn every_task_is_finished_with_the_remote() {
    let mut remote = Remote::new("en");
    let mut tasks = 0;
    for page in remote.disc.pages_under(&crate::disc::PageId::main()).into_iter().chain(["start".into()]) {
        let Some(reel) = remote.disc.reel(&page).filter(|reel| reel.beats.iter().any(|beat| beat.task.is_some()))
        else {
            continue;
        };
        remote.driver.open(&page);
        for (index, beat) in reel.beats.iter().enumerate() {
            assert_eq!(remote.scene().status.reel.unwrap().step, index + 1, "{page}");
            beat.task.clone().into_iter().for_each(|task| finish(&mut remote, task, false));
            tasks += usize::from(beat.task.is_some() && page != "start");
            remote.press("ok");
        }
    }
    assert!(tasks >= 60, "{tasks}");
    assert_eq!(remote.saved(Default::default()).profiles["1"].stars("rules/knight"), Some(Stars::THREE));
    assert_eq!(remote.scene().page, "pawn-game");
}

#[test]
fn start_here_moves_a_piece_in_three_presses() {
    let mut remote = Remote::new("fi");
    remote.choose("start");
    assert!(remote.press("ok right ok").body.board().unwrap().moving);
    assert!(is_praised(&remote));
}

#[test]
fn a_task_explains_an_illegal_move_and_sees_a_dead_end() {
    let mut remote = Remote::on("start");
    remote.press("ok up right ok");
    remote.says("A rook moves only straight");

    let reel = remote.disc.reel(&"rules/pawn".into()).unwrap();
    let can_overshoot = |task: &Exercise| {
        let is_dead_end = |outcome| matches!(outcome, Outcome::Failed(it) if it.reason == Reason::Miss(Miss::DeadEnd));
        task.position.legal_moves().into_iter().find(|&m| is_dead_end(task.judge(&task.begin(), m, &Stop::default())))
    };
    let (step, m) = reel
        .beats
        .iter()
        .enumerate()
        .find_map(|(step, beat)| Some((step, can_overshoot(beat.task.as_ref()?)?)))
        .unwrap();
    remote.driver.open(&"rules/pawn".into());
    remote.press(&"next ".repeat(step));
    let board = remote.wait(3.0).body.board().unwrap().landed.clone();
    remote.play(m, false);
    remote.says("cannot be done from here");
    assert_eq!(remote.press("ok").body.board().unwrap().landed, board);
    remote.play(m, false);
    assert_eq!(remote.exercise().state, "wrong");
    assert_eq!((&remote.wait(8.0).body.board().unwrap().landed, remote.exercise().state), (&board, "your-move"));
}

#[test]
fn an_opening_is_practised_from_memory_with_either_colour() {
    for side in ["white", "black"] {
        let mut remote = Remote::on("extras/openings/french");
        let reel = remote.disc.reel(&"extras/openings/french".into()).unwrap();
        remote.act("practise");
        remote.choose(side);
        for ply in reel
            .main_line(0)
            .filter_map(|beat| reel.beats[beat].ply.as_ref())
            .filter(|ply| ply.side.to_string() == side)
        {
            remote.play(ply.played, true);
        }
        remote.says("whole line with no help");
    }
    let mut remote = Remote::on("extras/openings/french");
    remote.act("practise");
    remote.press("ok");
    remote.play_squares("d2d4");
    remote.says("This line goes differently");
    remote.play_squares("c2c4");
    remote.says("pick up the pawn on e2");
}

#[test]
fn every_game_has_its_moments_its_guesses_and_the_reason_for_a_resignation() {
    let mut remote = Remote::new("en");
    for page in remote.disc.pages_under(&"games".into()) {
        let reel = remote.disc.reel(&page).unwrap();
        let line: Vec<_> = reel.main_line(0).map(|beat| &reel.beats[beat]).collect();
        assert!(
            line[0].caption.is_some() && line[1..].iter().filter(|beat| beat.caption.is_some()).count() >= 8,
            "{page}"
        );
        remote.driver.open(&page);
        remote.act("options");
        remote.choose("guess");
        remote.press("back");
        let mut guesses = 0;
        for pair in line.windows(2) {
            remote.press("next");
            if let Some(good_too) = &pair[1].guess {
                let played = pair[1].ply.as_ref().unwrap().played;
                remote.play(good_too.first().copied().unwrap_or(played), true);
                remote.says(if good_too.is_empty() { "You guessed it" } else { "is good too" });
                guesses += 1;
            }
        }
        assert!(guesses >= 3, "{page}");
        let is_mate = line.last().unwrap().position.legal_moves().is_empty();
        assert_eq!(remote.highlighted().unwrap() == "why", !is_mate, "{page}");
    }
}

#[test]
fn try_from_here_moves_both_sides_takes_back_and_returns() {
    let mut remote = Remote::on("games/1858-morphy-brunswick");
    let before = remote.press("play next next").body.board().unwrap().landed.clone();
    remote.act("try");
    remote.play_squares("d1h5 b8c6");
    let board = remote.act("take-back").body.board().unwrap().landed.clone();
    let mut expected = AnyPosition::start();
    ["e4", "e5", "Qh5"].into_iter().for_each(|san| expected = expected.after(expected.read_move(san).unwrap()));
    assert_eq!((&board, board.piece_at(Square::B8).is_some()), (expected.board(), true));
    let back = remote.press("back");
    assert_eq!((back.status.reel.unwrap().step, &back.body.board().unwrap().landed), (3, &before));
}

#[test]
fn key_moments_are_the_moves_with_something_to_say() {
    let mut remote = Remote::on("games/1972-fischer-spassky");
    let reel = remote.disc.reel(&"games/1972-fischer-spassky".into()).unwrap();
    let steps: Vec<_> = reel
        .main_line(0)
        .enumerate()
        .filter(|(_, beat)| reel.beats[*beat].caption.is_some())
        .map(|(at, _)| at + 1)
        .collect();
    remote.act("next-moment");
    assert_eq!(remote.press("ok").status.reel.unwrap().step, steps[2]);
    assert_eq!(remote.press("left ok").status.reel.unwrap().step, steps[1]);
}

#[test]
fn a_task_with_one_piece_beside_the_king_starts_on_that_piece() {
    let mut remote = Remote::on("rules/game-end");
    while remote.scene().status.picker.is_none() {
        remote.press("next");
    }
    let board = remote.scene().body.board().unwrap().landed.clone();
    assert_eq!(board.role_at(remote.picker().cursor.parse().unwrap()), Some(shakmaty::Role::Rook));
}

#[test]
fn a_move_with_a_side_line_is_a_moment_even_without_words() {
    let mut remote = Remote::new("en");
    remote.driver.player.take_file("club.pgn", Ok("1. e4 e5 2. Nf3 (2. f4) Nc6 3. Bb5 *".into()));
    assert_eq!(remote.act("next-moment").status.reel.unwrap().step, 4);
}

#[test]
fn a_lesson_sets_tasks_of_several_moves_for_black_and_keeps_the_best_result() {
    let step = |id, board, task| format!("[[step]]\nid = '{id}'\nsay = 'Try.'\n{board}\ntask = '{task}'\n");
    let lesson = [
        "kind = 'lesson'\n".into(),
        step("mate", "fen = '1r4k1/r7/8/8/8/8/8/7K b - - 0 1'", "mate 2"),
        step("fork", "fen = '4k3/7p/8/8/3n4/8/7P/R3K3 b - - 0 1'", "win 1...Nc2+ 2.Kd2 Nxa1"),
        step("walk", "diagram = 'pe7'\nside = 'black'", "visit e4"),
    ];
    let (mut remote, _folder) = super::with_files(&[("black.toml", &lesson.concat())]);
    let reel = remote.disc.reel(&"black".into()).unwrap();
    for (hints, stars) in [(2, Stars::ONE), (0, Stars::THREE), (1, Stars::THREE)] {
        remote.driver.open(&"black".into());
        for (beat, goal) in reel.beats.iter().zip(["mate", "win", "visit"]) {
            assert_eq!((remote.exercise().goal, remote.picker().flipped), (goal, true));
            (0..hints.min(1 + usize::from(goal == "mate"))).for_each(|_| _ = remote.act("hint"));
            finish(&mut remote, beat.task.clone().unwrap(), true);
            remote.press("ok");
        }
        assert_eq!(remote.saved(Default::default()).profiles["1"].stars("black"), Some(stars));
    }
}
