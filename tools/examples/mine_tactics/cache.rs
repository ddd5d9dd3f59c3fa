//! Answers that are dear to work out, kept in a file a line each. A run gives the same result with it or without.

use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

/// Ends a line, so that one cut short by an interrupted run is known.
const END: &str = "\t.";

pub struct Cache {
    answers: HashMap<String, String>,
    file: File,
}

impl Cache {
    pub fn open(folder: &Path, name: &str) -> Result<Cache> {
        let path = folder.join(name);
        let cannot = || format!("cannot use {}", path.display());
        fs::create_dir_all(folder).with_context(cannot)?;
        let file = OpenOptions::new().create(true).append(true).open(&path).with_context(cannot)?;
        let text = fs::read_to_string(&path).with_context(cannot)?;
        let entries = text.lines().filter_map(|line| line.strip_suffix(END)?.split_once('\t'));
        let answers = entries.map(|(question, answer)| (question.to_owned(), answer.to_owned())).collect();
        Ok(Cache { answers, file })
    }

    /// Neither the question nor the answer may have a tab or a line break.
    pub fn answer(&mut self, question: &str, work_out: impl FnOnce() -> Result<String>) -> Result<String> {
        if let Some(known) = self.answers.get(question) {
            return Ok(known.clone());
        }
        let answer = work_out()?;
        self.file.write_all(format!("\n{question}\t{answer}{END}").as_bytes()).context("cannot write to the cache")?;
        self.answers.insert(question.to_owned(), answer.clone());
        Ok(answer)
    }
}
