//! Works out a solution with our own search.

use engine::search::material::{balance, gain, legal_exchange};
use engine::search::{Analysis, analyse};
use engine::stop::Stop;
use shakki_tools::board::after;
use shakmaty::{Chess, Move, Position};

use crate::reply::natural_reply;
use crate::threat::{REAL_GAIN, captures_and_promotions, has_mate_in_one, loot, passed};

const NODES: u32 = 4_000;
const GLANCE_NODES: u32 = 250;
const MOST_MOVES: usize = 4;
/// The score from which a game counts as won.
pub const WINNING: i32 = 170;

/// The line by which the side to move gets clearly more material than `had`. It ends when the gain is plain.
pub fn winning_line(start: &Chess, had: i32) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut analysis = won(start)?;
    let mut line = Vec::new();
    for _ in 0..MOST_MOVES {
        let key = *analysis.line.first()?;
        let kept = kept_after(&position, key);
        line.push(key);
        position.play_unchecked(key);

        let reply = natural_reply(&position, key, analysis.line.get(1).copied())?;
        position.play_unchecked(reply);
        analysis = won(&position)?;
        let more_follows = kept_after(&position, *analysis.line.first()?) >= kept + REAL_GAIN;
        if kept >= had + REAL_GAIN && !more_follows {
            return (kept > 0).then_some(line);
        }
        line.push(reply);
    }
    None
}

/// The analysis of a position that is won, but not by a mate.
fn won(position: &Chess) -> Option<Analysis> {
    let analysis = analyse(position, NODES, &Stop::default());
    (analysis.score >= WINNING && analysis.mate_in().is_none()).then_some(analysis)
}

/// How far ahead the mover is after `played` and the opponent's best grab. A recapture on the same square counts in
/// full, since a gain is not plain while an exchange is still going on.
pub fn kept_after(position: &Chess, played: Move) -> i32 {
    let next = after(position, played);
    let losses = captures_and_promotions(&next).map(|grab| match legal_exchange(&next, grab) {
        0.. if grab.to() == played.to() => gain(grab),
        exchange => exchange,
    });
    -balance(&next) - losses.fold(0, i32::max)
}

/// Whether the side to move is threatened with mate or the loss of a piece.
pub fn is_threatened(position: &Chess) -> bool {
    passed(position).is_some_and(|passed| loot(&passed) > REAL_GAIN || has_mate_in_one(&passed))
}

/// Whether every move but `key` falls far short of `score`.
pub fn is_only_defence(position: &Chess, key: Move, score: i32) -> bool {
    let mut others: Vec<Chess> =
        position.legal_moves().into_iter().filter(|&other| other != key).map(|other| after(position, other)).collect();
    others.sort_by_cached_key(|next| (has_mate_in_one(next), balance(next) + loot(next)));
    others.iter().all(|next| -analyse(next, GLANCE_NODES, &Stop::default()).score <= score - WINNING)
}

#[cfg(test)]
mod tests {
    use shakki_tools::board::{from_fen, to_uci};

    use super::*;

    fn solvers_moves(fen: &str) -> Option<String> {
        let position = from_fen(fen).unwrap();
        let line = winning_line(&position, balance(&position))?;
        Some(to_uci(&line.into_iter().step_by(2).collect::<Vec<_>>()))
    }

    #[test]
    fn a_line_ends_when_the_gain_is_plain() {
        assert_eq!(solvers_moves("6k1/5pp1/7p/3n4/8/1B5P/5PP1/6K1 w - - 0 1").unwrap(), "b3d5");
        assert_eq!(solvers_moves("2r3k1/5ppp/8/3N4/8/1P5P/P4PP1/6K1 w - - 0 1").unwrap(), "d5e7 e7c8");
    }

    #[test]
    fn a_mate_or_an_even_trade_is_no_win_of_material() {
        assert_eq!(solvers_moves("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"), None);
        assert_eq!(solvers_moves("6k1/5pp1/4p2p/3n4/8/1B2P2P/5PP1/6K1 w - - 0 1"), None);
    }
}
