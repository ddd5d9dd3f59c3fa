//! A proved puzzle: its main line, its ideas, and how tricky and how worthwhile it is.

use std::collections::BTreeSet;

use engine::mate::{Defence, OutOfBudget, Prover};
use shakki_tools::board::{after, worth};
use shakmaty::{Chess, Move, Position, Role};

use crate::looks::blemishes;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// The key is neither a check nor a capture.
    QuietKey,
    /// White gives up two pawns' worth or more in the main line.
    Sacrifice,
    DiscoveredCheck,
    DoubleCheck,
    Promotion,
    /// The key promotes to something other than a queen.
    UnderPromotion,
    /// The key is castling.
    Castling,
    /// The key captures en passant.
    EnPassant,
}

impl Idea {
    pub fn name(self) -> &'static str {
        match self {
            Idea::QuietKey => "quiet key",
            Idea::Sacrifice => "sacrifice",
            Idea::DiscoveredCheck => "discovered check",
            Idea::DoubleCheck => "double check",
            Idea::Promotion => "promotion",
            Idea::UnderPromotion => "under-promotion",
            Idea::Castling => "castling",
            Idea::EnPassant => "en passant",
        }
    }
}

pub struct Puzzle {
    pub position: Chess,
    /// Black's move that led to it.
    pub last: Move,
    /// The number of the game that it comes from.
    pub game: u32,
    pub moves: u8,
    /// Both sides' moves, against a longest defence.
    pub line: Vec<Move>,
    pub ideas: BTreeSet<Idea>,
    /// The piece that makes the last move; a promoting pawn counts as a pawn.
    pub mater: Role,
    /// The final position.
    pub mate: Chess,
    /// The measure that orders a level.
    pub trickiness: i32,
    /// The measure that chooses among puzzles with the same idea.
    pub merit: i32,
}

impl Puzzle {
    /// The puzzle in a position, if its shortest mate takes exactly `moves` and has one key.
    pub fn prove(
        prover: &mut Prover,
        last: Move,
        position: Chess,
        moves: u8,
        game: u32,
    ) -> Result<Option<Puzzle>, OutOfBudget> {
        if prover.shortest(&position, moves - 1)?.is_some() || prover.keys(&position, moves)?.len() != 1 {
            return Ok(None);
        }
        let (line, duals) = main_line(prover, &position, moves)?;
        let mut mate = position.clone();
        let mut ideas = key_ideas(&position, line[0]);
        for (ply, &played) in line.iter().enumerate() {
            mate.play_unchecked(played);
            if ply % 2 == 0 {
                ideas.extend(move_ideas(&line[ply..], &mate));
            }
        }
        let trickiness = trickiness(&position, &line, &ideas);
        let merit = charm(&line, &ideas) - 3 * duals - 5 * padding(&line) - blemishes(&position);
        let mater = line[line.len() - 1].role();
        Ok(Some(Puzzle { position, last, game, moves, line, ideas, mater, mate, trickiness, merit }))
    }
}

/// The main line, and how many of White's moves in it have an equal. Ties go by the squares, not by the prover's order.
pub fn main_line(prover: &mut Prover, start: &Chess, moves: u8) -> Result<(Vec<Move>, i32), OutOfBudget> {
    let order = |played: &Move| (-played.capture().map_or(0, worth), played.from(), played.to(), played.promotion());
    let (mut position, mut line, mut duals) = (start.clone(), Vec::new(), 0);
    for left in (1..=moves).rev() {
        let keys = prover.keys(&position, left)?;
        duals += i32::from(keys.len() > 1);
        let key = keys.into_iter().min_by_key(order).expect("a proved mate goes on");
        position.play_unchecked(key);
        line.push(key);
        if let Defence::Lost { longest, .. } = prover.defence(&position, left - 1)? {
            let reply = longest.into_iter().min_by_key(order).expect("a lost side has a longest defence");
            position.play_unchecked(reply);
            line.push(reply);
        }
    }
    Ok((line, duals))
}

fn key_ideas(position: &Chess, key: Move) -> BTreeSet<Idea> {
    let quiet = !key.is_capture() && !key.is_promotion() && !after(position, key).is_check();
    let ideas = [
        (Idea::QuietKey, quiet),
        (Idea::UnderPromotion, key.promotion().is_some_and(|role| role != Role::Queen)),
        (Idea::Castling, key.is_castle()),
        (Idea::EnPassant, key.is_en_passant()),
    ];
    ideas.into_iter().filter_map(|(idea, present)| present.then_some(idea)).collect()
}

/// The ideas in the first move of `rest`, which led to `reached`.
fn move_ideas(rest: &[Move], reached: &Chess) -> impl Iterator<Item = Idea> + use<> {
    let (played, checkers) = (rest[0], reached.checkers());
    let uncovered = !played.is_castle() && checkers.without(played.to()).any();
    let ideas = [
        (Idea::Sacrifice, is_sacrifice(rest)),
        (Idea::DiscoveredCheck, uncovered && !checkers.more_than_one()),
        (Idea::DoubleCheck, checkers.more_than_one()),
        (Idea::Promotion, played.is_promotion()),
    ];
    ideas.into_iter().filter_map(|(idea, present)| present.then_some(idea))
}

fn is_sacrifice(rest: &[Move]) -> bool {
    let &[offer, reply, next, ..] = rest else { return false };
    let taken = |played: Move| played.capture().filter(|_| played.to() == offer.to()).map_or(0, worth);
    taken(reply) > 0 && worth(offer.role()) - taken(offer) - taken(next) >= 2
}

/// Points for ideas and for pieces that work together. Mates in 1 get none, so that most of them stay plain.
fn charm(line: &[Move], ideas: &BTreeSet<Idea>) -> i32 {
    let movers: BTreeSet<_> = line.iter().step_by(2).map(|played| played.role()).collect();
    let surprises = ideas.iter().filter(|&&idea| idea != Idea::Promotion).count();
    if line.len() == 1 { 0 } else { 2 * (movers.len() + surprises) as i32 }
}

/// How often Black only gains a move by throwing a piece away, in a block or in a spite check.
fn padding(line: &[Move]) -> i32 {
    let thrown_away = |turn: &&[Move]| turn[1].to() != turn[0].to() && turn[2].to() == turn[1].to();
    line.windows(3).step_by(2).filter(thrown_away).count() as i32
}

fn trickiness(position: &Chess, line: &[Move], ideas: &BTreeSet<Idea>) -> i32 {
    let tempts = |&other: &Move| other != line[0] && (other.is_capture() || after(position, other).is_check());
    let temptations = position.legal_moves().into_iter().filter(tempts).count() as i32;
    let surprise = |idea: &Idea| match idea {
        Idea::Promotion => 1,
        Idea::DiscoveredCheck | Idea::DoubleCheck => 3,
        Idea::Sacrifice => 4,
        Idea::QuietKey | Idea::UnderPromotion | Idea::Castling | Idea::EnPassant => 6,
    };
    let crowd = position.board().occupied().count() as i32 / 4;
    temptations + crowd + ideas.iter().map(surprise).sum::<i32>() + 8 * (line.len() as i32 / 2)
}

#[cfg(test)]
mod tests {
    use shakmaty::Square;

    use super::*;
    use shakki_tools::board::from_fen;

    fn prove(fen: &str, moves: u8) -> Option<Puzzle> {
        let last = Move::Normal { role: Role::King, from: Square::H8, capture: None, to: Square::G8, promotion: None };
        Puzzle::prove(&mut Prover::new(u64::MAX), last, from_fen(fen).unwrap(), moves, 0).unwrap()
    }

    #[test]
    fn the_ideas_and_the_mating_piece_are_read_from_the_line() {
        let magnet = prove("r2q1rk1/pp3pbp/6pQ/8/3N4/1P6/PB3PPP/5RK1 w - - 0 1", 3).unwrap();
        assert_eq!(magnet.ideas, BTreeSet::from([Idea::Sacrifice, Idea::DoubleCheck]));
        assert_eq!(magnet.mater, Role::Knight);
    }

    #[test]
    fn a_second_key_or_a_shorter_mate_is_no_puzzle() {
        assert!(prove("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", 1).is_none());
        assert!(prove("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", 2).is_none());
    }
}
