//! How the disc folder is written.

use super::*;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn a_named_collection_plays_and_passes_its_check() {
    let desk = Desk::new();
    let game = "Aino Mäki – Eero Lahti\n1. e4 {Keskusta} (1. d4 d5) e5 2. Rf3 1–0";
    let page = desk.import(game, &["--name", "Kerhon {ilta}"]).column("page");
    desk.run(&["add", MATE_IN_1, "--name", "Kerhon {ilta}"]);
    let title = "title = \"Kerhon {ilta}\"";
    let settings =
        format!("format = 1\n\n[menus.\"games/kerhon-ilta\"]\n{title}\n\n[menus.\"puzzles/kerhon-ilta\"]\n{title}\n");
    assert_eq!(desk.read("disc/disc.toml"), settings);
    assert_eq!(desk.screen("games/kerhon-ilta")["title"], "Kerhon {ilta}");
    assert_eq!(desk.screen(&page)["page"], "games/kerhon-ilta/aino-maki-eero-lahti");
    desk.check();
}

#[test]
fn what_the_folder_has_anywhere_is_skipped() {
    let desk = Desk::new();
    desk.write("disc/games/Kerhon pelit.PGN", format!("1. d4 *\n\n{}", FOOLS_MATE.replace('Q', "D")));
    desk.run(&["add", MATE_IN_1, "--name", "Old"]);
    let before = desk.files();
    let run = desk.import(format!("{FOOLS_MATE}\n[FEN \"{MATE_IN_1}\"]\n*"), &["--name", "New"]);
    assert_eq!([run.column("page"), run.column("skipped")], ["games/kerhon-pelit/2 puzzles/old/easy/1", "true true"]);
    assert_eq!((run.status, desk.files()), (Some(0), before));
}

#[test]
fn another_game_of_the_same_players_gets_a_file_of_its_own() {
    let desk = Desk::new();
    desk.import(FOOLS_MATE, &[]);
    let run = desk.import([FOOLS_MATE.replace("e5", "e6"), format!("[Round \"2\"]\n{FOOLS_MATE}")].concat(), &[]);
    assert_eq!(run.column("page"), "games/local/aino-eero-2 games/local/aino-eero-3");
}

#[test]
fn a_curators_edits_survive_and_are_not_imported_again() {
    let (desk, input) = (Desk::new(), format!("{FOOLS_MATE}\n[FEN \"{MATE_IN_1}\"]\n*\n"));
    desk.import(&input, &["--name", "Club"]);
    for (path, text) in desk.files() {
        let edited = text.replace("Aino", "Aino Mäki").replace("\"Club\"", "'Ours'").replace("R3K3", "R4K2");
        let remark = if path.ends_with(".pgn") { "{Mine}" } else { "# Mine" };
        desk.write(&format!("disc/{path}"), format!("\u{feff}{edited}{remark}").replace('\n', "\r\n"));
    }
    let before = desk.files();
    let run = desk.import(format!("{input}\n[FEN \"r3k3/8/8/8/8/8/5PPP/6K1 b - -\"]"), &["--name", "Club"]);
    assert_eq!((run.column("skipped").as_str(), &run.lines[2]["page"]), ("true true -", &"puzzles/club/easy/2".into()));
    let after = desk.files();
    assert!(after.len() == before.len() && before.iter().all(|(path, text)| after[path].starts_with(text)));
    assert_eq!(desk.screen("puzzles/club/easy/2")["puzzle"]["mate_in"], 1);
}

#[test]
fn a_file_that_cannot_be_added_to_stops_the_whole_import() {
    for (path, text, message) in [
        ("disc.toml", "format = 2", "update shakki"),
        ("disc.toml", "format = ", "line 1"),
        ("puzzles/local/easy.toml", "kind = \"lesson\"", "not a list of puzzles"),
        ("games", "", "in the way"),
    ] {
        let desk = Desk::new();
        desk.write(&format!("disc/{path}"), text);
        let run = desk.import(format!("{FOOLS_MATE}\n[FEN \"{MATE_IN_1}\"]"), &[]);
        assert!(run.status == Some(1) && run.err.contains(message) && run.err.contains(path), "{}", run.err);
        assert_eq!(desk.files(), [(path.into(), text.into())].into());
    }
}

#[test]
#[cfg(unix)]
fn nothing_is_written_through_a_link() {
    let desk = Desk::new();
    desk.write("disc/disc.toml", "");
    fs::create_dir(desk.path("outside")).unwrap();
    std::os::unix::fs::symlink("../outside", desk.path("disc/games")).unwrap();
    assert!(desk.import(FOOLS_MATE, &[]).err.contains("is a link"));
    assert_eq!(fs::read_dir(desk.path("outside")).unwrap().count(), 0);
}

/// An import that has taken one puzzle, and waits for the rest of its input.
fn half_way(desk: &Desk) -> std::process::Child {
    let mut command = desk.command(&["import", "-", "--json"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    write!(child.stdin.as_ref().unwrap(), "{MATE_IN_1}\n{}", "\n".repeat(80_000)).unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().contains("easy/1"));
    child
}

#[test]
#[cfg(unix)]
fn a_killed_import_leaves_the_disc_as_it_was() {
    let desk = Desk::new();
    desk.import(FOOLS_MATE, &[]);
    let (before, mut child) = (desk.files(), half_way(&desk));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(desk.files(), before);
}

#[test]
fn a_second_import_waits_for_the_first() {
    let desk = Desk::new();
    let mut first = half_way(&desk);
    let mut second = desk.command(&["add", "r3k3/8/8/8/8/8/5PPP/6K1 b - -"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut messages = BufReader::new(second.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(messages.next().unwrap().starts_with("waiting for another import"));
    assert!(first.wait().unwrap().success() && second.wait().unwrap().success());
    assert!(messages.next().unwrap().ends_with("puzzles/local/easy/2"));
    assert_eq!(desk.read("disc/puzzles/local/easy.toml").matches("[[puzzle]]").count(), 2);
}

#[test]
fn the_next_import_finishes_a_decided_one_but_keeps_later_edits() {
    let desk = Desk::new();
    for (path, text) in [
        (".import-staging/new/games/half.pgn", "1. d4"),
        (".import-ready/new/games/local/whole.pgn", FOOLS_MATE),
        (".import-ready/new/disc.toml", "# Staged"),
        (".import-ready/old/disc.toml", "# Before"),
        ("disc.toml", "# Edited since"),
    ] {
        desk.write(&format!("disc/{path}"), text);
    }
    assert_eq!(desk.import(FOOLS_MATE, &[]).column("page"), "games/local/whole");
    let expected = [("disc.toml", "# Edited since"), ("games/local/whole.pgn", FOOLS_MATE)];
    assert_eq!(desk.files(), expected.map(|(path, text)| (path.into(), text.into())).into());
}

#[test]
fn a_collection_joins_the_folders_and_lists_that_have_its_id_however_they_are_spelt() {
    let desk = Desk::new();
    let list = "kind = \"puzzles\"\n[[puzzle]]\nfen = \"7k/5ppp/8/8/8/8/8/R3K3 w - -\"\nmate = 1\n";
    desk.write("disc/Puzzles/Kerhon Ilta/Easy.TOML", list);
    desk.write("disc/games/Kerhon ilta/Aino Eero.pgn", "1. d4 *");
    desk.write("disc/disc.toml", "[menus.\"puzzles/Kerhon Ilta\"]\ntitle = \"Ours\"\n");
    let input = format!("{FOOLS_MATE}\n[FEN \"{MATE_IN_1}\"]\n*\n\n[FEN \"{MATE_IN_2}\"]\n*");
    let pages = desk.import(input, &["--name", "kerhon ilta"]).column("page");
    assert_eq!(pages, "games/kerhon-ilta/aino-eero-2 puzzles/kerhon-ilta/easy/2 puzzles/kerhon-ilta/medium/1");
    pages.split(' ').for_each(|page| assert_eq!(desk.screen(page)["page"], page));
    let files = desk.files().into_keys().collect::<Vec<_>>().join(", ");
    let expected = "Puzzles/Kerhon Ilta/Easy.TOML, Puzzles/Kerhon Ilta/medium.toml, disc.toml, \
                    games/Kerhon ilta/Aino Eero.pgn, games/Kerhon ilta/aino-eero-2.pgn";
    assert_eq!((files.as_str(), &desk.screen("puzzles/kerhon-ilta")["title"]), (expected, &"Ours".into()));
}

#[test]
fn a_page_of_another_kind_in_a_lists_place_stops_the_import() {
    for path in ["puzzles/local/Easy.pgn", "puzzles/local/easy/game.pgn", "puzzles/Local.pgn"] {
        let desk = Desk::new();
        desk.write(&format!("disc/{path}"), FOOLS_MATE);
        let run = desk.run(&["add", MATE_IN_1]);
        assert!(run.status == Some(2) && run.err.contains("already has a page puzzles/local"), "{}", run.err);
    }
}

#[test]
fn replace_takes_the_new_version_in_the_old_ones_place() {
    let desk = Desk::new();
    desk.write("disc/games/two.pgn", format!("{FOOLS_MATE}\n1. d4 {{Mine}} *\n"));
    let entry =
        |id: &str, fen: &str, mate| format!("[[puzzle]]\r\nid = \"{id}\"\r\nfen = \"{fen}\"\r\nmate = {mate}\r\n");
    let rest = format!("\r\n# Mine\r\n{}", entry("b", MATE_IN_2, 2));
    desk.write("disc/puzzles/own.toml", format!("kind = \"puzzles\"\r\n{}{rest}", entry("a", MATE_IN_1, 1)));
    let input = format!("{}\n[Title \"New\"]\n[FEN \"{MATE_IN_1}\"]\n*\n", FOOLS_MATE.replace("g4", "g4 {New}"));
    assert_eq!(desk.import(&input, &[]).column("skipped"), "true true");

    let run = desk.import(&input, &["--replace"]);
    assert_eq!([run.column("page"), run.column("replaced")], ["games/two/1 puzzles/own/1", "true true"]);
    assert_eq!(run.err, "0 added, 2 replaced, 0 skipped, 0 refused\n");
    assert!(desk.read("disc/games/two.pgn").ends_with("2. g4 {New} 2... Qh4# 0-1\n\n1. d4 {Mine} *\n"));
    let list = desk.read("disc/puzzles/own.toml");
    assert!(list.contains("id = \"a\"\r\n") && list.ends_with(&format!("title = \"New\"\r\n{rest}")), "{list}");
    assert_eq!(desk.import(&input, &["--replace"]).column("skipped"), "true true");
}
