//! Mate in one, without listing the moves: only a check that could cover all the king's flights is played.

use shakmaty::attacks::{bishop_attacks, king_attacks, knight_attacks, ray, rook_attacks};
use shakmaty::{Bitboard, Rank, Role, Square};

use super::board::{Board, Step};
use super::moves::pawn_cover;
use super::targets::Targets;

/// What our men do around their king before the move.
struct Net<'a> {
    board: &'a Board,
    checks: Targets,
    /// Our men that give check by stepping aside.
    discoverers: Bitboard,
    /// The king's neighbours that are neither blocked nor attacked.
    flights: Bitboard,
    /// Those that one piece attacks, and may let go of by moving.
    held_once: Bitboard,
    /// What our bishops, rooks and queens attack: a man that leaves one of these squares opens a line.
    on_lines: Bitboard,
    /// What they would attack on an empty board.
    lines: Bitboard,
}

impl Board {
    /// A move that mates at once.
    pub fn mate_in_one(&self) -> Option<Step> {
        let net = Net::new(self);
        let occupied = self.occupied();
        let queen_attacks = |from| bishop_attacks(from, occupied) | rook_attacks(from, occupied);
        net.mate_by(Role::Queen, self.diagonal & self.straight, queen_attacks)
            .or_else(|| net.mate_by(Role::Rook, self.straight & !self.diagonal, |from| rook_attacks(from, occupied)))
            .or_else(|| {
                net.mate_by(Role::Bishop, self.diagonal & !self.straight, |from| bishop_attacks(from, occupied))
            })
            .or_else(|| net.mate_by(Role::Knight, self.knights, knight_attacks))
            .or_else(|| net.mate_by_pawn_or_king())
    }

    /// Whether a move, which may leave our king in check, is legal and mates.
    #[inline(never)]
    fn is_mate(&self, step: Step) -> bool {
        let next = self.play(step);
        next.is_mated() && next.pass().checkers().is_empty()
    }
}

impl Net<'_> {
    #[inline(always)]
    fn new(board: &Board) -> Net<'_> {
        let (king, occupied) = (board.their_king, board.occupied());
        let mut covered = pawn_cover(board.ours & board.pawns) | king_attacks(board.our_king);
        let (mut twice, mut on_lines, mut lines) = (covered, Bitboard::EMPTY, Bitboard::EMPTY);
        let mut cover = |squares: Bitboard| {
            twice |= covered & squares;
            covered |= squares;
            squares
        };
        for from in board.ours & board.knights {
            cover(knight_attacks(from));
        }
        for from in board.ours & board.diagonal {
            on_lines |= cover(bishop_attacks(from, occupied));
            lines |= Targets::attacking(from)[Role::Bishop];
        }
        for from in board.ours & board.straight {
            on_lines |= cover(rook_attacks(from, occupied));
            lines |= Targets::attacking(from)[Role::Rook];
        }
        let zone = king_attacks(king) & !board.theirs;
        Net {
            board,
            checks: Targets::attacking_past(king, occupied),
            discoverers: board.shields(king, board.ours) & board.ours,
            flights: zone & !covered,
            held_once: zone & covered & !twice,
            on_lines,
            lines,
        }
    }

    /// A mate by one of `men` that arrives as a `role`.
    #[inline(always)]
    fn mate_by(&self, role: Role, men: Bitboard, reach: impl Fn(Square) -> Bitboard) -> Option<Step> {
        let board = self.board;
        for from in men & board.ours {
            let reach = reach(from);
            let mut targets = self.checks[role];
            if self.discoverers.contains(from) {
                targets |= !ray(board.their_king, from);
            }
            targets &= reach & !board.ours;
            if targets.is_empty() {
                continue;
            }
            let mut needed = self.flights | (self.held_once & reach);
            if self.on_lines.contains(from) {
                needed &= !self.lines;
            }
            for to in targets {
                let step = Step { from, to, role };
                if (needed & !Targets::attacking(to)[role]).is_empty() && board.is_mate(step) {
                    return Some(step);
                }
            }
        }
        None
    }

    #[inline(always)]
    fn mate_by_pawn_or_king(&self) -> Option<Step> {
        let board = self.board;
        let pawns = board.ours & board.pawns;
        let checks = (board.pawn_pushes(pawns) | (pawn_cover(pawns) & board.theirs)) & self.checks[Role::Pawn];
        let rare = (self.discoverers & board.pawns.with(board.our_king)) | (pawns & Rank::Seventh);
        if (checks | rare).is_empty() && !board.has_special_moves() {
            return None;
        }
        let could_mate = |step: &Step| {
            let opened = if self.on_lines.contains(step.from) { self.lines } else { Bitboard::EMPTY };
            Targets::covering(self.flights & !opened)[step.role].contains(step.to)
        };
        for from in if checks.any() { pawns | rare } else { rare } {
            // A rook or a bishop mates only where a queen does too.
            let (reach, roles): (_, &[Role]) = match from {
                _ if from == board.our_king => (king_attacks(from) & !board.ours, &[Role::King]),
                _ if from.rank() == Rank::Seventh => (board.pawn_reach(from), &[Role::Queen, Role::Knight]),
                _ => (board.pawn_reach(from), &[Role::Pawn]),
            };
            for to in if rare.contains(from) { reach } else { reach & checks } {
                let mut steps = roles.iter().map(|&role| Step { from, to, role });
                if let Some(step) = steps.find(|step| could_mate(step) && board.is_mate(*step)) {
                    return Some(step);
                }
            }
        }
        if board.has_special_moves() { board.special_moves().find(|&step| board.is_mate(step)) } else { None }
    }
}
