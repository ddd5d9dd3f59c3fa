//! Watching any reel: a lesson, an opening, a game, a side line, or a whole menu as one film.

mod guess;
mod lesson;
mod offers;
mod results;
mod score;
mod screen;
mod state;
mod task;
mod travel;
mod view;

pub use state::{Arrival, Watch};
