//! Why a try at mate fails.

use crate::rules::position::{ends, mate_in_one, played};
use crate::rules::way::Way;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Color, Move, Position, Role, Square};

/// A `Color` in it is the defender's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// The attacker is mated by this move.
    Mated(Color, SanPlus),
    Stalemate,
    KingEscapes(Square),
    /// The king gets out of check by taking a piece that gave none.
    KingTakes(Role, Square),
    /// By a piece of this kind.
    CheckerTaken(Role),
    Blocked(Role, Square),
    /// The last move allowed gave no check.
    NoCheck,
    /// A piece of this kind is lost.
    Taken(Color, Role),
    CounterCheck(Color, SanPlus),
    /// There is time for this defence.
    TooSlow(Color, SanPlus),
}

impl Mistake {
    /// `position` follows the try, `reply` refutes it, and the attacker had `moves_left` more moves.
    /// Where the defender can mate, that is the mistake, whatever `reply` is.
    pub fn of(position: &Chess, reply: Option<Move>, moves_left: u8) -> Mistake {
        let Some(reply) = reply else { return Mistake::Stalemate };
        let side = position.turn();
        let san = |m: Move| SanPlus::from_move(position.clone(), m);
        let after = played(position, reply);
        if let Some(mate) = after.is_checkmate().then_some(reply).or_else(|| mate_in_one(position)) {
            return Mistake::Mated(side, san(mate));
        }
        let to = ends(reply).1;
        if position.is_check() {
            return match (Way::of(position.checkers(), reply), reply.capture()) {
                (Way::Capture, _) => Mistake::CheckerTaken(reply.role()),
                (Way::Flee, Some(role)) => Mistake::KingTakes(role, to),
                (Way::Flee, None) => Mistake::KingEscapes(to),
                (Way::Block, _) => Mistake::Blocked(reply.role(), to),
            };
        }
        match reply.capture() {
            _ if moves_left == 0 => Mistake::NoCheck,
            None | Some(Role::Pawn) if after.is_check() => Mistake::CounterCheck(side, san(reply)),
            Some(role) => Mistake::Taken(side, role),
            None => Mistake::TooSlow(side, san(reply)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shakmaty::san::San;

    fn mistake(fen: &str, reply: &str, moves_left: u8) -> Mistake {
        let position = crate::chess(fen);
        Mistake::of(&position, Some(reply.parse::<San>().unwrap().to_move(&position).unwrap()), moves_left)
    }

    fn san(text: &str) -> SanPlus {
        text.parse().unwrap()
    }

    #[test]
    fn being_mated_comes_before_every_other_reason() {
        let back_rank = "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1";
        for (reply, moves_left) in [("Rxd1", 0), ("Rxd1", 2), ("h6", 1)] {
            assert_eq!(mistake(back_rank, reply, moves_left), Mistake::Mated(Color::Black, san("Rxd1#")));
        }
        let out_of_check = "R5k1/5pp1/7p/8/8/8/r4PPP/6K1 b - - 0 1";
        assert_eq!(mistake(out_of_check, "Rxa8", 1), Mistake::CheckerTaken(Role::Rook));
        let white_defends = "6k1/5ppp/8/8/8/7K/5PPP/R2n4 w - - 0 1";
        assert_eq!(mistake(white_defends, "Rxd1", 1), Mistake::Mated(Color::White, san("Ra8#")));
    }

    #[test]
    fn a_king_that_captures_is_not_said_to_escape() {
        let fen = "8/8/6R1/6k1/5R2/8/8/K6B b - - 0 1";
        assert_eq!(mistake(fen, "Kxf4", 1), Mistake::KingTakes(Role::Rook, Square::F4));
        assert_eq!(mistake(fen, "Kxg6", 1), Mistake::CheckerTaken(Role::King));
        assert_eq!(mistake(fen, "Kh5", 1), Mistake::KingEscapes(Square::H5));
    }

    #[test]
    fn a_check_matters_more_than_a_pawn_and_a_defence_is_named() {
        let fen = "k6r/8/8/8/8/8/7P/1Q5K b - - 0 1";
        assert_eq!(mistake(fen, "Rxh2", 1), Mistake::CounterCheck(Color::Black, san("Rxh2+")));
        assert_eq!(mistake(fen, "Rb8", 1), Mistake::TooSlow(Color::Black, san("Rb8")));
        assert_eq!(mistake("k6r/8/8/8/8/8/7N/1Q5K b - - 0 1", "Rxh2", 1), Mistake::Taken(Color::Black, Role::Knight));
    }
}
