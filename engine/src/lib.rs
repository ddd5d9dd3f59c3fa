//! The rules of chess, and what can be worked out from them. There are no words, files, threads or clocks here.
//!
//! ```
//! use shakki_engine::mate::Prover;
//! use shakki_engine::rules::position::played;
//! use shakmaty::{Chess, san::San};
//!
//! let play = |now: Chess, san: &str| played(&now, san.parse::<San>().unwrap().to_move(&now).unwrap());
//! let position = ["f3", "e5", "g4"].into_iter().fold(Chess::default(), play);
//! let mate = Prover::new(1000).shortest(&position, 1).unwrap().unwrap();
//! assert_eq!(San::from_move(&position, mate.key).to_string(), "Qh4");
//! ```
//!
//! The API serves shakki and its tools, and may change in any release.

#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod chance;
pub mod difficulty;
pub mod endgame;
pub mod exercise;
pub mod job;
pub mod mate;
pub mod mistake;
pub mod motif;
pub mod opponent;
pub mod review;
pub mod rules;
pub mod search;
pub mod stop;
pub mod wire;

/// A position that a test knows to be legal.
#[cfg(test)]
fn chess(fen: &str) -> shakmaty::Chess {
    fen.parse::<shakmaty::fen::Fen>().unwrap().into_position(shakmaty::CastlingMode::Standard).unwrap()
}
