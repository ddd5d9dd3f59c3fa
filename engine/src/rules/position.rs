//! One type for every board that pieces move on.

use super::diagram::{Diagram, Turns};
use shakmaty::fen::Fen;
use shakmaty::san::{San, SanPlus};
use shakmaty::uci::UciMove;
use shakmaty::variant::Antichess;
use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Move, MoveList, Piece, Position, Setup, Square,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum AnyPosition {
    Chess(Chess),
    Antichess(Antichess),
    Diagram(Diagram),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unplayable {
    Unreadable,
    Illegal,
    Ambiguous,
}

/// The squares that a person moves the piece between: castling is the king's move.
pub fn ends(m: Move) -> (Square, Square) {
    match UciMove::from_standard(m) {
        UciMove::Normal { from, to, .. } => (from, to),
        UciMove::Put { .. } | UciMove::Null => (m.to(), m.to()),
    }
}

/// The position after a legal move.
pub fn played<P: Position + Clone>(position: &P, m: Move) -> P {
    let mut after = position.clone();
    after.play_unchecked(m);
    after
}

pub fn played_out(position: &Chess, line: &[Move]) -> Chess {
    line.iter().fold(position.clone(), |now, &m| played(&now, m))
}

pub fn mate_in_one(position: &Chess) -> Option<Move> {
    position.legal_moves().into_iter().find(|&m| played(position, m).is_checkmate())
}

impl AnyPosition {
    pub fn start() -> AnyPosition {
        AnyPosition::Chess(Chess::default())
    }

    /// The start without this piece, which is the one on the queen's side.
    pub fn at_odds(given: Piece) -> AnyPosition {
        let mut setup = Setup::initial();
        let gone = Bitboard::from_iter(setup.board.by_piece(given).first());
        gone.into_iter().for_each(|square| setup.board.discard_piece_at(square));
        setup.castling_rights &= !gone;
        AnyPosition::Chess(setup.position(CastlingMode::Standard).unwrap_or_default())
    }

    pub fn board(&self) -> &Board {
        match self {
            AnyPosition::Chess(position) => position.board(),
            AnyPosition::Antichess(position) => position.board(),
            AnyPosition::Diagram(diagram) => &diagram.board,
        }
    }

    /// None on a diagram where either side may move.
    pub fn mover(&self) -> Option<Color> {
        match self {
            AnyPosition::Chess(position) => Some(position.turn()),
            AnyPosition::Antichess(position) => Some(position.turn()),
            AnyPosition::Diagram(diagram) => diagram.mover(),
        }
    }

    pub fn turn(&self) -> Color {
        self.mover().unwrap_or(Color::White)
    }

    pub fn move_number(&self) -> u32 {
        match self {
            AnyPosition::Chess(position) => position.fullmoves().get(),
            AnyPosition::Antichess(position) => position.fullmoves().get(),
            AnyPosition::Diagram(Diagram { turns: Turns::Alternate(_, number), .. }) => *number,
            AnyPosition::Diagram(_) => 1,
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            AnyPosition::Chess(position) => position.legal_moves().to_vec(),
            AnyPosition::Antichess(position) => position.legal_moves().to_vec(),
            AnyPosition::Diagram(diagram) => diagram.legal_moves(),
        }
    }

    /// The position after a move from `legal_moves`.
    pub fn after(&self, m: Move) -> AnyPosition {
        let mut next = self.clone();
        match &mut next {
            AnyPosition::Chess(position) => position.play_unchecked(m),
            AnyPosition::Antichess(position) => position.play_unchecked(m),
            AnyPosition::Diagram(diagram) => diagram.play(m),
        }
        next
    }

    /// The position after a null move. Nobody passes in check, or in Antichess.
    pub fn after_pass(&self) -> Option<AnyPosition> {
        match self {
            AnyPosition::Chess(position) => {
                let mut setup = position.to_setup(EnPassantMode::Legal);
                setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.fold_wb(0, 1));
                (setup.turn, setup.ep_square) = (!setup.turn, None);
                let passed = setup.position::<Chess>(CastlingMode::Standard);
                passed.or_else(|error| error.ignore_too_much_material().map_err(drop)).ok().map(AnyPosition::Chess)
            }
            AnyPosition::Antichess(_) => None,
            AnyPosition::Diagram(diagram) => {
                let mut passed = diagram.clone();
                passed.pass();
                Some(AnyPosition::Diagram(passed))
            }
        }
    }

    /// The pieces that attack `color`'s king. Antichess has no check.
    pub fn checkers(&self, color: Color) -> Bitboard {
        let board = self.board();
        match (self, board.king_of(color)) {
            (AnyPosition::Antichess(_), _) | (_, None) => Bitboard::EMPTY,
            (_, Some(king)) => board.attacks_to(king, !color, board.occupied()),
        }
    }

    pub fn fen(&self) -> String {
        match self {
            AnyPosition::Chess(position) => Fen::from_position(position, EnPassantMode::Legal).to_string(),
            AnyPosition::Antichess(position) => Fen::from_position(position, EnPassantMode::Legal).to_string(),
            AnyPosition::Diagram(diagram) => {
                format!("{} {} - - 0 {}", diagram.board, self.turn().char(), self.move_number())
            }
        }
    }

    /// A legal move in English letters, with its check or mate sign.
    pub fn san(&self, m: Move) -> String {
        match self {
            AnyPosition::Chess(position) => SanPlus::from_move(position.clone(), m).to_string(),
            AnyPosition::Antichess(position) => San::from_move(position, m).to_string(),
            AnyPosition::Diagram(diagram) => {
                let color = diagram.board.color_at(ends(m).0).unwrap_or(Color::White);
                let alike = diagram.moves_of(color).into_iter().filter(|other| other.to() == m.to());
                let san = San::disambiguate(m, &alike.collect::<MoveList>());
                format!("{san}{}", if self.after(m).checkers(!color).any() { "+" } else { "" })
            }
        }
    }

    /// Finds a move written in UCI, or in SAN with English letters. Where both sides could play it, White does.
    pub fn read_move(&self, text: &str) -> Result<Move, Unplayable> {
        let mut moves = self.legal_moves();
        if let Ok(uci) = text.parse::<UciMove>() {
            return moves.into_iter().find(|&m| UciMove::from_standard(m) == uci).ok_or(Unplayable::Illegal);
        }
        let written: SanPlus = text.parse().map_err(|_| Unplayable::Unreadable)?;
        moves.retain(|&m| written.san.matches(m));
        let is_white = |m: &Move| self.board().white().contains(ends(*m).0);
        if moves.iter().any(is_white) {
            moves.retain(is_white);
        }
        match moves[..] {
            [only] => Ok(only),
            [] => Err(Unplayable::Illegal),
            _ => Err(Unplayable::Ambiguous),
        }
    }
}
