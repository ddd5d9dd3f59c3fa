//! A running `shakki drive`, worked by a viewer who has only arrows, OK and Back, or only a finger.

use assert_cmd::cargo::cargo_bin;
use serde_json::Value;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Drive {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    pub screen: Value,
}

impl Drive {
    pub fn start(folder: &Path, options: &str) -> Drive {
        let mut command = Command::new(cargo_bin!("shakki"));
        command.arg("drive").args(options.split_whitespace()).current_dir(folder);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        Drive { screen: serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap(), child, answers }
    }

    pub fn ask(&mut self, command: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{command}").unwrap();
        serde_json::from_str(&self.answers.next().unwrap().unwrap()).unwrap()
    }

    /// Commands with commas between them. No text may overflow on the way.
    #[track_caller]
    pub fn send(&mut self, commands: &str) -> &mut Drive {
        for command in commands.split(',') {
            self.screen = self.ask(command.trim());
            assert_eq!(self.screen["overflow"], serde_json::json!([]), "{command}: {}", self.screen);
        }
        self
    }

    pub fn page(&self) -> &str {
        self.screen["page"].as_str().unwrap()
    }

    pub fn ids(&self) -> Vec<String> {
        self.screen["items"].as_array().unwrap().iter().map(|item| item["id"].as_str().unwrap().into()).collect()
    }

    /// Touches the items one after another, turning the page where it must.
    #[track_caller]
    pub fn touch(&mut self, ids: &str) -> &mut Drive {
        for id in ids.split_whitespace() {
            for turn in ["next"; 3].into_iter().chain(["prev"; 4]) {
                if !self.ids().iter().any(|known| known == id) {
                    self.send(turn);
                }
            }
            let index = self.ids().iter().position(|known| known == id);
            let rect = &self.screen["items"][index.unwrap_or_else(|| panic!("no {id}: {}", self.screen))]["rect"];
            let middle = |axis: usize| rect[axis].as_i64().unwrap() + rect[axis + 2].as_i64().unwrap() / 2;
            self.send(&format!("tap {} {}", middle(0), middle(1)));
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Drive {
        assert!(self.screen["texts"].to_string().contains(text), "no {text:?} in {}", self.screen["texts"]);
        self
    }
}

impl Drop for Drive {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        _ = self.child.wait();
    }
}
