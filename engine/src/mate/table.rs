//! What the search has learnt about positions, in bounded memory.

use super::board::Board;

/// Sizes are powers of two, counted in buckets of 64 bytes: from 8 KiB to 32 MiB.
const FIRST_BITS: u32 = 7;
const MOST_BITS: u32 = 19;

/// Bounds on the number of moves that the attacker needs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Known {
    /// There is no mate in this many moves or fewer.
    pub safe: u8,
    /// There is a mate in this many moves or fewer; 0 if none is known.
    pub mate: u8,
}

impl Known {
    /// Whether there is a mate within that many moves, if the bounds tell.
    pub fn verdict(self, within: u8) -> Option<bool> {
        if within <= self.safe { Some(false) } else { (1..=within).contains(&self.mate).then_some(true) }
    }
}

/// A 112-bit hash of a position, and of whose turn it is, above sixteen zero bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u128);

impl Key {
    const MASK: u128 = !0xffff;

    /// Multiply-shift hashing, with digits of pi for its random factors.
    #[inline(always)]
    pub fn attacking(board: &Board) -> Key {
        const FACTORS: [u128; 4] = [
            0x243f_6a88_85a3_08d3_1319_8a2e_0370_7345,
            0xa409_3822_299f_31d0_082e_fa98_ec4e_6c89,
            0x4528_21e6_38d0_1377_be54_66cf_34e9_0c6d,
            0xc0ac_29b7_c97c_50dd_3f84_d5b5_b547_0917,
        ];
        let terms = board.planes().into_iter().zip(FACTORS).map(|(plane, factor)| factor.wrapping_mul(plane.into()));
        Key(terms.fold(0, u128::wrapping_add) & Key::MASK)
    }

    #[inline(always)]
    pub fn defending(board: &Board) -> Key {
        Key(Key::attacking(board).0 ^ Key::MASK)
    }
}

/// A key with the bounds in its low bits, or zero.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Entry(u128);

impl Entry {
    fn key(self) -> Key {
        Key(self.0 & Key::MASK)
    }

    fn known(self) -> Known {
        Known { safe: self.0 as u8, mate: (self.0 >> 8) as u8 }
    }
}

/// One cache line, filled from the front.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// Starts small, grows fourfold when half full, and at its full size forgets the shallowest results.
pub struct Table {
    buckets: Vec<Bucket>,
    bits: u32,
    used: usize,
}

impl Table {
    pub fn new() -> Table {
        Table::with_bits(FIRST_BITS)
    }

    fn with_bits(bits: u32) -> Table {
        Table { buckets: vec![Bucket::default(); 1 << bits], bits, used: 0 }
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Known {
        let entries = &self.buckets[self.index(key)].0;
        entries.iter().find(|entry| entry.key() == key).map_or(Known::default(), |entry| entry.known())
    }

    pub fn put(&mut self, key: Key, known: Known) {
        if self.used > self.buckets.len() * 2 && self.bits < MOST_BITS {
            let old = std::mem::replace(self, Table::with_bits(self.bits + 2));
            old.buckets
                .iter()
                .flat_map(|bucket| bucket.0)
                .filter(|entry| entry.0 != 0)
                .for_each(|entry| self.insert(entry));
        }
        self.insert(Entry(key.0 | u128::from(known.mate) << 8 | u128::from(known.safe)));
    }

    #[inline(always)]
    fn insert(&mut self, new: Entry) {
        let index = self.index(new.key());
        let entries = &mut self.buckets[index].0;
        let depth = |&slot: &usize| entries[slot].known().safe.max(entries[slot].known().mate);
        let own = entries.iter().position(|entry| entry.0 == 0 || entry.key() == new.key());
        let slot = own.or_else(|| (0..entries.len()).min_by_key(depth)).unwrap_or_default();
        self.used += usize::from(entries[slot].0 == 0);
        entries[slot] = new;
    }

    #[inline(always)]
    fn index(&self, key: Key) -> usize {
        ((key.0 >> 64) as u64 >> (64 - self.bits)) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_positions_neither_outgrows_the_bound_nor_evicts_a_deep_result() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut key = || Key(random.u128(..) & Key::MASK);
        let (shallow, deep) = (Known { safe: 2, mate: 0 }, Known { safe: 5, mate: 6 });
        let mut table = Table::new();
        assert_eq!(size_of_val(&table.buckets[..]), 8 << 10);

        let first = key();
        table.put(first, deep);
        for _ in 0..5 << MOST_BITS {
            let key = key();
            table.put(key, shallow);
            assert_eq!(table.get(key), shallow);
        }
        assert_eq!(size_of_val(&table.buckets[..]), 32 << 20);
        assert_eq!(table.get(first), deep);
        assert_eq!(table.get(key()), Known::default());
    }
}
