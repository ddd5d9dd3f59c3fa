//! `shakki review`, as a coach uses it.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

const GAMES: &str = "[White \"A {x}\"]\n\n1. e4 {Mine.} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
                     [White \"B\"]\n\n1. e4 e5\n2. Ke3 *\n\n\
                     [White \"C\"]\n\n1. e4 e5 2. La6 *\n";

fn review(text: &str, options: &[&str]) -> (Option<i32>, String, String) {
    let output = cargo_bin_cmd!("shakki").args(["review", "-"]).args(options).write_stdin(text).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_broken_game_gets_its_line_and_the_others_are_reviewed() {
    let (status, out, errors) = review(GAMES, &["--json", "--lang", "en"]);
    let games: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(status == Some(1) && errors.starts_with("-:8: "), "{errors}");
    let blunder = &games[0]["moves"][0];
    assert_eq!((&blunder["ply"], &blunder["verdict"]), (&6.into(), &"blunder".into()));
    assert!(["g7g6", "d8e7", "d8f6"].contains(&blunder["better"].as_str().unwrap()));
    assert!(blunder["reason"].as_str().unwrap().contains("White gives mate: Qxf7#."));
    assert_eq!(games[0]["moves"][1]["verdict"], "good");
    assert_eq!(
        (&games[1]["line"], &games[2]["index"], &games[2]["moves"][0]["ply"]),
        (&8.into(), &3.into(), &3.into())
    );
}

#[test]
fn the_annotated_games_keep_their_own_notes_and_play_on_a_disc_and_a_second_review_adds_nothing() {
    let (_, annotated, _) = review(GAMES, &["--lang", "fi"]);
    assert!(annotated.contains("{Mine.}") && annotated.contains("Nf6??") && annotated.contains("[%cal Rh5f7]"));
    assert_eq!(review(&annotated, &["--lang", "fi"]), (Some(0), annotated.clone(), String::new()));
    let disc = tempfile::tempdir().unwrap();
    std::fs::write(disc.path().join("own.pgn"), annotated).unwrap();
    cargo_bin_cmd!("shakki").arg("check").arg(disc.path()).assert().success();
    let keys = ["--keys", "open own/1 next next next next next next"];
    let shown = cargo_bin_cmd!("shakki").args(["drive", "--disc"]).arg(disc.path()).args(keys).output().unwrap();
    assert!(String::from_utf8(shown.stdout).unwrap().contains("Matti oli jo uhkaamassa."));
}

#[test]
fn what_is_no_game_of_chess_is_refused_by_name() {
    for (text, cause) in [("", "no game"), ("[Variant \"Antichess\"]\n\n1. e3 *", "only ordinary chess")] {
        let (status, out, errors) = review(text, &[]);
        assert!(status == Some(1) && out.is_empty() && errors.contains(cause), "{errors}");
    }
}
