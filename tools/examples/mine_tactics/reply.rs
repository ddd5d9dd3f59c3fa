//! The defence that a person would try. An engine that sees it is lost may as well give a spite check.

use engine::search::analyse;
use engine::search::material::{gain, legal_exchange};
use engine::stop::Stop;
use shakki_tools::board::after;
use shakmaty::{Bitboard, Chess, Move, Position};

use crate::threat::{has_mate_in_one, loot, passed};

const NODES: u32 = 300;
/// Replies that seem to cost within this much of each other look alike.
const ALIKE: i32 = 100;

/// The answer to the solver's move `key`. The engine's `favourite` is taken if it is among the natural ones.
pub fn natural_reply(position: &Chess, key: Move, favourite: Option<Move>) -> Option<Move> {
    let replies = natural_replies(position, key);
    favourite.filter(|favourite| replies.contains(favourite)).or_else(|| {
        replies.into_iter().min_by_key(|&reply| analyse(&after(position, reply), NODES, &Stop::default()).score)
    })
}

/// Takes the piece that moved, if that seems to pay. Otherwise saves what can be saved.
fn natural_replies(position: &Chess, key: Move) -> Vec<Move> {
    let mut replies = position.legal_moves().to_vec();
    prefer(&mut replies, |reply| !has_mate_in_one(&after(position, reply)));
    let takes = |reply: Move| reply.is_capture() && reply.to() == key.to();
    if prefer(&mut replies, |reply| takes(reply) && legal_exchange(position, reply) >= 0) {
        return replies;
    }
    prefer(&mut replies, |reply| takes(reply) || !after(position, reply).is_check());
    prefer(&mut replies, |reply| reply.is_capture() || legal_exchange(position, reply) >= 0);

    let attacked = attacked_pieces(position);
    let cost = |reply: Move| {
        // A doomed piece may sell itself dearly, but a trade elsewhere only puts the loss off.
        let is_to_the_point = takes(reply) || reply.from().is_some_and(|from| attacked.contains(from));
        loot(&after(position, reply)) - if is_to_the_point { gain(reply) } else { 0 }
    };
    let least = replies.iter().map(|&reply| cost(reply)).min().unwrap_or(0);
    replies.retain(|&reply| cost(reply) <= least + ALIKE);
    prefer(&mut replies, |reply| {
        reply.from().is_some_and(|from| attacked.contains(from)) && legal_exchange(position, reply) >= 0
    });
    replies
}

/// Keeps the moves that pass the test, if there are any, and says whether there were.
fn prefer(moves: &mut Vec<Move>, test: impl Fn(Move) -> bool) -> bool {
    let passing: Vec<Move> = moves.iter().copied().filter(|&played| test(played)).collect();
    let found = !passing.is_empty();
    if found {
        *moves = passing;
    }
    found
}

fn attacked_pieces(position: &Chess) -> Bitboard {
    let Some(passed) = passed(position) else { return Bitboard::EMPTY };
    passed.capture_moves().into_iter().filter(|&capture| legal_exchange(&passed, capture) > 0).map(Move::to).collect()
}

#[cfg(test)]
mod tests {
    use shakki_tools::board::{from_fen, from_uci, to_uci};

    use super::*;

    /// The reply to the first of `moves`, when the engine would play the second.
    fn reply(fen: &str, moves: &str) -> String {
        let start = from_fen(fen).unwrap();
        let line = from_uci(&start, moves).unwrap();
        to_uci(&[natural_reply(&after(&start, line[0]), line[0], Some(line[1])).unwrap()])
    }

    #[test]
    fn a_sacrifice_is_taken() {
        assert_eq!(reply("3q2k1/5pp1/8/4N3/8/8/5PP1/6KR w - - 0 1", "h1h8 g8h8"), "g8h8");
        assert_eq!(reply("3qk3/5ppp/8/8/2B5/8/5PPP/3Q2K1 w - - 0 1", "c4f7 e8e7"), "e8f7");
    }

    #[test]
    fn the_bigger_piece_is_saved_in_place_of_a_spite_check() {
        let saved = reply("6k1/b4ppp/2r1n3/8/3P4/2P5/5PPP/2R1N1K1 w - - 0 1", "d4d5 a7f2");
        assert!(saved.starts_with("c6"), "{saved}");
    }
}
