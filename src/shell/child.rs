//! Runs another program, with no shell, and never for longer than it is allowed.

use std::io::{self, BufRead, Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(10);
const LARGEST_OUTPUT: u64 = 32 << 20;

/// A program that waits for its input. It ends when it is dropped.
pub struct Waiting(Child);

impl Drop for Waiting {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn start(arguments: &[impl AsRef<str>]) -> io::Result<Waiting> {
    let mut words = arguments.iter().map(AsRef::as_ref);
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).env_remove("NOTIFY_SOCKET");
    // Without CREATE_NO_WINDOW a console would flash by at each sentence.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map(Waiting)
}

/// Blocks until the program has ended, and returns its standard output. It is killed at the time limit, and as soon
/// as `is_unwanted` says so; the latter is an `Interrupted` error.
pub fn finish(
    mut program: Waiting,
    input: &[u8],
    limit: Duration,
    mut is_unwanted: impl FnMut() -> bool,
) -> io::Result<Vec<u8>> {
    let child = &mut program.0;
    let (stdin, stdout, input) = (child.stdin.take(), child.stdout.take(), input.to_owned());
    // On threads of their own, so that a program that neither reads nor ends can still be killed.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    let reader = thread::spawn(move || {
        let mut output = Vec::new();
        _ = stdout.map(|stdout| stdout.take(LARGEST_OUTPUT).read_to_end(&mut output));
        output
    });
    let stderr = child.stderr.take();
    let complaint = thread::spawn(move || {
        let lines = stderr.into_iter().flat_map(|stderr| io::BufReader::new(stderr.take(LARGEST_OUTPUT)).split(b'\n'));
        let last = lines.map_while(Result::ok).filter(|line| !line.trim_ascii().is_empty()).last();
        last.map(|line| format!(": {:.300}", String::from_utf8_lossy(line.trim_ascii()))).unwrap_or_default()
    });
    let started = Instant::now();
    loop {
        match child.try_wait() {
            Ok(Some(status)) if !status.success() && complaint.is_finished() => {
                return Err(io::Error::other(format!("it failed ({status}){}", complaint.join().unwrap_or_default())));
            }
            Ok(Some(status)) if status.success() && reader.is_finished() => {
                return Ok(reader.join().unwrap_or_default());
            }
            Err(error) => return Err(error),
            _ if is_unwanted() => return Err(io::ErrorKind::Interrupted.into()),
            _ if started.elapsed() > limit => {
                return Err(io::Error::new(io::ErrorKind::TimedOut, "it did not end in time"));
            }
            _ => thread::sleep(PATIENCE),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_told_with_the_last_line_of_its_complaint() {
        let script = "echo Traceback >&2; echo 'Read-only file system' >&2; echo >&2; exit 3";
        let error = finish(start(&["sh", "-c", script]).unwrap(), b"", Duration::MAX, || false).unwrap_err();
        assert_eq!(error.to_string(), "it failed (exit status: 3): Read-only file system");
    }

    #[test]
    fn a_program_that_hangs_is_killed_even_if_it_reads_nothing() {
        let error = finish(start(&["sleep", "600"]).unwrap(), &vec![0; 1 << 20], Duration::ZERO, || false).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
    }
}
