//! Least squares on winning chances, by Adam over the whole set.

use anyhow::{Context, Result};
use engine::search::tuned::{self, TERMS};
use engine::search::{plain_evaluation, winning_chances};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

pub type Weights = Vec<[f32; 2]>;

const ROUNDS: i32 = 700;
const FIRST_STEP: f32 = 6.0;
const MATERIAL: [[f32; 2]; 5] = [[90.0, 120.0], [360.0, 340.0], [390.0, 370.0], [520.0, 600.0], [1100.0, 1100.0]];
/// Pulls every other weight towards nothing, so that a rare term stays small.
const PULL: f32 = 4e-10;
const STEEPNESS: f32 = 0.00368;

pub struct Sample {
    position: Chess,
    terms: Vec<(u16, f32)>,
    middlegame: f32,
    /// The share of a lead that counts, for the side to move and for the other.
    winnable: [f32; 2],
    /// Stockfish's, from 0 to 1.
    chances: f32,
}

impl Sample {
    pub fn read(line: &str) -> Result<Sample> {
        let (score, fen) = line.split_once(' ').context("a line of the cache has no FEN")?;
        let position: Chess = fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
        let (mut counts, board) = ([0; TERMS], position.board());
        tuned::terms(&position, |place, times| counts[place] += times);
        Ok(Sample {
            terms: (0..)
                .zip(counts)
                .filter(|&(_, times)| times != 0)
                .map(|(place, times)| (place, times as f32))
                .collect(),
            middlegame: tuned::middlegame_share(board),
            winnable: [position.turn(), !position.turn()].map(|side| tuned::winnable(board, side) as f32 / 16.0),
            chances: winning_chances(score.parse()?) / 100.0,
            position,
        })
    }

    /// The chances by these weights, and the share of the lead that counted.
    fn guess(&self, weights: &Weights) -> (f32, f32) {
        let blend = |pair: [f32; 2]| pair[0] * self.middlegame + pair[1] * (1.0 - self.middlegame);
        let sum: f32 = self.terms.iter().map(|&(place, times)| blend(weights[usize::from(place)]) * times).sum();
        let share = self.winnable[usize::from(sum < 0.0)];
        (1.0 / (1.0 + (-STEEPNESS * sum * share).exp()), share)
    }
}

pub fn mean_error(samples: &[Sample], weights: &Weights) -> f32 {
    100.0 * samples.iter().map(|sample| (sample.guess(weights).0 - sample.chances).abs()).sum::<f32>()
        / samples.len() as f32
}

pub fn plain_error(samples: &[Sample]) -> f32 {
    let error = |sample: &Sample| (winning_chances(plain_evaluation(&sample.position)) - 100.0 * sample.chances).abs();
    samples.iter().map(error).sum::<f32>() / samples.len() as f32
}

fn gradient(samples: &[Sample], weights: &Weights) -> Weights {
    let mut slopes: Weights = weights.iter().map(|pair| pair.map(|weight| PULL * weight)).collect();
    slopes[..MATERIAL.len()].fill([0.0; 2]);
    for sample in samples {
        let (guess, share) = sample.guess(weights);
        let slope = (guess - sample.chances) * guess * (1.0 - guess) * STEEPNESS * share / samples.len() as f32;
        for &(place, times) in &sample.terms {
            slopes[usize::from(place)][0] += slope * times * sample.middlegame;
            slopes[usize::from(place)][1] += slope * times * (1.0 - sample.middlegame);
        }
    }
    slopes
}

pub fn fit(samples: &[Sample]) -> Weights {
    let mut weights = vec![[0.0; 2]; TERMS];
    weights[..MATERIAL.len()].copy_from_slice(&MATERIAL);
    let mut moments = vec![(0.0_f32, 0.0_f32); 2 * TERMS];
    for round in 1..=ROUNDS {
        let (slopes, step) = (gradient(samples, &weights), FIRST_STEP * (1.0 - round as f32 / ROUNDS as f32));
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().flatten().zip(slopes.iter().flatten()).zip(&mut moments)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            let spread = (*square / (1.0 - 0.99_f32.powi(round))).sqrt() + 1e-12;
            *weight -= step * *mean / (1.0 - 0.9_f32.powi(round)) / spread;
        }
    }
    weights
}
