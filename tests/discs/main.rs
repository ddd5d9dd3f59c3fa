//! A curator's folder, as its user meets it: on screen, in `check` and in `translate`.

mod checking;
mod exhibit;
mod folders;
mod library;
mod naming;
mod translating;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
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

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name)
}

/// Every screen on the way, and the log.
fn screens(dir: impl AsRef<Path>, options: &str, keys: &str) -> (Vec<Value>, String) {
    let arguments: Vec<&str> = ["drive", "--disc", ".", "--keys", keys].into_iter().chain(options.split(' ')).collect();
    let (status, out, log) = run(dir, &arguments);
    assert_eq!(status, 0, "{log}");
    (out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), log)
}

/// The screen after these keys.
fn screen(dir: impl AsRef<Path>, lang: &str, keys: &str) -> Value {
    screens(dir, &format!("--lang {lang}"), keys).0.pop().unwrap()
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
