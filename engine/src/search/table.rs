//! What a search remembers of the positions it has seen.

use shakmaty::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    pub best: Option<Move>,
    /// A mate is counted from this position, not from the root.
    pub score: i32,
    pub bound: Bound,
    pub depth: i16,
}

const MOST_ENTRIES: usize = 1 << 19;

pub struct Table(Vec<Option<Entry>>);

impl Table {
    /// Most nodes are leaves, which are not stored.
    pub fn for_nodes(nodes: u32) -> Table {
        Table(vec![None; (nodes as usize / 2).min(MOST_ENTRIES).next_power_of_two()])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
