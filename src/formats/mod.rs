//! Chess files to and from plain data. Nothing here knows a disc, a reel or a language.

pub mod decode;
pub mod epd;
pub mod fen;
pub mod pgn;
