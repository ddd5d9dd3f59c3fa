//! The PGN reader, for a disc's pages and for `import` alike. It takes games as people type them, and never guesses.

mod beats;
mod comment;
mod game;
mod head;
mod letters;
mod lexer;
mod prose;
mod split;
mod symbols;
#[cfg(test)]
mod tests;
mod tree;
mod write;
mod written;

pub use crate::chess::decode::decode;
pub use game::{Game, MAX_GAME_BYTES};
pub use letters::Letters;
pub use prose::starts_moves;
pub use split::games;
pub use write::write_game;

use super::message;
use super::problem::{Problem, SourceFile};
use super::reel::{Card, Reel};
use crate::chess::history::History;
use crate::text::{Library, Text};
use head::Head;
use lexer::Lexer;
use std::ops::Range;

/// Why a game is refused, and the bytes of its text that show it.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub span: Range<usize>,
    pub cause: String,
}

impl Fault {
    fn at(span: &Range<usize>, cause: impl Into<String>) -> Fault {
        Fault { span: span.clone(), cause: cause.into() }
    }

    pub fn too_long(start: usize) -> Fault {
        Fault::at(&(start..start), format!("this game is longer than {} MiB, which is the limit", MAX_GAME_BYTES >> 20))
    }
}

/// A game's tags, without reading its moves. None for an opening.
pub fn card_in(text: &str) -> Option<Card> {
    Head::read(&mut Lexer::new(text, 0..text.len()).peekable()).card()
}

/// `span` is one of the file's `games`.
pub fn compile_game(page: &str, file: &SourceFile, span: Range<usize>, library: &Library) -> Result<Reel, Problem> {
    let compiled = Game::read(&file.text, span, None).and_then(|Game { head, nodes, .. }| {
        let title = Text { id: message(page), inline: head.title().map(String::from) };
        beats::reel(page, title, head.card(), &nodes, library)
    });
    compiled.map_err(|fault| file.problem(fault.span, fault.cause))
}

/// A game that the viewer played, to be watched again.
pub fn reel_of_history(page: &str, card: Card, history: &History, library: &Library) -> Option<Reel> {
    let mut reel = beats::reel(page, Text::id(message(page)), Some(card), &tree::of_history(history), library).ok()?;
    // The page's own introduction is about playing, not about this game.
    (reel.beats[0].caption, reel.beats[0].reading) = (None, std::time::Duration::ZERO);
    Some(reel)
}
