//! `shakki import` and `shakki add`, as a curator runs them.

mod annotations;
mod folder;
mod formats;
mod studies;
mod tactics;
mod test_data;

use assert_cmd::cargo::cargo_bin;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const FOOLS_MATE: &str = "[White \"Aino\"]\n[Black \"Eero\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
const MATE_IN_1: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const MATE_IN_2: &str = "8/k1P5/2K5/8/8/8/8/8 w - - 0 1";

struct Run {
    status: Option<i32>,
    lines: Vec<Value>,
    err: String,
}

impl Run {
    fn of(output: Output) -> Run {
        let lines = String::from_utf8(output.stdout).unwrap();
        let lines = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        Run { status: output.status.code(), lines, err: String::from_utf8(output.stderr).unwrap() }
    }

    /// One field of every line, as in `4 - 2`.
    fn column(&self, field: &str) -> String {
        let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        self.lines.iter().map(|line| line.get(field).map_or("-".into(), cell)).collect::<Vec<_>>().join(" ")
    }
}

/// The texts of a screen, each between bars. All of them must fit.
fn words(screen: &Value) -> String {
    assert_eq!(screen["overflow"], serde_json::json!([]));
    screen["texts"].as_array().unwrap().iter().fold("|".into(), |all, text| all + text.as_str().unwrap() + "|")
}

#[track_caller]
fn assert_has(words: &str, part: &str) {
    assert!(words.contains(part), "{part:?} is not in {words}");
}

/// A curator's own folder, with the disc inside it as `disc`.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(cargo_bin!("shakki"));
        command.current_dir(&self.0).args(args).args(["--disc", "disc"]);
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        Run::of(self.command(args).arg("--json").output().unwrap())
    }

    fn import(&self, bytes: impl AsRef<[u8]>, options: &[&str]) -> Run {
        self.write("input", bytes);
        self.run(&[&["import", "input"], options].concat())
    }

    /// The first screen of a page of the disc.
    fn screen(&self, page: &str) -> Value {
        Run::of(self.command(&["drive", "--lang", "en", "--start", page]).output().unwrap()).lines.remove(0)
    }

    /// The screen after some keys on a page.
    fn after(&self, page: &str, keys: &str) -> Value {
        let output = self.command(&["drive", "--lang", "en", "--start", page, "--keys", keys]).output().unwrap();
        Run::of(output).lines.pop().unwrap()
    }

    /// All the words of each step of a page.
    fn steps(&self, page: &str) -> Vec<String> {
        let count = self.screen(page)["steps"].as_u64().unwrap() as usize;
        let keys = vec!["next"; count].join(" ");
        let output = self.command(&["drive", "--lang", "en", "--start", page, "--keys", &keys]).output().unwrap();
        Run::of(output).lines.iter().take(count).map(words).collect()
    }

    /// What `check` says of the disc, which must pass.
    fn check(&self) -> String {
        let output = Command::new(cargo_bin!("shakki")).arg("check").arg(self.path("disc")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    /// Every file of the disc, hidden ones included.
    fn files(&self) -> BTreeMap<String, String> {
        fn walk(path: &Path, root: &Path, files: &mut BTreeMap<String, String>) {
            match fs::read_to_string(path) {
                Ok(text) => {
                    _ = files.insert(path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"), text)
                }
                Err(_) => fs::read_dir(path).unwrap().for_each(|entry| walk(&entry.unwrap().path(), root, files)),
            }
        }
        let mut files = BTreeMap::new();
        walk(&self.path("disc"), &self.path("disc"), &mut files);
        files
    }
}
