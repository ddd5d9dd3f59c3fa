//! Watches the disc folder from a thread of its own, and offers a new disc when a change has come to rest.

use super::fingerprint::fingerprint;
use super::snapshot::{SharedSnapshot, Snapshot};
use super::wholeness::{Wholeness, judge};
use crate::disc::files::{BuiltIn, Files};
use crate::disc::{Disc, Meter};
use crate::shell::folder::Folder;
use crate::shell::turn::Order;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const BETWEEN_LOOKS: Duration = Duration::from_secs(40);
/// A folder that has stayed the same for this long is no longer being copied to.
const REST: Duration = Duration::from_secs(10);
/// What looks like an accident is taken as meant when it has been left for this long.
const LASTING: Duration = Duration::from_secs(15 * 60);

pub struct DiscWatch {
    /// For the first disc, which starts on the folder itself.
    pub first: SharedSnapshot,
    changes: mpsc::Receiver<Order>,
    /// The thread ends when this is gone.
    _life: Arc<()>,
}

struct Watcher {
    dir: PathBuf,
    /// The files of the disc that was last offered.
    offered: SharedSnapshot,
    /// The folder's fingerprint, and when it was first seen.
    seen: (u64, Duration),
    /// When the folder as seen is to be judged, unless it changes. None once nothing more can come of it.
    hearing: Option<Duration>,
}

impl DiscWatch {
    pub fn start(dir: PathBuf) -> DiscWatch {
        let first = SharedSnapshot::new(&dir);
        let (sender, changes) = mpsc::sync_channel(1);
        let (offered, life) = (first.clone(), Arc::new(()));
        let owner = Arc::downgrade(&life);
        thread::spawn(move || {
            let start = Instant::now();
            let mut watcher = Watcher::new(dir, offered);
            while owner.strong_count() > 0 {
                thread::sleep(watcher.pause(start.elapsed()));
                if watcher.look(start.elapsed()).is_some_and(|change| sender.send(change).is_err()) {
                    return;
                }
            }
        });
        DiscWatch { first, changes, _life: life }
    }

    pub fn change(&self) -> Option<Order> {
        self.changes.try_iter().last()
    }
}

fn take_snapshot(dir: &Path) -> Snapshot {
    Folder::open(dir).map(|folder| Snapshot::of(&folder)).unwrap_or_default()
}

impl Watcher {
    fn new(dir: PathBuf, first: SharedSnapshot) -> Watcher {
        // In this order, a file that arrives meanwhile counts as a change.
        let seen = (fingerprint(&dir), Duration::ZERO);
        first.keep(take_snapshot(&dir));
        Watcher { dir, offered: first, seen, hearing: None }
    }

    fn pause(&self, now: Duration) -> Duration {
        self.hearing.map_or(BETWEEN_LOOKS, |hearing| hearing.saturating_sub(now).min(BETWEEN_LOOKS))
    }

    /// False if the folder is as it was last seen.
    fn notice_change(&mut self, now: Duration) -> bool {
        let found = fingerprint(&self.dir);
        let has_changed = found != self.seen.0;
        if has_changed {
            self.seen = (found, now);
            self.hearing = Some(now + REST);
        }
        has_changed
    }

    fn look(&mut self, now: Duration) -> Option<Order> {
        self.notice_change(now);
        self.hearing.take_if(|hearing| *hearing <= now)?;
        let candidate = SharedSnapshot::new(&self.dir);
        candidate.keep(take_snapshot(&self.dir));
        if self.notice_change(now) {
            return None;
        }
        let files = || Folder::open(&self.dir).ok().map(|folder| candidate.files(Some(folder)));
        let wholeness = match Disc::load(
            Box::new(BuiltIn),
            files().map(|files| files as Box<dyn Files>),
            &[],
            Meter::default(),
            None,
        ) {
            Ok(disc) => judge(self.offered.snapshot()?, candidate.snapshot()?, &disc),
            Err(problem) => Wholeness::Ruined(problem.to_string()),
        };
        let (dir, meant_at) = (self.dir.display(), self.seen.1 + LASTING);
        match wholeness {
            Wholeness::Ruined(cause) => log::warn!("{dir}: {cause}; the old disc stays"),
            Wholeness::Doubtful(cause) if now < meant_at => {
                log::warn!("{dir}: {cause}; the old disc stays for {} minutes", LASTING.as_secs() / 60);
                self.hearing = Some(meant_at);
            }
            Wholeness::Whole | Wholeness::Doubtful(_) => {
                let change = Order::ChangeDisc(files());
                self.offered = candidate;
                return Some(change);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    const GAME: &str = "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    const SETTINGS: &str = "standalone = true\n[menus.main]\ntitle = \"Kerho\"\n";
    const MINUTE: Duration = Duration::from_secs(60);

    /// A kiosk on a clock of the test's own.
    struct Kiosk {
        root: tempfile::TempDir,
        watcher: Watcher,
        now: Duration,
        /// Nothing of it has been opened yet.
        disc: Disc,
    }

    fn write(root: &Path, path: &str, text: &str) {
        let path = root.join("disc").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn load(files: Option<Box<dyn Files + Send>>) -> Disc {
        Disc::load(Box::new(BuiltIn), files.map(|files| files as Box<dyn Files>), &[], Meter::default(), None).unwrap()
    }

    impl Kiosk {
        fn with(files: &[(&str, &str)]) -> Kiosk {
            let root = tempfile::tempdir().unwrap();
            files.iter().for_each(|(path, text)| write(root.path(), path, text));
            let dir = root.path().join("disc");
            let first = SharedSnapshot::new(&dir);
            let disc = load(Folder::open(&dir).ok().map(|folder| first.files(Some(folder))));
            Kiosk { root, watcher: Watcher::new(dir, first), now: Duration::ZERO, disc }
        }

        fn write(&self, path: &str, text: &str) {
            write(self.root.path(), path, text);
        }

        fn changes_within(&mut self, time: Duration) -> bool {
            let end = self.now + time;
            while self.now + self.watcher.pause(self.now) <= end {
                self.now += self.watcher.pause(self.now);
                if let Some(Order::ChangeDisc(files)) = self.watcher.look(self.now) {
                    self.disc = load(files);
                    return true;
                }
            }
            false
        }

        fn plays(&self, page: &str) -> bool {
            self.disc.open(&page.into()).is_some()
        }
    }

    #[test]
    fn a_disc_whose_files_are_cut_short_plays_on_until_they_are_whole() {
        for kept in [0, 9, 18] {
            let mut kiosk = Kiosk::with(&[("disc.toml", SETTINGS), ("games/a.pgn", GAME)]);
            kiosk.write("disc.toml", &SETTINGS[..kept]);
            kiosk.write("games/a.pgn", &GAME[..kept]);
            assert!(!kiosk.changes_within(60 * MINUTE), "{kept}");
            assert!(kiosk.plays("games/a") && !kiosk.plays("rules"));
            kiosk.write("disc.toml", SETTINGS);
            kiosk.write("games/a.pgn", GAME);
            kiosk.write("games/b.pgn", GAME);
            assert!(kiosk.changes_within(MINUTE) && kiosk.plays("games/b"));
        }
    }

    #[test]
    fn a_change_arrives_within_a_minute_even_with_a_broken_page() {
        let mut kiosk = Kiosk::with(&[("disc.toml", SETTINGS), ("games/a.pgn", GAME), ("games/gone.pgn", GAME)]);
        assert!(!kiosk.changes_within(5 * MINUTE));
        kiosk.write("games/a.pgn", &GAME.replace("f3", "f5"));
        kiosk.write("games/b.pgn", GAME);
        fs::remove_file(kiosk.watcher.dir.join("games/gone.pgn")).unwrap();
        assert!(kiosk.changes_within(MINUTE));
        assert_eq!(["games/a", "games/b", "games/gone"].map(|page| kiosk.plays(page)), [false, true, false]);
        assert!(!kiosk.changes_within(60 * MINUTE));
    }

    #[test]
    fn what_looks_like_an_accident_arrives_only_if_it_lasts() {
        let accidents: [fn(&Kiosk); 3] = [
            |kiosk| kiosk.write("games/a.pgn", ""),
            |kiosk| kiosk.write("disc.toml", "\0\0\0"),
            |kiosk| fs::remove_dir_all(&kiosk.watcher.dir).unwrap(),
        ];
        for accident in accidents {
            let mut kiosk = Kiosk::with(&[("disc.toml", SETTINGS), ("games/a.pgn", GAME), ("games/b.pgn", GAME)]);
            accident(&kiosk);
            assert!(!kiosk.changes_within(LASTING) && kiosk.plays("games/a"));
            assert!(kiosk.changes_within(2 * MINUTE));
            assert!(!kiosk.plays("games/a") || kiosk.plays("rules"));
        }
    }

    #[test]
    fn a_folder_that_appears_is_taken_once_the_copying_ends_and_a_newer_format_never() {
        let mut kiosk = Kiosk::with(&[]);
        for number in 0..10 {
            kiosk.write(&format!("games/{number}.pgn"), GAME);
            kiosk.now += REST;
            assert!(kiosk.watcher.look(kiosk.now).is_none());
        }
        assert!(kiosk.changes_within(MINUTE) && kiosk.plays("games/9"));
        kiosk.write("disc.toml", "format = 99");
        assert!(!kiosk.changes_within(60 * MINUTE));
    }
}
