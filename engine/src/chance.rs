//! Lots that fall alike on every machine. fastrand's own `usize`, `choice` and `shuffle` differ in a browser.

use fastrand::Rng;

pub fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

pub fn pick<'a, T>(rng: &mut Rng, among: &'a [T]) -> Option<&'a T> {
    (!among.is_empty()).then(|| &among[below(rng, among.len())])
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|index| items.swap(index, below(rng, index + 1)));
}
