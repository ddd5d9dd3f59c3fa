//! What a move or a short line does, as pieces and squares. The arrows, the sentences and the themes all come from it.
//!
//! Nothing here searches: the line is taken to be good, and only the exchanges at its end are played out.

mod cost;
mod defence;
mod finish;
mod fork;
mod gain;
mod gist;
mod guard;
mod idea;
mod line;
mod oversight;
mod pattern;
mod pin;
mod placed;
mod plain;
mod principle;
mod rays;
mod sight;
mod single;
mod story;
#[cfg(test)]
mod tests;
mod theme;

pub use cost::{Cost, Reply, cost};
pub use gain::Gain;
pub use gist::{gist, material_after};
pub use idea::{Idea, Threat};
pub use oversight::{Oversight, oversight};
pub use pattern::Pattern;
pub use placed::Placed;
pub use principle::{Principle, principle};
pub use story::{Motif, Start, Story, explain};
pub use theme::Theme;
