//! Keys in, screens out, on a tiny disc, so that rewording the real one breaks nothing here.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use std::fmt::Write;

/// One screen in a line: the place, the highlight, the board and whatever else applies.
fn summary(screen: &Value) -> String {
    assert_eq!(screen["overflow"], Value::Array(Vec::new()));
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let mut line = format!("{} {}", text(&screen["lang"]), text(&screen["page"]));
    let mut add = |pointer: &str, show: &dyn Fn(&Value) -> String| {
        screen
            .pointer(pointer)
            .filter(|value| !value.is_null())
            .into_iter()
            .for_each(|value| write!(line, " {}", show(value)).unwrap());
    };
    add("/focus", &|focus| format!("[{}]", text(&screen["items"][focus.as_u64().unwrap() as usize]["id"])));
    add("/step", &|step| {
        format!("{step}/{}{}", screen["steps"], if screen["playing"] == true { " playing" } else { "" })
    });
    add("/puzzle/state", &text);
    add("/picker/cursor", &|cursor| format!("at {}", text(cursor)));
    add("/picker/selected", &|selected| format!("holding {}", text(selected)));
    if screen["children"].is_null() {
        add("/board/fen", &text);
    }
    line
}

/// Each command with its screen. A command may end in `: words`, which the screen must then show.
fn journey(commands: &str) -> String {
    let commands: Vec<(&str, &str)> = commands.split(", ").map(|it| it.split_once(": ").unwrap_or((it, ""))).collect();
    let input: String = commands.iter().map(|(command, _)| format!("{command}\n")).collect();
    let disc = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tiny-disc");
    let output =
        cargo_bin_cmd!("shakki").args(["drive", "--lang", "en", "--disc", disc]).write_stdin(input).assert().success();
    let screens = String::from_utf8_lossy(&output.get_output().stdout).into_owned();
    let line = |(screen, (command, words)): (&str, (&str, &str))| {
        let screen: Value = serde_json::from_str(screen).unwrap();
        assert!(screen["texts"].to_string().contains(words), "{command}: {}", screen["texts"]);
        format!("{command:<22}{}\n", summary(&screen))
    };
    screens.lines().skip(1).zip(commands).map(line).collect()
}

#[test]
fn menus_behave_as_a_dvd_does() {
    insta::assert_snapshot!(journey("back, down, up, up, ok, down, 1, down, ok, home, home, ok, back, back, 9"));
}

#[test]
fn a_lesson_waits_for_ok_and_sets_a_task() {
    insta::assert_snapshot!(journey(
        "open rules/rook, wait 60000: It goes straight, down, wait 9000, ok, ok, right, up, ok: only straight, left, up, \
         ok: just like that, ok, wait 9000: only straight, prev, next, ok"
    ));
}

#[test]
fn a_long_caption_is_paged_within_its_step() {
    insta::assert_snapshot!(journey(
        "open rules/pawn: far too long, right: must not be lost, lang: (2/2), left: (1/2), ok: (2/2)"
    ));
}

#[test]
fn play_all_passes_over_tasks_and_returns_to_its_entry() {
    insta::assert_snapshot!(journey("open rules, 3, wait 4500, ok, wait 60000, ok, wait 1000, wait 60000"));
}

#[test]
fn back_returns_to_the_fork() {
    insta::assert_snapshot!(journey(
        "open extras/fork, ok, down, next: Sicilian, wait 2000, ok, back, up, ok, ok, back, back"
    ));
}

#[test]
fn a_game_plays_itself_and_opens_a_side_line() {
    insta::assert_snapshot!(journey(
        "open games/short, wait 3000, ok, right, down, ok, wait 9000: Better, back, play, wait 60000: Qh4#"
    ));
}

#[test]
fn either_mate_is_right() {
    insta::assert_snapshot!(journey(
        "open puzzles/easy/1, tap 1334 864, tap 1334 416, open puzzles/easy/1, tap 1398 864, tap 1398 416, wait 60000, ok"
    ));
}

#[test]
fn promotion_offers_every_piece_and_a_stalemate_is_named() {
    insta::assert_snapshot!(journey(
        "open puzzles/easy/2, tap 1462 480, ok, back, ok, ok: Stalemate, wait 9999, tap 1462 480, ok, right, ok, wait 3000"
    ));
}

#[test]
fn the_bar_is_entered_from_the_board_without_letting_go_of_the_piece() {
    insta::assert_snapshot!(journey(
        "open puzzles/easy/3, tap 1782 864, up, up, up, up, up, up, up, up, back, back, back"
    ));
}
