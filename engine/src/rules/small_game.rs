//! The games that come before the whole game: a few pieces, no kings, and one thing to learn.

use shakmaty::{Bitboard, Board, Color, Move, Piece, Square};

/// The hunters' moves, after which the knight has escaped.
const HUNT_MOVES: u16 = 15;
/// The moves after which a game with no capture is drawn.
const FIRST_CAPTURE_MOVES: u16 = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SmallGame {
    Pawns,
    QueenAgainstPawns,
    RookAgainstPawns,
    BishopAgainstPawns,
    KnightHunt,
    FirstCapture,
}

/// The side that has just moved wins, but for the last two, which are draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ending {
    PawnArrived,
    PawnsTaken,
    Captured,
    Escaped,
    Stuck,
    NoCapture,
}

impl SmallGame {
    pub fn board(self) -> Board {
        let army = Board::new();
        let part = |squares: Bitboard| army.iter().filter(move |(square, _)| squares.contains(*square));
        let against_pawns = |piece: Square, pawns: usize| {
            part((army.pawns() & army.black()).into_iter().take(pawns).chain([piece]).collect()).collect()
        };
        match self {
            SmallGame::Pawns => part(army.pawns()).collect(),
            SmallGame::QueenAgainstPawns => against_pawns(Square::D1, 8),
            SmallGame::RookAgainstPawns => against_pawns(Square::H1, 5),
            SmallGame::BishopAgainstPawns => against_pawns(Square::F1, 3),
            SmallGame::KnightHunt => {
                let knight: (Square, Piece) = (Square::E5, Color::Black.knight());
                part(Bitboard::from(Square::A1).with(Square::D1)).chain([knight]).collect()
            }
            SmallGame::FirstCapture => part(!army.kings()).collect(),
        }
    }

    /// Each side's moves, where they are limited.
    pub fn most_moves(self) -> Option<u16> {
        match self {
            SmallGame::KnightHunt => Some(HUNT_MOVES),
            SmallGame::FirstCapture => Some(FIRST_CAPTURE_MOVES),
            _ => None,
        }
    }

    /// How a move ends the game, if it does. `plies` have been played with it, and `rest` is what the other side has left.
    pub(super) fn ending(self, m: Move, rest: Bitboard, plies: u16) -> Option<Ending> {
        let is_capture_game = self.most_moves().is_some();
        match m.capture() {
            Some(_) if is_capture_game => Some(Ending::Captured),
            Some(shakmaty::Role::Pawn) if rest.is_empty() => Some(Ending::PawnsTaken),
            Some(_) if rest.is_empty() => Some(Ending::Captured),
            _ if m.is_promotion() => Some(Ending::PawnArrived),
            _ if Some(plies) != self.most_moves().map(|moves| 2 * moves) => None,
            _ if self == SmallGame::KnightHunt => Some(Ending::Escaped),
            _ => Some(Ending::NoCapture),
        }
    }
}
