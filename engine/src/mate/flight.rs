//! Rules out most first moves of a mate in two without playing them.
//!
//! Suppose that their king answers our move by stepping to a flight. Our two moves must then check it there and cover
//! all its new neighbours. Every estimate here errs on our side: our men see through one another, are never pinned,
//! and cannot be captured or blocked. So a first move that falls short even then is certain to fail.

use shakmaty::attacks::{attacks, king_attacks, pawn_attacks};
use shakmaty::{Bitboard, Color, Rank, Role, Square};

use super::board::Board;
use super::moves::pawn_cover;
use super::targets::Targets;

/// With more knights, bishops, rooks and queens than this, nothing is ruled out.
const MOST_PIECES: usize = 8;
/// Further flights rule out too little to pay for the work.
const MOST_FLIGHTS: usize = 3;

#[derive(Clone, Copy)]
struct Piece {
    role: Role,
    reach: Bitboard,
    /// Whether we have another piece of this role.
    has_twin: bool,
}

/// The most that our men could do.
struct Forces {
    /// Their men other than the king: the only obstacles.
    walls: Bitboard,
    pieces: [Piece; MOST_PIECES],
    count: usize,
    covered: Bitboard,
    twice: Bitboard,
    on_lines: Bitboard,
    pawn_reach: Bitboard,
}

impl Board {
    /// Where our men must go to have any hope of mating in two, or in one.
    pub fn promising_targets(&self) -> Targets {
        let Some(forces) = Forces::new(self) else { return Targets::ALL };
        let flights = king_attacks(self.their_king) & !(self.occupied() | forces.covered);
        flights.into_iter().take(MOST_FLIGHTS).fold(Targets::ALL, |targets, flight| targets & forces.against(flight))
    }
}

impl Forces {
    #[inline(always)]
    fn new(board: &Board) -> Option<Forces> {
        if board.has_special_moves() {
            return None;
        }
        let walls = board.theirs.without(board.their_king);
        let pawns = board.ours & board.pawns;
        let pushes = Bitboard(pawns.0 << 8 | (pawns & Rank::Second).0 << 16);
        let mut forces = Forces {
            walls,
            pieces: [Piece { role: Role::Knight, reach: Bitboard::EMPTY, has_twin: false }; MOST_PIECES],
            count: 0,
            covered: pawn_cover(pawns) | king_attacks(board.our_king),
            twice: Bitboard::EMPTY,
            on_lines: Bitboard::EMPTY,
            pawn_reach: (pushes & !walls) | (pawn_cover(pawns) & walls),
        };
        forces.add(Role::Knight, board.ours & board.knights)?;
        forces.add(Role::Bishop, board.ours & board.diagonal & !board.straight)?;
        forces.add(Role::Rook, board.ours & board.straight & !board.diagonal)?;
        forces.add(Role::Queen, board.ours & board.straight & board.diagonal)?;
        Some(forces)
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) -> Option<()> {
        for from in squares {
            let reach = attacks(from, role.of(Color::White), self.walls);
            *self.pieces.get_mut(self.count)? = Piece { role, reach, has_twin: squares.more_than_one() };
            self.count += 1;
            self.twice |= self.covered & reach;
            self.covered |= reach;
            if role != Role::Knight {
                self.on_lines |= reach;
            }
        }
        Some(())
    }

    /// The first moves that might matter if the king then goes to `king`, a square that no line of ours leads to.
    #[inline(always)]
    fn against(&self, king: Square) -> Targets {
        let zone = king_attacks(king) & !self.walls;
        let checks = Targets::attacking_past(king, self.walls);

        // The first move takes the flight away, or breaks a wall that another piece looks at.
        let mut useful = checks | Targets::same((self.walls & self.twice & self.on_lines).with(king));

        for &Piece { role, reach, has_twin } in &self.pieces[..self.count] {
            let needed = zone & !(self.twice | (self.covered & !reach));

            // This piece checks, after another man has covered what it cannot.
            let mut helpers = Targets::NONE;
            for to in reach & checks[role] {
                helpers = helpers | Targets::covering(needed & !Targets::attacking(to)[role]);
            }
            if !has_twin {
                helpers[role] = Bitboard::EMPTY;
            }
            useful = useful | helpers;

            // This piece makes both moves.
            for to in checks[role] & Targets::covering(needed)[role] {
                useful[role] |= Targets::attacking(to)[role];
            }
        }

        // A pawn checks or promotes, after another man has covered what it cannot.
        let needed = zone & !self.covered;
        for to in self.pawn_reach & checks[Role::Pawn] {
            useful = useful | Targets::covering(needed & !pawn_attacks(Color::White, to));
        }
        for role in [Role::Queen, Role::Knight] {
            for to in self.pawn_reach & Rank::Eighth & checks[role] {
                useful = useful | Targets::covering(needed & !Targets::attacking(to)[role]);
            }
        }

        // A pawn makes both moves, or promotes on the first.
        let behind = checks[Role::Pawn].0 >> 8;
        useful[Role::Pawn] |= Bitboard(behind | behind << 1 | behind >> 1) | Rank::Seventh | Rank::Eighth;
        useful
    }
}
