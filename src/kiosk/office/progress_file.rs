//! A viewer's progress as a file in their Downloads folder, which is where a browser puts it too.

use crate::shell::{atomic, folder};
use std::path::Path;
use std::{fs, io};

const STEM: &str = "shakki-progress";

/// Returns its path.
pub fn save(downloads: &Path, text: &str) -> io::Result<String> {
    Ok(atomic::keep_copy(&atomic::RealDisk, downloads, STEM, text.as_bytes())?.display().to_string())
}

/// The name and text of the newest.
pub fn load(downloads: &Path) -> io::Result<(String, String)> {
    let named = fs::read_dir(downloads)?.flatten().filter_map(|entry| {
        let name =
            entry.file_name().into_string().ok().filter(|name| name.starts_with(STEM) && name.ends_with(".toml"))?;
        Some((entry.metadata().and_then(|data| data.modified()).ok()?, name))
    });
    let (_, name) =
        named.max().ok_or_else(|| io::Error::other(format!("{}: there is no {STEM}.toml", downloads.display())))?;
    let text =
        folder::read_text(&downloads.join(&name)).map_err(|cause| io::Error::other(format!("{name}: {cause}")))?;
    Ok((name, text))
}
