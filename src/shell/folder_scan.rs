//! What can be told of a disc folder without reading its files: whether it is small, and whether it has changed.

use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;
use std::path::Path;

pub const DEEPEST: usize = 8;
/// A folder of no more files and bytes than this is tried whole at the start, so that the log has its mistakes.
const SMALL: (usize, u64) = (32, 64 << 10);

pub fn is_dotted(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Visits everything under a folder that is no folder, following no link.
fn scan(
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
            (files, bytes) = (files + 1, bytes + data.len());
        }
        if files > SMALL.0 || bytes > SMALL.1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    scan(dir, 0, &mut count).is_continue()
}

/// Changes when any of the folder's files does. It reads none of them.
pub fn fingerprint(dir: &Path) -> u64 {
    let mut sum = 0u64;
    _ = scan(dir, 0, &mut |folder, name, data| {
        let mut hasher = DefaultHasher::new();
        (folder.as_os_str(), name, data.len(), data.modified().ok()).hash(&mut hasher);
        // A sync may keep a file's size and date, but not these.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (data.ino(), data.ctime(), data.ctime_nsec()).hash(&mut hasher);
        }
        // A sum does not depend on the order of the listing.
        sum = sum.wrapping_add(hasher.finish());
        ControlFlow::Continue(())
    });
    sum.wrapping_add(dir.is_dir().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::PathBuf;

    fn write(dir: &Path, path: &str, text: &str) -> PathBuf {
        let path = dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    #[test]
    fn the_fingerprint_follows_the_files_that_count() {
        let dir = tempfile::tempdir().unwrap();
        let game = write(dir.path(), "games/a.pgn", "1. e4 *");
        let mut seen = vec![fingerprint(dir.path())];
        write(dir.path(), "games/.a.pgn.part", "1. d4");
        assert_eq!(fingerprint(dir.path()), seen[0]);
        let changes: [&dyn Fn(); 3] = [
            &|| _ = write(dir.path(), "games/a.pgn", "1. e4 e5 *"),
            &|| fs::rename(&game, dir.path().join("games/b.pgn")).unwrap(),
            &|| fs::remove_dir_all(dir.path().join("games")).unwrap(),
        ];
        for change in changes {
            change();
            assert!(!seen.contains(&fingerprint(dir.path())));
            seen.push(fingerprint(dir.path()));
        }
    }
}
