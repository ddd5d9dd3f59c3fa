//! Writes a finished game as PGN.

use crate::chess::history::History;
use crate::chess::position::AnyPosition;
use crate::disc::reel::Card;
use shakmaty::Color;

const LINE_LENGTH: usize = 79;

/// `date` is in PGN's form, `2026.12.25`.
pub fn write_game(card: &Card, date: &str, history: &History) -> String {
    let result = card.outcome.to_string();
    let mut tags = vec![
        ("Event", card.event.as_deref().unwrap_or("?")),
        ("Site", card.site.as_deref().unwrap_or("?")),
        ("Date", date),
        ("Round", "-"),
        ("White", &card.players.white),
        ("Black", &card.players.black),
        ("Result", &result),
    ];
    if matches!(history.start(), AnyPosition::Antichess(_)) {
        tags.push(("Variant", "Antichess"));
    }
    let tag =
        |(name, value): (&str, &str)| format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    let moves = history.played().iter().map(|(position, m)| match position.turn() {
        Color::White => format!("{}. {}", position.move_number(), position.san(*m)),
        Color::Black => position.san(*m),
    });
    let mut lines: Vec<String> = Vec::new();
    for word in moves.chain([result.clone()]) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_LENGTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    format!("{}\n{}\n", tags.into_iter().map(tag).collect::<String>(), lines.join("\n"))
}
