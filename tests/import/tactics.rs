//! Tactics, from Lichess rows and from a coach's PGN.

use super::*;
use serde_json::json;

/// 1. Nc7+ wins the rook.
const FORK: &str = "r3k3/8/7p/3N4/8/8/P7/4K3 w - - 0 1";
const ROWS: &str = "PuzzleId,FEN,Moves,Rating,Themes\n\
    a,r3k3/6p1/7P/3N4/8/8/P7/4K3 b - - 0 1,g7h6 d5c7 e8d7 c7a8,850,advantage endgame fork pin\n\
    b,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,700,backRankMate mate mateIn1\n\
    c,7k/8/8/8/8/1q6/r7/6RK b - - 0 1,b3e3 g1g8 h8h7 g8g7,1900,equality\n\
    d,4k3/8/8/8/8/8/r6P/4K2R b - - 0 1,a2a1 e1e2,1100,crushing defensiveMove\n";

fn coach(tags: &str, fen: &str, moves: &str) -> String {
    format!("{tags}[FEN \"{fen}\"]\n\n{moves} *\n\n")
}

fn entry(desk: &Desk, line: &Value) -> toml::Value {
    let (list, number) = line["page"].as_str().unwrap().rsplit_once('/').unwrap();
    let list: toml::Table = desk.read(&format!("disc/{list}.toml")).parse().unwrap();
    list["puzzle"][number.parse::<usize>().unwrap() - 1].clone()
}

#[test]
fn a_row_that_is_no_mate_comes_in_with_all_that_it_says() {
    let desk = Desk::new();
    let run = desk.import(ROWS, &[]);
    let lists = "tactics/fork/1 easy/1 tactics/advantage/1 tactics/defensive-move/1";
    assert_eq!((run.status, run.column("page").replace("puzzles/local/", "").as_str()), (Some(0), lists));
    assert_eq!(
        run.lines[0],
        json!({"file": "input", "index": 1, "kind": "tactic", "page": "puzzles/local/tactics/fork/1", "plies": 4,
            "fen": "N7/3k4/7p/8/8/8/P7/4K3 b - - 0 3", "themes": ["advantage", "endgame", "fork", "pin"], "rating": 850})
    );
    let written = desk.read("disc/puzzles/local/tactics/fork.toml");
    let expected = "fen = \"r3k3/8/7p/3N4/8/8/P7/4K3 w - - 0 2\"\nlast = \"g7h6\"\ntook = \"P\"\nmoves = \"d5c7 e8d7 c7a8\"\n\
                    themes = [\"fork\", \"advantage\", \"endgame\", \"pin\"]\nrating = 850\nvouched = true\n";
    assert!(
        written.starts_with("kind = \"puzzles\"\n\n[[puzzle]]\nid = \"t-") && written.ends_with(expected),
        "{written}"
    );
    let mate = entry(&desk, &run.lines[1]);
    assert_eq!([&mate["last"], &mate["rating"], &mate["mate"]], [&"h8g8".into(), &700.into(), &1.into()]);
    assert!(run.lines[2..].iter().all(|line| entry(&desk, line)["goal"].as_str() == Some("defend")));

    let before = desk.files();
    assert_eq!((desk.import(ROWS, &[]).column("skipped").as_str(), desk.files()), ("true true true true", before));
}

#[test]
fn themes_choose_among_the_rows_and_leave_the_rest_unsaid() {
    for (themes, rows) in [("mate", "2"), ("pin,defensive-move", "1 4"), ("mate,equality", "2 3"), ("skewer", "")] {
        let run = Desk::new().import(ROWS, &["--theme", themes]);
        assert_eq!((run.status, run.column("index").as_str()), (Some(0), rows), "{themes}");
    }
    assert_eq!(Desk::new().import(ROWS, &["--theme", "frok"]).status, Some(2));
}

#[test]
fn a_broken_row_is_refused_with_its_line_and_cause() {
    for (right, wrong, cause) in [
        (" c7a8,", ",", "end with the solver's move"),
        ("e8d7", "e8e6", "e8e6, move 3 of the row, is illegal"),
        ("850", "hard", "the rating must be a number, not hard"),
        ("850", "85000", "from 1 to 4000"),
        ("fork pin", "mateIn2", "do not end in checkmate"),
        ("6p1", "6p", "rank 7 has 7 squares"),
    ] {
        let run = Desk::new().import(ROWS.replacen(right, wrong, 1), &[]);
        assert!(run.err.starts_with("input:2: ") && run.column("error").contains(cause), "{}", run.err);
        assert!(run.err.ends_with("3 added, 0 skipped, 1 refused\n"));
    }
}

#[test]
fn a_coachs_line_gets_its_theme_and_rating_and_ends_on_the_solvers_move() {
    let (desk, game) = (Desk::new(), coach("[Event \"Ratsu\"]\n", FORK, "{Katso tornia.} 1. Rc7+ Kd7 2. Rxa8 Kc6"));
    assert_eq!(Desk::new().import(&game, &[]).column("kind"), "game");
    let line = desk.import(&game, &["--tactics"]).lines.remove(0);
    assert_eq!([&line["page"], &line["themes"][0]], ["puzzles/local/tactics/fork/1", "fork"]);
    let written = entry(&desk, &line);
    let words = ["moves", "title", "say"].map(|key| written[key].as_str().unwrap());
    assert_eq!(words, ["d5c7 e8d7 c7a8", "Ratsu", "Katso tornia."]);
    assert!(written.get("vouched").is_none() && written["rating"].as_integer() == line["rating"].as_i64());
    assert!((400..1600).contains(&line["rating"].as_i64().unwrap()), "{line}");
}

#[test]
fn a_coachs_own_tags_come_before_what_would_be_worked_out() {
    let game = coach("[Themes \"Trapped piece, fork\"]\n[Rating \"1234\"]\n", FORK, "1. Nc7+ Kd7 2. Nxa8");
    let line = Desk::new().import(&game, &["--tactics"]).lines.remove(0);
    assert_eq!([&line["themes"], &line["rating"]], [&json!(["trappedPiece", "fork"]), &json!(1234)]);
    assert_eq!(line["page"], "puzzles/local/tactics/trapped-piece/1");
    assert!(Desk::new().import(&game, &["--tactics", "--rating", "-1200"]).lines.is_empty());
}

#[test]
fn a_forced_mate_stays_a_mate_and_an_unforced_one_is_a_tactic() {
    let games = [
        coach("", MATE_IN_2, "1. c8=R Ka6 2. Ra8#"),
        coach("", "r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1", "1. Re8+"),
        coach("", "6k1/5ppp/8/8/8/8/8/KR6 w - - 0 1", "1. Rc1 Kh8 2. Rc8#"),
        coach("", "6k1/5ppp/8/8/8/8/N7/R3K3 w - - 0 1", "1. Nb4 Kh8 2. Ra8#"),
        coach("[Event \"Mate in 2\"]\n", FORK, "1. Nc7+ Kd7 2. Nxa8"),
        FOOLS_MATE.into(),
    ];
    let desk = Desk::new();
    let run = desk.import(games.concat(), &["--tactics"]);
    assert_eq!([run.column("kind"), run.column("mate")], ["puzzle puzzle puzzle tactic tactic game", "2 2 2 - - -"]);
    assert!(!run.lines[3]["themes"].to_string().to_lowercase().contains("mate"));
    assert!(
        run.lines[4]["warning"] == "White has no mate in 2 here" && entry(&desk, &run.lines[4]).get("title").is_none()
    );
    assert!(entry(&desk, &run.lines[0])["rating"].is_integer());
}

#[test]
fn replace_corrects_a_tactics_line_and_keeps_its_id() {
    let desk = Desk::new();
    let first = desk.import(coach("", FORK, "1. Nc7+ Kd7 2. Nxa8"), &["--tactics"]).lines.remove(0);
    let id = entry(&desk, &first)["id"].clone();
    let second = desk.import(coach("", FORK, "1. Nc7+ Kd8 2. Nxa8"), &["--tactics", "--replace"]).lines.remove(0);
    let written = entry(&desk, &second);
    assert_eq!([&written["id"], &written["moves"]], [&id, &"d5c7 e8d8 c7a8".into()]);
    assert_eq!(first["page"], second["page"]);
}

#[test]
fn a_mate_that_an_earlier_release_imported_is_known() {
    let desk = Desk::new();
    let list = "kind = \"puzzles\"\n\n[[puzzle]]\nid = \"m1-47697fdc0d174b51\"\nfen = \"6k1/5ppp/8/8/8/8/8/1R2K3 w - - 1 2\"\nmate = 1\n";
    desk.write("disc/puzzles/local/easy.toml", list);
    assert_eq!(desk.import(ROWS, &["--theme", "mate"]).column("skipped"), "true");
}

#[test]
fn a_frozen_imported_disc_opens_whole() {
    let desk = Desk::new();
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/imported-tactics");
    let lists = [("easy", "mate"), ("tactics/fork", "win"), ("tactics/skewer", "win"), ("tactics/advantage", "defend")];
    for path in lists.iter().map(|(list, _)| format!("puzzles/kerho/{list}.toml")).chain(["disc.toml".into()]) {
        desk.write(&format!("disc/{path}"), fs::read(frozen.join(path)).unwrap());
    }
    desk.check();
    for (list, goal) in lists {
        let written = entry(&desk, &json!({"page": format!("puzzles/kerho/{list}/1")}));
        let shown = &desk.screen(&format!("puzzles/kerho/{list}/1"))["exercise"];
        assert_eq!([&shown["goal"], &shown["fen"]], [goal, written["fen"].as_str().unwrap()]);
        assert_eq!(shown["rating"].as_i64(), written["rating"].as_integer());
    }
    let first_three = ROWS.lines().take(4).collect::<Vec<_>>().join("\n");
    assert_eq!(desk.import(first_three, &[]).column("skipped"), "true true true");
}
