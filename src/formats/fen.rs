//! A position from its FEN, or the reason why there is none.

use engine::rules::notation::side_name;
use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{Bitboard, CastlingMode, Chess, Color, Piece, PositionErrorKinds, Role, Setup, Square};

/// Why a FEN was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("a FEN has 4 to 6 fields (board, side to move, castling, en passant, two counters), but this has {0}")]
    Fields(usize),
    #[error("the board needs 8 ranks with / between them, but it has {0}")]
    Ranks(usize),
    #[error("rank {rank} has {squares} squares instead of 8")]
    RankLength { rank: usize, squares: u32 },
    #[error("{0:?} is not a piece: a FEN uses KQRBNP for White, kqrbnp for Black and 1 to 8 for empty squares")]
    Letter(char),
    #[error("the side to move must be w or b, not {0:?}")]
    Turn(String),
    #[error("the castling field must be - or letters from KQkq, not {0:?}")]
    CastlingField(String),
    #[error("the en passant field must be - or a square, not {0:?}")]
    EnPassantField(String),
    #[error("the move counters must be whole numbers, not {0:?}")]
    Counters(String),
    #[error("illegal position: {} has no king", side_name(*.0))]
    NoKing(Color),
    #[error("illegal position: {} has more than one king", side_name(*.0))]
    ManyKings(Color),
    #[error("illegal position: the kings stand next to each other")]
    KingsTouch,
    #[error("illegal position: there is a pawn on {0}, and no pawn can stand on the first or last rank")]
    PawnOnBackRank(Square),
    #[error("illegal position: {} is in check, but it is {}'s move", side_name(*.0), side_name(.0.other()))]
    WaitingSideInCheck(Color),
    #[error("illegal position: {}'s king is in a check that no move could have given", side_name(*.0))]
    ImpossibleCheck(Color),
    #[error("illegal position: the castling rights {0} need the king and the rook on their starting squares")]
    CastlingRights(String),
    #[error("illegal position: the en passant square is {0}, but no pawn can just have passed over it")]
    EnPassantSquare(Square),
}

/// Reads a FEN of 4 to 6 fields. Any amount of material is accepted, as composers sometimes need it.
pub fn read_fen(text: &str) -> Result<Chess, FenError> {
    let setup = read_fields(text)?.into_setup();
    let castling = || text.split_whitespace().nth(2).unwrap_or_default();
    let position = setup.clone().position::<Chess>(CastlingMode::Standard);
    position.or_else(|error| {
        error.ignore_too_much_material().map_err(|error| why_illegal(&setup, error.kinds(), castling()))
    })
}

/// A FEN that is well written, whether or not its position is legal.
pub fn read_fields(text: &str) -> Result<Fen, FenError> {
    // Word processors turn a lone hyphen into a dash.
    let text = text.replace(['–', '—', '−'], "-");
    let fields: Vec<&str> = text.split_whitespace().collect();
    let &[board, turn, castling, en_passant, ref counters @ ..] = fields.as_slice() else {
        return Err(FenError::Fields(fields.len()));
    };
    if counters.len() > 2 {
        return Err(FenError::Fields(fields.len()));
    }
    check_board(board)?;
    Fen::from_ascii(fields.join(" ").as_bytes()).map_err(|error| match error {
        ParseFenError::InvalidTurn => FenError::Turn(turn.to_owned()),
        ParseFenError::InvalidCastling => FenError::CastlingField(castling.to_owned()),
        ParseFenError::InvalidEpSquare => FenError::EnPassantField(en_passant.to_owned()),
        _ => FenError::Counters(counters.join(" ")),
    })
}

/// Whether a line has the ranks of a board, even with a few missing.
pub fn has_board(line: &str) -> bool {
    let is_board = |word: &str| word.matches('/').count() >= 5 && !word.contains(['.', ':', '_']);
    line.split([' ', '\t', ',', ';']).any(is_board)
}

/// The FEN in the address of a board editor or an analysis board, as Lichess and chess.com write them.
pub fn in_address(address: &str) -> Option<String> {
    let address = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
    let (_, rest) = ["fen=", "/standard/", "/fromPosition/", "/editor/", "/analysis/"]
        .into_iter()
        .find_map(|before| address.split_once(before))?;
    let fen = rest.split(['?', '&', '#']).next()?.replace(['_', '+'], " ");
    let unsaid = ["w", "-", "-"].into_iter().skip(fen.split_whitespace().count().saturating_sub(1));
    Some(unsaid.fold(fen, |fen, field| fen + " " + field))
}

fn check_board(board: &str) -> Result<(), FenError> {
    let ranks: Vec<&str> = board.split('/').collect();
    if ranks.len() != 8 {
        return Err(FenError::Ranks(ranks.len()));
    }
    for (text, rank) in ranks.into_iter().zip((1..=8).rev()) {
        let width = |letter: char| match letter.to_digit(10) {
            Some(empty @ 1..) => Ok(empty),
            _ => Piece::from_char(letter).map(|_| 1).ok_or(FenError::Letter(letter)),
        };
        let squares = text.chars().map(width).sum::<Result<u32, _>>()?;
        if squares != 8 {
            return Err(FenError::RankLength { rank, squares });
        }
    }
    Ok(())
}

fn why_illegal(setup: &Setup, kinds: PositionErrorKinds, castling: &str) -> FenError {
    let board = &setup.board;
    let mut kings = Vec::new();
    for color in Color::ALL {
        match board.by_piece(Role::King.of(color)).into_iter().collect::<Vec<_>>()[..] {
            [] => return FenError::NoKing(color),
            [king] => kings.push(king),
            _ => return FenError::ManyKings(color),
        }
    }
    if kings[0].distance(kings[1]) == 1 {
        FenError::KingsTouch
    } else if let Some(pawn) = (board.pawns() & Bitboard::BACKRANKS).first() {
        FenError::PawnOnBackRank(pawn)
    } else if kinds.contains(PositionErrorKinds::OPPOSITE_CHECK) {
        FenError::WaitingSideInCheck(!setup.turn)
    } else if kinds.contains(PositionErrorKinds::INVALID_CASTLING_RIGHTS) {
        FenError::CastlingRights(castling.to_owned())
    } else if let Some(square) = setup.ep_square.filter(|_| kinds.contains(PositionErrorKinds::INVALID_EP_SQUARE)) {
        FenError::EnPassantSquare(square)
    } else {
        FenError::ImpossibleCheck(setup.turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_fen_gets_its_cause() {
        for (fen, cause) in [
            ("k7/8/8/8/8/8/8/K7 w", "but this has 2"),
            ("k7/8/8/8/8/8/8/K7 w - - 0 1 2", "but this has 7"),
            ("k7/8/8/8/8/8/K7 w - -", "8 ranks"),
            ("k7/8/8/8/8/7/8/K7 w - -", "rank 3 has 7 squares"),
            ("k7/8/8/8/8/8/8/KD6 w - -", "'D' is not a piece"),
            ("k7/8/8/8/8/8/8/K7 v - -", "must be w or b"),
            ("k7/8/8/8/8/8/8/K7 w x -", "castling field"),
            ("k7/8/8/8/8/8/8/K7 w - e9", "en passant field"),
            ("k7/8/8/8/8/8/8/K7 w - - one", "whole numbers"),
            ("8/8/8/8/8/8/8/K7 w - -", "Black has no king"),
            ("k7/8/8/8/8/8/8/K6K w - -", "White has more than one king"),
            ("8/8/8/8/8/8/8/Kk6 w - -", "kings stand next to each other"),
            ("k6P/8/8/8/8/8/8/K7 w - -", "pawn on h8"),
            ("k6R/8/8/8/8/8/8/K7 w - -", "Black is in check, but it is White's move"),
            ("k7/8/8/8/8/1n6/2n5/K7 w - -", "no move could have given"),
            ("k7/8/8/8/8/8/8/K7 w KQ -", "castling rights KQ"),
            ("k7/8/8/8/8/8/8/K7 w - e6", "en passant square is e6"),
        ] {
            let message = read_fen(fen).unwrap_err().to_string();
            assert!(message.contains(cause), "{fen}: {message}");
        }
    }

    #[test]
    fn counters_dashes_and_unusual_material_are_accepted() {
        assert_eq!(read_fen("\t6k1/5ppp/8/8/8/8/8/R3K3  w – – 0 1\n"), read_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - -"));
        assert!(read_fen("7k/8/8/8/P7/NNNNNNNN/PPPPPPPP/K7 w - - 0").is_ok());
    }
}
