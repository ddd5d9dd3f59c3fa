//! What a move or a short line does, as pieces and squares. The arrows, the sentences and the themes all come from it.
//!
//! Nothing here searches: the line is taken to be good, and only the exchanges at its end are played out.

mod cost;
mod defence;
mod finish;
mod fork;
mod gain;
mod guard;
mod idea;
mod line;
mod pattern;
mod pin;
mod placed;
mod plain;
mod rays;
mod sight;
mod single;
mod story;
#[cfg(test)]
mod tests;
mod theme;

pub use cost::{Cost, Reply, cost};
pub use gain::Gain;
pub use idea::{Idea, Threat};
pub use pattern::Pattern;
pub use placed::Placed;
pub use story::{Motif, Start, Story, explain};
pub use theme::Theme;
