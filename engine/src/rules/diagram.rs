//! Moves on a board that is no legal game: kings are optional and nobody castles.

use super::small_game::{Ending, SmallGame};
use shakmaty::{Bitboard, Board, Color, Move, Piece, Rank, Role, Setup, Square, attacks};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Turns {
    Either,
    Only(Color),
    /// Turns alternate from this side, in the move of this number.
    Alternate(Color, u32),
    /// Turns alternate from this side, without en passant, and a pawn that arrives becomes a queen.
    Game(Color, SmallGame),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Diagram {
    pub board: Board,
    pub turns: Turns,
    /// The square that a pawn has just stepped over.
    pub(crate) skipped: Option<Square>,
    /// These two are kept in a game.
    pub(crate) plies: u16,
    pub(crate) ending: Option<Ending>,
}

/// Reads one piece, such as `Pe2` (White) or `pd5` (Black).
pub fn read_piece(word: &str) -> Option<(Square, Piece)> {
    let mut letters = word.chars();
    let piece = Piece::from_char(letters.next()?)?;
    Some((letters.as_str().parse().ok()?, piece))
}

/// Moves the pieces of anything but a castling move, whether or not it leaves the king safe.
pub fn shift(board: &mut Board, m: Move) {
    let Some(piece) = m.from().and_then(|from| board.remove_piece_at(from)) else { return };
    if let Move::EnPassant { from, to } = m {
        board.discard_piece_at(Square::from_coords(to.file(), from.rank()));
    }
    board.set_piece_at(m.to(), m.promotion().map_or(piece, |role| role.of(piece.color)));
}

impl Diagram {
    pub fn new(board: Board) -> Diagram {
        Diagram { board, turns: Turns::Either, skipped: None, plies: 0, ending: None }
    }

    pub fn start_of(game: SmallGame) -> Diagram {
        Diagram { turns: Turns::Game(Color::White, game), ..Diagram::new(game.board()) }
    }

    pub fn of_setup(setup: Setup) -> Diagram {
        let turns = Turns::Alternate(setup.turn, setup.fullmoves.get());
        Diagram { turns, ..Diagram::new(setup.board) }
    }

    pub fn is_game(&self) -> bool {
        matches!(self.turns, Turns::Game(..))
    }

    /// The side to move's, in a game that limits them.
    pub fn moves_left(&self) -> Option<u16> {
        let Turns::Game(_, game) = self.turns else { return None };
        Some(game.most_moves()?.saturating_sub(self.plies / 2))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending.or_else(|| self.legal_moves().is_empty().then_some(Ending::Stuck))
    }

    pub fn mover(&self) -> Option<Color> {
        match self.turns {
            Turns::Either => None,
            Turns::Only(color) | Turns::Alternate(color, _) | Turns::Game(color, _) => Some(color),
        }
    }

    pub fn skipped(&self) -> Option<Square> {
        self.skipped
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self.mover() {
            Some(color) => self.moves_of(color),
            None => [self.moves_of(Color::White), self.moves_of(Color::Black)].concat(),
        }
    }

    pub fn moves_of(&self, color: Color) -> Vec<Move> {
        let board = &self.board;
        let mut moves = Vec::new();
        for (from, piece) in board.iter().filter(|(_, piece)| piece.color == color) {
            if piece.role == Role::Pawn {
                self.add_pawn_moves(from, color, &mut moves);
                continue;
            }
            let targets = board.attacks_from(from) & !board.by_color(color) & !board.kings();
            let to = |to| Move::Normal { role: piece.role, from, capture: board.role_at(to), to, promotion: None };
            moves.extend(targets.into_iter().map(to));
        }
        if board.king_of(color).is_some() {
            moves.retain(|&m| {
                let mut after = board.clone();
                shift(&mut after, m);
                after.king_of(color).is_none_or(|king| after.attacks_to(king, !color, after.occupied()).is_empty())
            });
        }
        moves
    }

    fn add_pawn_moves(&self, from: Square, color: Color, moves: &mut Vec<Move>) {
        let board = &self.board;
        let ahead = |from: Square| from.offset(color.fold_wb(8, -8)).filter(|&to| !board.occupied().contains(to));
        let single = ahead(from);
        let double = single.filter(|_| from.rank() == color.relative_rank(Rank::Second)).and_then(ahead);
        let attacked = attacks::pawn_attacks(color, from);
        let captures = attacked & board.by_color(!color) & !board.kings();
        for to in captures | single.into_iter().chain(double).collect::<Bitboard>() {
            let promotions: &[Option<Role>] = match (to.rank() == color.relative_rank(Rank::Eighth), self.turns) {
                (false, _) => &[None],
                (true, Turns::Game(..)) => &[Some(Role::Queen)],
                (true, _) => &[Some(Role::Queen), Some(Role::Rook), Some(Role::Bishop), Some(Role::Knight)],
            };
            let capture = board.role_at(to);
            moves.extend(promotions.iter().map(|&promotion| Move::Normal {
                role: Role::Pawn,
                from,
                capture,
                to,
                promotion,
            }));
        }
        let in_passing = |to: &Square| attacked.contains(*to) && to.rank() == color.relative_rank(Rank::Sixth);
        moves.extend(self.skipped.filter(in_passing).map(|to| Move::EnPassant { from, to }));
    }

    /// Hands the move over, where turns alternate outside a game.
    pub fn pass(&mut self) {
        self.skipped = None;
        if let Turns::Alternate(color, number) = self.turns {
            self.turns = Turns::Alternate(!color, number.saturating_add(color.fold_wb(0, 1)));
        }
    }

    pub fn play(&mut self, m: Move) {
        shift(&mut self.board, m);
        self.pass();
        match (self.turns, m) {
            (Turns::Game(color, game), _) => {
                self.turns = Turns::Game(!color, game);
                self.plies = self.plies.saturating_add(1);
                self.ending = game.ending(m, self.board.by_color(!color), self.plies);
            }
            (_, Move::Normal { role: Role::Pawn, from, to, .. }) => self.skipped = attacks::between(from, to).first(),
            _ => {}
        }
    }
}
