//! The computer's chance.

use fastrand::Rng;

/// Mixes the position in, so that a caller may keep one seed for a whole game.
pub fn dice(seed: u64, position_key: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ position_key)
}
