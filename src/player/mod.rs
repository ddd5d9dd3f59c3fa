//! The state machine behind the window and `shakki drive`: events in, effects and a scene out.

mod attract;
mod bar;
mod compose;
mod controls;
pub mod driver;
mod events;
mod files;
mod machine;
mod parts;
mod presence;
pub mod record;
mod screen;
mod screens;
pub mod settings;
pub mod staff;
pub mod tour;
pub mod venue;
mod visit;
mod voice;
pub mod worksheet;

#[cfg(test)]
pub mod tests;

pub use events::{Cue, Effect, Event, Save, Utterance};
pub use machine::Player;
pub use parts::entry::title as page_title;
pub use parts::timeline::FRAME;
