//! One puzzle, from a list or chosen for the viewer.

mod choice;
mod own;
mod screen;
mod series;
mod view;

pub use screen::Solving;
pub use series::Series;
