//! Many finds fail only because the solver stands well anyway. With a pawn or two less, the tactic is needed.

use shakki_tools::board::{after, from_uci, to_uci};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, Role, Square};

use crate::find::Find;
use crate::line::kept_after;
use crate::threat::{loot, passed};

/// The find without the solver's pawn that is farthest from the play, if that changes nothing else at a glance.
pub fn with_a_pawn_less(find: &Find) -> Option<Find> {
    let position = find.position();
    let moves: Vec<_> = [find.last].into_iter().chain(find.line.iter().copied()).collect();
    let scene = || moves.iter().flat_map(|played| [played.from().unwrap_or(played.to()), played.to()]);
    let remoteness = |pawn: Square| scene().map(|square| square.distance(pawn)).min().unwrap_or(0);
    let mut pawns: Vec<Square> = position.our(Role::Pawn).into_iter().filter(|&pawn| remoteness(pawn) >= 2).collect();
    let shelters = |pawn: Square| position.our(Role::King).into_iter().any(|king| king.distance(pawn) <= 2);
    pawns.sort_by_key(|&pawn| (shelters(pawn), std::cmp::Reverse(remoteness(pawn))));

    pawns.into_iter().find_map(|pawn| {
        let mut setup = find.before.to_setup(EnPassantMode::Legal);
        setup.board.discard_piece_at(pawn);
        let before: Chess = setup.position(CastlingMode::Standard).ok()?;
        let moves = from_uci(&before, &to_uci(&moves)).ok()?;
        let evened = Find { before, last: moves[0], line: moves[1..].to_vec(), ..*find };
        (grabs(&evened.position()) == grabs(&position) && ends_ahead(&evened)).then_some(evened)
    })
}

/// What each side could take.
fn grabs(position: &Chess) -> (i32, Option<i32>) {
    (loot(position), passed(position).as_ref().map(loot))
}

fn ends_ahead(find: &Find) -> bool {
    let Some((&last, earlier)) = find.line.split_last() else { return false };
    let position = earlier.iter().fold(find.position(), |now, &played| after(&now, played));
    kept_after(&position, last) > 0
}

#[cfg(test)]
mod tests {
    use shakki_tools::board::to_fen;

    use super::*;

    #[test]
    fn the_pawn_that_goes_is_far_from_the_play_and_the_solver_still_ends_ahead() {
        let find = Find::read(1, "Win,6k1/p4ppp/5n2/8/8/1B6/5PPP/6K1 b - - 0 1,f6d5 b3d5").unwrap();
        let evened = with_a_pawn_less(&find).unwrap();
        assert_eq!(to_fen(&evened.position()), "6k1/p4ppp/8/3n4/8/1B6/5PP1/6K1 w - - 1 2");
        assert_eq!(with_a_pawn_less(&evened), None);
    }
}
