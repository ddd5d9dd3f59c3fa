//! A file that is dropped on the window.

use super::Remote;
use crate::scene::{Body, Scene};

fn cause(scene: &Scene) -> Option<&str> {
    let Body::Sheet { sheet, .. } = &scene.body else { return None };
    sheet.lead.as_deref()
}

#[test]
fn a_refusal_tells_its_cause_as_written_and_closes_onto_the_same_screen() {
    let written = "{ $club }.pgn:3: e5 is not legal";
    for key in ["ok", "back"] {
        let mut remote = Remote::on("rules");
        let before = remote.press("down down");
        remote.driver.player.tell("unplayable", Some(written));
        assert_eq!(cause(&remote.scene()), Some(written));
        assert_eq!(cause(&remote.press("lang")), Some(written));
        assert_eq!(remote.press(&format!("lang {key}")), before);
    }
}

#[test]
fn a_long_cause_is_cut_between_characters() {
    let mut remote = Remote::on("rules");
    remote.driver.player.tell("unplayable", Some(&"ä".repeat(100_000)));
    assert_eq!(cause(&remote.scene()), Some(format!("{}…", "ä".repeat(300)).as_str()));
}

#[test]
fn a_dropped_file_gives_the_first_game_that_plays() {
    let mut remote = Remote::new("en");
    remote
        .driver
        .player
        .take_file("games.pgn", Ok("[White \"A\"]\n\n1. e5 *\n\n[White \"Bo\"]\n\n1. e4 e5 *\n".into()));
    remote.says("Bo");
    remote.driver.player.take_file("games.pgn", Ok("[White \"A\"]\n\n1. e5 *".into()));
    assert!(cause(&remote.scene()).unwrap().starts_with("games.pgn:3: "));
}
