//! The files that a command reads, and its standard output.

use std::io::{self, Read, Write};
use std::path::Path;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(path)?) })
}

/// False if the reader of a pipe has had enough, which is no error.
pub fn print(bytes: impl AsRef<[u8]>) -> io::Result<bool> {
    match io::stdout().write_all(bytes.as_ref()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    }
}
