//! Every text that a page can show.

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

pub fn texts_of(disc: &Disc, node: &Node, page: Option<&Page>) -> Texts {
    let mut texts = Texts::default();
    texts.optional.push(node.page.title(None));
    texts.optional.extend(COMMON_ATTRIBUTES.map(|name| node.page.attribute(name)));
    texts.optional.extend(disc.title_of(node).cloned());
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
