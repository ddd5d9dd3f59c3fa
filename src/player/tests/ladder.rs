//! Small games, odds, and the ladder of opponents.

use super::Remote;
use crate::player::Save;
use engine::job::{Answer, Job};
use engine::opponent::Level;
use engine::rules::diagram::Diagram;
use engine::rules::history::History;
use engine::rules::position::AnyPosition;
use engine::rules::small_game::SmallGame;
use shakmaty::fen::Fen;

fn value(remote: &Remote, id: &str) -> String {
    remote.scene().body.list().unwrap().items.iter().find(|item| item.id == id).unwrap().value.clone().unwrap()
}

/// Plays White's moves at the top level, until there is a result.
fn play_well(remote: &mut Remote, start: AnyPosition) -> String {
    let mut history = History::new(start);
    loop {
        let game = remote.wait(3.0).status.game.unwrap();
        if let Some(result) = game.result {
            return result;
        }
        let board = game.fen.parse::<Fen>().unwrap().into_setup().board;
        let reply = history.now().legal_moves().into_iter().find(|&m| *history.now().after(m).board() == board);
        reply.into_iter().for_each(|reply| history.play(reply));
        let job = Job::Reply { history: history.clone(), level: Level::Five, time_left: None, seed: 1 };
        let Answer::Move(Some(m)) = job.run(&Default::default()) else { panic!() };
        remote.play(m, true);
        history.play(m);
    }
}

#[test]
fn a_first_win_is_celebrated_and_the_next_step_is_suggested() {
    let mut remote = Remote::on("extras/play/computer");
    remote.press("ok");
    assert_eq!(play_well(&mut remote, AnyPosition::start()), "1-0");
    assert!(format!("{:?}", remote.scene().body).contains("Award"));
    assert!(remote.ids().contains(&"stronger".into()));
    remote.choose("finish");
    assert_eq!(value(&remote, "level"), "1 Beginner +");
    let mut remote = remote.restarted();
    remote.driver.open(&"extras/play/computer".into());
    assert_eq!(value(&remote, "level"), "1 Beginner +");
    remote.highlight("level");
    remote.press("left play back down ok");
    assert_eq!(value(&remote, "level"), "1 Beginner");
}

#[test]
fn the_small_games_can_be_won_and_leave_no_pgn() {
    for (page, game) in [
        ("queen", SmallGame::QueenAgainstPawns),
        ("knight-hunt", SmallGame::KnightHunt),
        ("first-capture", SmallGame::FirstCapture),
    ] {
        let mut remote = Remote::on(&format!("extras/play/small/{page}"));
        remote.press("ok");
        assert_eq!(play_well(&mut remote, AnyPosition::Diagram(Diagram::start_of(game))), "1-0", "{page}");
        assert!(remote.driver.saves.iter().all(|save| !matches!(save, Save::Pgn(_))));
    }
}

#[test]
fn a_game_at_odds_is_taken_up_and_written_with_its_own_start() {
    let mut remote = Remote::on("extras/play/friend");
    remote.choose("odds");
    remote.press("ok play");
    remote.play_squares("f2f3 e7e5 g2g4");
    let mut remote = remote.restarted();
    assert!(remote.choose("resume-game").status.game.unwrap().fen.contains("/1NBQKBNR b Kkq"));
    remote.play_squares("d8h4");
    let written = |save: &Save| {
        if let Save::Pgn(game) = save { Some(crate::formats::pgn::write_game(&game.0, "?", &game.1)) } else { None }
    };
    assert!(remote.driver.saves.iter().find_map(written).unwrap().contains("/1NBQKBNR w Kkq - 0 1\"]"));
}
