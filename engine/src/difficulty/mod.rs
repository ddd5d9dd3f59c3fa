//! How hard people find a puzzle, on the scale of Lichess's puzzle ratings.
//!
//! The estimate is a weighted sum of features, stretched to the spread of real ratings. The tool `fit_difficulty`
//! writes the weights.

mod features;
mod turn;
mod weights;

use shakmaty::{Chess, Move};

pub use self::features::{Feature, features};
use self::weights::{BASE, SCALE, WEIGHTS};

/// The rating of the puzzle whose solution is `line`: legal moves of both sides, the solver's first.
pub fn rate(position: &Chess, line: &[Move]) -> u16 {
    let terms = features(position, line).into_iter().zip(WEIGHTS).map(|(feature, (_, weight))| feature.value * weight);
    stretch(BASE + terms.sum::<f32>(), SCALE).round() as u16
}

/// Follows the straight lines between the rising points of `scale`, and is level beyond its ends.
fn stretch(sum: f32, scale: &[(f32, f32)]) -> f32 {
    let above = scale.partition_point(|&(at, _)| at <= sum);
    let (low_sum, low) = scale[above.saturating_sub(1)];
    match scale.get(above) {
        Some(&(high_sum, high)) if above > 0 => low + (high - low) * (sum - low_sum) / (high_sum - low_sum),
        _ => low,
    }
}

#[cfg(test)]
mod tests;
