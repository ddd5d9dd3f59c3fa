//! Which puzzle a viewer gets next: a missed one that is due, or else one near their rating, oftener from a weak theme.

use crate::disc::{Listing, PuzzleSet};
use crate::player::record::{Profile, Skill};
use engine::motif::Theme;
use std::collections::BTreeMap;
use std::rc::Rc;

/// This far under the viewer's rating, four puzzles in five are solved.
const EASE: i32 = 240;
/// From the third clean solution in a row on, each raises the aim, so that someone strong is not kept waiting.
const GENTLE_RUN: u32 = 2;
const RUN_STEP: u32 = 80;
const LONGEST_RUN: u32 = 5;
/// What chance adds to a puzzle's distance from the aim; a puzzle that has been tried gets the second and more chance.
const WHIM: u32 = 40;
const TRIED: u32 = 300;
/// A theme takes part if its nearest puzzle is no further than this behind the nearest of all.
const THEME_SLACK: u32 = 100;
/// A theme that is this much weaker than the viewer comes twice as often.
const DOUBLING: f32 = 60.0;
/// Mates are of many kinds, but count as one theme.
const MATE_SHARE: f32 = 3.0;

/// A missed puzzle that is skipped comes back after this many others.
const SKIP_HOLDS: usize = 5;

/// A list, and a place in it.
pub type Place = (Rc<PuzzleSet>, usize);

fn aim(skill: &Skill) -> i32 {
    i32::from(skill.overall.rating) - EASE + (skill.run.saturating_sub(GENTLE_RUN).min(LONGEST_RUN) * RUN_STEP) as i32
}

fn weight(theme: Theme, skill: &Skill) -> f32 {
    let weakness = -f32::from(skill.lead_in(theme).unwrap_or(0)) / DOUBLING;
    weakness.clamp(-1.0, 2.0).exp2() * if theme == Theme::Mate { MATE_SHARE } else { 1.0 }
}

/// The keys of those that are due, the longest waiting first.
pub fn missed<'a>(skill: &'a Skill, passed_over: &[String]) -> impl Iterator<Item = &'a String> {
    let mut missed: Vec<_> = skill
        .missed
        .iter()
        .filter(|(key, due)| **due <= skill.attempts && !passed_over.iter().rev().take(SKIP_HOLDS).any(|it| it == *key))
        .collect();
    missed.sort_by_key(|(_, due)| **due);
    missed.into_iter().map(|(key, _)| key)
}

fn due(lists: &[Rc<PuzzleSet>], skill: &Skill, passed_over: &[String]) -> Option<Place> {
    missed(skill, passed_over).find_map(|key| lists.iter().find_map(|set| Some((Rc::clone(set), set.find(key)?))))
}

/// None if every puzzle is among those `passed_over`, the keys of the latest.
pub fn choose(
    lists: &[Rc<PuzzleSet>],
    profile: &Profile,
    passed_over: &[String],
    rng: &mut fastrand::Rng,
) -> Option<Place> {
    let skill = profile.skill.clone().unwrap_or_default();
    // One who is having a hard time needs a success before the next of their misses.
    let is_fit_for_a_miss = skill.run > 0 || rng.bool();
    if let Some(place) = due(lists, &skill, passed_over).filter(|_| is_fit_for_a_miss) {
        return Some(place);
    }
    let (aim, mut nearest) = (aim(&skill), BTreeMap::<Theme, (u32, &Rc<PuzzleSet>, usize)>::new());
    for set in lists {
        for (index, Listing { key, rating, theme, .. }) in set.listings().iter().enumerate() {
            let best = nearest.get(theme).map_or(u32::MAX, |(distance, ..)| *distance);
            let mut distance = aim.abs_diff((*rating).into()) + rng.u32(..WHIM);
            if distance < best && profile.stars(key).is_some() {
                distance += TRIED + rng.u32(..TRIED);
            }
            if distance < best && !passed_over.contains(key) {
                nearest.insert(*theme, (distance, set, index));
            }
        }
    }
    let least = nearest.values().map(|(distance, ..)| *distance).min()?;
    nearest.retain(|_, (distance, ..)| *distance <= least + THEME_SLACK);
    let mut lot = rng.f32() * nearest.keys().map(|&theme| weight(theme, &skill)).sum::<f32>();
    let is_drawn = |(theme, _): &(&Theme, _)| {
        lot -= weight(**theme, &skill);
        lot <= 0.0
    };
    let (_, &(_, set, index)) = nearest.iter().find(is_drawn).or(nearest.last_key_value())?;
    Some((Rc::clone(set), index))
}
