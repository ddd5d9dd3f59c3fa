//! Games with take-backs. At each turn a weak player tries a few moves: a blunder is noted and taken back, and a
//! sound move stands. So a game stays even down to the ending, and gives many finds.

use std::collections::HashSet;

use engine::opponent::{self, Level};
use engine::search::{Analysis, analyse};
use engine::stop::Stop;
use fastrand::Rng;
use shakki_tools::board::after;
use shakki_tools::openings::Book;
use shakmaty::{Chess, Move, Position};

use crate::find::{Find, Goal};
use crate::line::{WINNING, is_only_defence, is_threatened, winning_line};
use crate::scout::promising_key;
use crate::threat::{has_mate_in_one, is_safe};

const NODES: u32 = 900;
const SCOUTED_NODES: u32 = 2_500;
const LONGEST_GAME: usize = 160;
/// A game ends when one side is this far ahead, or after this many plies without a capture or a pawn move.
const DECIDED: i32 = 450;
const DULL_PLIES: u32 = 14;
/// What a move may lose and still stand. The side that leads may also give back some of its lead.
const SLIP: i32 = 40;
/// The most material that a solver may already be ahead.
const MAX_LEAD: i32 = 200;
/// A piece is left hanging so often that only one such move in this many is looked at.
const HANGING_ODDS: u32 = 12;
/// With this few men, more moves are tried: the first examples come from here.
const FEW_MEN: usize = 14;

pub struct Prospector {
    game: u32,
    rng: Rng,
    /// The first moves already followed up, since a tactic often stays on for several turns.
    seen: HashSet<Move>,
    scouted: HashSet<Move>,
    finds: Vec<Find>,
}

impl Prospector {
    /// The finds of the game with that number.
    pub fn play(book: &Book, seed: u64, game: u32) -> Vec<Find> {
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ u64::from(game)).fork();
        let mut position = book.pick(&mut rng);
        let mut prospector = Prospector { game, rng, seen: HashSet::new(), scouted: HashSet::new(), finds: Vec::new() };
        let mut analysis = glance(&position);
        for _ in 0..LONGEST_GAME {
            if analysis.line.is_empty() || analysis.score.abs() >= DECIDED || position.halfmoves() >= DULL_PLIES {
                break;
            }
            let (played, next_analysis) = prospector.take_turn(&position, &analysis);
            position.play_unchecked(played);
            analysis = next_analysis;
        }
        prospector.finds
    }

    /// The move that stands, and the analysis after it.
    fn take_turn(&mut self, position: &Chess, analysis: &Analysis) -> (Move, Analysis) {
        let slip = SLIP + (analysis.score - SLIP).clamp(0, 120);
        let mut standing = None;
        for tried in self.tempting_moves(position) {
            let answer = glance(&after(position, tried));
            let loss = analysis.score + answer.score;
            self.look_at(position, tried, &answer, loss);
            if loss <= slip && standing.is_none() {
                standing = Some((tried, answer));
            }
        }
        self.scout(position, analysis);
        standing.unwrap_or_else(|| (analysis.line[0], glance(&after(position, analysis.line[0]))))
    }

    fn tempting_moves(&mut self, position: &Chess) -> Vec<Move> {
        let wanted = if position.board().occupied().count() <= FEW_MEN { 3 } else { 2 };
        let mut moves = Vec::new();
        for _ in 0..2 * wanted {
            let Some(tried) = opponent::choose(position, &[], Level::Two, None, self.rng.u64(..)) else { break };
            if !moves.contains(&tried) && (is_safe(position, tried) || self.rng.u32(..HANGING_ODDS) == 0) {
                moves.push(tried);
            }
            if moves.len() == wanted {
                break;
            }
        }
        moves
    }

    /// Tries the other harmless-looking moves, where the scout sees something after them.
    fn scout(&mut self, position: &Chess, analysis: &Analysis) {
        let mut moves = position.legal_moves();
        moves.retain(|&mut other| is_safe(position, other));
        self.rng.shuffle(&mut moves);
        for last in moves {
            let next = after(position, last);
            if !next.is_check() && promising_key(&next).is_some_and(|key| self.scouted.insert(key)) {
                let answer = analyse(&next, SCOUTED_NODES, &Stop::default());
                self.look_at(position, last, &answer, analysis.score + answer.score);
            }
        }
    }

    /// Notes the puzzle, if any, that follows the move `last`, which lost `loss`.
    fn look_at(&mut self, before: &Chess, last: Move, answer: &Analysis, loss: i32) {
        let position = after(before, last);
        let Some(&key) = answer.line.first() else { return };
        let is_recapture = last.is_capture() && key.to() == last.to();
        let had = Find::had(before, last);
        if position.is_check()
            || is_recapture
            || had > MAX_LEAD
            || answer.mate_in().is_some()
            || self.seen.contains(&key)
        {
            return;
        }
        let (goal, line) = if answer.score >= WINNING && loss >= WINNING {
            self.seen.insert(key);
            (Goal::Win, winning_line(&position, had))
        } else if answer.score.abs() < WINNING && !last.is_capture() && !key.is_capture() && is_threatened(&position) {
            let holds = !has_mate_in_one(&after(&position, key)) && is_only_defence(&position, key, answer.score);
            (Goal::Defend, holds.then(|| vec![key]))
        } else {
            return;
        };
        if let Some(line) = line {
            self.seen.insert(key);
            self.finds.push(Find { game: self.game, goal, before: before.clone(), last, line });
        }
    }
}

fn glance(position: &Chess) -> Analysis {
    analyse(position, NODES, &Stop::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_and_the_number_decide_a_games_finds_and_the_cache_keeps_them() {
        let book = Book::read().unwrap();
        let finds = Prospector::play(&book, 1, 1);
        assert_eq!(finds, Prospector::play(&book, 1, 1));
        assert_ne!(finds, Prospector::play(&book, 2, 1));
        for find in finds {
            assert_eq!(Find::read(1, &find.write()).unwrap(), find);
        }
    }
}
