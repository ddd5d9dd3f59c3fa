//! A disc folder on the machine.

use crate::disc::files::{BuiltIn, Files};
use crate::disc::reel::Reel;
use crate::disc::{self, Disc};
use crate::text::Library;
use anyhow::Context;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The folder's files by their paths on the disc, over the built-in ones.
struct Folder {
    files: BTreeMap<String, PathBuf>,
    hidden: Vec<String>,
}

fn walk(dir: &Path, prefix: &str, files: &mut BTreeMap<String, PathBuf>) {
    for entry in std::fs::read_dir(dir).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.file_type() {
            _ if name.starts_with('.') => {}
            Ok(kind) if kind.is_dir() => walk(&entry.path(), &format!("{prefix}{name}/"), files),
            Ok(kind) if kind.is_file() => _ = files.insert(format!("{prefix}{name}"), entry.path()),
            _ => {}
        }
    }
}

impl Files for Folder {
    fn list(&self) -> Vec<String> {
        let mut paths = BuiltIn.list();
        paths.extend(self.files.keys().cloned());
        let under = |path: &str, page: &str| path.strip_prefix(page).is_some_and(|rest| rest.starts_with(['/', '.']));
        paths.retain(|path| !self.hidden.iter().any(|page| under(path, page)));
        paths
    }

    fn read(&self, path: &str) -> Result<String, String> {
        match self.files.get(path) {
            Some(file) => std::fs::read_to_string(file).map_err(|error| error.to_string()),
            None => BuiltIn.read(path),
        }
    }

    fn name(&self, path: &str) -> String {
        self.files.get(path).map_or_else(|| BuiltIn.name(path), |file| file.display().to_string())
    }
}

/// The built-in disc with the folder laid over it, less the `hidden` pages and all that is under them.
pub fn load(dir: Option<&Path>, hidden: &[String]) -> anyhow::Result<Disc> {
    let mut files = BTreeMap::new();
    if let Some(dir) = dir {
        anyhow::ensure!(dir.is_dir(), "there is no disc folder {}", dir.display());
        walk(dir, "", &mut files);
    }
    Ok(Disc::load(Box::new(Folder { files, hidden: hidden.to_vec() })))
}

/// Changes when any of the folder's files does.
pub fn fingerprint(dir: &Path) -> u64 {
    let (mut files, mut hasher) = (BTreeMap::new(), DefaultHasher::new());
    walk(dir, "", &mut files);
    for (path, file) in files {
        (path, file.metadata().ok().map(|data| (data.len(), data.modified().ok()))).hash(&mut hasher);
    }
    hasher.finish()
}

/// The games of a PGN file that was dropped on the window.
pub fn dropped(path: &Path, library: &Library) -> anyhow::Result<Vec<Rc<Reel>>> {
    let name = path.display().to_string();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    disc::loose_games(name, text, library).map_err(|problem| anyhow::anyhow!("{problem}"))
}
