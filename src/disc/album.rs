//! The few pictures that are kept decoded, and the names of any picture's words.

use crate::scene::Photo;
use crate::text::{Text, slug};
use std::collections::HashSet;

/// The one on show, and those that a step back or a menu would ask for again.
const KEPT: usize = 3;

#[derive(Default)]
pub struct Album {
    /// The latest last: each as it is named, with its path as spelt and its pixels.
    kept: Vec<(String, (String, Photo))>,
    refused: HashSet<String>,
}

/// Its caption, credit and description.
pub fn picture_texts(named: &str) -> [Text; 3] {
    let message = format!("picture-{}", slug(named.rsplit_once('.').map_or(named, |(stem, _)| stem)));
    ["", ".credit", ".description"].map(|ending| Text::id(format!("{message}{ending}")))
}

impl Album {
    /// None for a picture that cannot be shown, which is logged once.
    pub fn get(
        &mut self,
        named: &str,
        develop: impl FnOnce() -> Result<(String, Photo), String>,
    ) -> Option<(String, Photo)> {
        let latest = match self.kept.iter().position(|(known, _)| known == named) {
            Some(place) => self.kept.remove(place).1,
            None if self.refused.contains(named) => return None,
            None => {
                self.kept.drain(..(self.kept.len() + 1).saturating_sub(KEPT));
                let refuse = |cause: &String| {
                    log::warn!("{cause}");
                    self.refused.insert(named.into());
                };
                develop().inspect_err(refuse).ok()?
            }
        };
        self.kept.push((named.into(), latest.clone()));
        Some(latest)
    }
}
