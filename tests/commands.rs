//! The command line of the player, `drive` and `check`, and the saved state.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use std::fs;

fn drive(arguments: &[&str], keys: &str) -> Vec<Value> {
    let output = cargo_bin_cmd!("shakki").arg("drive").args(arguments).args(["--keys", keys]).assert().success();
    String::from_utf8_lossy(&output.get_output().stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn last(arguments: &[&str], keys: &str) -> Value {
    drive(arguments, keys).pop().unwrap()
}

fn complaint(command: &mut assert_cmd::Command, status: i32) -> String {
    String::from_utf8_lossy(&command.assert().code(status).get_output().stderr).into_owned()
}

/// Solves the first easy puzzle by touch.
const SOLVE: &str = "open puzzles/easy/1 tap 1526 864 tap 1526 416";

#[test]
fn the_built_in_disc_is_clean() {
    cargo_bin_cmd!("shakki").arg("check").assert().success();
}

#[test]
fn the_main_menu_has_the_dvds_four_entries() {
    let main = last(&["--lang", "fi"], "");
    assert_eq!(main["children"], json!(["rules", "puzzles", "games", "extras"]));
    assert_eq!(
        (&main["page"], &main["title"], &main["focus"], &main["overflow"]),
        (&json!("main"), &json!("Shakki"), &json!(0), &json!([]))
    );
    let ids: Vec<_> = main["items"].as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap()).collect();
    assert_eq!(
        ids,
        [
            "rules",
            "puzzles",
            "games",
            "extras",
            "start",
            "extras/play",
            "course",
            "continue",
            "profiles",
            "info",
            "settings",
            "lang"
        ]
    );
}

#[test]
fn a_puzzle_prints_its_picker_and_takes_touches_on_both_boards() {
    let screens = drive(&["--lang", "en"], &format!("{SOLVE} open puzzles/easy/1 tap 594 810 tap 604 250"));
    assert_eq!(screens[1]["picker"]["rect"], json!([1302, 386, 512, 512]));
    assert_eq!((&screens[1]["focus"], &screens[1]["puzzle"]["state"]), (&Value::Null, &json!("your-move")));
    assert_eq!(screens[2]["picker"]["selected"], "d1");
    for solved in [&screens[3], &screens[6]] {
        assert_eq!((&solved["puzzle"]["state"], &solved["board"]["moving"]), (&json!("solved"), &json!(true)));
    }
}

#[test]
fn moves_are_in_the_viewers_letters_and_the_toggle_keeps_a_piece_moving() {
    let screens = drive(&["--lang", "en", "--start", "games/1858-morphy-brunswick"], "next next next wait 200 lang");
    let has = |screen: &Value, text: &str| screen["texts"].as_array().unwrap().contains(&json!(text));
    assert!(has(&screens[4], "Nf3") && has(&screens[5], "Rf3") && !has(&screens[5], "Nf3"));
    assert_eq!((&screens[5]["board"], &screens[5]["board"]["moving"]), (&screens[4]["board"], &json!(true)));
}

#[test]
fn drive_answers_every_line_and_carries_on_after_a_bad_one() {
    let input = b"jump\nwait soon\ntap 1\nopen nowhere\n\xff\n\ntap -5 99999\nshot /no/such/folder/x.png\ndown\r\n";
    let output = cargo_bin_cmd!("shakki").arg("drive").write_stdin(&input[..]).assert().success();
    let lines: Vec<Value> = String::from_utf8_lossy(&output.get_output().stdout)
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    let is_error: Vec<bool> = lines.iter().map(|line| line["error"].is_string()).collect();
    assert_eq!(is_error, [false, true, true, true, true, true, true, false, true, false]);
    assert_eq!(lines[9]["focus"], 1);
}

#[test]
fn wrong_usage_names_the_valid_choices() {
    for (option, value, choices) in [
        ("--start", "rules/knigt", "Did you mean rules/knight?"),
        ("--lang", "xx", "fi, en"),
        ("--size", "big", "1920x1080"),
    ] {
        assert!(complaint(cargo_bin_cmd!("shakki").args(["drive", option, value]), 2).contains(choices));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_language_follows_the_system_or_else_is_finnish() {
    for (locale, expected) in
        [("en_GB.UTF-8", "en"), ("fi_FI.UTF-8", "fi"), ("sv_SE.UTF-8", "sv"), ("de_DE.UTF-8", "fi"), ("C", "fi")]
    {
        let output =
            cargo_bin_cmd!("shakki").args(["drive", "--keys", ""]).env_clear().env("LANG", locale).output().unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["lang"], expected);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_player_points_to_drive() {
    // Where a screen is attached, SDL would take it over even without a desktop.
    if fs::exists("/dev/dri").unwrap() {
        return;
    }
    let state = tempfile::tempdir().unwrap();
    assert!(
        complaint(cargo_bin_cmd!("shakki").arg("--state").arg(state.path()).env_clear(), 1).contains("shakki drive")
    );
}

#[test]
fn progress_survives_a_restart_and_a_damaged_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (state, file) = (["--state", folder.path().to_str().unwrap()], folder.path().join("progress.toml"));
    let first_tile = || last(&state, "open puzzles/easy")["items"][0]["solved"].clone();
    drive(&state, SOLVE);
    assert_eq!(first_tile(), true);

    for (round, damaged) in ["solved = [\"puzzles/ea", "format = 2\nprofiles = 7\n", ""].into_iter().enumerate() {
        fs::write(&file, damaged).unwrap();
        assert_eq!(first_tile(), Value::Null);
        drive(&state, SOLVE);
        let aside =
            if round == 0 { "progress-damaged.toml".into() } else { format!("progress-damaged-{}.toml", round + 1) };
        assert_eq!(
            (fs::read_to_string(folder.path().join(aside)).unwrap().as_str(), first_tile()),
            (damaged, json!(true))
        );
    }
}

#[test]
fn a_newer_file_is_left_as_it_is_and_the_viewer_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let (file, newer) = (folder.path().join("progress.toml"), "format = 99\nsolved = []\n");
    fs::write(&file, newer).unwrap();
    let screens = drive(&["--state", folder.path().to_str().unwrap(), "--lang", "en"], &format!("ok {SOLVE}"));
    assert_eq!((&screens[0]["title"], &screens[1]["title"]), (&json!("Progress is not saved"), &json!("Chess")));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn a_damaged_game_costs_no_solved_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = include_str!("frozen/progress-1.toml").replace("page = ", "pgae = ");
    fs::write(folder.path().join("progress.toml"), &damaged).unwrap();
    assert_eq!(last(&["--state", folder.path().to_str().unwrap()], "open puzzles/easy")["items"][0]["solved"], true);
    assert_eq!(fs::read_to_string(folder.path().join("progress-damaged.toml")).unwrap(), damaged);
}

/// These files are as their formats were released. They must open for ever: never edit them.
#[test]
fn saved_state_of_every_format_opens_whole() {
    for frozen in [include_str!("frozen/progress-1.toml"), include_str!("frozen/progress-2.toml")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("progress.toml"), frozen).unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        let finished = "[White \"White\"]\n[Black \"Black\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
        fs::write(folder.path().join("games/2026-12-26-1200.pgn"), finished).unwrap();
        (0..2).for_each(|_| assert_opens_whole(folder.path().to_str().unwrap()));
        let kept = fs::read_to_string(folder.path().join("progress-format-1.toml")).ok();
        assert_eq!(kept.as_deref(), frozen.starts_with("format = 1").then_some(frozen));
    }
}

fn assert_opens_whole(state: &str) {
    let games = last(&["--state", state], "open extras/my-games")["texts"].to_string();
    assert!(games.contains("Unfinished, 2 moves") && games.contains("Black won, 2 moves"), "{games}");
    let screens = drive(&["--state", state], "7 open puzzles/easy open main up up up up up up left ok");
    let game = json!({"fen": "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", "turn": "viewer", "result": null, "clocks": [290000, 281500]});
    assert_eq!(
        (&screens[1]["game"], &screens[1]["lang"], &screens[1]["picker"]["flipped"]),
        (&game, &json!("en"), &json!(true))
    );
    assert_eq!(screens[2]["items"][0]["solved"], true);
    let values: Vec<_> =
        screens[11]["items"].as_array().unwrap().iter().filter_map(|item| item["value"].as_str()).collect();
    assert_eq!(values, ["Off", "On", "Off", "On", "Slow", "3 / 10"]);
}

#[test]
fn a_finished_game_is_saved_as_pgn_and_never_over_another() {
    let folder = tempfile::tempdir().unwrap();
    let fools_mate = "open extras/play/friend ok tap 1654 800 tap 1654 736 tap 1590 480 tap 1590 608 tap 1718 800 tap 1718 672 tap 1526 416 tap 1782 672";
    drive(&["--state", folder.path().to_str().unwrap()], &format!("{fools_mate} {fools_mate}"));
    let games: Vec<_> = fs::read_dir(folder.path().join("games"))
        .unwrap()
        .map(|it| fs::read_to_string(it.unwrap().path()).unwrap())
        .collect();
    assert_eq!(games.len(), 2);
    assert!(games.iter().all(|game| game.ends_with("\n\n1. f3 e5 2. g4 Qh4# 0-1\n")));
}

#[test]
fn a_long_list_of_puzzles_is_crossed_in_ten_presses() {
    let disc = tempfile::tempdir().unwrap();
    let puzzle = |id| format!("[[puzzle]]\nid = \"p{id}\"\nfen = \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"\nmate = 1\n");
    fs::write(
        disc.path().join("many.toml"),
        format!("kind = \"puzzles\"\n{}", (0..2000).map(puzzle).collect::<String>()),
    )
    .unwrap();
    let keys = format!("open many up right {} left ok down ok", "ok ".repeat(10));
    assert_eq!(last(&["--disc", disc.path().to_str().unwrap()], &keys)["page"], "many/1800");
}
