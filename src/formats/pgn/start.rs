//! The rules that a game is played by, and the position that it starts from.

use super::fault::Fault;
use super::head::{Head, Tag};
use crate::formats::fen::{FenError, read_fen, read_fields};
use engine::rules::diagram::Diagram;
use engine::rules::position::AnyPosition;
use shakmaty::fen::Fen;
use shakmaty::variant::Antichess;
use shakmaty::{CastlingMode, Chess, Color, Position, Rank};

const ORDINARY_CHESS: [&str; 7] = ["standard", "regular", "normal", "chess", "classical", "orthodox", "fromposition"];

pub fn position(head: &Head) -> Result<AnyPosition, Fault> {
    let fen = head.tag("FEN");
    if let Some(variant) = head.tag("Variant") {
        let name = variant.value.to_lowercase().replace([' ', '-', '_'], "");
        if name == "antichess" {
            return fen.map_or(Ok(Antichess::default()), antichess).map(AnyPosition::Antichess);
        }
        if !ORDINARY_CHESS.contains(&name.as_str()) {
            return Err(unsupported(variant, &variant.value));
        }
    }
    let Some(fen) = fen else { return Ok(AnyPosition::start()) };
    chess(fen).map(AnyPosition::Chess).or_else(|fault| diagram(fen, head.is_study()).ok_or(fault))
}

/// A teacher may leave the kings out. Elsewhere than in a study, any other illegal position is a slip.
fn diagram(tag: &Tag, is_study: bool) -> Option<AnyPosition> {
    let is_meant = match read_fen(&tag.value).err()? {
        FenError::NoKing(_) => true,
        FenError::CastlingRights(_) | FenError::EnPassantSquare(_) => false,
        _ => is_study,
    };
    let fen = read_fields(&tag.value).ok().filter(|_| is_meant)?;
    Some(AnyPosition::Diagram(Diagram::of_setup(fen.into_setup())))
}

fn unsupported(tag: &Tag, variant: &str) -> Fault {
    let cause = format!("the variant {variant} is not supported: only ordinary chess and Antichess can be shown");
    Fault::at(&tag.span, cause)
}

fn refused(tag: &Tag, cause: impl std::fmt::Display) -> Fault {
    Fault::at(&tag.span, format!("the FEN tag: {cause}"))
}

fn chess(tag: &Tag) -> Result<Chess, Fault> {
    match (read_fen(&tag.value), tag.value.parse::<Fen>()) {
        (Err(FenError::CastlingRights(_)), Ok(fen)) if is_chess960(&fen) => Err(unsupported(tag, "Chess960")),
        // Many programs write KQkq whatever stands on the board.
        (Err(error @ FenError::CastlingRights(_)), Ok(fen)) => {
            let position = fen.into_position::<Chess>(CastlingMode::Standard);
            position.or_else(|it| it.ignore_invalid_castling_rights().map_err(|_| refused(tag, error)))
        }
        (read, _) => read.map_err(|error| refused(tag, error)),
    }
}

fn antichess(tag: &Tag) -> Result<Antichess, Fault> {
    let fen = read_fields(&tag.value).map_err(|error| refused(tag, error))?;
    let position = fen.into_position::<Antichess>(CastlingMode::Standard);
    position.or_else(|it| it.ignore_invalid_castling_rights().map_err(|error| refused(tag, error)))
}

/// A full and mirrored first rank, with castling rights that only Chess960 allows.
fn is_chess960(fen: &Fen) -> bool {
    let Ok(position) = fen.clone().into_position::<Chess>(CastlingMode::Chess960) else { return false };
    let board = position.board();
    let home = board.by_color(Color::White) & Rank::First;
    home.count() == 8 && home.into_iter().all(|square| board.role_at(square) == board.role_at(square.flip_vertical()))
}
