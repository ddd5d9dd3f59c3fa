//! Finds a curator's pictures, and gives them their words.

use super::album::picture_texts;
use super::files::{EntryKind, Files, join};
use super::loaded::Disc;
use super::page_id::PageId;
use super::tree::Node;
use crate::scene::{Photo, Picture};
use crate::text::{Words, slug};

/// A path as its files are spelt. Capitals and the two ways to encode `ä` differ from one machine to the next.
fn spelt(files: &dyn Files, named: &str) -> Result<String, String> {
    let parts = || named.trim().split(['/', '\\']);
    if parts().next() == Some("") || parts().any(|part| part == ".." || part.ends_with(':')) {
        return Err("a picture is named from the top of the disc folder, and lies inside it: \"kuvat/sali.jpg\"".into());
    }
    parts().filter(|part| !["", "."].contains(part)).try_fold(String::new(), |folder, part| {
        let alike = files.list(&folder).into_iter().filter(|entry| slug(&entry.name) == slug(part));
        let entry = alike.max_by_key(|entry| entry.name == part).ok_or("the disc folder has no such file")?;
        match entry.kind {
            EntryKind::Refused(cause) => Err(cause),
            _ => Ok(join(&folder, &entry.name)),
        }
    })
}

impl Disc {
    /// The path as spelt and the pixels, or the picture's name and why there are none.
    pub(super) fn develop(&self, named: &str) -> Result<(String, Photo), String> {
        let files = self.tree.files(true);
        self.tree.meter.step();
        let developed = spelt(files, named).and_then(|path| Ok((path.clone(), Photo::new(files.picture(&path)?))));
        developed.map_err(|cause| format!("{named}: {cause}"))
    }

    /// None for a picture that cannot be shown.
    pub fn picture(&self, named: &str, words: Words) -> Option<Picture> {
        let (path, photo) = self.album.borrow_mut().get(named, || self.develop(named))?;
        let [caption, credit, description] = picture_texts(named).map(|text| words.find(&text));
        Some(Picture { path, photo, caption, credit, description })
    }

    /// The picture that is named at the top of a page, or for a menu.
    pub fn named_cover(&self, page: &PageId) -> Option<String> {
        let node = self.tree.node(page).filter(|_| self.has(page))?;
        match self.tree.is_menu(node) {
            true => self.own_settings.menu(page)?.picture.clone(),
            false => node.common.get()?.picture.clone(),
        }
    }

    /// The picture that stands for a page: that one, or its first step's.
    pub fn cover(&self, page: &PageId) -> Option<String> {
        let is_own_file = |node: &&Node| node.own.is_some() && !self.tree.is_menu(node);
        let of_first_step =
            || self.tree.node(page).filter(is_own_file).and_then(|_| self.reel(page)?.beats[0].picture.clone());
        self.named_cover(page).or_else(of_first_step)
    }
}
