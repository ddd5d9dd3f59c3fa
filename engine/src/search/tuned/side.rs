//! Counts one side's terms.

use super::term::Term;
use crate::search::eval::{neighbour_files, pawn_cover, ranks_ahead};
use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Role, Square, attacks};

const PIECES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
/// More than this takes promotions; the rest count as material alone.
const MOST_PIECES: usize = 10;

pub struct Side<'a> {
    board: &'a Board,
    color: Color,
    to_move: bool,
    castling_rights: i32,
    king: Square,
    own: Bitboard,
    pawns: Bitboard,
    /// Each piece's place among `PIECES`, its square, and what it attacks.
    pieces: [(usize, Square, Bitboard); MOST_PIECES],
    piece_count: usize,
    /// What the pawns attack, what each of `PIECES` does, and what any of them or the king does.
    by_pawns: Bitboard,
    by_kind: [Bitboard; 4],
    by_any: Bitboard,
}

impl<'a> Side<'a> {
    pub fn of(position: &'a Chess, color: Color) -> Side<'a> {
        let (board, own) = (position.board(), position.board().by_color(color));
        let (king, pawns) = (board.king_of(color).unwrap_or(Square::A1), own & board.pawns());
        let mut side = Side {
            board,
            color,
            to_move: position.turn() == color,
            castling_rights: (position.castles().castling_rights() & own).count() as i32,
            king,
            own,
            pawns,
            pieces: [(0, king, Bitboard::EMPTY); MOST_PIECES],
            piece_count: 0,
            by_pawns: pawn_cover(color, pawns),
            by_kind: [Bitboard::EMPTY; 4],
            by_any: pawn_cover(color, pawns) | attacks::king_attacks(king),
        };
        for (kind, role) in PIECES.into_iter().enumerate() {
            for square in own & board.by_role(role) {
                let reach = attacks::attacks(square, role.of(color), board.occupied());
                side.by_kind[kind] |= reach;
                side.by_any |= reach;
                if side.piece_count < MOST_PIECES {
                    side.pieces[side.piece_count] = (kind, square, reach);
                    side.piece_count += 1;
                }
            }
        }
        side
    }

    /// `add` takes a term, a place in its group, and how many times it counts.
    pub fn count(&self, enemy: &Side, add: &mut impl FnMut(Term, usize, i32)) {
        for (place, role) in Role::ALL.into_iter().take(5).enumerate() {
            add(Term::Material, place, (self.own & self.board.by_role(role)).count() as i32);
        }
        add(Term::Tempo, 0, self.to_move.into());
        add(Term::Pieces, self.piece_count.min(7), 1);
        self.pawns.into_iter().for_each(|pawn| self.pawn(pawn, enemy, add));
        self.count_pieces(enemy, add);
        self.own_king(enemy, add);
        self.attack_on_king(enemy, add);
        self.threats(enemy, add);
    }

    fn rank(&self, square: Square) -> usize {
        self.color.relative_rank(square.rank()).to_usize()
    }

    fn square(&self, role_place: usize, square: Square) -> usize {
        let file = square.file().to_usize();
        role_place * 32 + self.rank(square) * 4 + file.min(7 - file)
    }

    fn has_queen(&self) -> usize {
        self.own.intersects(self.board.queens()).into()
    }

    fn pawn(&self, pawn: Square, enemy: &Side, add: &mut impl FnMut(Term, usize, i32)) {
        let (file, neighbours) = (Bitboard::from_file(pawn.file()), neighbour_files(pawn.file()));
        let (ahead, rank) = (ranks_ahead(self.color, pawn), self.rank(pawn));
        add(Term::Square, self.square(0, pawn), 1);
        if self.pawns.is_disjoint(neighbours) {
            add(Term::Isolated, 0, 1);
        } else if self.pawns.intersects(neighbours & attacks::king_attacks(pawn) & !ahead) {
            add(Term::Linked, rank, 1);
        }
        if self.pawns.intersects(file & ahead) {
            return add(Term::Doubled, 0, 1);
        }
        let is_passed = enemy.pawns.is_disjoint((file | neighbours) & ahead);
        let Some(stop) = pawn.offset(self.color.fold_wb(8, -8)).filter(|_| is_passed) else { return };
        add(Term::Passed, rank, 1);
        if self.board.occupied().contains(stop) {
            add(Term::PassedBlocked, rank, 1);
        } else if !enemy.by_any.contains(stop) {
            add(Term::PassedSafe, rank, 1);
        }
        add(Term::PassedNearKing, rank, self.king.distance(stop).min(5) as i32 - 3);
        add(Term::PassedFarKing, rank, enemy.king.distance(stop).min(5) as i32 - 3);
        let goal = Square::from_coords(pawn.file(), enemy.color.backrank());
        let chase = enemy.king.distance(goal) as usize - usize::from(enemy.to_move && enemy.king != goal);
        if enemy.piece_count == 0 && self.board.occupied().is_disjoint(file & ahead) && (7 - rank).min(5) < chase {
            add(Term::Unstoppable, 0, 1);
        }
    }

    fn count_pieces(&self, enemy: &Side, add: &mut impl FnMut(Term, usize, i32)) {
        for &(kind, square, reach) in &self.pieces[..self.piece_count] {
            let safe = (reach & !self.own & !enemy.by_pawns).count();
            let file = Bitboard::from_file(square.file());
            add(Term::Square, self.square(kind + 1, square), 1);
            add(Term::Mobility, kind * 16 + if PIECES[kind] == Role::Queen { safe / 2 } else { safe }, 1);
            let is_outpost = || {
                let chasers = neighbour_files(square.file()) & ranks_ahead(self.color, square);
                self.by_pawns.contains(square) && self.rank(square) >= 3 && enemy.pawns.is_disjoint(chasers)
            };
            match PIECES[kind] {
                Role::Knight | Role::Bishop if is_outpost() => add(Term::Outpost, kind, 1),
                Role::Rook if self.pawns.is_disjoint(file) => {
                    add(Term::RookFile, enemy.pawns.is_disjoint(file).into(), 1)
                }
                _ => {}
            }
            if PIECES[kind] == Role::Bishop {
                let colour = if square.is_light() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
                add(Term::BishopPawns, 0, (self.pawns & colour).count() as i32);
            }
        }
        add(Term::BishopPair, 0, (self.own & self.board.bishops()).more_than_one().into());
    }

    fn own_king(&self, enemy: &Side, add: &mut impl FnMut(Term, usize, i32)) {
        add(Term::Square, self.square(5, self.king), 1);
        add(Term::Castling, 0, self.castling_rights);
        add(Term::KingFlights, (attacks::king_attacks(self.king) & !self.own & !enemy.by_any).count().min(3), 1);
        let (shield, middle) = (self.pawns & ranks_ahead(self.color, self.king), self.king.file().to_u32().clamp(1, 6));
        for file in middle - 1..=middle + 1 {
            let pawns = shield & Bitboard::from_file(File::new(file));
            let nearest = self.color.fold_wb(pawns.first(), pawns.last());
            let gap = nearest.map_or(0, |pawn| pawn.rank().distance(self.king.rank()).min(4));
            add(Term::Shelter, enemy.has_queen() * 5 + gap as usize, 1);
        }
        let lines = |reach: Bitboard, role: Role| reach & (self.board.by_role(role) | self.board.queens()) & enemy.own;
        let pinners = lines(attacks::rook_attacks(self.king, enemy.own), Role::Rook)
            | lines(attacks::bishop_attacks(self.king, enemy.own), Role::Bishop);
        for pinned in pinners.into_iter().filter_map(|by| (attacks::between(by, self.king) & self.own).single_square())
        {
            add(Term::Pinned, (!self.pawns.contains(pinned)).into(), 1);
        }
    }

    fn attack_on_king(&self, enemy: &Side, add: &mut impl FnMut(Term, usize, i32)) {
        let (zone, queen) = (attacks::king_attacks(enemy.king), self.has_queen());
        let wider = zone | zone.shift(enemy.color.fold_wb(8, -8));
        let mut attackers = 0;
        for &(kind, _, reach) in self.pieces[..self.piece_count].iter().filter(|(_, _, reach)| reach.intersects(wider))
        {
            attackers += 1;
            add(Term::KingSquares, queen * 4 + kind, (reach & zone).count() as i32);
        }
        add(Term::KingAttackers, queen * 6 + attackers.min(5), 1);
        let defended = enemy.by_kind.iter().fold(enemy.by_pawns, |all, &squares| all | squares);
        add(Term::WeakSquares, queen * 6 + (zone & self.by_any & !defended).count().min(5), 1);
        let (safe, occupied) = (!self.own & !enemy.by_any, self.board.occupied());
        let (straight, diagonal) =
            (attacks::rook_attacks(enemy.king, occupied), attacks::bishop_attacks(enemy.king, occupied));
        for (kind, checks) in
            [attacks::knight_attacks(enemy.king), diagonal, straight, straight | diagonal].into_iter().enumerate()
        {
            add(
                Term::SafeCheck,
                usize::from(self.to_move) * 4 + kind,
                (checks & safe & self.by_kind[kind]).count().min(2) as i32,
            );
        }
    }

    fn threats(&self, enemy: &Side, add: &mut impl FnMut(Term, usize, i32)) {
        let (turn, attackers) =
            (usize::from(self.to_move), [self.by_pawns, self.by_kind[0] | self.by_kind[1], self.by_kind[2]]);
        for target in enemy.own.without(enemy.king) & self.by_any {
            let victim = self.board.role_at(target).map_or(0, |role| role as usize - 1);
            if let Some(cheapest) = attackers.iter().position(|squares| squares.contains(target)) {
                add(Term::Threat, turn * 15 + cheapest * 5 + victim, 1);
            }
            if !enemy.by_any.contains(target) {
                add(Term::Hanging, turn * 5 + victim, 1);
            }
        }
    }
}
