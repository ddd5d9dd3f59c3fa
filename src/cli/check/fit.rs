//! Lays out each screen, and traces the texts that do not fit, or lack a glyph, to their lines.

use crate::disc::check::Finder;
use crate::disc::{Disc, PageId, Problem};
use crate::layout::frame::Face;
use crate::layout::{self, Measure};
use crate::player::tour;
use crate::render::fonts::Fonts;
use crate::scene::{Look, Scene};
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

/// Each shape of screen that has a layout of its own, and the smallest and largest wide one.
const SIZES: [(u32, u32); 5] = [(1920, 1080), (1280, 720), (3840, 2160), (1024, 768), (1080, 1920)];

/// Where a text was first seen to overflow.
struct Sighting {
    /// The screen's page, and those of its entries.
    pages: Vec<PageId>,
    lang: String,
    size: (u32, u32),
    large_text: bool,
}

pub fn missing_letter(text: &str, fonts: &Fonts) -> Option<char> {
    let lacks = |face| text.chars().find(|c| !c.is_whitespace() && !fonts.has_glyphs(&c.to_string(), face));
    [Face::Sans, Face::Bold, Face::Serif].into_iter().find_map(lacks)
}

/// A PGN tag is a record, which a curator should not have to cut short.
fn is_in_tag(problem: &Problem) -> bool {
    let is_tag = |line: &str| line.starts_with('[') && line.contains(" \"") && !line.starts_with("[Title");
    problem.excerpt.as_ref().is_some_and(|line| is_tag(&line.text))
}

/// Returns the number of screens.
pub fn lay_out(disc: &Rc<Disc>, pages: &[PageId], is_own: bool, problems: &mut Vec<Problem>) -> anyhow::Result<usize> {
    let fonts = SIZES.map(|_| Fonts::new()).into_iter().collect::<Result<Vec<_>, _>>().map_err(anyhow::Error::msg)?;
    let (mut screens, mut overflowing) = (0, BTreeMap::new());
    tour::every_screen(disc, pages, |scene| {
        screens += 1;
        let large = Scene { look: Look { large_text: true, ..scene.look }, ..scene.clone() };
        let ways =
            [scene, &large].into_iter().flat_map(|scene| SIZES.into_iter().zip(&fonts).map(move |way| (scene, way)));
        for (scene, (size, fonts)) in ways {
            for text in layout::overflow(scene, size, fonts) {
                let entries = scene.body.list().into_iter().flat_map(|list| &list.items).map(|item| item.id.as_str());
                let pages = [scene.page.as_str()].into_iter().chain(entries).map(PageId::from).collect();
                let (lang, large_text) = (scene.lang.clone(), scene.look.large_text);
                overflowing.entry(text).or_insert(Sighting { pages, lang, size, large_text });
            }
        }
    });
    let (finder, mut told) = (Finder::new(disc), HashSet::new());
    for (text, Sighting { pages, lang, size: (width, height), large_text }) in overflowing {
        let letter = missing_letter(&text, &fonts[0]);
        let with = if large_text { " with large text" } else { "" };
        let cause = match letter {
            Some(letter) => format!("the fonts have no glyph for {letter:?} (U+{:04X})", u32::from(letter)),
            None => format!("this text does not fit a {width}x{height} screen in \"{lang}\"{with}: shorten it"),
        };
        let problem = match finder.find(&pages, &lang, &text, letter) {
            Some(found) => Problem { cause, is_warning: is_own && letter.is_none() && is_in_tag(&found), ..found },
            None => {
                let file = finder.file_of(&pages[0]).unwrap_or_else(|| pages[0].to_string());
                let cause = cause.replace("this text", &format!("{text:?}")).replace(": shorten it", "");
                Problem { is_warning: is_own && letter.is_none(), ..Problem::in_file(file, cause) }
            }
        };
        if problem.line.is_none() || told.insert((problem.file.clone(), problem.line, letter)) {
            problems.push(problem);
        }
    }
    Ok(screens)
}
