//! Going over a game: its graph, the moments that decided it, one thing done well, and one to practise.

mod films;
mod screen;
mod state;
mod view;

pub use state::Review;
