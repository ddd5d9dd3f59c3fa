//! Judges one move of a game. A quick look passes most moves, and only a doubtful one is searched in earnest.

use super::finding::{Cause, Finding, Grade, Slip};
use super::standpoint::Standpoint;
use crate::motif::{Cost, Gain, Threat, material_after};
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, played};
use crate::search::{Analysis, winning_chances};
use crate::stop::Stop;
use shakmaty::{Chess, Color, Move, Position};
use std::ops::Range;

const SKIM_NODES: u32 = 2_500;
const QUICK_NODES: u32 = 8_000;
const DEEP_NODES: u32 = 70_000;
/// In points of winning chances: the loss that earns a deeper look, a mistake, and a blunder.
const DOUBTFUL: f32 = 7.0;
const MISTAKE: f32 = 14.0;
const BLUNDER: f32 = 30.0;
/// With fewer chances than this the game was lost already.
const LOST: f32 = 22.0;

/// White's winning chances before each of these moves, or after the last, by a glance.
pub fn skim(history: &History, plies: Range<usize>, stop: &Stop) -> Vec<f32> {
    let chances = |here: Standpoint| {
        let score = if here.position.is_insufficient_material() { 0 } else { here.appraise(SKIM_NODES, stop).score };
        winning_chances(if here.position.turn() == Color::White { score } else { -score })
    };
    plies
        .map(|ply| Standpoint::of(history, ply).map(Standpoint::allowing_one_repetition).map_or(50.0, chances))
        .collect()
}

fn loss(best: &Analysis, own: &Analysis) -> f32 {
    winning_chances(best.score) - winning_chances(own.score)
}

/// None for a move that is neither to be blamed nor praised.
pub fn assess(history: &History, ply: usize, stop: &Stop) -> Option<Finding> {
    let (here, tried) = (Standpoint::of(history, ply)?.allowing_one_repetition(), history.played().get(ply)?.1);
    if here.position.legal_moves().len() < 2 {
        return None;
    }
    let quick = here.appraise(QUICK_NODES, stop);
    if quick.line.first() == Some(&tried) {
        return praise(&here, ply, &quick, stop);
    }
    if winning_chances(quick.score) < MISTAKE || loss(&quick, &here.after(tried, QUICK_NODES, stop)) < DOUBTFUL {
        return None;
    }
    let deep = here.appraise(DEEP_NODES, stop);
    let best = *deep.line.first().filter(|&&best| best != tried && winning_chances(deep.score) >= LOST)?;
    let own = Some(here.after(tried, DEEP_NODES, stop)).filter(|own| loss(&deep, own) >= MISTAKE)?;
    // The better move must hold up under the same search as the played one.
    let better = here.after(best, DEEP_NODES, stop);
    let loss = Some(loss(&deep, &own).min(loss(&better, &own))).filter(|&loss| loss >= MISTAKE)?;
    let cause = here.cause(&better.line);
    let grade = if loss >= BLUNDER { Grade::Blunder } else { Grade::Mistake };
    let reply = own.line.get(1).map(|&reply| AnyPosition::Chess(played(&here.position, tried)).san(reply));
    Some(Finding { ply, grade, loss, best, reply, slip: slip(&here.position, &own.line, &better.line, &cause), cause })
}

/// What the played move allowed, unless the better one allows as much or the missed gain is the larger matter.
fn slip(position: &Chess, own: &[Move], better: &[Move], cause: &Cause) -> Option<Slip> {
    let slip = Slip::of(position, own[0], &own[1..])?;
    let (lost, won) = (-material_after(position, own), material_after(position, better));
    let is_lesser = matches!(cause, Cause::Wins(story) if story.gain == Gain::Mate || story.points > lost + 1);
    let ends_game = matches!(slip.cost, Cost::Mated { .. } | Cost::MatedSoon { .. } | Cost::Stalemate { .. });
    (ends_game || lost + won >= 1 && !is_lesser).then_some(slip)
}

/// For a move that mates, stops a mate, or wins more than it merely takes back.
fn praise(here: &Standpoint, ply: usize, quick: &Analysis, stop: &Stop) -> Option<Finding> {
    let is_worthy = |cause: &Cause| match cause {
        Cause::Wins(story) => story.wins_plainly(),
        Cause::Defends(story) => matches!(story.gain, Gain::Parry(Threat::Mate(_))),
        _ => false,
    };
    let best = quick.line[0];
    if !is_worthy(&here.cause(&quick.line)) {
        return None;
    }
    let own = here.after(best, DEEP_NODES / 3, stop);
    let cause = Some(here.cause(&own.line)).filter(|cause| is_worthy(cause) && loss(quick, &own) < DOUBTFUL)?;
    (winning_chances(own.score) >= LOST).then_some(Finding::good(ply, best, cause))
}
