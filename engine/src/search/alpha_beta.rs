//! Alpha-beta with iterative deepening, stopped by a count of nodes.

use crate::rules::position::{mate_in_one, played};
use shakmaty::{Chess, Move, Position, Role};

use super::{
    lines::Lines,
    material,
    order::{self, Order},
    repetitions::{self, Repetitions},
    score::{INFINITY, MATE, MAX_PLY, is_mate, nearer_by, score_without_moves},
    table::{Bound, Entry, Table},
};
use crate::stop::Stop;

const MAX_DEPTH: i32 = 32;
/// How far one ply is expected to move the evaluation, short of tactics.
const PLY_MARGIN: i32 = 110;
/// What a capture may bring beyond the piece that it takes.
const CAPTURE_MARGIN: i32 = 250;

/// One search of one position. The inner steps return `None` once the nodes have run out.
pub struct Search {
    evaluate: fn(&Chess) -> i32,
    repetitions: Repetitions,
    table: Table,
    order: Order,
    lines: Lines,
    stop: Stop,
    nodes: u64,
    budget: u32,
}

impl Search {
    pub fn new(evaluate: fn(&Chess) -> i32, repetitions: Repetitions, budget: u32) -> Search {
        let table = Table::for_nodes(budget);
        let order = Order::new(MAX_PLY);
        Search {
            evaluate,
            repetitions,
            table,
            order,
            lines: Lines::new(MAX_PLY),
            stop: Stop::default(),
            nodes: 0,
            budget,
        }
    }

    pub fn until(self, stop: &Stop) -> Search {
        Search { stop: stop.clone(), ..self }
    }

    /// The best move, once each move's score has been raised by one call of `favour`.
    pub fn best_move(mut self, position: &Chess, favour: impl FnMut() -> i32) -> Option<Move> {
        match position.legal_moves()[..] {
            [only] => Some(only),
            _ => self.deepen(position, favour).map(|(best, _)| best),
        }
    }

    /// How well the side to move stands, and the line that leads there.
    pub fn main_line(mut self, position: &Chess) -> (i32, Vec<Move>) {
        let Some((best, score)) = self.deepen(position, || 0) else {
            return (score_without_moves(position, 0), Vec::new());
        };
        let line = self.lines.into_main_line();
        (score, if line.is_empty() { vec![best] } else { line })
    }

    fn deepen(&mut self, position: &Chess, mut favour: impl FnMut() -> i32) -> Option<(Move, i32)> {
        let mut moves = position.legal_moves();
        if let Some(mate) = mate_in_one(position) {
            return Some((mate, MATE - 1));
        }
        self.order.sort(position, &mut moves, None, 0);
        let mut roots: Vec<(Move, i32)> = moves.iter().map(|&candidate| (candidate, favour())).collect();
        let mut best = (*moves.first()?, (self.evaluate)(position));
        let key = repetitions::key(position);

        for depth in 1..=MAX_DEPTH {
            let mut alpha = -INFINITY;
            for index in 0..roots.len() {
                let (candidate, favour) = roots[index];
                let (next, next_key) = repetitions::after_with_key(position, key, candidate);
                // No whim may put a mate off.
                let bar = if is_mate(alpha) { alpha } else { alpha - favour };
                let score = match index {
                    0 => self.enter(&next, next_key, depth - 1, 1, bar, INFINITY),
                    _ => self.challenge(&next, next_key, (depth - 1, 0), 1, bar, INFINITY),
                };
                // The last best move goes first, so an unfinished pass can only have improved on it.
                let Some(score) = score else { return Some(best) };
                if score > bar {
                    alpha = if is_mate(score) { score } else { score + favour };
                    best = (candidate, score);
                    self.lines.begin_with(0, candidate);
                    roots[..=index].rotate_right(1);
                }
            }
            if MATE - best.1.abs() <= depth {
                break;
            }
        }
        Some(best)
    }

    /// The score of a move for the side that made it, given the position that it led to.
    fn enter(&mut self, next: &Chess, key: u64, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        self.lines.clear(ply);
        if self.repetitions.is_draw(next, key) {
            return self.count_node().map(|()| 0);
        }
        self.repetitions.push(key);
        let score = self.node(next, key, depth + i32::from(next.is_check()), ply, -beta, -alpha);
        self.repetitions.pop();
        score.map(|score| -score)
    }

    /// Like `enter`, for a move that is expected to fail: it gets a full search only by passing cheaper ones.
    fn challenge(
        &mut self,
        next: &Chess,
        key: u64,
        (depth, reduction): (i32, i32),
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut score = self.enter(next, key, depth - reduction, ply, alpha, alpha + 1)?;
        if score > alpha && reduction > 0 {
            score = self.enter(next, key, depth, ply, alpha, alpha + 1)?;
        }
        if score > alpha && score < beta {
            score = self.enter(next, key, depth, ply, alpha, beta)?;
        }
        Some(score)
    }

    fn node(&mut self, position: &Chess, key: u64, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        if depth <= 0 || ply >= MAX_PLY {
            return self.settle(position, ply, alpha, beta);
        }
        self.count_node()?;

        let is_main_line = beta - alpha > 1;
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| !is_main_line && i32::from(entry.depth) >= depth) {
            let score = nearer_by(-(ply as i32), entry.score);
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Some(score),
            }
        }

        // Mating a bare king takes waiting moves, which every short cut below would miss.
        let has_bare_king = !position.us().more_than_one() || !position.them().more_than_one();
        let may_skip = !has_bare_king && !position.is_check();
        let standing = (may_skip && !is_main_line && !is_mate(beta)).then(|| (self.evaluate)(position));
        if let Some(standing) = standing.filter(|&standing| standing >= beta)
            && self.is_too_good(position, standing, depth, ply, beta)?
        {
            return Some(beta);
        }
        let is_hopeless = depth <= 3 && standing.is_some_and(|standing| standing + PLY_MARGIN * depth <= alpha);

        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Some(score_without_moves(position, ply));
        }
        let mut best = entry.and_then(|entry| entry.best);
        self.order.sort(position, &mut moves, best, ply);

        let mut bound = Bound::AtMost;
        for (index, &candidate) in moves.iter().enumerate() {
            let (next, next_key) = repetitions::after_with_key(position, key, candidate);
            let is_dull = may_skip && index > 0 && order::is_quiet(candidate) && !next.is_check();
            let is_late = standing.is_some() && depth <= 3 && index as i32 > 5 + 3 * depth * depth;
            if is_dull && (is_hopeless || is_late) {
                continue;
            }
            let reduction = match is_dull && depth >= 3 && index >= 3 {
                true => 1 + i32::from(index >= 8 && depth >= 4 && !is_main_line),
                false => 0,
            };
            let score = match index {
                0 => self.enter(&next, next_key, depth - 1, ply + 1, alpha, beta)?,
                _ => self.challenge(&next, next_key, (depth - 1, reduction), ply + 1, alpha, beta)?,
            };
            if score > alpha {
                alpha = score;
                best = Some(candidate);
                bound = Bound::Exact;
                self.lines.begin_with(ply, candidate);
            }
            if score >= beta {
                self.order.reward(position.turn(), candidate, &moves[..index], depth, ply);
                bound = Bound::AtLeast;
                break;
            }
        }
        self.table.put(Entry { key, best, score: nearer_by(ply as i32, alpha), bound, depth: depth as i16 });
        Some(alpha)
    }

    /// Whether the side to move stands so well that it reaches `beta` with room to spare, or even by passing.
    fn is_too_good(&mut self, position: &Chess, standing: i32, depth: i32, ply: usize, beta: i32) -> Option<bool> {
        if depth <= 3 && standing - PLY_MARGIN * depth >= beta {
            return Some(true);
        }
        // With pawns alone, having to move is often what loses.
        if depth < 2 || material::pieces(position.board(), position.turn()) == 0 {
            return Some(false);
        }
        let Ok(passed) = position.clone().swap_turn() else { return Some(false) };
        let score = self.enter(&passed, repetitions::key(&passed), depth - 3 - depth / 5, ply + 1, beta - 1, beta)?;
        Some(score >= beta)
    }

    /// Plays out the captures, so that no position is judged in the middle of an exchange.
    fn settle(&mut self, position: &Chess, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        self.count_node()?;
        self.lines.clear(ply);
        if ply >= MAX_PLY {
            return Some((self.evaluate)(position));
        }
        let standing = (!position.is_check()).then(|| (self.evaluate)(position));
        if let Some(standing) = standing {
            alpha = alpha.max(standing);
            if alpha >= beta {
                return Some(alpha);
            }
        }

        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return Some(score_without_moves(position, ply));
        }
        if let Some(standing) = standing {
            moves.retain(|&mut candidate| {
                !order::is_quiet(candidate)
                    && candidate.promotion().is_none_or(|role| role == Role::Queen)
                    && standing + material::gain(candidate) + CAPTURE_MARGIN > alpha
                    && !order::loses_material(position, candidate)
            });
        }
        moves.sort_by_key(|&candidate| -order::capture_rank(candidate));
        for &candidate in &moves {
            let score = -self.settle(&played(position, candidate), ply + 1, -beta, -alpha)?;
            if score >= beta {
                return Some(score);
            }
            if score > alpha {
                alpha = score;
                self.lines.begin_with(ply, candidate);
            }
        }
        Some(alpha)
    }

    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        (self.nodes <= u64::from(self.budget) && !self.stop.is_requested()).then_some(())
    }
}
