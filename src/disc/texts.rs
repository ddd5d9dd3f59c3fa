//! Every text that a page can show.

use super::album::picture_texts;
use super::biography::When;
use super::loaded::Disc;
use super::page::Page;
use super::page_id::COMMON_ATTRIBUTES;
use super::tree::Node;
use crate::text::Text;

#[derive(Default)]
pub struct Texts {
    pub required: Vec<Text>,
    pub optional: Vec<Text>,
}

impl Texts {
    pub fn all(self) -> impl Iterator<Item = Text> {
        self.optional.into_iter().chain(self.required)
    }
}

/// As its file names them.
pub fn pictures_of<'a>(node: &'a Node, page: Option<&'a Page>) -> impl Iterator<Item = &'a str> {
    let beats = if let Some(Page::Reel(reel)) = page { &reel.beats[..] } else { &[] };
    let own = node.common.get().and_then(|common| common.picture.as_deref());
    own.into_iter().chain(beats.iter().filter_map(|beat| beat.picture.as_deref()))
}

pub fn texts_of(disc: &Disc, node: &Node, page: Option<&Page>) -> Texts {
    let mut texts = Texts::default();
    texts.optional.push(node.page.title(None));
    texts.optional.extend(COMMON_ATTRIBUTES.map(|name| node.page.attribute(name)));
    texts.optional.extend(disc.title_of(node).cloned());
    if node.page.is_main() {
        texts.optional.extend(disc.all_notices().map(|(text, _)| text).chain([disc.host_name()]));
        let pictures = disc.own_settings.written.pictures.iter();
        texts.optional.extend(pictures.flat_map(|(name, _)| picture_texts(name.get_ref())));
    }
    texts.optional.extend(pictures_of(node, page).flat_map(picture_texts));
    match page {
        Some(Page::Reel(reel)) => {
            texts.optional.extend(reel.beats.iter().flat_map(|beat| beat.caption.iter().chain(&beat.name)).cloned());
            texts.optional.extend(reel.beats.iter().flat_map(|beat| beat.teaching.texts()).cloned());
            texts.optional.extend(reel.beats.iter().flat_map(|beat| &beat.objections).map(|it| it.text.clone()));
        }
        Some(Page::Puzzles(set)) => {
            texts.optional.extend(
                (0..set.len())
                    .filter_map(|index| set.puzzle(index))
                    .flat_map(|puzzle| [puzzle.name.clone(), puzzle.lesson.clone()]),
            );
        }
        Some(Page::Biography(biography)) => {
            texts.required.push(node.page.attribute("full-name"));
            texts.optional.push(node.page.attribute("story"));
            for happening in [&biography.born].into_iter().chain(&biography.died) {
                if let When::About(text) = &happening.when {
                    texts.required.push(text.clone());
                }
            }
            texts.required.extend(biography.titles.iter().chain(&biography.facts).map(|dated| dated.text.clone()));
            texts.required.extend(biography.matches.iter().filter_map(|played| played.outcome.clone()));
        }
        _ => {}
    }
    texts
}
