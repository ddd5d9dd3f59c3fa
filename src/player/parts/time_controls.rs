//! The clocks that a game can be played with.

use crate::text::Words;

/// Each clock with the attribute of `setup` that explains it.
pub const CONTROLS: [(Option<&str>, &str); 7] = [
    (None, "no-clock"),
    (Some("SD/5"), "blitz"),
    (Some("SD/30"), "rapid"),
    (Some("40/120, SD/60"), "classical"),
    (Some("SD/10"), "ten-minutes"),
    (Some("15+10"), "club-rapid"),
    (Some("5+3"), "club-blitz"),
];

/// A clock's plain name.
pub fn clock_name(control: Option<&str>, words: Words) -> String {
    let known = CONTROLS.iter().find(|(known, _)| *known == control);
    known.map_or_else(
        || control.unwrap_or_default().into(),
        |(_, id)| match *id {
            "no-clock" => words.get("setup.none"),
            id => words.get(&format!("setup.{id}-name")),
        },
    )
}
