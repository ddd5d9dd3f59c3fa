//! The depth-first search. `within` always counts the moves that the attacker has left.

use super::board::{Board, Step};
use super::budget::OutOfBudget;
use super::order::{self, Replies};
use super::table::{Key, Table};
use super::targets::Targets;
use crate::stop::Stop;

/// Scores that outweigh those of `order`, or break their ties.
const KNOWN_TO_HOLD: i32 = 10_000;
const KNOWN_TO_LOSE: i32 = -1_000;
const LAST_KEY: i32 = 50;
const LAST_REPLY: i32 = 5;

/// The moves that last worked at one depth.
#[derive(Clone, Copy, Default)]
struct Killers {
    key: Option<Step>,
    reply: Option<Step>,
}

const NODES_BETWEEN_LOOKS: u64 = 4096;

pub struct Search {
    /// Positions that may be visited before `stop` is next looked at, and after that.
    nodes_left: u64,
    reserve: u64,
    stop: Stop,
    table: Table,
    /// The scored moves of every position on the current path, so that none allocates.
    stack: Vec<(i32, Step)>,
    killers: [Killers; 256],
    /// Two recent replies that left no mate in one.
    escapes: [Option<Step>; 2],
    /// The same, by the square that the attacker had just moved to.
    escape_after: [Option<Step>; 64],
}

impl Search {
    pub fn new(stop: Stop) -> Search {
        Search {
            nodes_left: 0,
            reserve: 0,
            stop,
            table: Table::new(),
            stack: Vec::new(),
            killers: [Killers::default(); 256],
            escapes: [None; 2],
            escape_after: [None; 64],
        }
    }

    /// The length and a key of the shortest mate.
    pub fn shortest(&mut self, board: &Board, max: u8) -> Result<Option<(u8, Step)>, OutOfBudget> {
        let key = Key::attacking(board);
        let mut known = self.table.get(key);
        while known.safe < max {
            if let Some(step) = self.find_key(board, known.safe + 1)? {
                return Ok(Some((known.safe + 1, step)));
            }
            known.safe += 1;
            self.table.put(key, known);
        }
        Ok(None)
    }

    /// Whether the side to move can force mate.
    pub fn wins(&mut self, board: &Board, within: u8) -> Result<bool, OutOfBudget> {
        if within < 2 {
            return Ok(within == 1 && self.find_key(board, 1)?.is_some());
        }
        let key = Key::attacking(board);
        let mut known = self.table.get(key);
        if let Some(verdict) = known.verdict(within) {
            return Ok(verdict);
        }
        // Most poor defences lose quickly, and a short search costs little beside a long one.
        for moves in known.safe + 1..=within {
            if self.find_key(board, moves)?.is_some() {
                known.mate = moves;
                break;
            }
            known.safe = moves;
        }
        self.table.put(key, known);
        Ok(known.safe < within)
    }

    /// Whether the side to move is mated, or will be.
    pub fn loses(&mut self, board: &Board, within: u8) -> Result<bool, OutOfBudget> {
        self.spend()?;
        match within {
            0 => return Ok(board.is_mated()),
            1 => return self.loses_in_one(board, 0),
            _ => {}
        }
        let key = Key::defending(board);
        let mut known = self.table.get(key);
        if let Some(verdict) = known.verdict(within) {
            return Ok(verdict);
        }
        let start = self.push_replies(board, within);
        let stalemate = self.stack.len() == start && board.checkers().is_empty();
        let holding = self.find_best(start, |search, reply| Ok(!search.wins(&board.play(reply), within)?))?;
        let lost = holding.is_none() && !stalemate;
        if lost {
            known.mate = within;
        } else {
            known.safe = within;
            self.killers[usize::from(within)].reply = holding;
        }
        self.table.put(key, known);
        Ok(lost)
    }

    fn find_key(&mut self, board: &Board, within: u8) -> Result<Option<Step>, OutOfBudget> {
        self.spend()?;
        match within {
            _ if !board.ours.more_than_one() => Ok(None),
            1 => Ok(board.mate_in_one()),
            2 => self.mate_in_two(board),
            _ => {
                let start = self.push_keys(board, within);
                let found = self.find_best(start, |search, key| search.loses(&board.play(key), within - 1))?;
                let last = &mut self.killers[usize::from(within)].key;
                *last = found.or(*last);
                Ok(found)
            }
        }
    }

    fn mate_in_two(&mut self, board: &Board) -> Result<Option<Step>, OutOfBudget> {
        // In check there are too few moves for ruling any out to pay.
        let targets = if board.checkers().any() { Targets::ALL } else { board.promising_targets() };
        let start = self.stack.len();
        board.each_move(&targets, |key| self.stack.push((0, key)));
        self.find(start, |search, key| search.loses_in_one(&board.play(key), key.to.to_usize()))
    }

    #[inline(always)]
    fn loses_in_one(&mut self, board: &Board, moved_to: usize) -> Result<bool, OutOfBudget> {
        let remembered = [self.escapes[0], self.escapes[1], self.escape_after[moved_to]];
        for (index, &reply) in remembered.iter().enumerate() {
            if let Some(reply) = reply
                && board.allows(reply)
                && self.escapes_by(board, reply)?
            {
                match index {
                    0 | 1 => self.escapes.swap(0, index),
                    _ => self.escapes[1] = Some(reply),
                }
                return Ok(false);
            }
        }
        let start = self.stack.len();
        board.each_move(&Targets::ALL, |reply| self.stack.push((0, reply)));
        if self.stack.len() == start {
            return Ok(board.checkers().any());
        }
        let escape = self.find(start, |search, reply| search.escapes_by(board, reply))?;
        if escape.is_some() {
            (self.escapes[1], self.escape_after[moved_to]) = (escape, escape);
        }
        Ok(escape.is_none())
    }

    #[inline(always)]
    fn escapes_by(&mut self, board: &Board, reply: Step) -> Result<bool, OutOfBudget> {
        self.spend()?;
        Ok(board.play(reply).mate_in_one().is_none())
    }

    /// Stacks the attacker's moves, and tells where they start.
    fn push_keys(&mut self, board: &Board, within: u8) -> usize {
        let start = self.stack.len();
        board.each_move(&Targets::ALL, |key| self.stack.push((0, key)));
        let checks = Targets::attacking_past(board.their_king, board.occupied());
        let last = self.killers[usize::from(within)].key;
        for (score, key) in &mut self.stack[start..] {
            *score = if within > 3 { order::key_score(board, *key) } else { order::quick_key_score(&checks, *key) };
            *score += LAST_KEY * i32::from(Some(*key) == last);
        }
        start
    }

    /// Stacks the defender's moves, and tells where they start.
    fn push_replies(&mut self, board: &Board, within: u8) -> usize {
        let start = self.stack.len();
        board.each_move(&Targets::ALL, |reply| self.stack.push((0, reply)));
        let replies = Replies::new(board);
        let last = self.killers[usize::from(within)].reply;
        for (score, reply) in &mut self.stack[start..] {
            *score = replies.score(*reply) + LAST_REPLY * i32::from(Some(*reply) == last);
            if within > 2 {
                let next = board.play(*reply);
                let known = self.table.get(Key::attacking(&next));
                *score += match known.verdict(within) {
                    Some(false) => KNOWN_TO_HOLD,
                    Some(true) => KNOWN_TO_LOSE,
                    None => -4 * order::mobility(&next),
                };
            }
        }
        start
    }

    /// The first of the moves stacked from `start` that works. They are taken off the stack, whatever happens.
    #[inline(always)]
    fn find(
        &mut self,
        start: usize,
        mut works: impl FnMut(&mut Search, Step) -> Result<bool, OutOfBudget>,
    ) -> Result<Option<Step>, OutOfBudget> {
        let mut found = Ok(None);
        for index in start..self.stack.len() {
            let step = self.stack[index].1;
            found = works(self, step).map(|works| works.then_some(step));
            if found != Ok(None) {
                break;
            }
        }
        self.stack.truncate(start);
        found
    }

    /// Like `find`, in the order of the scores.
    #[inline(always)]
    fn find_best(
        &mut self,
        start: usize,
        mut works: impl FnMut(&mut Search, Step) -> Result<bool, OutOfBudget>,
    ) -> Result<Option<Step>, OutOfBudget> {
        // The best move often settles it, so the others are sorted only once it has failed.
        let Some(best) = (start..self.stack.len()).min_by_key(|&index| -self.stack[index].0) else { return Ok(None) };
        let (_, step) = self.stack.remove(best);
        let first = works(self, step);
        if first != Ok(false) {
            self.stack.truncate(start);
            return first.map(|_| Some(step));
        }
        self.stack[start..].sort_by_key(|&(score, _)| -score);
        self.find(start, works)
    }

    #[inline(always)]
    fn spend(&mut self) -> Result<(), OutOfBudget> {
        if self.nodes_left == 0 {
            self.draw_on_reserve()?;
        }
        self.nodes_left -= 1;
        Ok(())
    }

    #[cold]
    fn draw_on_reserve(&mut self) -> Result<(), OutOfBudget> {
        if self.reserve == 0 || self.stop.is_requested() {
            return Err(OutOfBudget);
        }
        self.nodes_left = self.reserve.min(NODES_BETWEEN_LOOKS);
        self.reserve -= self.nodes_left;
        Ok(())
    }

    pub fn allow(&mut self, nodes: u64) {
        (self.nodes_left, self.reserve) = (0, nodes);
    }
}
