mod antichess;
mod coach;
mod levels;
mod pawn_game;
mod small_game;

use shakmaty::{CastlingMode, FromSetup, Move, Position, fen::Fen, san::San};

fn from_fen<P: FromSetup + Position>(fen: &str) -> P {
    let parsed: Fen = fen.parse().unwrap();
    parsed.into_position(CastlingMode::Standard).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn san(position: &impl Position, written: &str) -> Move {
    written.parse::<San>().unwrap().to_move(position).unwrap_or_else(|error| panic!("{written}: {error}"))
}
