//! A game's players and occasion in words.

use crate::formats::pgn::Card;
use crate::text::{Words, clipped};
use shakmaty::Color;

/// Tags come as they come, and a menu has room for so much of a name.
const NAME_LETTERS: usize = 20;

pub fn person(name: &str, words: Words) -> String {
    clipped(words.person(name), NAME_LETTERS + 4)
}

/// The player's surname, or the side where the game names nobody.
pub fn seated(card: &Card, side: Color, words: Words) -> String {
    match card.players[side].as_str() {
        "?" => words.about_side("side", side),
        name => clipped(words.surname(name), NAME_LETTERS),
    }
}

pub fn opponents(card: &Card, words: Words) -> String {
    format!("{} – {}", seated(card, Color::White, words), seated(card, Color::Black, words))
}

/// The players and the year.
pub fn billing(card: &Card, words: Words) -> String {
    opponents(card, words) + &card.year.map(|year| format!(", {year}")).unwrap_or_default()
}

/// The event, the place and the year.
pub fn occasion(card: &Card, words: Words) -> String {
    // A tournament is often named after its town, which is then said once.
    let event = card.event.as_ref().filter(|event| Some(*event) != card.site.as_ref());
    let site = card.site.iter().filter(|site| event.is_none_or(|event| !event.contains(site.as_str())));
    let site = site.map(|site| words.name("place", site));
    let when_and_where: Vec<String> = site.chain(card.year.map(|year| year.to_string())).collect();
    let parts = event.map(|event| words.name("event", event)).into_iter().chain([when_and_where.join(" ")]);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
