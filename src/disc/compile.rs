//! Turns a page's file into the page.

use super::game::compile_game;
use super::loaded::Disc;
use super::page::Page;
use super::problem::{Problem, SourceFile};
use super::reel::Reel;
use super::schema::{self, PageFile};
use super::tree::{Node, Place};
use super::{biography, lesson, puzzles};
use crate::formats::pgn;
use crate::text::Translations;
use std::ops::Range;
use std::rc::Rc;

const MOST_LOOSE_TRIES: usize = 100;
const NO_GAME: &str = "there is no game in this file";

/// Keeps the problems of a failure.
fn noting<T>(result: Result<T, impl Into<Vec<Problem>>>, problems: &mut Vec<Problem>) -> Option<T> {
    result.map_err(|found| problems.extend(found.into())).ok()
}

/// Whether a reel has to be called something, having neither a title nor players.
fn is_nameless(reel: &Reel, translations: &Translations) -> bool {
    !translations.has(&reel.title) && reel.card().is_none_or(|card| card.players.iter().all(|name| name == "?"))
}

/// The first game that plays of a PGN file that is on no disc.
pub fn loose_game(file: &SourceFile, name: &str, translations: &Translations) -> Result<Reel, Problem> {
    let (mut games, mut problems) = (pgn::each_game(&file.text).take(MOST_LOOSE_TRIES), Vec::new());
    let Some(mut reel) =
        games.find_map(|span| noting(compile_game(&"dropped".into(), file, span, translations), &mut problems))
    else {
        return Err(problems.into_iter().next().unwrap_or_else(|| Problem::in_file(&file.name, NO_GAME)));
    };
    problems.iter().for_each(Problem::log);
    if is_nameless(&reel, translations) {
        reel.title.inline = Some(name.into());
    }
    Ok(reel)
}

impl Disc {
    /// The curator's page. If that is broken, its built-in namesake plays.
    pub(super) fn compile(&self, node: &Node, problems: &mut Vec<Problem>) -> Option<Page> {
        let mut layer = |place: &Option<Place>, is_own| self.compile_place(node, place.as_ref()?, is_own, problems);
        let mut page = match layer(&node.own, true) {
            Some(Page::Puzzles(own)) => match layer(&node.built_in, false) {
                Some(Page::Puzzles(beneath)) => Page::Puzzles(Rc::new(beneath.under(Some(&own)))),
                _ => Page::Puzzles(own),
            },
            Some(page) => page,
            None => match layer(&node.built_in, false)? {
                Page::Puzzles(beneath) if node.own.is_some() => Page::Puzzles(Rc::new(beneath.under(None))),
                page => page,
            },
        };
        match &mut page {
            Page::Reel(reel) if is_nameless(reel, &self.translations) => Rc::make_mut(reel).title = self.untitled(node),
            Page::Puzzles(set) => {
                let set = Rc::make_mut(set);
                if !self.translations.has(&set.title) {
                    set.title = self.untitled(node);
                }
                if self.tree.hidden.iter().any(|page| page.is_within(&node.page)) {
                    *set = set.without(|page| self.tree.hidden.contains(page))?;
                }
            }
            _ => {}
        }
        Some(page)
    }

    fn compile_place(&self, node: &Node, place: &Place, is_own: bool, problems: &mut Vec<Problem>) -> Option<Page> {
        let (file, span) = noting(self.tree.source(place, is_own), problems)?;
        let game = |span: Range<usize>, problems: &mut Vec<Problem>| {
            noting(compile_game(&node.page, &file, span, &self.translations), problems).map(Rc::new).map(Page::Reel)
        };
        match place {
            Place::Game(..) => game(span, problems),
            Place::Pgn(_) => {
                let first = pgn::each_game(&file.text).next();
                game(noting(first.ok_or_else(|| Problem::in_file(&file.name, NO_GAME)), problems)?, problems)
            }
            _ => self.compile_toml(node, &file, problems),
        }
    }

    fn compile_toml(&self, node: &Node, file: &Rc<SourceFile>, problems: &mut Vec<Problem>) -> Option<Page> {
        let (page, translations, known) = (&node.page, &self.translations, problems.len());
        let write_in = |name: &str, text: Option<String>| translations.write_in(page.attribute(name), text);
        if let Some((list, note)) = puzzles::skim(page, file) {
            write_in("note", note);
            return Some(Page::Puzzles(Rc::new(list)));
        }
        let compiled = match schema::page(file, problems)? {
            PageFile::Puzzles(mut list) => {
                write_in("note", list.note.take());
                return puzzles::compile(page, list, file, problems).map(Rc::new).map(Page::Puzzles);
            }
            PageFile::Lesson(mut lesson) => {
                write_in("note", lesson.note.take());
                Page::Reel(Rc::new(noting(lesson::compile(page, lesson, file, translations), problems)?))
            }
            PageFile::Player(mut player) => {
                write_in("note", player.note.take());
                write_in("intro", player.intro.take());
                let has_name = translations.has(&page.attribute("full-name"));
                write_in("full-name", player.title.clone().or((!has_name).then(|| node.name.clone())));
                translations.write_in(page.title(None), player.title.take());
                Page::Biography(Rc::new(noting(biography::compile(page, *player, file), problems)?))
            }
            PageFile::Play(kind) => Page::Play(kind),
            PageFile::Personal(kind) => Page::Personal(kind),
        };
        (problems.len() == known).then_some(compiled)
    }
}
