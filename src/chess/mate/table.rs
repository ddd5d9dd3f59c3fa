//! What the search has learnt about positions, in bounded memory.

use super::board::{Board, Step};

const FIRST_SIZE: usize = 1 << 8;
/// 40 MiB.
const MAX_SIZE: usize = 1 << 20;
const BUCKET: usize = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Known {
    /// There is no mate in this many moves or fewer.
    pub safe: u8,
    /// There is a mate in this many moves or fewer; 0 if none is known.
    pub mate: u8,
    pub defending: bool,
    pub step: Option<Step>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: [u64; 4],
    known: Known,
}

pub struct Table {
    entries: Vec<Entry>,
    used: usize,
}

impl Table {
    pub fn new() -> Table {
        Table { entries: vec![Entry::default(); FIRST_SIZE], used: 0 }
    }

    pub fn get(&self, board: &Board, defending: bool) -> Known {
        let key = board.key();
        let bucket = &self.entries[self.bucket(&key)..][..BUCKET];
        bucket
            .iter()
            .find(|entry| entry.key == key && entry.known.defending == defending)
            .map_or(Known { defending, ..Known::default() }, |entry| entry.known)
    }

    pub fn put(&mut self, board: &Board, known: Known) {
        if self.used * 2 > self.entries.len() && self.entries.len() < MAX_SIZE {
            let grown = vec![Entry::default(); self.entries.len() * 4];
            self.used = 0;
            for entry in std::mem::replace(&mut self.entries, grown) {
                if entry.key[0] != 0 {
                    self.insert(entry);
                }
            }
        }
        self.insert(Entry { key: board.key(), known });
    }

    fn insert(&mut self, new: Entry) {
        let start = self.bucket(&new.key);
        let bucket = &mut self.entries[start..][..BUCKET];
        let worth = |entry: &&mut Entry| {
            if entry.key == new.key && entry.known.defending == new.known.defending {
                0
            } else if entry.key[0] == 0 {
                1
            } else {
                2 + u32::from(entry.known.safe.max(entry.known.mate))
            }
        };
        let slot = bucket.iter_mut().min_by_key(worth).expect("a bucket has entries");
        self.used += usize::from(slot.key[0] == 0);
        *slot = new;
    }

    fn bucket(&self, key: &[u64; 4]) -> usize {
        let mix = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let hash = mix(key[0] ^ 0x243f_6a88_85a3_08d3, key[1] ^ 0x1319_8a2e_0370_7344)
            ^ mix(key[2] ^ 0xa409_3822_299f_31d0, key[3] ^ 0x082e_fa98_ec4e_6c89);
        mix(hash, 0x9e37_79b9_7f4a_7c15) as usize & (self.entries.len() - BUCKET)
    }
}
