//! A second look at a game's positions, for the quiet attack on a piece that is trapped or pinned.

use std::collections::HashSet;

use engine::search::material::{exchange, gain, value};
use shakki_tools::board::after;
use shakmaty::{Chess, Move, Position, Square};

use crate::find::{Find, Goal};
use crate::line::winning_line;
use crate::threat::{REAL_GAIN, is_safe, loot};

const MOST_TRIES: usize = 8;
/// A solver who is further ahead seldom needs the piece.
const MAX_LEAD: i32 = 100;

/// What other harmless-looking moves would have allowed, in the positions where one game gave `finds`.
pub fn second_look(finds: &[Find]) -> Vec<Find> {
    let mut keys = HashSet::new();
    let slips = finds.iter().flat_map(|find| find.before.legal_moves().into_iter().map(move |last| (find, last)));
    let promising = slips.filter(|&(find, last)| {
        let position = after(&find.before, last);
        Find::had(&find.before, last) <= MAX_LEAD
            && !position.is_check()
            && cornering_move(&position).is_some_and(|key| is_safe(&find.before, last) && keys.insert(key))
    });
    let found = promising.take(MOST_TRIES).filter_map(|(find, last)| {
        let line = winning_line(&after(&find.before, last), Find::had(&find.before, last))?;
        let is_recapture = last.is_capture() && line[0].to() == last.to();
        (!is_recapture).then(|| Find { game: find.game, goal: Goal::Win, before: find.before.clone(), last, line })
    });
    found.collect()
}

/// A safe move without check that attacks just one piece, which has no good move.
fn cornering_move(position: &Chess) -> Option<Move> {
    position.legal_moves().into_iter().find(|&key| {
        let next = after(position, key);
        let board = next.board();
        let is_worth_taking = |&target: &Square| {
            let is_guarded = board.attacks_to(target, next.turn(), board.occupied()).any();
            board.role_at(target).map_or(0, value) - if is_guarded { value(key.role()) } else { 0 } >= REAL_GAIN
        };
        let mut targets = (board.attacks_from(key.to()) & next.us()).into_iter().filter(is_worth_taking);
        let (Some(target), None) = (targets.next(), targets.next()) else { return false };
        !next.is_check() && exchange(position, key) >= 0 && is_cornered(&next, target)
    })
}

fn is_cornered(position: &Chess, piece: Square) -> bool {
    let mut flights = position.legal_moves().into_iter().filter(|flight| flight.from() == Some(piece));
    flights.all(|flight| loot(&after(position, flight)) - gain(flight) >= REAL_GAIN)
}

#[cfg(test)]
mod tests {
    use shakki_tools::board::{from_fen, to_uci};

    use super::*;

    #[test]
    fn a_bishop_is_cornered_only_when_its_way_back_is_shut() {
        let key = |fen| cornering_move(&from_fen(fen).unwrap()).map(|key| to_uci(&[key]));
        assert_eq!(key("6k1/8/8/8/8/1P6/b1P5/2K5 w - - 0 1").unwrap(), "c1b2");
        assert_eq!(key("6k1/8/8/8/8/8/b1P5/2K5 w - - 0 1"), None);
    }
}
