//! The machine, where the player runs as its service: what needs root is asked of `packaging/machine`.

use std::io;
use std::path::PathBuf;

/// The service's folder in /run. None on a desktop, where the machine is not the player's.
pub fn folder() -> Option<PathBuf> {
    std::env::var_os("SHAKKI_MACHINE").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Returns the lines of the answer.
#[cfg(unix)]
pub fn ask(request: &str) -> io::Result<Vec<String>> {
    use std::io::{BufRead, Write};
    let folder = folder().ok_or(io::ErrorKind::Unsupported)?;
    let mut socket = std::os::unix::net::UnixStream::connect(folder.join("machine"))?;
    writeln!(socket, "{request}")?;
    let mut lines: Vec<String> = io::BufReader::new(socket).lines().collect::<io::Result<_>>()?;
    match lines.pop() {
        Some(last) if last == "done" => Ok(lines),
        _ => Err(io::Error::other(format!("the machine could not do \"{request}\""))),
    }
}

#[cfg(not(unix))]
pub fn ask(_request: &str) -> io::Result<Vec<String>> {
    Err(io::ErrorKind::Unsupported.into())
}
