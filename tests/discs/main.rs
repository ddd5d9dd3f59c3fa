//! A curator's folder, as its user meets it: on screen, in `check` and in `translate`.

mod checking;
mod folders;
mod naming;
mod translating;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const GAME: &str = "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
const PUZZLES: &str =
    "kind = \"puzzles\"\n[[puzzle]]\nid = \"own\"\nfen = \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"\nmate = 1\n";

fn write(dir: &Path, path: &str, contents: impl AsRef<[u8]>) {
    let path = dir.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    files.iter().for_each(|(path, text)| write(dir.path(), path, text));
    dir
}

/// The status, the output and the messages of a command that is run in the disc's folder.
fn run(dir: impl AsRef<Path>, arguments: &[&str]) -> (i32, String, String) {
    let output = cargo_bin_cmd!("shakki").current_dir(dir.as_ref()).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The screen after these keys.
fn screen(dir: impl AsRef<Path>, lang: &str, keys: &str) -> Value {
    let (status, out, err) = run(dir, &["drive", "--disc", ".", "--lang", lang, "--keys", keys]);
    assert_eq!(status, 0, "{err}");
    serde_json::from_str(out.lines().last().unwrap()).unwrap()
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

fn labels(screen: &Value) -> Vec<&str> {
    screen["items"].as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_shows(screen: &Value, text: &str) {
    assert!(strings(&screen["texts"]).iter().any(|shown| shown.contains(text)), "{text:?} in {}", screen["texts"]);
}

/// Passes, and returns what it said.
#[track_caller]
fn check(dir: impl AsRef<Path>) -> String {
    let (status, _, messages) = run(dir, &["check", "."]);
    assert_eq!(status, 0, "{messages}");
    messages
}
