//! The config file. A mistake in it is named with its line, and only that key takes its default.

mod draft;
mod file;
mod hours;
mod keys;
mod season;
mod syntax;
#[cfg(test)]
mod tests;
mod values;

pub use draft::Draft;
pub use file::{ConfigFile, hours_of, own_path, usual_path};
pub use hours::Hours;
pub use values::{Config, Mode, Voices};
