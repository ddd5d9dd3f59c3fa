//! Whole games against the computer and a friend.

use super::{Remote, quiet_home};
use crate::formats::pgn::write_game;
use crate::player::{Event, Save};
use crate::scene::{GameStatus, Target};
use engine::job::{Answer, Job};
use engine::rules::diagram::{Diagram, Turns};
use engine::rules::history::History;
use engine::rules::position::AnyPosition;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Color, Square};

fn game(remote: &Remote) -> GameStatus {
    remote.scene().status.game.unwrap()
}

/// Plays the hint's move until the game ends.
fn play_well(remote: &mut Remote, position_of: impl Fn(Fen) -> AnyPosition) -> String {
    for _ in 0..300 {
        remote.wait(4.0);
        if let Some(result) = game(remote).result {
            return result;
        }
        let position = position_of(game(remote).fen.parse().unwrap());
        let m = match Job::Hint(History::new(position)).run(&Default::default()) {
            Answer::Advised(advice) => advice.unwrap().best,
            Answer::Move(m) => m.unwrap(),
            _ => panic!("a hint is a move"),
        };
        remote.play(m, true);
    }
    panic!("the game does not end");
}

fn between_friends(set_up: &str) -> Remote {
    let mut remote = Remote::on("extras/play/friend");
    remote.press(set_up);
    remote
}

#[test]
fn ok_alone_starts_the_easiest_game_which_can_be_won_replayed_and_is_saved() {
    let mut remote = Remote::new("en");
    remote.choose("extras/play");
    assert_eq!(remote.press("ok ok").status.game.unwrap().clocks, None);
    assert_eq!(
        play_well(&mut remote, |fen| AnyPosition::Chess(fen.into_position(CastlingMode::Standard).unwrap())),
        "1-0"
    );
    remote.says("Checkmate! White wins");
    let end = remote.scene().body.board().unwrap().landed.clone();
    remote.choose("replay");
    assert_eq!(remote.wait(600.0).body.board().unwrap().landed, end);
    assert_eq!(remote.driver.saves.iter().filter(|record| matches!(record, Save::Pgn(_))).count(), 1);
}

#[test]
fn antichess_is_won_as_black_by_losing_everything() {
    let mut remote = Remote::on("extras/play/antichess");
    remote.choose("colour");
    remote.press("1");
    assert_eq!(game(&remote).turn, "computer");
    assert_eq!(
        play_well(&mut remote, |fen| AnyPosition::Antichess(fen.into_position(CastlingMode::Standard).unwrap())),
        "0-1"
    );
}

#[test]
fn the_pawn_game_is_won_on_the_far_side() {
    let pawns = |fen: Fen| {
        let mut diagram = Diagram::new(fen.into_setup().board);
        diagram.turns = Turns::Game(Color::White, engine::rules::small_game::SmallGame::Pawns);
        AnyPosition::Diagram(diagram)
    };
    assert_eq!(play_well(&mut Remote::on("pawn-game"), pawns), "1-0");
}

#[test]
fn friends_mate_repeat_agree_and_resign() {
    let mut remote = between_friends("ok");
    assert_eq!(remote.play_squares("f2f3 e7e5 g2g4 d8h4").status.game.unwrap().result.unwrap(), "0-1");
    let Some(Save::Pgn(saved)) = remote.driver.saves.iter().find(|record| matches!(record, Save::Pgn(_))) else {
        panic!()
    };
    assert!(write_game(&saved.0, "2026.01.02", &saved.1).ends_with("[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n"));

    remote.choose("new-game");
    remote.play_squares("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
    remote.says("same position for the third time");

    remote.choose("new-game");
    remote.play_squares("e2e4 e7e5");
    remote.act("draw");
    assert_eq!(remote.choose("agree-draw").status.game.unwrap().result.unwrap(), "1/2-1/2");

    remote.choose("new-game");
    remote.act("resign");
    assert_eq!(remote.choose("resign-yes").status.game.unwrap().result.unwrap(), "0-1");
}

#[test]
fn the_clock_runs_for_the_mover_stands_during_a_question_and_falls() {
    let mut remote = between_friends("down ok up ok");
    remote.wait(10.0);
    remote.play_squares("e2e4");
    remote.wait(4.0);
    remote.press("back");
    remote.says("Stop playing?");
    assert_eq!(remote.wait(60.0).status.game.unwrap().clocks, Some([290_000, 296_000]));
    remote.press("back");
    assert_eq!(remote.wait(295.0).status.game.unwrap().result, None);
    assert_eq!(remote.wait(1.0).status.game.unwrap().result.unwrap(), "1-0");
    remote.says("Black is out of time");
}

#[test]
fn the_coach_warns_and_the_move_is_taken_back() {
    let mut remote = between_friends("down down ok up up ok");
    let before = remote.play_squares("e2e4 e7e5 d1h5 b8c6 f1c4").status.game.unwrap().fen;
    remote.play_squares("g8f6");
    remote.says("White gives mate: Qxf7#");
    assert_eq!(remote.choose("undo").status.game.unwrap().fen, before);
    remote.play_squares("d8g5");
    remote.says("takes your queen on g5");
}

#[test]
fn take_back_undoes_the_computers_move_too() {
    let mut remote = Remote::on("extras/play/computer");
    let start = remote.press("ok").status.game.unwrap().fen;
    remote.play_squares("e2e4");
    assert_eq!(remote.wait(4.0).status.game.unwrap().turn, "viewer");
    assert_eq!(remote.act("take-back").status.game.unwrap().fen, start);
}

#[test]
fn an_unfinished_game_outlasts_home_other_pages_and_a_restart() {
    let mut remote = between_friends("down ok up ok");
    remote.wait(7.0);
    let left = remote.play_squares("e2e4 c7c5").status.game;
    remote.press("home 1 1 home");
    remote.press("left");
    assert_eq!(remote.choose("resume-game").status.game, left);

    let mut restarted =
        Remote::at_venue(quiet_home(&remote.disc, "en"), remote.disc.clone(), remote.saved(Default::default()));
    assert_eq!(restarted.choose("resume-game").status.game, left);
    assert!(restarted.act("take-back").status.game.unwrap().fen.contains(" b "));
}

#[test]
fn touching_the_king_and_then_his_rook_castles() {
    let mut remote = between_friends("ok");
    remote.play_squares("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5");
    [Square::E1, Square::H1].into_iter().for_each(|square| remote.driver.send(Event::Tap(Target::Square(square))));
    assert!(game(&remote).fen.contains("RNBQ1RK1 b"));
}
