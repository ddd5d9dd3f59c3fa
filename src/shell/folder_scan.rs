//! What can be told of a disc folder without reading its files: what it holds, and whether it is small.

use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::ops::ControlFlow;
use std::path::Path;

pub const DEEPEST: usize = 8;
/// A folder of no more files and bytes than this is tried whole at the start, so that the log has its mistakes.
const FEW_FILES: usize = 32;
const FEW_BYTES: u64 = 64 << 10;

pub fn is_dotted(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Visits everything under a folder that is no folder, following no link.
pub fn scan(
    dir: &Path,
    depth: usize,
    visit: &mut impl FnMut(&Path, &OsStr, Metadata) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let name = entry.file_name();
        match entry.metadata() {
            _ if is_dotted(&name) => {}
            Ok(data) if data.is_dir() && depth < DEEPEST => scan(&entry.path(), depth + 1, visit)?,
            Ok(data) => visit(dir, &name, data)?,
            Err(_) => {}
        }
    }
    ControlFlow::Continue(())
}

pub fn is_small(dir: &Path) -> bool {
    let (mut files, mut bytes) = (0, 0);
    let mut count = |_: &Path, name: &OsStr, data: Metadata| {
        if !name.as_encoded_bytes().ends_with(b".ftl") {
            files += 1;
            bytes += data.len();
        }
        if files > FEW_FILES || bytes > FEW_BYTES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    scan(dir, 0, &mut count).is_continue()
}
