//! A disc folder on the machine. Nothing outside it is read, and nothing but ordinary files.

use crate::disc::files::{BuiltIn, Entry, EntryKind, Files, join};
use crate::disc::reel::Reel;
use crate::disc::{self, Disc, SourceFile, pgn};
use crate::text::Library;
use anyhow::{anyhow, bail};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, DirEntry, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MEGABYTE: u64 = 1 << 20;
const LARGEST_PGN: u64 = 64 * MEGABYTE;
const LARGEST_OTHER: u64 = 16 * MEGABYTE;
const DEEPEST: usize = 8;
const MOST_ENTRIES: usize = 200_000;
const MOST_DROPPED_GAMES: usize = 100;
/// A folder of no more files and bytes than this is tried whole at the start, so that the log has its mistakes.
const SMALL: (usize, u64) = (32, 64 << 10);
const NO_ORDINARY_FILE: &str = "this is no ordinary file, so it is not read";

struct Folder {
    /// As it was named, for messages.
    given: PathBuf,
    /// With no link in it.
    root: PathBuf,
    /// The real paths of those whose names are not UTF-8, as from an old archive.
    renamed: RefCell<HashMap<String, PathBuf>>,
}

fn is_dotted(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The text of an ordinary file, in whatever encoding and line ends it was saved with.
pub fn read_text(path: &Path) -> Result<String, String> {
    let unreadable = |error: std::io::Error| format!("this file cannot be read: {error}");
    let is_pgn = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
    let (limit, data) = (if is_pgn { LARGEST_PGN } else { LARGEST_OTHER }, fs::metadata(path).map_err(unreadable)?);
    // Opening a FIFO would wait for ever.
    if !data.is_file() {
        return Err(NO_ORDINARY_FILE.into());
    }
    if data.len() > limit {
        return Err(format!("this file is over {} MB, the most that one may be: split it", limit / MEGABYTE));
    }
    let mut bytes = Vec::with_capacity(data.len() as usize + 1);
    File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)).map_err(unreadable)?;
    let mut text = pgn::decode(&bytes);
    if text.contains('\r') || text.contains('\u{feff}') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    }
    Ok(text)
}

impl Folder {
    fn open(dir: &Path) -> anyhow::Result<Folder> {
        let root = match dir.canonicalize() {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!("there is no disc folder {}", dir.display()),
            Ok(root) if !root.is_dir() => bail!("{} is a file, and a disc is a folder", dir.display()),
            root => root.and_then(|root| fs::read_dir(&root).map(|_| root)),
        };
        let root = root.map_err(|error| anyhow!("the disc folder {} cannot be read: {error}", dir.display()))?;
        Ok(Folder { given: dir.into(), root, renamed: RefCell::default() })
    }

    /// Follows the links in a path, as long as they stay in the folder.
    fn inside(&self, path: &Path) -> Result<PathBuf, String> {
        let real = path.canonicalize().map_err(|error| format!("this cannot be read: {error}"))?;
        if real.starts_with(&self.root) { Ok(real) } else { Err("this link leads out of the disc folder".into()) }
    }

    fn real(&self, path: &str) -> Result<PathBuf, String> {
        self.inside(&self.renamed.borrow().get(path).cloned().unwrap_or_else(|| self.root.join(path)))
    }

    fn kind(&self, entry: &DirEntry, depth: usize) -> Result<EntryKind, String> {
        match entry.file_type().map_err(|error| format!("this cannot be read: {error}"))? {
            kind if kind.is_file() => Ok(EntryKind::File),
            kind if kind.is_dir() && depth < DEEPEST => Ok(EntryKind::Folder),
            kind if kind.is_dir() => Err(format!("folders may lie at most {DEEPEST} deep")),
            kind if kind.is_symlink() => match self.inside(&entry.path())? {
                real if real.is_file() => Ok(EntryKind::File),
                real if real.is_dir() => Err("a link to a folder is not followed".into()),
                _ => Err(NO_ORDINARY_FILE.into()),
            },
            _ => Err(NO_ORDINARY_FILE.into()),
        }
    }

    fn entries(&self, folder: &str) -> Result<Vec<Entry>, String> {
        let listing = fs::read_dir(self.real(folder)?).map_err(|error| format!("this cannot be read: {error}"))?;
        let depth = folder.split_terminator('/').count();
        let is_renamed = self.renamed.borrow().contains_key(folder);
        let mut entries = Vec::new();
        for entry in listing.flatten().filter(|entry| !is_dotted(&entry.file_name())) {
            if entries.len() == MOST_ENTRIES {
                return Err(format!("a folder may hold at most {MOST_ENTRIES} files"));
            }
            let name = entry.file_name().into_string();
            let is_odd = is_renamed || name.is_err();
            let name = name.unwrap_or_else(|name| pgn::decode(name.as_encoded_bytes()));
            if is_odd {
                self.renamed.borrow_mut().insert(join(folder, &name), entry.path());
            }
            entries.push(Entry { name, kind: self.kind(&entry, depth).unwrap_or_else(EntryKind::Refused) });
        }
        Ok(entries)
    }
}

impl Files for Folder {
    fn list(&self, folder: &str) -> Vec<Entry> {
        self.entries(folder)
            .unwrap_or_else(|cause| vec![Entry { name: String::new(), kind: EntryKind::Refused(cause) }])
    }

    fn read(&self, path: &str) -> Result<String, String> {
        read_text(&self.real(path)?)
    }

    fn name(&self, path: &str) -> String {
        self.given.join(path).display().to_string()
    }
}

/// Visits everything under a folder that is no folder, following no link.
fn survey(
    dir: &Path,
    depth: usize,
    visit: &mut impl FnMut(&Path, &OsStr, Metadata) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let name = entry.file_name();
        match entry.metadata() {
            _ if is_dotted(&name) => {}
            Ok(data) if data.is_dir() && depth < DEEPEST => survey(&entry.path(), depth + 1, visit)?,
            Ok(data) => visit(dir, &name, data)?,
            Err(_) => {}
        }
    }
    ControlFlow::Continue(())
}

fn is_small(dir: &Path) -> bool {
    let (mut files, mut bytes) = (0, 0);
    let mut count = |_: &Path, name: &OsStr, data: Metadata| {
        if !name.as_encoded_bytes().ends_with(b".ftl") {
            (files, bytes) = (files + 1, bytes + data.len());
        }
        if files > SMALL.0 || bytes > SMALL.1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    survey(dir, 0, &mut count).is_continue()
}

/// The built-in disc with the folder laid over it, less the `hidden` pages and all that is under them.
///
/// # Errors
/// If the folder is missing or in a newer format. A broken page is logged when it is first met, and left out.
pub fn load(dir: Option<&Path>, hidden: &[String]) -> anyhow::Result<Disc> {
    let own = dir.map(Folder::open).transpose()?.map(|folder| Box::new(folder) as Box<dyn Files>);
    let disc = Disc::load(Box::new(BuiltIn), own, hidden)?;
    if dir.is_some_and(is_small) {
        disc.pages();
    }
    Ok(disc)
}

/// Changes when any of the folder's files does. It reads none of them.
pub fn fingerprint(dir: &Path) -> u64 {
    let mut sum = 0u64;
    _ = survey(dir, 0, &mut |folder, name, data| {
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

/// The first games of a PGN file that was dropped on the window; never none.
pub fn dropped(path: &Path, library: &Library) -> anyhow::Result<Vec<Rc<Reel>>> {
    let name = path.display().to_string();
    let text = read_text(path).map_err(|cause| anyhow!("{name}: {cause}"))?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(disc::loose_games(&SourceFile { name, text }, &title, MOST_DROPPED_GAMES, library)?)
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn hidden_pages_vanish_from_menus_short_cuts_and_links() {
        let hidden = ["extras/play", "pawn-game", "games", "rules/pawn"].map(String::from);
        let disc = load(None, &hidden).unwrap();
        let main = disc.menu(disc::MAIN).unwrap();
        assert_eq!(main.children, ["rules", "puzzles", "extras"]);
        assert_eq!(main.shortcuts, ["start"]);
        assert!(["extras/play/friend", "rules/pawn", "games"].iter().all(|page| disc.open(page).is_none()));
        assert!(!disc.leaves("rules").contains(&"rules/pawn".into()));
        assert!(disc.games_of(&["Spassky, Boris".into()]).is_empty());
        assert!(matches!(disc.reel("start").unwrap().kind, disc::reel::Kind::Lesson { then: None, .. }));
    }

    #[test]
    fn a_menu_goes_with_its_last_page() {
        let disc = load(None, &["easy", "medium", "hard"].map(|level| format!("puzzles/{level}"))).unwrap();
        assert!(!disc.menu(disc::MAIN).unwrap().children.contains(&"puzzles".into()));
    }

    #[test]
    fn a_dropped_file_gives_the_games_that_play() {
        let (dir, disc) = (tempfile::tempdir().unwrap(), load(None, &[]).unwrap());
        let games = "[White \"A\"]\n\n1. e5 *\n\n[White \"B\"]\n\n1. e4 e5 *\n";
        let reels = dropped(&write(dir.path(), "two.pgn", games), &disc.library).unwrap();
        assert_eq!(reels.iter().map(|reel| reel.card().unwrap().players.white.as_str()).collect::<Vec<_>>(), ["B"]);
        let error = dropped(&write(dir.path(), "bad.pgn", "[White \"A\"]\n\n1. e5 *"), &disc.library).unwrap_err();
        assert!(error.to_string().contains("bad.pgn:3: "), "{error}");
    }
}
