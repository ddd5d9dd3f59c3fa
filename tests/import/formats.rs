//! What is read, and what is refused.

use super::*;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,Themes\n";
const ROWS: &str = "\
    a,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,700,mate mateIn1\n\
    b,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a7,900,endgame\n\
    c,k7/2P5/2K5/8/8/8/8/8 b - - 0 1,a8a7 c7c8r a7a6 c8a8,1500,mate mateIn2\n\
    d,r3k3/8/8/8/8/8/5PPP/7K w - - 0 1,h1g1 a8a1,1600,mate mateIn1\n";

fn packed(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), CompressionLevel::Fastest)
}

#[test]
fn a_bad_game_is_named_and_the_others_come_in() {
    let run = Desk::new().import(format!("{FOOLS_MATE}\n1. e4 e5\n2. Ke3 *\n\n1. d4 *"), &[]);
    let error = "2. Ke3 is illegal: White has no king that can make this move";
    let fen = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    let page = "games/local/aino-eero";
    assert_eq!(
        run.lines[0],
        json!({"file": "input", "index": 1, "kind": "game", "page": page, "plies": 4, "fen": fen})
    );
    assert_eq!(run.lines[1], json!({"file": "input", "index": 2, "line": 7, "error": error}));
    assert_eq!((run.status, run.err), (Some(1), format!("input:7: {error}\n2 added, 0 skipped, 1 refused\n")));
}

#[test]
fn every_encoding_and_line_end_makes_the_same_disc() {
    let text = "[White “Mäki”]\n[Black \"Öhman\"]\n\n1. e2–e4 {Hyvä…} 1…Rf6\n2. e5 ½–½\n";
    let disc = |bytes: Vec<u8>| {
        let desk = Desk::new();
        assert_eq!(desk.import(bytes, &[]).column("plies"), "3");
        desk.files()
    };
    let clean = disc(text.into());
    assert!(clean["games/local/maki-ohman.pgn"].ends_with("\n1. e4 {Hyvä…} 1... Nf6 2. e5 1/2-1/2\n"));
    for bytes in [
        encoding_rs::WINDOWS_1252.encode(&text.replace('\n', "\r\n")).0.into(),
        text.replace('\n', "\r").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{text}\u{1a}").replace('\n', "\n\n").into(),
        packed(text),
    ] {
        assert_eq!(disc(bytes), clean);
    }
}

#[test]
fn letters_are_asked_for_only_where_two_readings_differ() {
    let (desk, game) = (Desk::new(), "[FEN \"4k3/8/8/8/8/8/8/1N1RK3 w - - 0 1\"]\n1. Rd2 *");
    assert!(desk.import(game, &[]).column("error").contains("--letters fi"));
    assert!(desk.import(game, &["--letters", "fi"]).column("fen").starts_with("4k3/8/8/8/8/8/3N4/3RK3"));
    assert!(desk.import(game, &["--letters", "en"]).column("fen").starts_with("4k3/8/8/8/8/8/3R4/1N2K3"));
    assert_eq!(desk.import(game, &["--letters", "en"]).column("skipped"), "true");
}

#[test]
fn a_stated_length_is_honoured_if_true_and_decides_the_level() {
    let claims = ["dm 1;", "", "dm 3;"].map(|claim| format!("{MATE_IN_2} {claim}\n")).concat();
    let run = Desk::new().import(format!("Viikon tehtävät\n{claims}{MATE_IN_1}\nk7/8/8/8/8/8/8/K7 w - -\noops\n"), &[]);
    assert_eq!([run.column("mate"), run.column("line")], ["- 2 3 1 - -", "2 - - - 6 7"]);
    assert_eq!(run.column("page"), "- puzzles/local/medium/1 puzzles/local/hard/1 puzzles/local/easy/1 - -");
    assert!(run.err.contains("input:2: White has no mate in 1 here; the shortest mate takes 2"), "{}", run.err);
}

#[test]
fn a_set_up_position_is_a_puzzle_if_it_claims_a_mate_or_has_no_moves() {
    let games = [
        ("[Event \"Matti kahdella\"]", "1. c8T Ka6 2. Ta8#"),
        ("[Event \"Mate in 1\"]", "*"),
        ("[Event \"Ending\"]", "{There is a mate in 2.} 1. Kd7 *"),
        ("[Event \"Study\"]", "{Mate in three} *"),
        ("[Event \"Bare\"]", ""),
    ];
    let file = games.map(|(tag, moves)| format!("{tag}\n[FEN \"{MATE_IN_2}\"]\n{moves}\n\n")).concat();
    let run = Desk::new().import(file, &[]);
    assert_eq!([run.column("kind"), run.column("mate")], ["puzzle - game puzzle puzzle", "2 - - 3 2"]);
}

#[test]
fn a_puzzle_may_be_typed_as_a_title_a_position_and_a_solution() {
    let typed = format!(
        "Matti yhdellä\n{MATE_IN_1}\n1. Ta8#\n\nMatti kahdella\nFEN: {MATE_IN_2}\nRatkaisu: 1. c8T Ka6 2. Ta8#"
    );
    let run = Desk::new().import(typed, &[]);
    assert_eq!([run.column("mate"), run.column("plies")], ["1 2", "1 3"]);
    assert_eq!(Desk::new().import(format!("1. {MATE_IN_1}\n2. {MATE_IN_2}"), &[]).column("mate"), "1 2");
}

#[test]
fn lichess_rows_read_the_same_however_they_were_saved() {
    let clean = format!("{HEADER}{ROWS}");
    let (first, second) = ROWS.split_at(ROWS.find("c,").unwrap());
    let each_line = |write: fn(&str) -> String| clean.lines().map(write).collect::<String>();
    let skippable = b"\x50\x2a\x4d\x18\x04\0\0\0size";
    for bytes in [
        clean.clone().into_bytes(),
        ROWS.into(),
        format!("sep=;\nTehtävät;;\n;;;\n{}", clean.replace(',', ";").replace('\n', "\r\n")).into(),
        format!("{HEADER}{}\u{feff}{HEADER}{}", first.trim_end(), second.replace(',', "\t")).into(),
        each_line(|line| format!("\"{}\",\"two\nlines\"\n", line.replace(',', "\",\""))).into(),
        each_line(|line| format!("\"{line}\";;\n")).into(),
        each_line(|line| line.rsplit(',').collect::<Vec<_>>().join(", ") + "\n").into(),
        [skippable, &packed(first)[..], skippable, &packed(second)].concat(),
    ] {
        let run = Desk::new().import(&bytes, &[]);
        assert_eq!([&run.lines[1]["themes"], &run.lines[1]["rating"]], [&json!(["endgame"]), &json!(900)]);
        let columns = ["index", "plies", "mate"].map(|field| run.column(field));
        assert_eq!(columns, ["1 2 3 4", "2 2 4 2", "1 - 2 1"], "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn the_limit_counts_puzzles_in_the_rating_range_whether_new_or_not() {
    let desk = Desk::new();
    for skipped in ["- -", "true true"] {
        let run = desk.import(ROWS, &["--rating", "800-2000", "--limit", "2"]);
        assert_eq!([run.column("index"), run.column("skipped")], ["2 3", skipped]);
    }
}

#[test]
fn a_damaged_archive_gives_its_whole_rows_and_says_so() {
    let rest = packed(&ROWS.repeat(3));
    let run = Desk::new().import([&packed(&ROWS[..ROWS.len() - 30]), &rest[..rest.len() / 2]].concat(), &[]);
    assert_eq!((run.status, run.column("mate").as_str()), (Some(1), "1 - 2 -"));
    assert!(run.err.contains("input:4: the .zst file is damaged"), "{}", run.err);
}

#[test]
fn games_keep_their_lines_through_a_long_file_and_past_an_oversized_one() {
    let (many, huge) = (format!("{FOOLS_MATE}\n").repeat(3000), "word ".repeat(1 << 20));
    let run = Desk::new().import(format!("{many}1. e4 {{{huge}}} *\n\n{FOOLS_MATE}\n1. e5 *"), &[]);
    assert!(run.column("line").ends_with("- 15001 - 15008") && run.err.contains("longer than 1 MiB"), "{}", run.err);
    assert!(run.err.ends_with("1 added, 3000 skipped, 2 refused\n"));
    let run = Desk::new().import(format!("{MATE_IN_1}\n{huge}\n{MATE_IN_2}"), &[]);
    assert_eq!([run.column("mate"), run.column("line")], ["1 - 2", "- 2 -"]);
}

#[test]
fn what_cannot_be_imported_is_explained_and_writes_nothing() {
    for (input, options, status, message) in [
        ("", &[][..], 1, "input:1: there are no games or positions"),
        ("Dear members,\nwelcome!", &[], 1, "no games or positions"),
        ("PK\x03\x04", &[], 1, "Word, Excel or zip"),
        (FOOLS_MATE, &["missing.pgn"], 1, "cannot read missing.pgn"),
        (FOOLS_MATE, &["--name", "!?"], 2, "--name"),
        (FOOLS_MATE, &["--letters", "fr"], 2, "en, fi, sv or de"),
        (ROWS, &["--rating", "900-800"], 2, "lower rating first"),
        (MATE_IN_1, &["--name", "Easy"], 2, "already has a page puzzles/easy"),
    ] {
        let desk = Desk::new();
        let run = desk.import(input, options);
        assert!(run.status == Some(status) && run.err.contains(message), "{input} {options:?}: {}", run.err);
        assert!(!desk.path("disc").exists() || desk.files().is_empty());
    }
}

#[test]
fn add_proves_one_puzzle_and_keeps_its_colours() {
    let (desk, fen) = (Desk::new(), "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1");
    let run = desk.run(&["add", fen, "--title", "Viikon \"{tehtävä}\""]);
    assert_eq!((run.status, run.column("page").as_str()), (Some(0), "puzzles/local/easy/1"));
    let screen = desk.screen("puzzles/local/easy/1");
    assert_eq!((&screen["puzzle"]["fen"], &screen["picker"]["flipped"]), (&json!(fen), &json!(true)));
    assert!(screen["texts"].as_array().unwrap().contains(&json!("Viikon \"{tehtävä}\"")));
    let unquoted: Vec<&str> = ["add"].into_iter().chain(fen.split(' ')).collect();
    assert_eq!(desk.run(&unquoted).column("skipped"), "true");
    assert!(desk.run(&["add", MATE_IN_2, "--mate", "1"]).err.contains("no mate in 1"));
    assert!(desk.run(&["add", "8/8 w - -"]).err.contains("8 ranks"));
}

#[test]
fn russian_names_in_windows_1251_read_right() {
    let (desk, game) = (Desk::new(), "[White \"Смирнов, Олег\"]\n[Black \"Орлова, Анна\"]\n\n1. e4 {Центр.} *\n");
    let page = desk.import(encoding_rs::WINDOWS_1251.encode(game).0, &[]).column("page");
    assert!(desk.read(&format!("disc/{page}.pgn")).contains("[Black \"Орлова, Анна\"]"));
}

#[test]
fn a_false_result_is_named_and_the_board_is_believed() {
    let (desk, game) = (Desk::new(), FOOLS_MATE.replace("0-1", "1-0"));
    let cause = "the result is given as 1-0, but Black mates: 0-1 is shown";
    let run = desk.import(&game, &[]);
    assert_eq!((run.status, run.column("warning").as_str()), (Some(0), cause));
    assert!(run.err.starts_with(&format!("input:4: warning: {cause}\n")), "{}", run.err);
    assert!(desk.read("disc/games/local/aino-eero.pgn").contains("[Result \"0-1\"]"));

    desk.write("disc/games/copied.pgn", &game);
    let checked = desk.check();
    assert!(checked.contains(cause) && checked.contains("copied.pgn:4") && !checked.contains("aino-eero"), "{checked}");
    let texts = desk.after("games/copied", "next next next next wait 9000")["texts"].to_string();
    assert!(texts.contains("0–1") && !texts.contains("1–0"), "{texts}");
}

#[test]
fn an_antichess_game_opens_whether_imported_or_copied() {
    let (desk, game) = (Desk::new(), "[Variant \"Antichess\"]\n\n1. e3 b5 2. Bxb5 Bb7 3. Bxd7 Bxg2 4. Bxe8 Qxe8 *\n");
    let page = desk.import(game, &[]).column("page");
    desk.write("disc/games/copied.pgn", game);
    for page in [page.as_str(), "games/copied"] {
        assert!(desk.after(page, &"next ".repeat(8))["texts"].to_string().contains("Qxe8"), "{page}");
    }
    desk.check();
}

#[test]
fn a_long_comment_may_hold_what_looks_like_games() {
    let comment = "Compare:\n\n1. d4 d5\n\n".repeat(20_000);
    let run = Desk::new().import(format!("1. e4 {{{comment}}} e5 *\n\n{FOOLS_MATE}"), &[]);
    assert_eq!(run.column("plies"), "2 4");
}
