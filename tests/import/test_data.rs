//! Outside collections of games and puzzles, against their tables of right answers.

use super::*;

fn folder() -> PathBuf {
    fs::canonicalize(std::env::var_os("SHAKKI_TESTDATA").expect("SHAKKI_TESTDATA names a folder")).unwrap()
}

fn table<const COLUMNS: usize>(path: &str) -> Vec<[String; COLUMNS]> {
    let text = fs::read_to_string(folder().join(path)).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect::<Vec<_>>().try_into().unwrap()).collect()
}

fn imported(path: &str) -> (Desk, Vec<Value>) {
    let desk = Desk::new();
    let lines = desk.run(&["import", folder().join(path).to_str().unwrap()]).lines;
    (desk, lines)
}

fn text<'a>(line: &'a Value, field: &str) -> &'a str {
    line[field].as_str().unwrap_or_else(|| panic!("no {field} in {line}"))
}

/// The moves that mate in time, in the position after `moves`.
fn keys(fen: &str, moves: &str, within: &str) -> String {
    use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, fen::Fen, uci::UciMove};
    let mut position: Chess = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
    for word in moves.split(' ').filter(|&word| word != "-") {
        position.play_unchecked(word.parse::<UciMove>().unwrap().to_move(&position).unwrap());
    }
    let epd = format!("{} dm {within};", Fen::from_position(&position, EnPassantMode::Legal));
    let run =
        Run::of(Command::new(cargo_bin!("shakki")).args(["solve", &epd, "--all-keys", "--json"]).output().unwrap());
    run.lines[0]["keys"].as_array().unwrap().iter().map(|key| key.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// The position and the length that the disc holds for a puzzle's page.
fn puzzle(desk: &Desk, line: &Value) -> (String, String) {
    let (list, number) = text(line, "page").rsplit_once('/').unwrap();
    let list: toml::Table = desk.read(&format!("disc/{list}.toml")).parse().unwrap();
    let puzzle = &list["puzzle"][number.parse::<usize>().unwrap() - 1];
    assert_eq!(puzzle["mate"].as_integer(), line["mate"].as_i64());
    (puzzle["fen"].as_str().unwrap().into(), puzzle["mate"].to_string())
}

fn check_row(desk: &Desk, line: &Value, [_, _, plies, fen, note]: &[String; 5]) {
    if let Some(cause) = note.strip_prefix("reject:") {
        let words = cause.split(';').next().unwrap().split('-').filter(|&word| word != "move");
        return words.for_each(|word| assert!(text(line, "error").contains(word), "{line}"));
    }
    if note.starts_with("either:") && line.get("error").is_some() {
        return;
    }
    assert!(text(line, "fen").starts_with(fen) && &line["plies"].to_string() == plies, "{line}");
    for (name, value) in note.split("; ").filter_map(|part| part.split_once('=')) {
        match name {
            "stated" => assert_eq!(puzzle(desk, line).1, value, "{line}"),
            "keys" => assert_eq!(keys(&puzzle(desk, line).0, "-", &line["mate"].to_string()), value, "{line}"),
            "White" | "Black" | "Event" | "Date" | "Result" => {
                let written = desk.read(&format!("disc/{}.pgn", text(line, "page")));
                assert!(written.contains(&format!("[{name} \"{value}\"]")), "{line}: {name}");
            }
            _ => {}
        }
    }
}

#[test]
#[ignore = "needs SHAKKI_TESTDATA"]
fn every_expected_row_holds() {
    for kind in ["pgn", "typed", "cases"] {
        for rows in table::<5>(&format!("{kind}/expected.tsv")).chunk_by(|a, b| a[0] == b[0]) {
            let (desk, lines) = imported(&format!("{kind}/{}", rows[0][0]));
            assert_eq!(lines.len(), rows.len(), "{}", rows[0][0]);
            lines.iter().zip(rows).for_each(|(line, row)| check_row(&desk, line, row));
        }
    }
}

#[test]
#[ignore = "needs SHAKKI_TESTDATA"]
fn exactly_the_accepted_moves_mate_in_time() {
    for [file, game, after, left, accepted] in table("cases/accept.tsv") {
        let (desk, lines) = imported(&format!("cases/{file}"));
        let (fen, _) = puzzle(&desk, &lines[game.parse::<usize>().unwrap() - 1]);
        assert_eq!(keys(&fen, &after, &left), accepted, "{file} {game} {after}");
    }
}

#[test]
#[ignore = "needs SHAKKI_TESTDATA"]
fn every_lichess_row_holds() {
    let ((desk, lines), rows) = (imported("lichess-puzzles.csv"), table("lichess-puzzles.tsv"));
    assert_eq!(lines.len(), rows.len());
    for (line, [id, fen, length, expected, _, note]) in lines.iter().zip(rows) {
        if note.starts_with("tactic:") {
            assert_eq!(line["kind"], "tactic", "{id}");
        } else {
            let (position, mate) = puzzle(&desk, line);
            assert!(position.starts_with(&fen) && mate == length, "{id}: {position}");
            assert_eq!(keys(&position, "-", &mate), expected, "{id}");
        }
    }
}
