//! A cheap sieve for the tactics that are too rare to wait for. It looks at checks and captures alone.

use engine::search::material::{exchange, gain};
use shakki_tools::board::after;
use shakmaty::{Chess, Move, Position, Role};

use crate::threat::{REAL_GAIN, loot};

/// A move that seems to win material by a trade or a sacrifice, or by a check that is no mere fork.
pub fn promising_key(position: &Chess) -> Option<Move> {
    position.legal_moves().into_iter().find(|&key| {
        let next = after(position, key);
        let is_uncovered = next.checkers().without(key.to()).any();
        let may_skewer = next.is_check() && matches!(key.role(), Role::Bishop | Role::Rook);
        next.checkers().more_than_one()
            || ((is_uncovered || may_skewer) && gain(key) + loot_after_evasion(&next) >= REAL_GAIN)
            || ((next.is_check() || key.is_capture()) && wins_when_taken(&next, key))
    })
}

/// Whether the piece that made the move `key` can be taken, and every way of taking it loses more.
fn wins_when_taken(position: &Chess, key: Move) -> bool {
    let mut takers = position.capture_moves();
    takers.retain(|taker| taker.to() == key.to());
    !takers.is_empty()
        && takers.into_iter().all(|taker| {
            let next = after(position, taker);
            let needed = REAL_GAIN + gain(taker) - gain(key);
            next.legal_moves().into_iter().any(|blow| {
                let struck = after(&next, blow);
                (blow.is_capture() && blow.to() != key.to() && exchange(&next, blow) >= needed)
                    || (struck.is_check() && gain(blow) + loot_after_evasion(&struck) >= needed)
            })
        })
}

/// What the checking side gains whichever way the check is met.
fn loot_after_evasion(position: &Chess) -> i32 {
    let losses = position.legal_moves().into_iter().map(|evasion| loot(&after(position, evasion)) - gain(evasion));
    losses.min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use shakki_tools::board::{from_fen, to_uci};

    use super::*;

    #[test]
    fn it_sees_a_king_lured_into_a_fork() {
        let key = |fen| promising_key(&from_fen(fen).unwrap()).map(|key| to_uci(&[key]));
        assert_eq!(key("3q2k1/5pp1/8/4N3/8/8/5PP1/6KR w - - 0 1").unwrap(), "h1h8");
        assert_eq!(key("q5k1/5pp1/8/4N3/8/8/5PP1/6KR w - - 0 1"), None);
    }
}
