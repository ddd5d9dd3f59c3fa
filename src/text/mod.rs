//! The words: Fluent bundles for every language, and the lookup that falls back between them.

mod bundle;
mod chess;
mod exercise;
mod language;
mod motif;
mod namesakes;
mod references;
mod review;
mod source;
mod spoken;
pub mod stubs;
mod syntax;
mod translations;
mod wording;
mod words;

pub use bundle::FUNCTIONS;
pub use chess::{capitalised, clipped};
pub use namesakes::{Namesakes, unprefixed};
pub use source::{Source, Unread};
pub use syntax::Definition;
pub use translations::{Lang, SPARE, Translations, is_code};
pub use wording::{Text, is_name, slug};
pub use words::Words;
