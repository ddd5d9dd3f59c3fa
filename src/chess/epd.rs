//! Positions as text: a FEN, or an EPD file with one position a line.

use super::decode::decode;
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
    #[error("illegal position: {} has no king", name(*.0))]
    NoKing(Color),
    #[error("illegal position: {} has more than one king", name(*.0))]
    ManyKings(Color),
    #[error("illegal position: the kings stand next to each other")]
    KingsTouch,
    #[error("illegal position: there is a pawn on {0}, and no pawn can stand on the first or last rank")]
    PawnOnBackRank(Square),
    #[error("illegal position: {} is in check, but it is {}'s move", name(*.0), name(.0.other()))]
    WaitingSideInCheck(Color),
    #[error("illegal position: {}'s king is in a check that no move could have given", name(*.0))]
    ImpossibleCheck(Color),
    #[error("illegal position: the castling rights {0} need the king and the rook on their starting squares")]
    CastlingRights(String),
    #[error("illegal position: the en passant square is {0}, but no pawn can just have passed over it")]
    EnPassantSquare(Square),
}

/// Why a line of an EPD file was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EpdError {
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("the length of the mate must be a whole number from 1 to 255, not {0:?}")]
    MateLength(String),
}

/// A line of an EPD file that is neither blank nor a comment.
#[derive(Debug, Clone)]
pub struct Line {
    /// Counts from 1.
    pub number: usize,
    /// The `id` operation, which even a refused line may have.
    pub id: Option<String>,
    /// The FEN as it was written, with single spaces.
    pub fen: String,
    pub problem: Result<Problem, EpdError>,
}

/// A position, and what its line claims about it.
#[derive(Debug, Clone)]
pub struct Problem {
    pub position: Chess,
    /// The stated length of the mate: `dm 3` or `bm #3`.
    pub mate: Option<u8>,
}

/// Reads a FEN of 4 to 6 fields. Any amount of material is accepted, as composers sometimes need it.
pub fn read_fen(text: &str) -> Result<Chess, FenError> {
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
    let fen = Fen::from_ascii(fields.join(" ").as_bytes()).map_err(|error| match error {
        ParseFenError::InvalidTurn => FenError::Turn(turn.to_owned()),
        ParseFenError::InvalidCastling => FenError::CastlingField(castling.to_owned()),
        ParseFenError::InvalidEpSquare => FenError::EnPassantField(en_passant.to_owned()),
        _ => FenError::Counters(counters.join(" ")),
    })?;
    let setup = fen.into_setup();
    setup
        .clone()
        .position::<Chess>(CastlingMode::Standard)
        .or_else(|error| error.ignore_too_much_material().map_err(|error| why_illegal(&setup, error.kinds(), castling)))
}

/// Reads an EPD file in UTF-8, UTF-16 or Latin-1, with any line ends.
pub fn read_file(bytes: &[u8]) -> Vec<Line> {
    decode(bytes).lines().zip(1..).filter_map(|(line, number)| read_line(line, number)).collect()
}

/// Reads a FEN and the operations after it. Blank lines and comments give `None`.
pub fn read_line(text: &str, number: usize) -> Option<Line> {
    // Joined files have byte order marks in the middle, and DOS ends a file with Ctrl-Z.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0'));
    if text.is_empty() || text.starts_with(['#', '%', ';']) || text.starts_with("//") {
        return None;
    }
    let mut operations = split_operations(text);
    let first = &mut operations[0];
    let counters = first.iter().skip(4).take_while(|word| !word.starts_with(char::is_alphabetic)).count();
    let fen = first.drain(..first.len().min(4 + counters)).collect::<Vec<_>>().join(" ");

    let operands = |opcode: &'static str| {
        let named = move |words: &&Vec<String>| words.first().is_some_and(|word| word.eq_ignore_ascii_case(opcode));
        operations.iter().filter(named).map(|words| words[1..].join(" "))
    };
    let best_move = operands("bm").find_map(|moves| Some(moves.strip_prefix('#')?.to_owned()));
    // A negative length says that the side to move gets mated, which is no claim of a mate by it.
    let stated = operands("dm").next().or(best_move).filter(|length| !length.starts_with('-'));
    let problem = read_fen(&fen)
        .map_err(EpdError::from)
        .and_then(|position| Ok(Problem { position, mate: stated.map(mate_length).transpose()? }));
    Some(Line { number, id: operands("id").next(), fen, problem })
}

fn mate_length(text: String) -> Result<u8, EpdError> {
    text.trim_start_matches('#').trim().parse().ok().filter(|&moves| moves > 0).ok_or(EpdError::MateLength(text))
}

/// Cuts a line into operations at semicolons, and those into words, keeping quoted text whole.
fn split_operations(text: &str) -> Vec<Vec<String>> {
    let is_quote = |c: char| matches!(c, '"' | '“' | '”');
    let mut operations = Vec::new();
    let mut words = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        if let Some(next) = rest.strip_prefix(';') {
            operations.push(std::mem::take(&mut words));
            rest = next;
        } else if let Some(quoted) = rest.strip_prefix(is_quote) {
            let closes = |c: char| if rest.starts_with('"') { c == '"' } else { is_quote(c) };
            let (word, next) = quoted.split_once(closes).unwrap_or((quoted, ""));
            words.push(word.to_owned());
            rest = next;
        } else {
            let end = rest.find(|c: char| c.is_whitespace() || c == ';' || is_quote(c)).unwrap_or(rest.len());
            words.push(rest[..end].to_owned());
            rest = &rest[end..];
        }
        rest = rest.trim_start();
    }
    operations.push(words);
    operations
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

fn name(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

    fn claims(bytes: &[u8]) -> Vec<(usize, Option<String>, Option<u8>)> {
        read_file(bytes).into_iter().map(|line| (line.number, line.id, line.problem.unwrap().mate)).collect()
    }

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
        assert_eq!(read_fen("\t6k1/5ppp/8/8/8/8/8/R3K3  w – – 0 1\n"), read_fen(ROOK));
        assert!(read_fen("7k/8/8/8/P7/NNNNNNNN/PPPPPPPP/K7 w - - 0").is_ok());
    }

    #[test]
    fn the_claim_and_the_id_are_read_in_any_order_and_form() {
        let file = format!(
            "# comment\n\n{ROOK} dm 1; id \"a; dm 9\";\r\n{ROOK} 0 1\tid b;\tbm #2\r{ROOK}; c0 \"dm 4\"; bm Ra8#;\n{ROOK} bm #-3;"
        );
        let expected =
            [(3, Some("a; dm 9".into()), Some(1)), (4, Some("b".into()), Some(2)), (5, None, None), (6, None, None)];
        assert_eq!(claims(file.as_bytes()), expected);
    }

    #[test]
    fn a_bad_length_is_refused_and_keeps_its_id() {
        for length in ["0", "256", "two", ""] {
            let line = read_line(&format!("{ROOK} dm {length}; id \"x\";"), 1).unwrap();
            assert_eq!(line.id.as_deref(), Some("x"));
            assert_eq!(line.problem.unwrap_err(), EpdError::MateLength(length.into()));
        }
    }

    #[test]
    fn every_encoding_reads_the_same() {
        let text = format!("{ROOK} dm 1; id \"Tehtävä\";\n");
        let marked = format!("\u{feff}{text}");
        for bytes in [
            marked.clone().into_bytes(),
            text.chars().map(|letter| letter as u8).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(claims(&bytes), [(1, Some("Tehtävä".into()), Some(1))]);
        }
    }
}
