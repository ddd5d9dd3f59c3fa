mod costs;
mod examples;
mod properties;
mod truth;

use shakmaty::san::San;
use shakmaty::{Chess, Move, Position};

fn moves(position: &Chess, sans: &str) -> Vec<Move> {
    let mut now = position.clone();
    let read = |san: &str| {
        let m = san.parse::<San>().unwrap().to_move(&now).unwrap_or_else(|_| panic!("{san} in {sans}"));
        now.play_unchecked(m);
        m
    };
    sans.split_whitespace().map(read).collect()
}
