//! Has Stockfish confirm that at each of the solver's turns one move is clearly best.

use anyhow::Result;
use engine::search::winning_chances;
use shakki_tools::board::after;
use shakmaty::{Chess, Position};

use crate::find::{Find, Goal};
use crate::line::kept_after;
use crate::stockfish::{Choice, MATE, Stockfish};
use crate::threat::REAL_GAIN;

/// Most finds fail this quick search, and never get the deep one.
const QUICK_NODES: u32 = 12_000;
/// The quick search asks for this many more points between the two best moves, to spare the deep one the near misses.
const QUICK_MARGIN: f32 = 2.0;
/// In centipawns: the least that wins, the most that another move may keep, and the least that a defence must hold.
const WON: i32 = 200;
const UNCLEAR: i32 = 180;
const HELD: i32 = -100;

pub struct Confirmer {
    pub stockfish: Stockfish,
    pub deep_nodes: u32,
}

impl Confirmer {
    /// `gap` is how far the second best move must fall behind, in points of winning chances.
    pub fn confirms(&mut self, find: &Find, gap: f32) -> Result<bool> {
        Ok(self.agrees(find, QUICK_NODES, gap + QUICK_MARGIN)? && self.agrees(find, self.deep_nodes, gap)?)
    }

    /// Whether the first move wins far more than the next best, but the solver is ahead either way.
    pub fn is_spoilt_by_a_lead(&mut self, find: &Find) -> Result<bool> {
        let [best, second] = &self.stockfish.best_two(&find.position(), QUICK_NODES)?[..] else { return Ok(false) };
        let is_far_better = best.line.first() == find.line.first() && best.score - second.score >= WON;
        Ok(is_far_better && (1..2 * WON).contains(&second.score))
    }

    fn agrees(&mut self, find: &Find, nodes: u32, gap: f32) -> Result<bool> {
        let mut position = find.position();
        for (ply, &played) in find.line.iter().enumerate() {
            if ply % 2 == 0 {
                let [best, second] = &self.stockfish.best_two(&position, nodes)?[..] else { return Ok(false) };
                let stands_out = winning_chances(best.score) - winning_chances(second.score) >= gap;
                let is_last = ply + 1 == find.line.len();
                let does_the_job = match find.goal {
                    Goal::Win => {
                        (WON..MATE).contains(&best.score)
                            && second.score <= UNCLEAR
                            && (!is_last || gain_lasts(&position, best, Find::had(&find.before, find.last)))
                    }
                    Goal::Defend => (HELD..WON).contains(&best.score),
                };
                if best.line.first() != Some(&played) || !stands_out || !does_the_job {
                    return Ok(false);
                }
            }
            position.play_unchecked(played);
        }
        Ok(true)
    }
}

/// Whether the solver still has the material when best play has gone on for a few moves.
fn gain_lasts(start: &Chess, best: &Choice, had: i32) -> bool {
    let mut position = start.clone();
    let mut kept = Vec::new();
    for (ply, &played) in best.line.iter().enumerate() {
        if ply % 2 == 0 {
            kept.push(kept_after(&position, played));
        }
        position = after(&position, played);
    }
    kept.iter().rev().take(2).any(|&kept| kept >= had + REAL_GAIN)
}
