//! How far the disc's long work has come. The disc only writes it; a shell may read it from anywhere, or never.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A file of fewer bytes is one step, since it may be one of many in a longer work.
pub const LONG_FILE: usize = 1 << 20;
const WHOLE: u32 = 1000;

#[derive(Clone, Default)]
pub struct Meter(Arc<Dials>);

#[derive(Default)]
struct Dials {
    steps: AtomicU32,
    /// The parts of `WHOLE` that are done, plus one. Zero while nobody knows.
    share: AtomicU32,
}

impl Meter {
    /// Something has been done, of a work whose length is not known.
    pub fn step(&self) {
        self.0.steps.fetch_add(1, Relaxed);
    }

    pub fn report(&self, done: usize, all: usize) {
        let share = done.min(all) as u64 * u64::from(WHOLE) / all.max(1) as u64;
        self.0.share.store(share as u32 + 1, Relaxed);
        self.step();
    }

    /// The items, with a report at each.
    pub fn over<I: ExactSizeIterator>(&self, items: I) -> impl Iterator<Item = I::Item> + use<I> {
        let (meter, all) = (self.clone(), items.len());
        items.enumerate().inspect(move |(done, _)| meter.report(*done, all)).map(|(_, item)| item)
    }

    /// Changes whenever work advances.
    pub fn steps(&self) -> u32 {
        self.0.steps.load(Relaxed)
    }

    /// From 0 to 1, if the work has a known length.
    pub fn share(&self) -> Option<f32> {
        Some(self.0.share.load(Relaxed).checked_sub(1)? as f32 / WHOLE as f32)
    }

    pub fn forget_share(&self) {
        self.0.share.store(0, Relaxed);
    }
}
