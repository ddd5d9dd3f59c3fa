//! Fresh positions for an ending: the same pieces, placed so that the same thing is to be learnt.

use super::exact;
use super::purpose::Purpose;
use crate::endgame::{Fate, fate};
use crate::rules::position::played;
use fastrand::Rng;
use shakmaty::{Board, CastlingMode, Chess, Color, File, FromSetup, Position, Rank, Role, Setup, Square};

/// The rarest kind, a pawn's draw that can be lost, comes once in some hundred tries.
const MOST_TRIES: usize = 20_000;
const FEWEST_PLIES: u8 = 9;

impl Purpose {
    /// Three pieces can be scattered, and so can major pieces against a lone king.
    pub(super) fn can_scatter(self, board: &Board, solver: Color) -> bool {
        let helpers = board.occupied() & !board.kings();
        match self {
            Purpose::Mate => helpers.any() && helpers.is_subset(board.by_color(solver) & board.rooks_and_queens()),
            Purpose::Promote | Purpose::Draw => helpers.count() == 1 && helpers == board.pawns(),
        }
    }

    pub(in crate::exercise) fn scatter(self, like: &Chess, rng: &mut Rng) -> Option<Chess> {
        let placed = |_| {
            let board: Board =
                like.board().iter().map(|(_, piece)| (Square::ALL[rng.u64(..64) as usize], piece)).collect();
            let setup = Setup { board, turn: like.turn(), ..Setup::empty() };
            let position = Chess::from_setup(setup, CastlingMode::Standard).ok()?;
            (position.board().material() == like.board().material() && self.suits(&position)).then_some(position)
        };
        self.can_scatter(like.board(), like.turn()).then(|| (0..MOST_TRIES).find_map(placed))?
    }

    fn suits(self, position: &Chess) -> bool {
        let (board, moves) = (position.board(), position.legal_moves());
        let lone_king = board
            .kings()
            .into_iter()
            .find(|&king| board.color_at(king).is_some_and(|side| board.by_color(side).count() == 1));
        let Some(lone_king) = lone_king.filter(|_| !position.is_check()) else { return false };
        let is_untouched = board.attacks_from(lone_king).is_disjoint(board.occupied());
        let is_long_win = || matches!(fate(position, self.finish()), Some(Fate::Wins(FEWEST_PLIES..)));
        let after = |m| fate(&played(position, m), self.finish());
        let is_pawn_ending = board.pawns().into_iter().all(|pawn| {
            let is_young = board.color_at(pawn).is_some_and(|side| side.relative_rank(pawn.rank()) <= Rank::Fifth);
            is_young
                && ![File::A, File::H].contains(&pawn.file())
                && board.kings().into_iter().all(|king| king.distance(pawn) <= 4)
        });
        let is_inland =
            ![File::A, File::H].contains(&lone_king.file()) && !shakmaty::Bitboard::BACKRANKS.contains(lone_king);
        is_untouched
            && is_pawn_ending
            && match self {
                Purpose::Mate => is_inland && (!exact::covers(position) || is_long_win()),
                // The king has to help.
                Purpose::Promote => {
                    is_long_win() && moves.iter().all(|&m| m.role() == Role::King || after(m) == Some(Fate::Draws))
                }
                Purpose::Draw => {
                    fate(position, self.finish()) == Some(Fate::Draws)
                        && moves.iter().any(|&m| after(m) != Some(Fate::Draws))
                }
            }
    }
}
