//! Lichess studies: their chapters' order, names and kinds, and importing one again.

use super::*;

fn chapter(name: &str, tags: &str, moves: &str) -> String {
    let site = "[Site \"https://lichess.org/study/abcdefgh/ijklmnop\"]";
    format!("[Event \"Endings for the Saturday morning beginners: {name}\"]\n{site}\n{tags}\n\n{moves} *\n\n")
}

fn fen(fen: &str) -> String {
    format!("[FEN \"{fen}\"]")
}

fn labels(desk: &Desk, menu: &str) -> Vec<String> {
    let screen = desk.screen(menu);
    let is_page = |item: &&Value| item["id"].as_str().unwrap().starts_with(menu);
    screen["items"].as_array().unwrap().iter().filter(is_page).map(|it| it["label"].as_str().unwrap().into()).collect()
}

#[test]
fn a_study_is_the_same_imported_as_copied() {
    let study = [
        chapter("Welcome 👋", "", "{ Three short chapters. }"),
        chapter("The box", &fen(MATE_IN_2), "{ Only look. } { [%csl Ba7] }"),
        chapter("No kings", &fen("8/p7/8/1P6/8/8/8/8 b - - 0 7"), "7... a5 8. bxa6"),
        chapter("Mate in 1: a model", &fen(MATE_IN_1), "1. Ra8# { The back rank. }"),
        chapter("A start", &fen("4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1"), ""),
    ];
    let desk = Desk::new();
    let run = desk.import(study.concat(), &[]);
    assert_eq!([run.column("kind"), run.column("plies")], ["game game game game game", "0 0 2 1 0"]);
    assert_eq!(run.lines[2]["fen"], "8/8/P7/8/8/8/8/8 b - - 0 8");
    desk.write("disc/games/copy.pgn", study.concat());
    for menu in ["games/local", "games/copy"] {
        assert_eq!(labels(&desk, menu), ["Welcome", "The box", "No kings", "Mate in 1: a model", "A start"]);
    }
    assert_has(&desk.steps("games/copy/1")[0], "|Welcome|Three short chapters.|Up next|The box|");
    assert_has(&desk.steps("games/copy/3")[0], "|No kings|Endings for the Saturday morning beginners|Watch the game|");
    desk.check();
}

#[test]
fn a_position_is_a_puzzle_if_it_is_bare_or_asks_for_a_mate() {
    let set_up = |moves: &str| format!("{}\n{moves} *\n", fen(MATE_IN_1));
    for (text, kind) in [
        (chapter("Bare", &fen(MATE_IN_1), ""), "puzzle"),
        (chapter("Mate in 1", &fen(MATE_IN_1), "{ Look at the back rank. }"), "puzzle"),
        (chapter("Mate in 1", &fen(MATE_IN_2), ""), "game"),
        (set_up("{White to move.}"), "puzzle"),
        (set_up("{The pawns have not moved.}"), "game"),
        (format!("{}\n*", fen("8/8/8/8/8/8/8/R3K3 w - - 0 1")), "-"),
    ] {
        assert_eq!(Desk::new().import(&text, &[]).column("kind"), kind, "{text}");
    }
}

#[test]
fn a_new_chapter_joins_its_neighbours_and_replace_takes_a_new_order() {
    let desk = Desk::new();
    let study = |names: &[&str]| names.iter().map(|name| chapter(name, "", "1. e4")).collect::<String>();
    desk.import(study(&["Z", "A"]), &[]);
    desk.import(study(&["Y", "Z", "M", "A"]), &[]);
    desk.import(study(&["A", "M", "Y", "Z"]), &[]);
    assert_eq!(labels(&desk, "games/local"), ["Y", "Z", "M", "A"]);
    desk.import(study(&["A", "M", "Y", "Z"]), &["--replace"]);
    assert_eq!(labels(&desk, "games/local"), ["A", "M", "Y", "Z"]);
}

#[test]
fn chapters_that_differ_in_their_notes_are_kept_and_a_correction_is_reported() {
    let desk = Desk::new();
    let file = "1. d4 d5 (1... f5 {Dutch}) *\n\n1. d4 d5 (1... g6 {Modren}) *\n\n1. d4 {[%clk 0:01:00]} d5 (1... f5 {Dutch}) *";
    let pages = "games/local/game games/local/game-2 games/local/game";
    let run = desk.import(file, &[]);
    assert_eq!([run.column("page"), run.column("skipped")], [pages, "- - true"]);
    assert_eq!(desk.import(file, &[]).err, "0 added, 3 skipped, 0 refused\n");

    let corrected = file.replace("Modren", "Modern");
    let run = desk.import(&corrected, &[]);
    assert_eq!((run.status, run.column("differs").as_str()), (Some(0), "- true -"));
    assert_has(&run.err, "the notes differ from those of games/local/game-2, which stay: --replace");
    let run = desk.import(&corrected, &["--replace"]);
    assert_eq!([run.column("page"), run.column("replaced")], [pages, "- true -"]);
    assert_has(&desk.read("disc/games/local/game-2.pgn"), "{Modern}");

    let puzzle = |say: &str| format!("{}\n{{Mate in 1. {say}}} *", fen(MATE_IN_1));
    let differs = ["Easy", "Easy", "Hard"].map(|say| desk.import(puzzle(say), &[]).column("differs"));
    assert_eq!(differs, ["-", "-", "true"]);
}

#[test]
fn an_interactive_chapter_waits_for_the_side_that_is_nearest() {
    let desk = Desk::new();
    let long = "Look at every check, every capture and every threat before you move. ".repeat(4);
    let moves = format!("1. f3 {{ {long} }} e5 {{ Good. }} 2. g4 {{ Finish it. }} Qh4#");
    let tags = "[ChapterMode \"gamebook\"]\n[Orientation \"black\"]";
    let page = desk.import(chapter("Fool", tags, &moves), &[]).column("page");
    let asked = desk.after(&page, "next wait 60000");
    assert_eq!((&asked["exercise"]["state"], &asked["picker"]["flipped"]), (&"your-move".into(), &true.into()));
    let steps = desk.steps(&page);
    assert_has(&steps[0], "Look at every check");
    assert_has(&steps[1], "|Exercise 1 of 2|What would you play as Black?|");
    assert_has(&steps[2], "|Finish it.|");
    desk.check();
}

#[test]
fn a_puzzles_long_explanation_is_shown_in_parts() {
    let desk = Desk::new();
    let say = format!("{}The end.", "The king is shut in behind his own pawns. ".repeat(6));
    let page = desk.import(chapter("Mate in 1", &fen(MATE_IN_1), &format!("{{{say}}}")), &[]).column("page");
    assert_has(&words(&desk.screen(&page)), "pawns. (1/3)|");
    assert_has(&words(&desk.after(&page, "wait 60000")), "The end. (3/3)|");
    desk.check();
}

#[test]
fn add_takes_an_editors_address_and_the_name_of_a_list() {
    let desk = Desk::new();
    desk.write("disc/puzzles/Week.toml", "kind = \"puzzles\"\n");
    let lichess = format!("https://lichess.org/editor/{}?color=white", MATE_IN_1.replace(' ', "_"));
    let chess_com =
        format!("https://www.chess.com/analysis?fen={}&flip=1", MATE_IN_2.replace('/', "%2F").replace(' ', "+"));
    let pages = [lichess, chess_com].map(|address| desk.run(&["add", &address, "--name", "Week"]).column("page"));
    assert_eq!(pages, ["puzzles/week/1", "puzzles/week/2"]);
    desk.check();
}

#[test]
fn an_epd_line_that_is_no_mate_gets_its_true_cause() {
    let quiet = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -";
    let run = Desk::new().import(format!("{quiet} bm Bb5;\n{MATE_IN_1} bm #-1;\n{MATE_IN_2} bm c8=R;"), &[]);
    assert_has(&run.err, "input:1: no mate was found after the best move Bb5");
    assert_has(&run.err, "input:2: the negative length says that White, who is to move, gets mated");
    assert_eq!(run.column("mate"), "- - 2");
}
