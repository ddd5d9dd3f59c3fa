//! A game against the computer or a friend: chess, Antichess or the pawn game.

mod dialog;
mod questions;
mod saving;
mod screen;
mod state;
mod view;

pub use state::Game;
