//! A disc folder on the machine. Nothing outside it is read, and nothing but ordinary files.

use super::folder_scan::{DEEPEST, is_dotted, is_small};
use super::ordinary::{Limit, NO_ORDINARY_FILE};
use crate::disc::files::{BuiltIn, Entry, EntryKind, Files, join};
use crate::disc::{Disc, LONG_FILE, Meter};
use crate::formats::decode::{decode, with_plain_lines};
use crate::media::photo;
use anyhow::{anyhow, bail};
use shakki_art::image::Image;
use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

const PGN: Limit = Limit { noun: "file", megabytes: 64, advice: "split it" };
const OTHER_TEXT: Limit = Limit { megabytes: 16, ..PGN };
const PICTURE: Limit = Limit { noun: "picture", megabytes: 100, advice: "save it smaller" };
const MOST_ENTRIES: usize = 200_000;

pub struct Folder {
    /// As it was named, for messages.
    given: PathBuf,
    /// With no link in it.
    root: PathBuf,
    /// The real paths of those whose names are not UTF-8, as from an old archive.
    renamed: RefCell<HashMap<String, PathBuf>>,
    meter: Meter,
}

/// The text of an ordinary file, in whatever encoding and line ends it was saved with.
pub fn read_text(path: &Path) -> Result<String, String> {
    read_metered(path, &Meter::default())
}

pub fn read_metered(path: &Path, meter: &Meter) -> Result<String, String> {
    let is_pgn = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
    let limit = if is_pgn { PGN } else { OTHER_TEXT };
    let (file, length) = limit.open(path)?;
    let (mut file, mut bytes) = (file.take(limit.megabytes << 20), Vec::with_capacity(length as usize + 1));
    while file.by_ref().take(LONG_FILE as u64).read_to_end(&mut bytes).map_err(|it| limit.unreadable(it))? == LONG_FILE
    {
        meter.report(bytes.len(), length as usize);
    }
    Ok(with_plain_lines(decode(&bytes)))
}

impl Folder {
    pub fn open(dir: &Path) -> anyhow::Result<Folder> {
        let root = match dir.canonicalize() {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!("there is no disc folder {}", dir.display()),
            Ok(root) if !root.is_dir() => bail!("{} is a file, and a disc is a folder", dir.display()),
            root => root.and_then(|root| fs::read_dir(&root).map(|_| root)),
        };
        let root = root.map_err(|error| anyhow!("the disc folder {} cannot be read: {error}", dir.display()))?;
        Ok(Folder { given: dir.into(), root, renamed: RefCell::default(), meter: Meter::default() })
    }

    pub fn metered(self, meter: &Meter) -> Folder {
        Folder { meter: meter.clone(), ..self }
    }

    /// In bytes; 0 for a file that cannot be read.
    pub fn size(&self, path: &str) -> u64 {
        self.real(path).ok().and_then(|real| fs::metadata(real).ok()).map_or(0, |data| data.len())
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
            self.meter.step();
            let name = entry.file_name().into_string();
            let is_odd = is_renamed || name.is_err();
            let name = name.unwrap_or_else(|name| decode(name.as_encoded_bytes()));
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
        read_metered(&self.real(path)?, &self.meter)
    }

    fn name(&self, path: &str) -> String {
        self.given.join(path).display().to_string()
    }

    fn picture(&self, path: &str) -> Result<Image, String> {
        photo::decode(&mut std::io::BufReader::new(PICTURE.open(&self.real(path)?)?.0))
    }

    fn recording(&self, path: &str) -> Result<PathBuf, String> {
        self.real(path)
    }
}

/// The built-in disc with the folder laid over it, less the `hidden` pages and all that is under them, whatever the date.
///
/// # Errors
/// If the folder is missing or in a newer format. A broken page is logged when it is first met, and left out.
pub fn load(dir: Option<&Path>, hidden: &[String]) -> anyhow::Result<Disc> {
    load_metered(dir, hidden, &Meter::default())
}

pub fn load_metered(dir: Option<&Path>, hidden: &[String], meter: &Meter) -> anyhow::Result<Disc> {
    let own = dir.map(Folder::open).transpose()?.map(|folder| Box::new(folder.metered(meter)) as Box<dyn Files>);
    let disc = Disc::load(Box::new(BuiltIn), own, hidden, meter.clone(), None)?;
    dir.into_iter().for_each(|dir| try_if_small(&disc, dir));
    Ok(disc)
}

/// Tries all of a small folder's pages at once, so that the log has their mistakes.
pub fn try_if_small(disc: &Disc, dir: &Path) {
    if is_small(dir) {
        disc.pages();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_pages_vanish_from_menus_short_cuts_and_links() {
        let hidden = ["extras/play", "pawn-game", "games", "rules/pawn"].map(String::from);
        let disc = load(None, &hidden).unwrap();
        let main = disc.menu(&crate::disc::PageId::main()).unwrap();
        assert_eq!(main.children, ["rules", "puzzles", "extras"]);
        assert_eq!(main.shortcuts, ["start", "course"]);
        assert!(["extras/play/friend", "rules/pawn", "games"].iter().all(|&page| disc.open(&page.into()).is_none()));
        assert!(!disc.pages_under(&"rules".into()).contains(&"rules/pawn".into()));
        assert!(disc.games_of(&["Spassky, Boris".into()]).is_empty());
        assert!(matches!(disc.reel(&"start".into()).unwrap().kind, crate::disc::reel::Kind::Lesson { then: None, .. }));
    }

    #[test]
    fn a_menu_goes_with_its_last_page() {
        let pages = ["easy", "medium", "hard", "tactics", "for-you", "strength"];
        let disc = load(None, &pages.map(|name| format!("puzzles/{name}"))).unwrap();
        assert!(!disc.menu(&crate::disc::PageId::main()).unwrap().children.contains(&"puzzles".into()));
    }
}
