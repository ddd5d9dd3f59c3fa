//! How good a position looks without trying any moves, in centipawns.

use crate::search::material::ALL_PIECES;
use std::ops::{AddAssign, Mul};

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Role, Square, attacks};

use super::material;

/// A term's worth in the middlegame and in the endgame; the pieces left decide the blend.
#[derive(Clone, Copy)]
struct Worth(i32, i32);

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Worth) {
        *self = Worth(self.0 + other.0, self.1 + other.1);
    }
}

impl Mul<i32> for Worth {
    type Output = Worth;

    fn mul(self, times: i32) -> Worth {
        Worth(self.0 * times, self.1 * times)
    }
}

const TEMPO: i32 = 10;

const PAWN: Worth = Worth(88, 112);
const CENTRE_PAWN_STEP: Worth = Worth(4, 0);
const DOUBLED_PAWN: Worth = Worth(-10, -20);
const ISOLATED_PAWN: Worth = Worth(-11, -12);
/// For each rank that a pawn has come, if another stands beside or behind it.
const LINKED_PAWN_STEP: Worth = Worth(3, 3);
/// By the square of the ranks that it has come.
const PASSED_PAWN: Worth = Worth(3, 5);
const UNSTOPPABLE_PAWN: Worth = Worth(0, 450);

const BISHOP_PAIR: Worth = Worth(28, 48);
const UNDEVELOPED: Worth = Worth(-14, 0);
const OUTPOST: Worth = Worth(22, 12);
const ROOK_ON_HALF_OPEN_FILE: Worth = Worth(14, 8);
const ROOK_ON_OPEN_FILE: Worth = Worth(32, 10);
const ROOK_ON_SEVENTH: Worth = Worth(12, 20);
const ATTACKED_BY_PAWN: Worth = Worth(-35, -25);

const KING_BY_FILE: [i32; 8] = [18, 30, 16, -14, -4, -10, 34, 20];
const KING_STEP: Worth = Worth(-22, 0);
const CENTRAL_KING: Worth = Worth(0, 11);
/// By how far in front of the king a file's nearest pawn is: one rank, two, or more.
const SHELTER: [i32; 3] = [0, -9, -24];

struct Traits {
    role: Role,
    worth: Worth,
    /// For each step from the corner to the centre.
    central: Worth,
    /// For each safe square above or below `usual_squares`.
    mobility: Worth,
    usual_squares: i32,
    /// How much it adds to an attack on the king.
    menace: i32,
}

#[rustfmt::skip]
const PIECES: [Traits; 4] = [
    Traits { role: Role::Knight, worth: Worth(305, 290), central: Worth(7, 6), mobility: Worth(5, 4), usual_squares: 4, menace: 3 },
    Traits { role: Role::Bishop, worth: Worth(328, 312), central: Worth(2, 3), mobility: Worth(5, 4), usual_squares: 6, menace: 2 },
    Traits { role: Role::Rook, worth: Worth(470, 540), central: Worth(1, 0), mobility: Worth(3, 4), usual_squares: 6, menace: 3 },
    Traits { role: Role::Queen, worth: Worth(970, 990), central: Worth(0, 5), mobility: Worth(1, 3), usual_squares: 12, menace: 5 },
];

/// The score for the side to move.
pub fn evaluate(position: &Chess) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let (Some(our_king), Some(their_king)) = (board.king_of(us), board.king_of(!us)) else { return 0 };
    let side = |color, king, enemy_king| Side {
        board,
        color,
        king,
        enemy_king,
        to_move: color == us,
        pawns: board.by_piece(Color::pawn(color)),
        enemy_pawns: board.by_piece(Color::pawn(!color)),
        pieces: material::pieces(board, color),
        enemy_pieces: material::pieces(board, !color),
    };
    let (ours, theirs) = (side(us, our_king, their_king), side(!us, their_king, our_king));

    let mut worth = ours.worth();
    worth += theirs.worth() * -1;
    let phase = (ours.pieces + theirs.pieces).min(ALL_PIECES);
    let blend = (worth.0 * phase + worth.1 * (ALL_PIECES - phase)) / ALL_PIECES;
    let score = if blend >= 0 { ours.winnable(blend) } else { -theirs.winnable(-blend) };

    // A lead fades as the fifty moves run out, which makes the leader push a pawn or trade.
    score * (300 - position.halfmoves().min(100) as i32) / 300 + TEMPO
}

struct Side<'a> {
    board: &'a Board,
    color: Color,
    king: Square,
    enemy_king: Square,
    to_move: bool,
    pawns: Bitboard,
    enemy_pawns: Bitboard,
    pieces: i32,
    enemy_pieces: i32,
}

impl Side<'_> {
    fn worth(&self) -> Worth {
        let mut worth = self.piece_worth();
        worth += self.king_worth();
        for pawn in self.pawns {
            worth += self.pawn_worth(pawn);
        }
        worth
    }

    fn pawn_worth(&self, pawn: Square) -> Worth {
        let steps = self.rank(pawn) - 1;
        let (file, neighbours) = (Bitboard::from_file(pawn.file()), neighbour_files(pawn.file()));
        let ahead = ranks_ahead(self.color, pawn);

        let mut worth = PAWN;
        worth += CENTRE_PAWN_STEP * (steps.min(2) * (from_edge(pawn.file().to_u32()) - 1).max(0));
        if self.pawns.is_disjoint(neighbours) {
            worth += ISOLATED_PAWN;
        } else if self.pawns.intersects(neighbours & attacks::king_attacks(pawn) & !ahead) {
            worth += LINKED_PAWN_STEP * steps;
        }
        if self.pawns.intersects(file & ahead) {
            worth += DOUBLED_PAWN;
        } else if self.enemy_pawns.is_disjoint((file | neighbours) & ahead) {
            worth += self.passed_pawn_worth(pawn, steps, file & ahead);
        }
        worth
    }

    fn passed_pawn_worth(&self, pawn: Square, steps: i32, path: Bitboard) -> Worth {
        let Some(stop) = pawn.offset(self.color.fold_wb(8, -8)) else { return Worth(0, 0) };
        let is_blocked = self.board.occupied().contains(stop);
        let mut worth = PASSED_PAWN * (1 + steps * steps * if is_blocked { 2 } else { 3 } / 3);
        worth += Worth(0, steps * (4 * self.enemy_king.distance(stop) as i32 - 2 * self.king.distance(stop) as i32));

        // The rule of the square.
        let goal = Square::from_coords(pawn.file(), (!self.color).backrank());
        let chase = self.enemy_king.distance(goal) as i32 - i32::from(!self.to_move);
        if self.enemy_pieces == 0 && self.board.occupied().is_disjoint(path) && (6 - steps).min(5) < chase {
            worth += UNSTOPPABLE_PAWN;
        }
        worth
    }

    fn piece_worth(&self) -> Worth {
        let own = self.board.by_color(self.color);
        let guarded = pawn_cover(!self.color, self.enemy_pawns);
        let king_zone = attacks::king_attacks(self.enemy_king);
        let mut worth = Worth(0, 0);
        let (mut attackers, mut menace) = (0, 0);

        for traits in &PIECES {
            for square in own & self.board.by_role(traits.role) {
                let reach = attacks::attacks(square, traits.role.of(self.color), self.board.occupied());
                worth += traits.worth;
                worth += traits.central * centrality(square);
                worth += traits.mobility * ((reach & !own & !guarded).count() as i32 - traits.usual_squares);
                worth += self.post_worth(traits.role, square);
                if guarded.contains(square) {
                    worth += ATTACKED_BY_PAWN;
                }
                if reach.intersects(king_zone) {
                    attackers += 1;
                    menace += traits.menace + (reach & king_zone).count() as i32;
                }
            }
        }
        if (own & self.board.bishops()).more_than_one() {
            worth += BISHOP_PAIR;
        }
        if attackers >= 2 {
            let danger = (menace * menace / 2).min(400);
            worth += Worth(if own.intersects(self.board.queens()) { danger } else { danger / 3 }, 0);
        }
        worth
    }

    fn post_worth(&self, role: Role, square: Square) -> Worth {
        let file = Bitboard::from_file(square.file());
        let is_outpost = || {
            self.pawns.intersects(attacks::pawn_attacks(!self.color, square))
                && self.enemy_pawns.is_disjoint(neighbour_files(square.file()) & ranks_ahead(self.color, square))
        };
        match (role, self.rank(square)) {
            (Role::Knight | Role::Bishop, 0) => UNDEVELOPED,
            (Role::Knight, 3..=5) if is_outpost() => OUTPOST,
            (Role::Rook, 6) => ROOK_ON_SEVENTH,
            (Role::Rook, _) if self.board.pawns().is_disjoint(file) => ROOK_ON_OPEN_FILE,
            (Role::Rook, _) if self.pawns.is_disjoint(file) => ROOK_ON_HALF_OPEN_FILE,
            _ => Worth(0, 0),
        }
    }

    fn king_worth(&self) -> Worth {
        let mut worth = Worth(KING_BY_FILE[self.king.file().to_usize()], 0);
        worth += KING_STEP * self.rank(self.king).min(4);
        worth += CENTRAL_KING * centrality(self.king);

        let shield = self.pawns & ranks_ahead(self.color, self.king);
        let middle = self.king.file().to_u32().clamp(1, 6);
        for file in middle - 1..=middle + 1 {
            let pawns = shield & Bitboard::from_file(File::new(file));
            let nearest = self.color.fold_wb(pawns.first(), pawns.last());
            let gap = nearest.map_or(3, |pawn| pawn.rank().distance(self.king.rank()).min(3));
            worth += Worth(SHELTER[gap as usize - 1], 0);
        }
        worth
    }

    /// Corrects this side's lead for the endings that a plain sum gets wrong.
    fn winnable(&self, lead: i32) -> i32 {
        let margin = self.pieces - self.enemy_pieces;
        let only_knights = self.board.by_color(self.color).without(self.king).is_subset(self.board.knights());
        let lacks_force = margin <= material::value(Role::Bishop)
            || (only_knights && self.pieces <= 2 * material::value(Role::Knight));
        if self.pawns.is_empty() && lacks_force {
            lead / 8
        } else if !lacks_force && self.enemy_pieces <= material::value(Role::Bishop) {
            lead + self.mating_net()
        } else {
            lead
        }
    }

    /// Drives the enemy king to a corner and brings our own up to it.
    fn mating_net(&self) -> i32 {
        let gap = self.king.file().distance(self.enemy_king.file()) + self.king.rank().distance(self.enemy_king.rank());
        let net = 14 * (6 - centrality(self.enemy_king)) + 12 * (14 - gap as i32);

        // A bishop and a knight mate only in a corner of the bishop's colour.
        let own = self.board.by_color(self.color);
        match (own & self.board.sliders()).single_square() {
            Some(bishop) if self.board.bishops().contains(bishop) && self.pawns.is_empty() => {
                let king = if bishop.is_dark() { self.enemy_king } else { self.enemy_king.flip_horizontal() };
                net + 45 * (king.file().to_u32() + king.rank().to_u32()).abs_diff(7) as i32
            }
            _ => net,
        }
    }

    /// Counted from 0 on this side's back rank.
    fn rank(&self, square: Square) -> i32 {
        self.color.relative_rank(square.rank()).to_u32() as i32
    }
}

fn from_edge(line: u32) -> i32 {
    line.min(7 - line) as i32
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    from_edge(square.file().to_u32()) + from_edge(square.rank().to_u32())
}

pub fn neighbour_files(file: File) -> Bitboard {
    let line = |offset| file.offset(offset).map_or(Bitboard::EMPTY, Bitboard::from_file);
    line(-1) | line(1)
}

pub fn ranks_ahead(color: Color, square: Square) -> Bitboard {
    let rank = square.rank().to_u32() as i32;
    match color {
        Color::White => (!Bitboard::from_rank(Rank::First)).shift(8 * rank),
        Color::Black => (!Bitboard::from_rank(Rank::Eighth)).shift(8 * (rank - 7)),
    }
}

pub fn pawn_cover(color: Color, pawns: Bitboard) -> Bitboard {
    let forward = color.fold_wb(8, -8);
    pawns.without(File::A).shift(forward - 1) | pawns.without(File::H).shift(forward + 1)
}
