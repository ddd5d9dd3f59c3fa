//! Turns a page's file into the page.

use super::game::compile_game;
use super::loaded::Disc;
use super::page::Page;
use super::page_id::PageId;
use super::problem::{Problem, SourceFile};
use super::reel::Reel;
use super::schema::{self, GameKind, PageFile, Play, Weekly};
use super::tree::{Node, Place};
use super::weekly::USUAL_LIST;
use super::{biography, lesson, puzzles};
use crate::formats::fen::read_fen;
use crate::formats::pgn;
use crate::text::{Text, Translations};
use engine::rules::history::FIFTY_MOVES;
use shakmaty::Position;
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
    !translations.has(&reel.title) && reel.card().is_none_or(|card| card.is_nameless())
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

fn play_page(play: Play, file: &SourceFile) -> Result<Page, Problem> {
    let Some(fen) = play.fen else {
        let kind = play.game.ok_or_else(|| file.problem(0..0, "`game = …` is missing here"))?;
        return Ok(Page::Play(kind, None));
    };
    let (kind, refuse) = (play.game.unwrap_or(GameKind::Computer), |cause: String| file.problem(fen.span(), cause));
    match read_fen(fen.get_ref()).map_err(|error| refuse(error.to_string()))? {
        _ if !kind.is_chess() => Err(refuse("only a `computer` or `friend` game starts from a position".into())),
        start if start.is_game_over() || start.halfmoves() >= FIFTY_MOVES => {
            Err(refuse("the game is already over in this position".into()))
        }
        start => Ok(Page::Play(kind, Some(Box::new(start)))),
    }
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
            _ => self.compile_toml(node, &file, is_own, problems),
        }
    }

    fn compile_toml(
        &self,
        node: &Node,
        file: &Rc<SourceFile>,
        is_own: bool,
        problems: &mut Vec<Problem>,
    ) -> Option<Page> {
        let (page, translations, known) = (&node.page, &self.translations, problems.len());
        let write_in = |name: &str, text: Option<String>| translations.write_in(page.attribute(name), text);
        if let Some((list, note, common)) = puzzles::skim(page, file) {
            _ = node.common.set(common);
            write_in("note", note);
            return Some(Page::Puzzles(Rc::new(list)));
        }
        let (written, common) = schema::page(file, problems)?;
        let first_day = node.common.get_or_init(|| common).days.first;
        let compiled = match written {
            PageFile::Puzzles(mut list) => {
                write_in("note", list.note.take());
                let set = puzzles::compile(page, list, file, problems)?;
                let set = if is_own { set.without_false_mates(file, problems)? } else { set };
                return Some(Page::Puzzles(Rc::new(set)));
            }
            PageFile::Lesson(mut lesson) => {
                write_in("note", lesson.note.take());
                Page::Reel(Rc::new(lesson::compile(page, lesson, file, translations, problems)))
            }
            PageFile::Player(mut player) => {
                write_in("note", player.note.take());
                write_in("intro", player.intro.take());
                let has_name = translations.has(&page.attribute("full-name"));
                write_in("full-name", player.title.clone().or((!has_name).then(|| node.name.clone())));
                translations.write_in(page.title(None), player.title.take());
                Page::Biography(Rc::new(noting(biography::compile(page, *player, file), problems)?))
            }
            PageFile::Play(mut play) => {
                write_in("note", play.note.take());
                translations.write_in(page.title(None), play.title.take());
                noting(play_page(play, file), problems)?
            }
            PageFile::Weekly(Weekly { from, title, note, .. }) => {
                write_in("note", note);
                let title = Some(page.title(title)).filter(|title| translations.has(title));
                let list = PageId::of_path(from.as_ref().map_or(USUAL_LIST, |from| from.get_ref()));
                let set = self.puzzle_of_the_week(page, title.unwrap_or(Text::id("menu.weekly")), &list, first_day);
                let cause = format!("this disc has no puzzles under `{list}`");
                let missing = || file.problem(from.map_or(0..0, |from| from.span()), cause);
                Page::Puzzle(Rc::new(noting(set.ok_or_else(missing), problems)?), 0)
            }
            PageFile::Personal(kind) => Page::Personal(kind),
        };
        (problems.len() == known).then_some(compiled)
    }
}
