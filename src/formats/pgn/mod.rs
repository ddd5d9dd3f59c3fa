//! The PGN reader, for a disc's pages and for `import` alike. It takes games as people type them, and never guesses.

mod annotate;
mod card;
mod chapter;
pub mod comment;
mod fault;
mod game;
mod head;
mod legible;
mod letters;
mod lexer;
mod noise;
mod prose;
mod result;
mod skim;
mod split;
mod start;
pub mod stream;
mod symbols;
mod termination;
#[cfg(test)]
mod tests;
mod tree;
mod write;
mod written;

pub use annotate::Annotation;
pub use card::Card;
pub use chapter::plain_name;
pub use fault::Fault;
pub use game::Game;
pub use head::{FINGERPRINT, Head};
pub use letters::Letters;
pub use split::{each_game, games};
pub use symbols::QUALITIES;
pub use termination::Termination;
pub use tree::{Node, children, of_history};
pub use write::write_game;

use lexer::Lexer;

/// A game's tags, without reading its moves. None for an opening.
pub fn card_in(text: &str) -> Option<Card> {
    Head::read(&mut Lexer::new(text, 0..text.len()).peekable()).card()
}
