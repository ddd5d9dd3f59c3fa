//! How a mate is built.

use super::idea::Idea;
use super::line::{Find, Turn};
use super::pattern::Pattern;
use super::placed::Placed;
use super::sight::{attackers, king, pieces, value};
use shakmaty::{Bitboard, Board, File, Position, Rank, Role, Square, attacks};

pub fn mate(turn: Turn) -> Option<Find> {
    if !turn.is_last() {
        return None;
    }
    let board = turn.board();
    let king = king(board, !turn.mover.color)?;
    let by = pieces(board, turn.after.checkers()).min_by_key(|&it| it != turn.mover)?;
    let mate = Mate { board, by, king };
    let pattern = mate.named().unwrap_or_else(|| mate.plain());
    Some(Find { idea: Idea::Mate { by, king, pattern }, prize: 1 })
}

struct Mate<'a> {
    board: &'a Board,
    by: Placed,
    king: Placed,
}

impl Mate<'_> {
    /// The squares round the king that his own pieces leave open.
    fn flights(&self) -> Bitboard {
        attacks::king_attacks(self.king.square) & !self.board.by_color(self.king.color)
    }

    /// The king does not shield the square behind himself.
    fn covered(&self, by: Placed) -> Bitboard {
        attacks::attacks(by.square, by.role.of(by.color), self.board.occupied().without(self.king.square))
    }

    /// The flights that the checker leaves to others.
    fn gaps(&self) -> Bitboard {
        self.flights() & !self.covered(self.by)
    }

    fn helpers(&self) -> impl Iterator<Item = Placed> {
        let others = self.board.by_color(self.by.color).without(self.by.square);
        pieces(self.board, others).filter(|&it| (self.covered(it) & self.gaps()).any())
    }

    /// A helper of this kind that closes every gap by itself.
    fn partner(&self, role: Role) -> Option<Placed> {
        self.helpers().find(|&it| it.role == role && self.gaps().is_subset(self.covered(it)))
    }

    fn is_contact(&self) -> bool {
        self.by.square.distance(self.king.square) == 1
    }

    /// The edge that a rook or queen checks along.
    fn edge(&self) -> Option<Bitboard> {
        let edges = [Rank::First.into(), Rank::Eighth.into(), File::A.into(), File::H.into()];
        let holds_both = |edge: &Bitboard| edge.contains(self.king.square) && edge.contains(self.by.square);
        edges.into_iter().find(holds_both)
    }

    fn named(&self) -> Option<Pattern> {
        let (by, king) = (self.by, self.king);
        if by.role == Role::Knight && self.flights().is_empty() {
            return Some(Pattern::Smothered);
        }
        if by.role == Role::Bishop {
            let side = |square: Square| square.file().cmp(&king.square.file());
            let crosses = |other: &Placed| side(other.square) != side(by.square);
            return self.partner(Role::Bishop).filter(crosses).map(Pattern::Boden);
        }
        let back_rank = Bitboard::from(king.color.backrank());
        if self.edge() == Some(back_rank) && self.gaps().without(by.square).is_empty() && !self.is_contact() {
            return Some(Pattern::BackRank);
        }
        if self.edge() == Some(back_rank) && (self.flights() & !back_rank).is_empty() {
            return Some(Pattern::BackRank);
        }
        self.with_knight()
    }

    fn with_knight(&self) -> Option<Pattern> {
        let (by, king) = (self.by, self.king);
        let knight = self.helpers().find(|it| it.role == Role::Knight)?;
        let files = knight.square.file().distance(king.square.file());
        let ranks = knight.square.rank().distance(king.square.rank());
        if by.role == Role::Rook && self.is_contact() && self.covered(knight).contains(by.square) {
            if Bitboard::CORNERS.contains(king.square) && files == 2 && ranks == 2 {
                return Some(Pattern::Arabian(knight));
            }
            let has_pawn = (attackers(self.board, knight.square, by.color) & self.board.pawns()).any();
            return (has_pawn && files == 1 && ranks == 1).then_some(Pattern::Hook(knight));
        }
        let is_on_side = self.edge() == Some(king.square.file().into());
        (is_on_side && files == 3 && ranks == 0 && self.partner(Role::Knight) == Some(knight))
            .then_some(Pattern::Anastasia(knight))
    }

    fn plain(&self) -> Pattern {
        let supporters = self.helpers().filter(|&it| self.is_contact() && self.covered(it).contains(self.by.square));
        if let Some(supporter) = supporters.min_by_key(|it| value(it.role)) {
            return Pattern::Supported(supporter);
        }
        if let Some(edge) = self.edge() {
            let inner = attacks::king_attacks(self.king.square) & !edge;
            let holds_inner = |it: &Placed| {
                inner.count() > 1
                    && inner.is_subset(self.covered(*it) & attacks::rook_attacks(it.square, Bitboard::EMPTY))
            };
            if let Some(helper) = self.helpers().find(holds_inner) {
                return Pattern::Ladder(helper);
            }
        }
        self.helpers().max_by_key(|&it| (self.covered(it) & self.gaps()).count()).map_or(Pattern::Alone, Pattern::Net)
    }
}
