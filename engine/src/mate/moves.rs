//! The legal moves of a [`Board`].

use shakmaty::attacks::{self, between, bishop_attacks, king_attacks, knight_attacks, pawn_attacks, ray, rook_attacks};
use shakmaty::{Bitboard, Color, Rank, Role, Square};

use super::board::{Board, Step};
use super::targets::Targets;

const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];

/// The squares that our pawns attack.
#[inline(always)]
pub fn pawn_cover(pawns: Bitboard) -> Bitboard {
    Bitboard((pawns.0 & !0x0101_0101_0101_0101) << 7 | (pawns.0 & !0x8080_8080_8080_8080) << 9)
}

impl Board {
    /// Calls `visit` with every legal move to `targets`, and with castling and en passant wherever they go.
    #[inline(always)]
    pub fn each_move(&self, targets: &Targets, mut visit: impl FnMut(Step)) {
        let (king, occupied) = (self.our_king, self.occupied());
        for to in king_attacks(king) & !self.ours & targets[Role::King] {
            if self.king_is_safe_on(to) {
                visit(Step { from: king, to, role: Role::King });
            }
        }
        let checkers = self.checkers();
        let allowed = match checkers.first() {
            None => !self.ours,
            Some(_) if checkers.more_than_one() => return,
            Some(checker) => between(king, checker).with(checker),
        };
        let pinned = self.shields(king, self.theirs);
        let allowed = |from: Square| if pinned.contains(from) { allowed & ray(king, from) } else { allowed };
        for from in self.ours & self.knights {
            (knight_attacks(from) & allowed(from) & targets[Role::Knight])
                .for_each(|to| visit(Step { from, to, role: Role::Knight }));
        }
        for from in self.ours & self.diagonal {
            let role = if self.straight.contains(from) { Role::Queen } else { Role::Bishop };
            (bishop_attacks(from, occupied) & allowed(from) & targets[role])
                .for_each(|to| visit(Step { from, to, role }));
        }
        for from in self.ours & self.straight {
            let role = if self.diagonal.contains(from) { Role::Queen } else { Role::Rook };
            (rook_attacks(from, occupied) & allowed(from) & targets[role])
                .for_each(|to| visit(Step { from, to, role }));
        }
        for from in self.ours & self.pawns {
            for to in self.pawn_reach(from) & allowed(from) & targets[Role::Pawn] {
                if to.rank() == Rank::Eighth {
                    PROMOTIONS.into_iter().for_each(|role| visit(Step { from, to, role }));
                } else {
                    visit(Step { from, to, role: Role::Pawn });
                }
            }
        }
        if self.has_special_moves() {
            self.special_moves().for_each(visit);
        }
    }

    #[inline(always)]
    pub fn has_special_moves(&self) -> bool {
        self.en_passant.is_some() || (self.castling & self.ours).any()
    }

    /// The legal ways to castle and to capture en passant.
    pub fn special_moves(&self) -> impl Iterator<Item = Step> {
        let rooks = (self.castling & self.ours).into_iter().filter(|&rook| self.can_castle(rook));
        rooks.map(|to| Step { from: self.our_king, to, role: Role::King }).chain(self.en_passant_captures())
    }

    fn en_passant_captures(&self) -> impl Iterator<Item = Step> {
        self.en_passant.into_iter().flat_map(move |to| {
            let pawns = pawn_attacks(Color::Black, to) & self.pawns & self.ours;
            pawns.into_iter().map(move |from| Step { from, to, role: Role::Pawn }).filter(move |&step| {
                let captured = to.xor(Square::A2);
                let occupied = self.occupied().without(step.from).without(captured).with(step.to);
                self.their_attackers(self.our_king, occupied).without(captured).is_empty()
            })
        })
    }

    fn can_castle(&self, rook: Square) -> bool {
        let (king_to, rook_to) = self.castled(rook);
        let king_path = between(self.our_king, king_to).with(self.our_king).with(king_to);
        let others = self.occupied().without(self.our_king).without(rook);
        (others & (king_path | between(rook, rook_to).with(rook_to))).is_empty()
            && king_path.into_iter().all(|square| self.their_attackers(square, others).is_empty())
    }

    /// Where a pawn of ours can go, pins and en passant aside.
    #[inline(always)]
    pub fn pawn_reach(&self, from: Square) -> Bitboard {
        self.pawn_pushes(Bitboard::from_square(from)) | (pawn_attacks(Color::White, from) & self.theirs)
    }

    #[inline(always)]
    pub fn pawn_pushes(&self, pawns: Bitboard) -> Bitboard {
        let single = Bitboard(pawns.0 << 8) & !self.occupied();
        single | (Bitboard((single & Rank::Third).0 << 8) & !self.occupied())
    }

    #[inline(always)]
    fn king_is_safe_on(&self, square: Square) -> bool {
        self.their_attackers(square, self.occupied().without(self.our_king)).is_empty()
    }

    /// The squares that they attack, looking through our king.
    #[inline(always)]
    pub fn their_cover(&self) -> Bitboard {
        let occupied = self.occupied().without(self.our_king);
        let pawns = pawn_cover((self.pawns & self.theirs).flip_vertical()).flip_vertical();
        let mut cover = pawns | king_attacks(self.their_king);
        (self.theirs & self.knights).for_each(|from| cover |= knight_attacks(from));
        (self.theirs & self.diagonal).for_each(|from| cover |= bishop_attacks(from, occupied));
        (self.theirs & self.straight).for_each(|from| cover |= rook_attacks(from, occupied));
        cover
    }

    /// The pieces that stand alone between `king` and a rook, bishop or queen of `side`.
    #[inline(always)]
    pub fn shields(&self, king: Square, side: Bitboard) -> Bitboard {
        let mut shields = Bitboard::EMPTY;
        let lines = Targets::attacking(king);
        for slider in ((lines[Role::Rook] & self.straight) | (lines[Role::Bishop] & self.diagonal)) & side {
            let blockers = between(king, slider) & self.occupied();
            if !blockers.more_than_one() {
                shields |= blockers;
            }
        }
        shields
    }

    /// Whether a move from another position is legal here. Castling, en passant and promotion never count.
    #[inline(always)]
    pub fn allows(&self, Step { from, to, role }: Step) -> bool {
        if !self.ours.contains(from) || self.ours.contains(to) || self.role_at(from) != role {
            return false;
        }
        let occupied = self.occupied();
        match role {
            Role::King => return king_attacks(from).contains(to) && self.king_is_safe_on(to),
            Role::Pawn if !self.pawn_reach(from).contains(to) => return false,
            Role::Pawn => {}
            _ if !attacks::attacks(from, role.of(Color::White), occupied).contains(to) => return false,
            _ => {}
        }
        self.their_attackers(self.our_king, occupied.without(from).with(to)).without(to).is_empty()
    }

    /// Whether the side to move is mated.
    #[inline(always)]
    pub fn is_mated(&self) -> bool {
        let (king, occupied) = (self.our_king, self.occupied());
        let checkers = self.checkers();
        let Some(checker) = checkers.first() else { return false };
        if !checkers.more_than_one() {
            let free = self.ours & !self.shields(king, self.theirs);
            let pieces_reaching = |square: Square| {
                (knight_attacks(square) & self.knights)
                    | (bishop_attacks(square, occupied) & self.diagonal)
                    | (rook_attacks(square, occupied) & self.straight)
            };
            let gap = between(king, checker);
            if ((pieces_reaching(checker) | (pawn_attacks(Color::Black, checker) & self.pawns)) & free).any()
                || (self.pawn_pushes(self.pawns & free) & gap).any()
                || gap.into_iter().any(|square| (pieces_reaching(square) & free).any())
            {
                return false;
            }
        }
        !(king_attacks(king) & !self.ours).into_iter().any(|to| self.king_is_safe_on(to))
            && self.en_passant_captures().next().is_none()
    }
}
