//! What is wrong with a game.

use std::ops::Range;

pub const MAX_GAME_BYTES: usize = 1 << 20;
/// Of a game that was imported: it grows when it is written out in full.
pub const MAX_WRITTEN_BYTES: usize = 4 * MAX_GAME_BYTES;

/// What is wrong with a game, and the bytes of its text that show it.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub span: Range<usize>,
    pub cause: String,
}

impl Fault {
    pub fn at(span: &Range<usize>, cause: impl Into<String>) -> Fault {
        Fault { span: span.clone(), cause: cause.into() }
    }

    pub fn too_long(start: usize) -> Fault {
        Fault::at(&(start..start), format!("this game is longer than {} MiB, which is the limit", MAX_GAME_BYTES >> 20))
    }
}
