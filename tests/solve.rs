//! `shakki solve`, as a user runs it.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};
use serde_json::{Value, json};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
const ROOK_PROMOTION: &str = "8/k1P5/2K5/8/8/8/8/8 w - - 0 1";
const KING_AND_QUEEN: &str = "7k/8/8/8/4K3/8/8/1Q6 w - -";

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs in a folder that has `file` as mates.epd, and gives it as standard input too.
fn solve_with(file: &str, args: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mates.epd");
    std::fs::write(&path, file).unwrap();
    let mut command = cargo_bin_cmd!("shakki");
    let output = command.current_dir(&folder).arg("solve").args(args).pipe_stdin(path).unwrap().output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn solve(args: &[&str]) -> Run {
    solve_with("", args)
}

#[test]
fn a_fen_is_solved_in_words_and_in_json() {
    assert_eq!(solve(&[ROOK_PROMOTION]).out, "White mates in 2: 1.c8=R Ka6 2.Ra8#\n");
    assert_eq!(solve(&["r3k3/8/8/8/8/8/5PPP/6K1 b - -"]).out, "Black mates in 1: 1...Ra1#\n");
    let expected = json!({"id": null, "fen": ROOK_PROMOTION, "limit": 7, "mate": 2, "keys": ["c7c8r"],
        "variation": ["c7c8r", "a7a6", "c8a8"], "defences": ["a7a6"]});
    assert_eq!(solve(&[ROOK_PROMOTION, "--json"]).json(), [expected]);
}

#[test]
fn a_fen_needs_no_quotes() {
    let words: Vec<&str> = BACK_RANK.split(' ').chain(["--max", "1"]).collect();
    assert_eq!(solve(&words).out, "White mates in 1: 1.Ra8#\n");
}

#[test]
fn the_limit_is_max_or_else_dm() {
    let file = format!("{ROOK_PROMOTION} dm 1; id \"short\";\n");
    let stated = solve_with(&file, &["mates.epd", "--json"]);
    let line = &stated.json()[0];
    assert_eq!((stated.status, &line["id"], &line["mate"]), (Some(0), &json!("short"), &Value::Null));
    assert_eq!((&line["keys"], line.get("unknown")), (&json!([]), None));
    assert_eq!(solve_with(&file, &["-"]).out, "short: White has no mate within 1\n");
    assert_eq!(solve_with(&file, &["mates.epd", "--json", "--max", "3"]).json()[0]["mate"], 2);
}

#[test]
fn all_keys_are_those_of_the_stated_length_or_else_of_the_shortest() {
    let keys = |args: &[&str]| solve(&[args, &["--json"]].concat()).json()[0]["keys"].as_array().unwrap().clone();
    let fen = "7k/R7/8/8/8/8/8/KRR5 w - -";
    assert_eq!(keys(&[fen]).len(), 1);
    assert_eq!(keys(&[fen, "--all-keys", "--max", "3"]), ["b1b8", "c1c8"]);
    assert!(keys(&[fen, "dm 2;", "--all-keys"]).contains(&json!("a1a2")));
}

#[test]
fn giving_up_is_never_reported_as_no_mate() {
    let line = &solve(&[KING_AND_QUEEN, "--nodes", "3", "--json"]).json()[0];
    assert_eq!((&line["mate"], &line["unknown"]), (&Value::Null, &json!(true)));
    assert!(matches!(line["no_mate_within"].as_u64(), Some(1..=3)), "{line}");
    let words = solve(&[KING_AND_QUEEN, "--nodes", "3"]).out;
    assert!(words.starts_with("unknown") && !words.contains("no mate"), "{words}");
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    let file = format!("# mine\r\n8/8/8/8/8/8/8/K7 w - - dm 1; id \"bad\";\r\n\r\n{BACK_RANK} bm #1;\r\n");
    let run = solve_with(&file, &["mates.epd", "--json"]);
    assert_eq!((run.status, run.err.as_str()), (Some(1), "mates.epd:2: illegal position: Black has no king\n"));
    let [bad, good] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!((&bad["id"], &bad["line"]), (&json!("bad"), &json!(2)));
    assert_eq!(bad["error"], "illegal position: Black has no king");
    assert_eq!(good["keys"], json!(["a1a8"]));
}

#[test]
fn bad_input_exits_with_1_and_wrong_usage_with_2() {
    for (args, status, message) in [
        (&["k6R/8/8/8/8/8/8/K7 w - -"][..], 1, "Black is in check, but it is White's move"),
        (&["missing.epd"], 1, "cannot read missing.epd"),
        (&["mates.epd"], 1, "mates.epd has no positions"),
        (&[""], 1, "4 to 6 fields"),
        (&[BACK_RANK, "--max", "0"], 2, "--max"),
        (&[], 2, "FEN"),
    ] {
        let run = solve(args);
        assert_eq!((run.status, run.out.as_str()), (Some(status), ""), "{args:?}");
        assert!(run.err.contains(message), "{args:?}: {}", run.err);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(cargo_bin!("shakki"));
    let output = command.args(["solve", BACK_RANK]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[ignore = "needs SHAKKI_TESTDATA"]
fn lengths_and_keys_equal_the_test_data() {
    let folder = PathBuf::from(std::env::var_os("SHAKKI_TESTDATA").expect("SHAKKI_TESTDATA names a folder"));
    for name in ["mates", "wrong-claims"] {
        let read = |extension: &str| std::fs::read_to_string(folder.join(name).with_extension(extension)).unwrap();
        let answers = solve_with(&read("epd"), &["mates.epd", "--all-keys", "--json"]).json();
        let table = read("tsv");
        assert_eq!(answers.len(), table.lines().count() - 1);
        for row in table.lines().skip(1) {
            let [id, fen, .., length, keys] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let answer = answers.iter().find(|answer| answer["id"] == id).unwrap();
            let keys: Vec<&str> = keys.split(' ').filter(|&key| key != "-").collect();
            assert_eq!((&answer["fen"], answer.get("unknown")), (&json!(fen), None), "{id}");
            assert_eq!((&answer["mate"], &answer["keys"]), (&json!(length.parse::<u8>().ok()), &json!(keys)), "{id}");
        }
    }
}
