//! Tells whether a disc folder has changed.

use crate::shell::folder_scan::scan;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;
use std::path::Path;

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
    use std::fs;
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
