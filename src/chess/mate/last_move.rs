//! Mate in one, where the search spends most of its time.

use shakmaty::attacks::{bishop_attacks, king_attacks, knight_attacks, pawn_attacks, ray, rook_attacks};
use shakmaty::{Bitboard, Color, Rank, Role, Square};

use super::board::{Board, Step};
use super::moves::{PROMOTIONS, diagonal_lines, pawn_cover, straight_lines};

/// For each square of their king and each set of its flights, where a piece both checks and covers them all.
struct Net {
    /// The king's neighbours that are neither blocked nor attacked.
    flights: Bitboard,
    /// The squares that our rooks, bishops and queens attack: a piece that leaves one may open a line.
    on_lines: Bitboard,
    /// What those pieces would attack on an empty board.
    lines: Bitboard,
}

impl Board {
    /// A move that mates at once.
    pub fn mate_in_one(&self) -> Option<Step> {
        let (king, occupied) = (self.their_king, self.occupied());
        let pawns = self.ours & self.pawns;
        let mut covered = pawn_cover(pawns) | king_attacks(self.our_king);
        let (mut on_lines, mut lines) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for from in self.ours & self.knights {
            covered |= knight_attacks(from);
        }
        for from in self.ours & self.diagonal {
            on_lines |= bishop_attacks(from, occupied);
            lines |= diagonal_lines(from);
        }
        for from in self.ours & self.straight {
            on_lines |= rook_attacks(from, occupied);
            lines |= straight_lines(from);
        }
        let flights = king_attacks(king) & !(self.theirs | covered | on_lines);
        let net = Net { flights, on_lines, lines };

        let open = !self.ours;
        let diagonal_checks = bishop_attacks(king, occupied) & open;
        let straight_checks = rook_attacks(king, occupied) & open;
        let discoverers = self.shields(king, self.ours) & self.ours;
        let targets = |from: Square, checks: Bitboard| {
            if discoverers.contains(from) { checks | (open & !ray(king, from)) } else { checks }
        };
        macro_rules! attempt {
            ($from:expr, $targets:expr, $role:expr, $cover:expr) => {
                let needed = net.flights & !if net.on_lines.contains($from) { net.lines } else { Bitboard::EMPTY };
                for to in $targets {
                    let step = Step { from: $from, to, role: $role };
                    if (needed & !$cover(to)).is_empty() && self.mates(step) {
                        return Some(step);
                    }
                }
            };
        }
        for from in self.ours & self.straight & self.diagonal {
            let reach = rook_attacks(from, occupied) | bishop_attacks(from, occupied);
            attempt!(from, reach & (diagonal_checks | straight_checks), Role::Queen, |to| straight_lines(to)
                | diagonal_lines(to));
        }
        for from in self.ours & self.straight & !self.diagonal {
            attempt!(from, rook_attacks(from, occupied) & targets(from, straight_checks), Role::Rook, straight_lines);
        }
        for from in self.ours & self.diagonal & !self.straight {
            attempt!(
                from,
                bishop_attacks(from, occupied) & targets(from, diagonal_checks),
                Role::Bishop,
                diagonal_lines
            );
        }
        for from in self.ours & self.knights {
            attempt!(
                from,
                knight_attacks(from) & targets(from, knight_attacks(king) & open),
                Role::Knight,
                knight_attacks
            );
        }
        let pawn_checks = pawn_attacks(Color::Black, king);
        let near = if ((self.pawn_pushes(pawns) | (pawn_cover(pawns) & self.theirs)) & pawn_checks).any() {
            pawns
        } else {
            pawns & discoverers
        };
        for from in near & !Bitboard::from_rank(Rank::Seventh) {
            attempt!(from, self.pawn_reach(from) & targets(from, pawn_checks), Role::Pawn, |to| pawn_attacks(
                Color::White,
                to
            ));
        }
        for from in pawns & Rank::Seventh {
            attempt!(from, self.pawn_reach(from), Role::Queen, |to| straight_lines(to) | diagonal_lines(to));
            attempt!(from, self.pawn_reach(from), Role::Knight, knight_attacks);
        }
        if discoverers.contains(self.our_king) {
            let from = self.our_king;
            attempt!(from, king_attacks(from) & targets(from, Bitboard::EMPTY), Role::King, king_attacks);
        }
        if self.has_special_moves() {
            return self.special_moves().find(|&step| self.mates(step));
        }
        None
    }

    /// Whether a move, which may leave our king in check, is legal and mates.
    #[inline(never)]
    fn mates(&self, step: Step) -> bool {
        let next = self.play(step);
        next.is_mated() && next.pass().checkers().is_empty()
    }
}
