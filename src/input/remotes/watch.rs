//! Waits for a device node to appear, or to be given other permissions.

use inotify::{Inotify, WatchMask};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// How often the nodes are looked at where the kernel refuses a watch.
const RESCAN: Duration = Duration::from_millis(500);
/// udev sets a new node's group within this time, and an unplugged device's reader ends.
const SETTLING: Duration = Duration::from_millis(100);

pub struct NodeWatch {
    folder: PathBuf,
    inotify: Option<Inotify>,
}

impl NodeWatch {
    pub fn new(folder: &Path) -> NodeWatch {
        let mut watch = NodeWatch { folder: folder.into(), inotify: Inotify::init().ok() };
        watch.arm();
        watch
    }

    /// The folder itself comes with the first device and may go with the last, so its parent is watched too.
    fn arm(&mut self) {
        self.inotify.take_if(|inotify| {
            let parent = inotify.watches().add(self.folder.parent().unwrap_or(&self.folder), WatchMask::CREATE);
            let folder = inotify.watches().add(&self.folder, WatchMask::CREATE | WatchMask::ATTRIB);
            parent.is_err() || folder.is_err_and(|error| error.kind() != std::io::ErrorKind::NotFound)
        });
    }

    /// Returns when something may have changed since the last time.
    pub fn wait(&mut self) {
        let is_told = self.inotify.as_mut().is_some_and(|inotify| inotify.read_events_blocking(&mut [0; 4096]).is_ok());
        thread::sleep(if is_told { SETTLING } else { RESCAN });
        self.arm();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_folder_that_appears_later_is_watched_for_nodes_and_their_permissions() {
        let dev = tempfile::tempdir().unwrap();
        let (folder, node) = (dev.path().join("input"), dev.path().join("input/event0"));
        let mut watch = NodeWatch::new(&folder);
        let is_told = |watch: &mut NodeWatch| watch.inotify.as_mut().unwrap().read_events(&mut [0; 4096]).is_ok();
        assert!(!is_told(&mut watch));
        fs::create_dir(&folder).unwrap();
        watch.wait();
        assert!(!is_told(&mut watch));
        fs::write(&node, "").unwrap();
        assert!(is_told(&mut watch));
        fs::set_permissions(&node, std::os::unix::fs::PermissionsExt::from_mode(0o660)).unwrap();
        assert!(is_told(&mut watch));
    }
}
