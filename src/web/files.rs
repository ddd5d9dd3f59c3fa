//! A published disc. Its texts are all here, and each picture is fetched when it is first shown.

use crate::disc::files::{Entry, EntryKind, Files, Published};
use crate::media::photo;
use shakki_art::image::Image;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::rc::Rc;

const NO_FILE: &str = "the disc has no such file";

#[derive(Default)]
pub struct Pictures {
    /// By address. None while it is on its way.
    pub fetched: HashMap<String, Option<Vec<u8>>>,
    pub wanted: Vec<String>,
}

pub struct PublishedFiles {
    pub disc: Published,
    pub pictures: Rc<RefCell<Pictures>>,
}

impl Files for PublishedFiles {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let inside = self.disc.texts.keys().chain(self.disc.media.keys()).filter_map(|path| path.strip_prefix(&prefix));
        let entries: BTreeMap<&str, EntryKind> = inside
            .map(|rest| rest.split_once('/').map_or((rest, EntryKind::File), |(name, _)| (name, EntryKind::Folder)))
            .collect();
        entries.into_iter().map(|(name, kind)| Entry { name: name.into(), kind }).collect()
    }

    fn read(&self, path: &str) -> Result<String, String> {
        Ok(self.disc.texts.get(path).ok_or(NO_FILE)?.clone())
    }

    fn name(&self, path: &str) -> String {
        path.into()
    }

    /// A clear one stands in until it has come.
    fn picture(&self, path: &str) -> Result<Image, String> {
        let (address, pictures) = (self.disc.media.get(path).ok_or(NO_FILE)?, &mut *self.pictures.borrow_mut());
        let fetched = pictures.fetched.entry(address.clone()).or_insert_with(|| {
            pictures.wanted.push(address.clone());
            None
        });
        fetched.as_ref().map_or(Ok(Image::clear(4, 3)), |bytes| photo::decode(&mut std::io::Cursor::new(bytes)))
    }

    fn recording(&self, path: &str) -> Result<PathBuf, String> {
        Ok(self.disc.media.get(path).ok_or(NO_FILE)?.into())
    }
}
