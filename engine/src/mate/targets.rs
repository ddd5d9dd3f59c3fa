//! A set of squares for each role, so that one operation answers a question for all six.

use std::ops::{BitAnd, BitOr, Index, IndexMut};

use shakmaty::attacks::{bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks};
use shakmaty::{Bitboard, Color, Role, Square};

#[derive(Debug, Clone, Copy)]
#[repr(align(16))]
pub struct Targets([Bitboard; 6]);

static ON_EMPTY_BOARD: [Targets; 64] = {
    let mut table = [Targets::NONE; 64];
    let mut index = 0;
    while index < 64 {
        table[index] = Targets::attacking_past(Square::new(index as u32), Bitboard::EMPTY);
        index += 1;
    }
    table
};

impl Targets {
    pub const NONE: Targets = Targets::same(Bitboard::EMPTY);
    pub const ALL: Targets = Targets::same(Bitboard::FULL);

    #[inline(always)]
    pub const fn same(squares: Bitboard) -> Targets {
        Targets([squares; 6])
    }

    /// From where our men attack a square, with `occupied` in the way.
    #[inline(always)]
    pub const fn attacking_past(square: Square, occupied: Bitboard) -> Targets {
        let (diagonal, straight) = (bishop_attacks(square, occupied), rook_attacks(square, occupied));
        let (pawn, queen) = (pawn_attacks(Color::Black, square), Bitboard(diagonal.0 | straight.0));
        Targets([pawn, knight_attacks(square), diagonal, straight, queen, king_attacks(square)])
    }

    /// From where our men attack a square on an empty board. For all but pawns, that is also what they attack from it.
    #[inline(always)]
    pub fn attacking(square: Square) -> &'static Targets {
        &ON_EMPTY_BOARD[square.to_usize()]
    }

    /// From where our men attack all of these squares on an empty board.
    #[inline(always)]
    pub fn covering(squares: Bitboard) -> Targets {
        squares.into_iter().fold(Targets::ALL, |targets, square| targets & *Targets::attacking(square))
    }
}

impl BitAnd for Targets {
    type Output = Targets;

    #[inline(always)]
    fn bitand(self, other: Targets) -> Targets {
        Targets(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Targets {
    type Output = Targets;

    #[inline(always)]
    fn bitor(self, other: Targets) -> Targets {
        Targets(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl Index<Role> for Targets {
    type Output = Bitboard;

    #[inline(always)]
    fn index(&self, role: Role) -> &Bitboard {
        &self.0[role as usize - 1]
    }
}

impl IndexMut<Role> for Targets {
    #[inline(always)]
    fn index_mut(&mut self, role: Role) -> &mut Bitboard {
        &mut self.0[role as usize - 1]
    }
}
