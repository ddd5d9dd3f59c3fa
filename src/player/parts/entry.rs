//! How a page looks from outside: its title, icon, note and picture.

use super::card::{billing, occasion, opponents};
use crate::disc::reel::{Genre, Kind, Reel};
use crate::disc::{Disc, GameKind, Page, PageId, Personal, PuzzleSet};
use crate::formats::pgn::Card;
use crate::player::screen::ViewContext;
use crate::scene::{BoardView, Body, Figure, Icon, Item, List, Picture};
use crate::text::{Words, clipped};
use engine::exercise::Exercise;
use shakmaty::{Board, Color, Position, Role};

/// The most letters of a tag that a menu shows. A curator's titles are checked, but tags come as they come.
const LINE_LETTERS: usize = 44;

pub fn reel_title(reel: &Reel, words: Words) -> String {
    let from_tags = || reel.card().map(|card| opponents(card, words));
    words.find(&reel.title).or_else(from_tags).unwrap_or_else(|| words.text(&reel.title))
}

pub fn title(page: &PageId, disc: &Disc, words: Words) -> String {
    let given = disc.title(page).and_then(|title| words.find(title));
    given.unwrap_or_else(|| match disc.open(page) {
        Some(Page::Reel(reel)) => reel_title(&reel, words),
        Some(Page::Puzzle(set, _)) if set.len() == 1 => words.text(&set.title),
        Some(Page::Puzzle(set, index)) => format!("{} {}", words.text(&set.title), index + 1),
        _ => words.find(&page.title(None)).unwrap_or_else(|| page.name().into()),
    })
}

pub fn note(page: &PageId, words: Words) -> Option<String> {
    words.find(&page.attribute("note"))
}

/// What a submenu says under a page's picture.
pub fn menu_note(page: &PageId, context: &ViewContext) -> Option<String> {
    let from_tags = || Some(clipped(occasion(&context.disc.card(page)?, context.words), LINE_LETTERS));
    context.words.find(&context.disc.note(page)).or_else(from_tags).filter(|note| !note.is_empty())
}

/// The titles of the menus above a page, outermost first.
pub fn trail(page: &PageId, context: &ViewContext) -> Vec<String> {
    let Some(menu) = page.parent() else { return Vec::new() };
    let above = if menu.is_main() { vec![menu] } else { menu.path() };
    above.iter().map(|page| title(page, context.disc, context.words)).collect()
}

fn game_item(page: &PageId, card: &Card, context: &ViewContext) -> Item {
    let words = context.words;
    let title = context.disc.title(page).and_then(|title| words.find(title));
    let (label, detail) = match title {
        Some(title) if card.is_nameless() => (clipped(title, LINE_LETTERS), None),
        Some(title) if card.is_chapter => (clipped(title, LINE_LETTERS), Some(billing(card, words))),
        title => (billing(card, words), title),
    };
    let event = || card.event.as_ref().map(|event| words.name("event", event));
    let detail = detail.or_else(event).map(|detail| clipped(detail, LINE_LETTERS));
    Item { id: page.into(), label, detail, ..Item::default() }
}

/// "Solved 3 / 120", or another message about the same two numbers.
pub fn solved(id: &str, set: &PuzzleSet, context: &ViewContext) -> String {
    context.words.with(id, &[("solved", context.profile.done_in(set).count().into()), ("all", set.len().into())])
}

/// What a puzzle asks for, in a few words.
pub fn goal(exercise: &Exercise, words: Words) -> String {
    match exercise.limit {
        Some(moves) => words.with("puzzle.goal", &[("moves", moves.into())]),
        None => {
            words.about_side(&format!("exercise.{}", exercise.brief(&exercise.begin()).word), exercise.position.turn())
        }
    }
}

pub fn item(page: &PageId, context: &ViewContext) -> Item {
    let stars = context.profile.stars(page.as_str()).unwrap_or_default().count();
    Item { stars, done: stars > 0, ..bare_item(page, context) }
}

fn bare_item(page: &PageId, context: &ViewContext) -> Item {
    let words = context.words;
    if let Some(card) = context.disc.card(page) {
        return game_item(page, &card, context);
    }
    let named = |name: &Option<String>| name.as_deref().and_then(Icon::named);
    let mut item = Item::new(page, title(page, context.disc, words), Icon::Board);
    // Opening a menu tries its pages, which can wait until the viewer goes there.
    if context.disc.is_menu(page) {
        return Item { icon: context.disc.menu_icon(page).and_then(Icon::named).or(item.icon), ..item };
    }
    item.icon = match context.disc.open(page) {
        Some(Page::Reel(reel)) => match &reel.kind {
            Kind::Lesson { icon: None, genre: Genre::Story, .. } => Some(Icon::Info),
            Kind::Lesson { icon: None, genre: Genre::Quiz, .. } => Some(Icon::Bulb),
            Kind::Lesson { icon, .. } => named(icon),
            _ => Some(Icon::Fork),
        },
        Some(Page::Puzzles(set)) => {
            item.detail = Some(solved("puzzle.solved-count", &set, context));
            Some(match set.puzzle(0).and_then(|first| first.mate) {
                Some(1) => Icon::Piece(Role::Pawn),
                Some(2) => Icon::Piece(Role::Knight),
                Some(_) => Icon::Piece(Role::Queen),
                None => Icon::Bolt,
            })
        }
        Some(Page::Personal(Personal::ForYou)) => Some(Icon::Sparkle),
        Some(Page::Personal(Personal::Strength)) => Some(Icon::Star),
        Some(Page::Personal(Personal::MyGames)) => Some(Icon::Flag),
        Some(Page::Biography(_) | Page::Play(GameKind::Friend, _) | Page::Personal(Personal::Profiles)) => {
            Some(Icon::Person)
        }
        Some(Page::Play(GameKind::Antichess, _)) => Some(Icon::Swap),
        Some(Page::Play(kind, _)) if kind.small().is_some() => Some(Icon::Board),
        _ => Some(Icon::Piece(Role::King)),
    }
    .or(item.icon);
    item
}

pub fn picture(page: &PageId, disc: &Disc) -> Option<BoardView> {
    let plain = |board: &Board, bottom| Some(BoardView::still(board, [], bottom));
    match disc.open(page)? {
        Page::Menu(menu) => picture(disc.first_page(&menu)?, disc),
        Page::Reel(reel) if reel.beats.iter().all(|beat| !beat.has_board) => plain(&Board::new(), Color::White),
        Page::Reel(reel) => {
            let bottom = if reel.is_lesson() && disc.card(page).is_none() { Color::White } else { reel.bottom() };
            reel.poster().map(|shot| BoardView::still(&shot.board, shot.marks.clone(), bottom))
        }
        Page::Play(kind, _) if let Some(small) = kind.small() => plain(&small.board(), Color::White),
        Page::Puzzles(set) => picture(&set.page_of(0), disc),
        Page::Puzzle(set, index) => set.puzzle(index).and_then(|it| plain(it.position.board(), it.position.turn())),
        Page::Biography(biography) => picture(disc.last_game_of(&biography.pgn_names)?, disc),
        Page::Play(_, Some(start)) => plain(start.board(), start.turn()),
        Page::Play(..) | Page::Personal(_) => plain(&Board::new(), Color::White),
    }
}

/// The curator's picture for a page, or for a menu that has none, for its first page.
pub fn cover(page: &PageId, context: &ViewContext) -> Option<Picture> {
    let disc = context.disc;
    let own = disc.cover(page).and_then(|named| disc.picture(&named, context.words));
    own.or_else(|| cover(disc.first_page(disc.menu(page)?)?, context))
}

/// A menu with the picture or the board of this page beside it. The note takes the place of a caption.
pub fn previewed(
    list: List,
    intro: Option<String>,
    page: &PageId,
    note: Option<String>,
    moving: Option<BoardView>,
    context: &ViewContext,
) -> Body {
    match cover(page, context) {
        Some(cover) => Body::Figure { list, intro, figure: Figure::Picture(Picture { caption: None, ..cover }), note },
        None => Body::Menu { list, intro, preview: moving.or_else(|| picture(page, context.disc)), note },
    }
}
