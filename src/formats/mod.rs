//! Chess files to and from plain data. Nothing here knows a disc, a reel or a language.

pub mod claim;
pub mod day;
pub mod decode;
pub mod epd;
pub mod fen;
pub mod lichess;
pub mod pgn;
pub mod records;
pub mod stream;
mod unpack;
