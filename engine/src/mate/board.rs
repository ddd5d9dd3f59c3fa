//! A position that is cheap to copy and always seen by the side to move.

use shakmaty::attacks::{bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks};
use shakmaty::{Bitboard, Chess, Color, Move, Position, Role, Square};

/// A move on a [`Board`]. Castling is the king's move onto its own rook.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(4))]
pub struct Step {
    pub from: Square,
    pub to: Square,
    /// What stands on `to` afterwards, so a promotion needs no field of its own.
    pub role: Role,
}

impl Step {
    /// A legal move of `turn`, as that side sees it.
    pub fn new(played: Move, turn: Color) -> Step {
        let seen = |square: Square| turn.fold_wb(square, square.flip_vertical());
        let from = played.from().expect("chess has no drops");
        Step { from: seen(from), to: seen(played.to()), role: played.promotion().unwrap_or(played.role()) }
    }
}

/// The board is turned over after each move, so our pawns always go up and no code asks for a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pub ours: Bitboard,
    pub theirs: Bitboard,
    pub pawns: Bitboard,
    pub knights: Bitboard,
    /// Bishops and queens.
    pub diagonal: Bitboard,
    /// Rooks and queens.
    pub straight: Bitboard,
    /// The rooks that may still castle.
    pub castling: Bitboard,
    pub our_king: Square,
    pub their_king: Square,
    /// Set only when one of our pawns attacks it.
    pub en_passant: Option<Square>,
}

impl Board {
    pub fn new(position: &Chess) -> Board {
        let (board, turn) = (position.board(), position.turn());
        let seen = |squares: Bitboard| turn.fold_wb(squares, squares.flip_vertical());
        let king = |side: Bitboard| seen(side & board.kings()).first().expect("each side has a king");
        let en_passant = position.pseudo_legal_ep_square().map_or(Bitboard::EMPTY, Bitboard::from_square);
        Board {
            ours: seen(position.us()),
            theirs: seen(position.them()),
            pawns: seen(board.pawns()),
            knights: seen(board.knights()),
            diagonal: seen(board.bishops_and_queens()),
            straight: seen(board.rooks_and_queens()),
            castling: seen(position.castles().castling_rights()),
            our_king: king(position.us()),
            their_king: king(position.them()),
            en_passant: seen(en_passant).first(),
        }
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.ours | self.theirs
    }

    /// The role of the piece on an occupied square.
    #[inline(always)]
    pub fn role_at(&self, square: Square) -> Role {
        const ROLES: [Role; 8] =
            [Role::King, Role::Bishop, Role::Rook, Role::Queen, Role::Pawn, Role::Knight, Role::King, Role::King];
        let bit = |squares: Bitboard| usize::from(squares.contains(square));
        ROLES[bit(self.diagonal | self.knights) | bit(self.straight) << 1 | bit(self.pawns | self.knights) << 2]
    }

    /// Their pieces that attack a square, with `occupied` in the way.
    #[inline(always)]
    pub fn their_attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let attackers = (pawn_attacks(Color::White, square) & self.pawns)
            | (knight_attacks(square) & self.knights)
            | (king_attacks(square) & self.their_king)
            | (bishop_attacks(square, occupied) & self.diagonal)
            | (rook_attacks(square, occupied) & self.straight);
        attackers & self.theirs
    }

    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.their_attackers(self.our_king, self.occupied())
    }

    /// The position after a move, as the other side sees it. The move may leave the king in check.
    #[inline(always)]
    pub fn play(&self, step: Step) -> Board {
        let Step { from, to, role } = step;
        let (start, end) = (Bitboard::from_square(from), Bitboard::from_square(to));
        if (self.ours & end).any() {
            return self.castle(to);
        }
        let mut kept = !(start | end);
        let mut en_passant = None;
        if role == Role::Pawn {
            if Some(to) == self.en_passant {
                kept ^= Bitboard(end.0 >> 8);
            } else if end.0 == start.0 << 16 {
                let passed = to.xor(Square::A2);
                if (pawn_attacks(Color::White, passed) & self.pawns & self.theirs).any() {
                    en_passant = Some(passed);
                }
            }
        }
        let end_if = |arrives: bool| Bitboard(u64::from(arrives) << to.to_u32());
        let king_moves = role == Role::King;
        Board {
            ours: (self.ours & kept) | end,
            theirs: self.theirs & kept,
            pawns: (self.pawns & kept) | end_if(role == Role::Pawn),
            knights: (self.knights & kept) | end_if(role == Role::Knight),
            diagonal: (self.diagonal & kept) | end_if(matches!(role, Role::Bishop | Role::Queen)),
            straight: (self.straight & kept) | end_if(matches!(role, Role::Rook | Role::Queen)),
            castling: self.castling & kept & if king_moves { self.theirs } else { Bitboard::FULL },
            our_king: if king_moves { to } else { self.our_king },
            their_king: self.their_king,
            en_passant,
        }
        .turned()
    }

    #[cold]
    fn castle(&self, rook: Square) -> Board {
        let (king_to, rook_to) = self.castled(rook);
        Board {
            ours: self.ours.without(self.our_king).without(rook).with(king_to).with(rook_to),
            straight: self.straight.without(rook).with(rook_to),
            castling: self.castling & self.theirs,
            our_king: king_to,
            en_passant: None,
            ..*self
        }
        .turned()
    }

    /// Where the king and the rook land when we castle with that rook.
    pub fn castled(&self, rook: Square) -> (Square, Square) {
        if rook > self.our_king { (Square::G1, Square::F1) } else { (Square::C1, Square::D1) }
    }

    /// The position if we could pass.
    pub fn pass(&self) -> Board {
        Board { en_passant: None, ..*self }.turned()
    }

    #[inline(always)]
    fn turned(self) -> Board {
        Board {
            ours: self.theirs.flip_vertical(),
            theirs: self.ours.flip_vertical(),
            pawns: self.pawns.flip_vertical(),
            knights: self.knights.flip_vertical(),
            diagonal: self.diagonal.flip_vertical(),
            straight: self.straight.flip_vertical(),
            castling: self.castling.flip_vertical(),
            our_king: self.their_king.flip_vertical(),
            their_king: self.our_king.flip_vertical(),
            en_passant: self.en_passant.map(Square::flip_vertical),
        }
    }

    /// The whole position in four bits a square: equal planes mean equal positions.
    #[inline(always)]
    pub fn planes(&self) -> [u64; 4] {
        let kings = Bitboard::from_square(self.our_king).with(self.their_king);
        let en_passant = self.en_passant.map_or(Bitboard::EMPTY, Bitboard::from_square);
        [
            self.ours | en_passant,
            self.pawns | self.knights | kings | self.castling,
            self.diagonal | kings | self.castling,
            self.straight | self.knights,
        ]
        .map(|plane| plane.0)
    }
}
