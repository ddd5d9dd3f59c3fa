//! The depth-first search and its move ordering.

use super::OutOfBudget;
use super::board::{Board, Step};
use super::table::Table;
use shakmaty::attacks::*;
use shakmaty::{Bitboard, Role};

pub struct Search {
    pub left: u64,
    table: Table,
    stack: Vec<(i32, Step)>,
    killers: [[Option<Step>; 2]; 256],
}

fn value(role: Role) -> i32 {
    [0, 1, 3, 3, 5, 9, 0][role as usize]
}
fn count(board: &Board) -> i32 {
    let mut n = 0;
    board.each_move(|_| n += 1);
    n
}

impl Board {
    fn their_cover(&self) -> Bitboard {
        let occupied = self.occupied().without(self.our_king);
        let mut cover = super::moves::pawn_cover((self.pawns & self.theirs).flip_vertical()).flip_vertical()
            | king_attacks(self.their_king);
        for from in self.theirs & self.knights {
            cover |= knight_attacks(from);
        }
        for from in self.theirs & self.diagonal {
            cover |= bishop_attacks(from, occupied);
        }
        for from in self.theirs & self.straight {
            cover |= rook_attacks(from, occupied);
        }
        cover
    }
}

impl Search {
    pub fn new() -> Search {
        Search { left: 0, table: Table::new(), stack: Vec::new(), killers: [[None; 2]; 256] }
    }

    fn spend(&mut self) -> Result<(), OutOfBudget> {
        self.left = self.left.checked_sub(1).ok_or(OutOfBudget)?;
        Ok(())
    }

    pub fn attack(&mut self, board: &Board, within: u8) -> Result<Option<(u8, Step)>, OutOfBudget> {
        if within == 0 {
            return Ok(None);
        }
        self.spend()?;
        if within == 1 {
            return Ok(board.mate_in_one().map(|step| (1, step)));
        }
        if !board.ours.more_than_one() {
            return Ok(None);
        }
        let mut known = self.table.get(board, false);
        if known.mate == 0 && known.safe < within {
            while known.safe < within {
                let moves = known.safe + 1;
                known.step = match moves {
                    1 => board.mate_in_one(),
                    2 => self.mate_in_two(board)?,
                    _ => self.try_keys(board, moves)?,
                };
                if known.step.is_some() {
                    known.mate = moves;
                    break;
                }
                known.safe = moves;
            }
            self.table.put(board, known);
        }
        Ok(known.step.filter(|_| known.mate <= within).map(|step| (known.mate, step)))
    }

    fn mate_in_two(&mut self, board: &Board) -> Result<Option<Step>, OutOfBudget> {
        let start = self.stack.len();
        board.each_move(|step| self.stack.push((0, step)));
        let mut found = None;
        for index in start..self.stack.len() {
            let step = self.stack[index].1;
            if self.loses_at_once(&board.play(step))? {
                found = Some(step);
                break;
            }
        }
        self.stack.truncate(start);
        Ok(found)
    }

    #[inline(always)]
    fn loses_at_once(&mut self, board: &Board) -> Result<bool, OutOfBudget> {
        let killers = self.killers[1];
        for (index, killer) in killers.into_iter().enumerate() {
            if let Some(reply) = killer
                && board.allows(reply)
            {
                self.spend()?;
                if board.play(reply).mate_in_one().is_none() {
                    self.killers[1].swap(0, index);
                    return Ok(false);
                }
            }
        }
        let start = self.stack.len();
        board.each_move(|step| self.stack.push((0, step)));
        let mut lost = self.stack.len() > start || board.checkers().any();
        for index in start..self.stack.len() {
            let reply = self.stack[index].1;
            self.spend()?;
            if board.play(reply).mate_in_one().is_none() {
                self.killers[1][1] = Some(reply);
                lost = false;
                break;
            }
        }
        self.stack.truncate(start);
        Ok(lost)
    }

    fn try_keys(&mut self, board: &Board, moves: u8) -> Result<Option<Step>, OutOfBudget> {
        let start = self.stack.len();
        board.each_move(|step| self.stack.push((0, step)));
        if moves > 3 {
            for (score, step) in &mut self.stack[start..] {
                let next = board.play(*step);
                *score =
                    count(&next) + (king_attacks(next.our_king) & !next.ours & !next.their_cover()).count() as i32 * 3;
            }
            self.stack[start..].sort_by_key(|entry| entry.0);
        }
        let mut found = None;
        for index in start..self.stack.len() {
            let step = self.stack[index].1;
            if self.loses(&board.play(step), moves - 1)? {
                found = Some(step);
                break;
            }
        }
        self.stack.truncate(start);
        Ok(found)
    }

    pub fn loses(&mut self, board: &Board, within: u8) -> Result<bool, OutOfBudget> {
        match within {
            0 => return Ok(board.is_mated()),
            1 => return self.loses_at_once(board),
            _ => {}
        }
        let mut known = self.table.get(board, true);
        if known.safe >= within {
            return Ok(false);
        }
        if known.mate != 0 && known.mate <= within {
            return Ok(true);
        }
        let start = self.stack.len();
        board.each_move(|step| self.stack.push((0, step)));
        let mut lost = self.stack.len() > start || board.checkers().any();
        let cover = board.their_cover();
        for (score, step) in &mut self.stack[start..] {
            let next = board.play(*step);
            let mut s = 0;
            if next.checkers().any() {
                s += 100;
            }
            if board.theirs.contains(step.to) {
                s += value(board.role_at(step.to)) * 20;
            }
            if step.role != board.role_at(step.from) {
                s += value(step.role) * 10;
            }
            s += (king_attacks(next.their_king) & !next.theirs & !cover.flip_vertical()).count() as i32 * 8;
            if Some(*step) == known.step {
                s += 50;
            }
            if Some(*step) == self.killers[within as usize][0] {
                s += 30;
            }
            *score = -s;
        }
        self.stack[start..].sort_by_key(|entry| entry.0);
        for index in start..self.stack.len() {
            let reply = self.stack[index].1;
            if self.attack(&board.play(reply), within)?.is_none() {
                self.killers[within as usize][0] = Some(reply);
                known.step = Some(reply);
                lost = false;
                break;
            }
        }
        self.stack.truncate(start);
        if lost {
            known.mate = within
        } else {
            known.safe = within
        }
        self.table.put(board, known);
        Ok(lost)
    }
}
