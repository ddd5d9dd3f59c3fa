//! Moves, positions and games.

use super::bytes::{Wire, wire};
use crate::rules::diagram::{Diagram, Turns};
use crate::rules::history::History;
use crate::rules::position::AnyPosition;
use crate::rules::small_game::{Ending, SmallGame};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::variant::Antichess;
use shakmaty::{
    Bitboard, Board, CastlingMode, CastlingSide, Chess, Color, EnPassantMode, FromSetup, Move, Position, PositionError,
    Role, Square,
};

fn fen(position: &impl Position) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// A composed position may have too many pieces, or a check that no move gave.
fn position<P: Position + FromSetup>(fen: String) -> Option<P> {
    let position = fen.parse::<Fen>().ok()?.into_position(CastlingMode::Standard);
    position.or_else(PositionError::ignore_too_much_material).or_else(PositionError::ignore_impossible_check).ok()
}

fn history((start, moves): (AnyPosition, Vec<Move>)) -> Option<History> {
    let mut history = History::new(start);
    moves.into_iter().for_each(|played| history.play(played));
    Some(history)
}

wire!(Square as u8, |it| (*it).into(), |number| number.try_into().ok());
wire!(Role as u8, |it| (*it).into(), |number| number.try_into().ok());
wire!(Color as bool, |it| it.is_white(), |is_white| Some(Color::from_white(is_white)));
wire!(Bitboard as u64, |it| it.0, |bits| Some(Bitboard(bits)));
wire!(SanPlus as String, |it| it.to_string(), |san| san.parse().ok());
wire!(Board as String, |it| it.to_string(), |fen| fen.parse().ok());
wire!(Chess as String, fen, position);
wire!(Antichess as String, fen, position);
wire!(
    History as (AnyPosition, Vec<Move>),
    |it| (it.start().clone(), it.played().iter().map(|it| it.1).collect()),
    history
);
wire!(enum CastlingSide: KingSide, QueenSide);
wire!(enum Move: Normal { role, from, capture, to, promotion }, EnPassant { from, to }, Castle { king, rook }, Put { role, to });
wire!(enum AnyPosition: Chess(a), Antichess(a), Diagram(a));
wire!(struct Diagram { board, turns, skipped, plies, ending });
wire!(enum Turns: Either, Only(a), Alternate(a, b), Game(a, b));
wire!(enum SmallGame: Pawns, QueenAgainstPawns, RookAgainstPawns, BishopAgainstPawns, KnightHunt, FirstCapture);
wire!(enum Ending: PawnArrived, PawnsTaken, Captured, Escaped, Stuck, NoCapture);
