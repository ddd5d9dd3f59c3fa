//! Games that are put aside, taken up and thrown away.

use super::{Remote, built_in, quiet_home};
use crate::player::Event;
use crate::player::record::{Document, Saved};

const FRIEND: &str = "extras/play/friend";

fn started_with(saved: Saved) -> Remote {
    let disc = built_in();
    Remote::at_venue(quiet_home(&disc, "en"), disc, Saved { first_game_id: 1000, ..saved })
}

fn ids(remote: &Remote) -> Vec<String> {
    remote.scene().body.list().unwrap().items.iter().map(|item| item.id.clone()).collect()
}

fn kept(remote: &Remote) -> Vec<String> {
    let saved = remote.saved(Saved::default());
    saved.profiles["1"].games_by_age().into_iter().map(|(_, game)| game.moves.clone()).collect()
}

fn begin(remote: &mut Remote, moves: &str) {
    remote.driver.open(&FRIEND.into());
    remote.press("ok");
    remote.play_squares(moves);
}

#[test]
fn several_games_are_put_aside_and_taken_up_with_arrows_ok_and_back() {
    let mut remote = Remote::new("en");
    for moves in ["e2e4", "d2d4 d7d5"] {
        begin(&mut remote, moves);
        remote.press("back");
        remote.says("go on with it later");
        remote.choose("leave");
    }
    remote.driver.open(&"pawn-game".into());
    remote.press("ok home");
    assert_eq!(kept(&remote), ["d2d4 d7d5", "e2e4"]);

    let mut remote = started_with(remote.saved(Saved::default()));
    assert!(remote.choose("resume-game").status.game.unwrap().fen.contains("3p4/3P4"));
    remote.press("back");
    remote.choose("leave");
    remote.press("up");
    remote.choose("extras");
    remote.choose("extras/my-games");
    assert_eq!(ids(&remote), ["game-1", "game-2"]);
    remote.choose("game-2");
    remote.choose("resume-game");
    let played_on = remote.play_squares("c7c5").status.game;
    assert_eq!(remote.press("home ok").status.game, played_on);
}

#[test]
fn a_game_goes_only_when_its_player_says_so() {
    let mut remote = Remote::new("en");
    ["e2e4", "d2d4", "f2f3 e7e5 g2g4 d8h4", "c2c4"].into_iter().for_each(|moves| begin(&mut remote, moves));
    remote.press("back");
    remote.choose("discard");
    remote.driver.open(&"extras/my-games".into());
    assert_eq!(remote.scene().body.list().unwrap().items[2].detail.as_deref(), Some("Black won, 2 moves"));
    remote.choose("game-3");
    assert_eq!(ids(&remote), ["review", "replay", "remove"]);
    assert_eq!(remote.choose("replay").status.reel.unwrap().steps, 5);
    remote.press("back up");
    for (answer, games) in [("remove-no", 3), ("remove-yes", 2)] {
        remote.choose("game-2");
        remote.choose("remove");
        remote.choose(answer);
        assert_eq!(ids(&remote).len(), games);
    }
    assert_eq!(kept(&remote), ["f2f3 e7e5 g2g4 d8h4", "d2d4"]);
}

#[test]
fn a_game_with_no_moves_is_not_offered() {
    let mut remote = Remote::new("en");
    begin(&mut remote, "f2f3 e7e5 g2g4 d8h4");
    remote.choose("new-game");
    remote.press("home");
    begin(&mut remote, "e2e4");
    remote.press("prev home");
    assert!(ids(&remote).iter().all(|id| !id.starts_with("resume")), "{:?}", ids(&remote));
}

#[test]
fn time_spent_thinking_is_saved_however_the_game_is_left() {
    type Leave = fn(&mut Remote);
    let ways: [(Leave, u64); 3] = [
        (|remote| _ = remote.press("home"), 260_000),
        (|remote| remote.driver.send(Event::Closing), 260_000),
        (|_| {}, 269_000),
    ];
    for (leave, left) in ways {
        let mut remote = Remote::on(FRIEND);
        remote.press("down ok up ok");
        remote.play_squares("e2e4");
        remote.wait(40.0);
        leave(&mut remote);
        let clocks = started_with(remote.saved(Saved::default())).choose("resume-game").status.game.unwrap().clocks;
        assert_eq!(clocks, Some([300_000, left]));
    }
}

#[test]
fn taking_back_move_forty_of_a_saved_game_does_not_earn_its_hour_twice() {
    let mut moves = Vec::new();
    // Pawns in turn, so that the knights' shuffle repeats no position a third time.
    for file in "abcdegh".chars() {
        moves.push(format!("{file}2{file}3 {file}7{file}6"));
        moves.push(format!("{file}3{file}4 {file}6{file}5"));
    }
    let shuffles =
        ["a1a2 a8a7", "a2a3 a7a6", "a3b3 a6b6", "b3c3 b6c6", "c3d3 c6d6", "d3e3 d6e6", "e3f3 e6f6", "f3g3 f6g6"];
    moves.extend(shuffles.map(String::from));
    let walks = [
        "e1d2 e8d7",
        "d2c2 d7c7",
        "c2b2 c7b7",
        "b2a2 b7a7",
        "a2a3 a7a6",
        "a3b3 a6b6",
        "b3c3 b6c6",
        "c3d3 c6d6",
        "d3e3 d6e6",
    ];
    moves.extend(walks.map(String::from));
    let more = [
        "h1h2 h8h7",
        "h2h3 h7h6",
        "d1d2 d8d7",
        "d2c2 d7c7",
        "c2b2 c7b7",
        "b2a2 b7a7",
        "a2a3 a7a6",
        "a3b3 a6b6",
        "b3c3",
    ];
    moves.extend(more.map(String::from));
    let text = format!(
        "format = 1\n[game]\npage = '{FRIEND}'\nlevel = 1\ncoach = false\ncontrol = '40/120, SD/60'\n\
         clocks = [3700000, 500000]\nmoves = '{}'",
        moves.join(" ")
    );
    let mut remote = started_with(Document::read(text, Vec::new).unwrap().saved);
    remote.choose("resume-game");
    assert_eq!(remote.press("prev").status.game.unwrap().clocks, Some([100_000, 500_000]));
    assert_eq!(remote.play_squares("b3c3").status.game.unwrap().clocks, Some([3_700_000, 500_000]));
}
