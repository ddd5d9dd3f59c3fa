//! One ending's table, filled backwards from its finishes. The stronger side is White.

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};
use std::sync::OnceLock;

const PLACEMENTS: usize = 64 * 64 * 64;
const UNDECIDED: u8 = u8::MAX;
/// More than the longest win, which is a pawn's mate in 28 moves.
const MOST_PLIES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Queen,
    Rook,
    PawnToMate,
    PawnToPromotion,
}

#[derive(Clone, Copy)]
pub struct Placement {
    pub king: Square,
    pub piece: Square,
    pub lone_king: Square,
}

pub struct Table {
    /// Plies to the finish with the stronger side to move, and with the lone king to move.
    wins: Vec<u8>,
    losses: Vec<u8>,
}

impl Ending {
    pub fn table(self) -> &'static Table {
        static TABLES: [OnceLock<Table>; 4] = [const { OnceLock::new() }; 4];
        TABLES[self as usize].get_or_init(|| Table::work_out(self))
    }

    fn role(self) -> Role {
        match self {
            Ending::Queen => Role::Queen,
            Ending::Rook => Role::Rook,
            Ending::PawnToMate | Ending::PawnToPromotion => Role::Pawn,
        }
    }

    /// The plies to the finish that promoting at once takes, if that wins.
    fn plies_by_promoting(self, at: Placement) -> Option<u8> {
        let is_ready = self.role() == Role::Pawn && at.piece.rank() == Rank::Seventh && !at.is_check(Role::Pawn);
        let piece = at.piece.offset(8).filter(|&to| is_ready && !at.kings().contains(to))?;
        let promoted = |ending: Ending| ending.table().plies_to_lose(Placement { piece, ..at });
        let to_mate = [Ending::Queen, Ending::Rook].into_iter().filter_map(promoted).min()?;
        Some(if self == Ending::PawnToMate { to_mate + 1 } else { 1 })
    }
}

impl Placement {
    fn all(role: Role) -> impl Iterator<Item = Placement> {
        let square = |bits: usize| Square::ALL[bits & 63];
        (0..PLACEMENTS)
            .map(move |index| Placement {
                king: square(index >> 12),
                piece: square(index >> 6),
                lone_king: square(index),
            })
            .filter(move |at| at.king.distance(at.lone_king) > 1 && !at.kings().contains(at.piece))
            .filter(move |at| role != Role::Pawn || !Bitboard::BACKRANKS.contains(at.piece))
    }

    fn index(self) -> usize {
        usize::from(self.king) << 12 | usize::from(self.piece) << 6 | usize::from(self.lone_king)
    }

    fn kings(self) -> Bitboard {
        Bitboard::from(self.king).with(self.lone_king)
    }

    /// The lone king does not shield the squares behind himself.
    fn covered(self, role: Role) -> Bitboard {
        attacks::attacks(self.piece, role.of(Color::White), self.king.into())
    }

    fn is_check(self, role: Role) -> bool {
        self.covered(role).contains(self.lone_king)
    }

    /// Where the lone king may go, which may be onto the piece.
    fn flights(self, role: Role) -> Bitboard {
        attacks::king_attacks(self.lone_king) & !attacks::king_attacks(self.king) & !self.covered(role)
    }

    fn before_stronger_move(self, role: Role) -> impl Iterator<Item = Placement> {
        let free = !self.kings().with(self.piece);
        let back = |from: Square| from.offset(-8).filter(|&to| free.contains(to) && to.rank() > Rank::First);
        let origins = match role {
            Role::Pawn => {
                let double = back(self.piece).filter(|_| self.piece.rank() == Rank::Fourth).and_then(back);
                back(self.piece).into_iter().chain(double).collect()
            }
            _ => attacks::attacks(self.piece, role.of(Color::White), self.kings()) & free,
        };
        let kings = attacks::king_attacks(self.king) & free & !attacks::king_attacks(self.lone_king);
        (origins.into_iter().map(move |piece| Placement { piece, ..self }))
            .chain(kings.into_iter().map(move |king| Placement { king, ..self }))
            .filter(move |before| !before.is_check(role))
    }

    fn before_lone_move(self) -> impl Iterator<Item = Placement> {
        let origins = (attacks::king_attacks(self.lone_king) & !attacks::king_attacks(self.king)).without(self.piece);
        origins.into_iter().map(move |lone_king| Placement { lone_king, ..self })
    }
}

impl Table {
    pub fn plies_to_win(&self, at: Placement) -> Option<u8> {
        Some(self.wins[at.index()]).filter(|&plies| plies != UNDECIDED)
    }

    pub fn plies_to_lose(&self, at: Placement) -> Option<u8> {
        Some(self.losses[at.index()]).filter(|&plies| plies != UNDECIDED)
    }

    fn work_out(ending: Ending) -> Table {
        let role = ending.role();
        let mut table = Table { wins: vec![UNDECIDED; PLACEMENTS], losses: vec![UNDECIDED; PLACEMENTS] };
        // How many of the lone king's moves are not yet known to lose. Taking the piece never does.
        let mut hopes = vec![0_u8; PLACEMENTS];
        // By plies: losses at the even places, and wins at the odd ones.
        let mut found: Vec<Vec<Placement>> = vec![Vec::new(); MOST_PLIES + 1];
        for at in Placement::all(role) {
            hopes[at.index()] = at.flights(role).count() as u8;
            if hopes[at.index()] == 0 && at.is_check(role) {
                found[0].push(at);
            }
            if let Some(plies) = ending.plies_by_promoting(at) {
                found[usize::from(plies)].push(at);
            }
        }
        for plies in 0..MOST_PLIES {
            for at in std::mem::take(&mut found[plies]) {
                if plies % 2 == 0 {
                    table.losses[at.index()] = plies as u8;
                    let before = at.before_stronger_move(role);
                    found[plies + 1].extend(before.filter(|&before| table.plies_to_win(before).is_none()));
                } else if table.plies_to_win(at).is_none() {
                    table.wins[at.index()] = plies as u8;
                    for before in at.before_lone_move() {
                        hopes[before.index()] -= 1;
                        if hopes[before.index()] == 0 {
                            found[plies + 1].push(before);
                        }
                    }
                }
            }
        }
        table
    }
}
