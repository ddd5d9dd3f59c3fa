//! A chess program that speaks UCI, as a child process.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};

pub struct Program {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Program {
    pub fn start(path: &Path) -> Result<Program> {
        let mut process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}; name the program with --stockfish", path.display()))?;
        let input = process.stdin.take().context("no pipe to Stockfish")?;
        let output = BufReader::new(process.stdout.take().context("no pipe from Stockfish")?).lines();
        Ok(Program { process, input, output })
    }

    pub fn set(&mut self, option: &str, value: &str) -> Result<()> {
        Ok(writeln!(self.input, "setoption name {option} value {value}")?)
    }

    /// Sends a command and returns the answer, up to and including the line that starts with `last`.
    pub fn ask(&mut self, command: &str, last: &str) -> Result<Vec<String>> {
        writeln!(self.input, "{command}")?;
        let mut answer = Vec::new();
        for line in &mut self.output {
            let line = line?;
            let is_last = line.starts_with(last);
            answer.push(line);
            if is_last {
                return Ok(answer);
            }
        }
        bail!("Stockfish ended before it said {last}")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Either fails only if it has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn number_after<T: std::str::FromStr>(word: &str, line: &str) -> Option<T> {
    line.split(' ').skip_while(|&other| other != word).nth(1)?.parse().ok()
}
