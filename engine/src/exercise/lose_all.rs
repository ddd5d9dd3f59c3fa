//! Winning at Antichess against the best resistance.

use super::judge::{Brief, Judge, Miss, Outcome, Plan, Turn};
use crate::rules::history::History;
use crate::rules::position::AnyPosition;
use shakmaty::Move;

/// The last piece must go within this many moves.
const LOSING_MOVES: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LoseAll;

/// The mover's moves until they have won, or `u32::MAX` if it takes more than `within`.
fn moves_to_win(position: &AnyPosition, within: u32) -> u32 {
    if position.legal_moves().is_empty() { 0 } else { shortest(position, within).map_or(u32::MAX, |(moves, _)| moves) }
}

fn shortest(position: &AnyPosition, within: u32) -> Option<(u32, Move)> {
    let wins_in = |moves: u32, first: Move| {
        let after = position.after(first);
        let replies = after.legal_moves();
        !replies.is_empty() && replies.into_iter().all(|reply| moves_to_win(&after.after(reply), moves - 1) < moves)
    };
    (1..=within).find_map(|moves| Some((moves, position.legal_moves().into_iter().find(|&m| wins_in(moves, m))?)))
}

impl Judge for LoseAll {
    fn brief(&self, history: &History) -> Brief {
        let (board, side) = (history.start().board(), history.start().turn());
        let first_square = (board.by_color(side) & !board.kings()).single_square();
        Brief { word: "lose", first_square, is_race: true, ..Brief::default() }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let after = turn.history.now().after(m);
        let replies = after.legal_moves().into_iter();
        match replies.map(|reply| (moves_to_win(&after.after(reply), LOSING_MOVES), reply)).max_by_key(|it| it.0) {
            None | Some((u32::MAX, _)) => Outcome::missed(Miss::DeadEnd),
            Some((0, reply)) => Outcome::Done { reply: Some(reply), is_intended: true },
            Some((_, reply)) => Outcome::Continue { reply: Some(reply) },
        }
    }

    fn plan(&self, turn: Turn) -> Plan {
        let way = shortest(turn.history.now(), LOSING_MOVES);
        way.map_or(Plan::Impossible, |(moves, first)| Plan::Way { moves, line: vec![first] })
    }
}
