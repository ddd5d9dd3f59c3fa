//! The best line from each ply of the path that a search is on.

use shakmaty::Move;

pub struct Lines(Vec<Vec<Move>>);

impl Lines {
    pub fn new(last_ply: usize) -> Lines {
        Lines(vec![Vec::new(); last_ply + 1])
    }

    pub fn clear(&mut self, ply: usize) {
        self.0[ply].clear();
    }

    /// Makes the line from `ply` that move, and then the line just found after it.
    pub fn begin_with(&mut self, ply: usize, best: Move) {
        let (earlier, later) = self.0.split_at_mut(ply + 1);
        let line = &mut earlier[ply];
        line.clear();
        line.push(best);
        line.extend_from_slice(&later[0]);
    }

    pub fn into_main_line(mut self) -> Vec<Move> {
        self.0.swap_remove(0)
    }
}
