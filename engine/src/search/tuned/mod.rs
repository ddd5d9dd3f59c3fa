//! The evaluation that judges the viewer's moves: a sum of terms, whose weights the tool tune_search has fitted.
//!
//! The playing levels keep the plainer one, and so their strength.

mod side;
mod term;
mod weights;

pub use term::TERMS;

use super::material;
use crate::search::material::ALL_PIECES;
use shakmaty::{Board, Chess, Color, Position, Role};
use side::Side;
use weights::WEIGHTS;

/// Calls `add` with each term's place and how many more of it the side to move has than the other.
pub fn terms(position: &Chess, mut add: impl FnMut(usize, i32)) {
    let (ours, theirs) = (Side::of(position, position.turn()), Side::of(position, !position.turn()));
    ours.count(&theirs, &mut |term, place, times| add(term as usize + place, times));
    theirs.count(&ours, &mut |term, place, times| add(term as usize + place, -times));
}

/// From 1 with all the pieces on the board to 0 with none.
pub fn middlegame_share(board: &Board) -> f32 {
    phase(board) as f32 / ALL_PIECES as f32
}

fn phase(board: &Board) -> i32 {
    (material::pieces(board, Color::White) + material::pieces(board, Color::Black)).min(ALL_PIECES)
}

/// How many sixteenths of this side's lead count, for the endings that a plain sum gets wrong.
pub fn winnable(board: &Board, leader: Color) -> i32 {
    let (own, other) = (material::pieces(board, leader), material::pieces(board, !leader));
    let (pawns, minor) = (board.by_piece(leader.pawn()).count(), material::value(Role::Bishop));
    let has_only_knights = own <= 2 * minor && board.by_color(leader).is_disjoint(board.sliders());
    let are_bishops_opposite = [shakmaty::Bitboard::LIGHT_SQUARES, shakmaty::Bitboard::DARK_SQUARES]
        .into_iter()
        .all(|squares| (board.bishops() & squares).count() == 1);
    match pawns {
        0 if own <= minor || has_only_knights && other == 0 => 0,
        0 if own - other <= minor => 3,
        1 if own <= other && other > 0 => 9,
        _ if own == minor && other == minor && are_bishops_opposite => 9,
        _ => 16,
    }
}

/// The score for the side to move.
pub fn evaluate(position: &Chess) -> i32 {
    let (mut middlegame, mut ending) = (0, 0);
    terms(position, |place, times| {
        middlegame += i32::from(WEIGHTS[place][0]) * times;
        ending += i32::from(WEIGHTS[place][1]) * times;
    });
    let (board, phase) = (position.board(), phase(position.board()));
    let blend = (middlegame * phase + ending * (ALL_PIECES - phase)) / ALL_PIECES;
    let score = blend * winnable(board, if blend >= 0 { position.turn() } else { !position.turn() }) / 16;
    // A lead fades as the fifty moves run out.
    score * (200 - position.halfmoves().min(100) as i32) / 200
}
