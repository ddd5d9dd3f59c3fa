//! How a page looks from outside: its title, icon, note and picture.

use crate::disc::reel::{Card, Kind, Reel};
use crate::disc::{Disc, GameKind, MAIN, Page, attribute, message, parent};
use crate::player::screen::Lens;
use crate::scene::{BoardView, Icon, Item};
use crate::text::{Text, Words};
use shakmaty::{Board, Color, Position, Role};

pub fn opponents(card: &Card, words: Words) -> String {
    format!("{} – {}", words.surname(&card.players.white), words.surname(&card.players.black))
}

pub fn reel_title(reel: &Reel, words: Words) -> String {
    let from_tags = || reel.card().map(|card| opponents(card, words));
    words.find(&reel.title).or_else(from_tags).unwrap_or_else(|| words.text(&reel.title))
}

pub fn title(page: &str, disc: &Disc, words: Words) -> String {
    // Most titles are messages, and need no page to be compiled.
    words.find(&Text::id(message(page))).unwrap_or_else(|| match disc.open(page) {
        Some(Page::Reel(reel)) => reel_title(&reel, words),
        Some(Page::Puzzles(set)) => words.text(&set.title),
        Some(Page::Puzzle(set, index)) => format!("{} {}", words.text(&set.title), index + 1),
        _ => page.rsplit('/').next().unwrap_or(page).into(),
    })
}

pub fn note(page: &str, words: Words) -> Option<String> {
    words.find(&attribute(page, "note"))
}

/// The titles of the menus above a page, outermost first.
pub fn trail(page: &str, lens: &Lens) -> Vec<String> {
    let mut above: Vec<&str> = std::iter::successors(parent(page), |page| parent(page)).collect();
    if above.len() > 1 {
        above.retain(|&page| page != MAIN);
    }
    above.into_iter().rev().map(|page| title(page, lens.disc, lens.words)).collect()
}

pub fn item(page: &str, lens: &Lens) -> Item {
    let words = lens.words;
    if let Some(card) = lens.disc.card(page) {
        let year = card.year.map(|year| format!(", {year}")).unwrap_or_default();
        let (label, detail) = (opponents(&card, words) + &year, words.find(&Text::id(message(page))));
        return Item { id: page.into(), label, detail, ..Item::default() };
    }
    let named = |name: &Option<String>| name.as_deref().and_then(Icon::named);
    let mut item = Item::new(page, title(page, lens.disc, words), Icon::Board);
    item.icon = match lens.disc.open(page) {
        Some(Page::Menu(menu)) => named(&menu.icon),
        Some(Page::Reel(reel)) => match &reel.kind {
            Kind::Lesson { icon, .. } => named(icon),
            _ => Some(Icon::Fork),
        },
        Some(Page::Puzzles(set)) => {
            let counts = [("solved", lens.progress.solved_in(&set).into()), ("all", set.puzzles.len().into())];
            item.detail = Some(words.with("puzzle.solved-count", &counts));
            let strongest = [Role::Pawn, Role::Knight].get(usize::from(set.puzzles[0].mate) - 1);
            Some(Icon::Piece(strongest.copied().unwrap_or(Role::Queen)))
        }
        Some(Page::Biography(_) | Page::Play(GameKind::Friend)) => Some(Icon::Person),
        Some(Page::Play(GameKind::Antichess)) => Some(Icon::Swap),
        _ => Some(Icon::Piece(Role::King)),
    }
    .or(item.icon);
    item
}

pub fn picture(page: &str, disc: &Disc) -> Option<BoardView> {
    let plain = |board: &Board, bottom| Some(BoardView::still(board, [], bottom));
    match disc.open(page)? {
        Page::Menu(menu) => picture(menu.children.first()?, disc),
        Page::Reel(reel) => reel.poster().map(|shot| BoardView::still(&shot.board, shot.marks.clone(), Color::White)),
        Page::Puzzles(set) => picture(&set.page_of(0), disc),
        Page::Puzzle(set, index) => plain(set.puzzles[index].position.board(), set.puzzles[index].position.turn()),
        Page::Biography(biography) => picture(disc.games_of(&biography.pgn_names).last()?, disc),
        Page::Play(_) => plain(&Board::new(), Color::White),
    }
}

/// The event, the place and the year.
pub fn occasion(card: &Card, words: Words) -> String {
    let site = card.site.as_ref().map(|site| words.name("place", site));
    let when_and_where: Vec<String> = site.into_iter().chain(card.year.map(|year| year.to_string())).collect();
    // A tournament is often named after its town.
    let event = card.event.as_ref().filter(|event| Some(*event) != card.site.as_ref());
    let parts = event.map(|event| words.name("event", event)).into_iter().chain([when_and_where.join(" ")]);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
