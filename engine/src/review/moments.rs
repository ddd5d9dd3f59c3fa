//! A review in progress: what to look at next, and which of its findings to stop at.

use super::finding::{Cause, Finding, Grade};
use super::topic::Topic;
use crate::motif::{Gain, Theme, principle};
use crate::rules::history::History;
use crate::rules::position::AnyPosition;
use shakmaty::{Color, Move};
use std::collections::BTreeMap;
use std::ops::Range;

const FEWEST_MOMENTS: usize = 2;
const MOST_MOMENTS: usize = 4;
/// The positions in one piece of work, so that progress shows.
const SKIMMED_AT_ONCE: usize = 16;
/// In points of winning chances: past the fewest moments, what it takes to be one.
const DECISIVE: f32 = 20.0;
const SLIGHT: f32 = 4.0;

#[derive(Debug, Clone)]
pub struct Assessment {
    pub history: History,
    /// White's chances at the start and after each move, as far as they are known.
    pub chances: Vec<f32>,
    /// The moves still to be judged, the next one last. The first few are the steepest falls of `chances`.
    waiting: Vec<usize>,
    suspects: Vec<usize>,
    to_judge: usize,
    side: Option<Color>,
    findings: Vec<Finding>,
    /// It only grows, so what is on screen stays put.
    moments: Vec<Finding>,
}

impl Assessment {
    /// Of one side's moves, or of both sides'.
    pub fn new(history: History, side: Option<Color>) -> Assessment {
        let plies = history.played().iter().enumerate().rev();
        let waiting: Vec<usize> = plies
            .filter(|(_, (before, _))| side.is_none_or(|side| side == before.turn()))
            .map(|(ply, _)| ply)
            .collect();
        let (chances, suspects, findings, moments) = Default::default();
        Assessment { history, chances, to_judge: waiting.len(), side, waiting, suspects, findings, moments }
    }

    pub fn to_skim(&self) -> Option<Range<usize>> {
        let (known, all) = (self.chances.len(), self.history.played().len() + 1);
        (known < all).then(|| known..all.min(known + SKIMMED_AT_ONCE))
    }

    pub fn to_assess(&self) -> Option<usize> {
        self.waiting.last().copied().filter(|_| self.to_skim().is_none())
    }

    pub fn is_done(&self) -> bool {
        self.to_skim().is_none() && self.waiting.is_empty()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let skimmed = self.chances.len() as f32 / (self.history.played().len() + 1) as f32;
        0.15 * skimmed + 0.85 * (1.0 - self.waiting.len() as f32 / self.to_judge.max(1) as f32)
    }

    pub fn skimmed(&mut self, chances: &[f32]) {
        self.chances.extend(chances);
        if self.to_skim().is_some() {
            return;
        }
        let fall = |ply: usize| {
            (self.chances[ply] - self.chances[ply + 1]) * self.history.played()[ply].0.turn().fold_wb(1.0, -1.0)
        };
        let mut steepest: Vec<usize> = self.waiting.iter().copied().filter(|&ply| fall(ply) >= DECISIVE).collect();
        steepest.sort_by(|&a, &b| fall(b).total_cmp(&fall(a)));
        for ply in steepest {
            if self.suspects.len() < MOST_MOMENTS && self.suspects.iter().all(|&other| !is_same_matter(ply, other)) {
                self.suspects.push(ply);
            }
        }
        let suspects = &self.suspects;
        self.waiting.sort_by_key(|ply| suspects.contains(ply));
    }

    pub fn assessed(&mut self, finding: Option<Finding>) {
        self.waiting.pop();
        if let Some(finding) = finding {
            if self.suspects.contains(&finding.ply) && finding.loss >= DECISIVE && is_explained(&finding) {
                self.moments.push(finding.clone());
            }
            self.findings.push(finding);
        }
        if self.waiting.is_empty() {
            self.fill_up();
        }
    }

    /// Adds what the glance did not see, and what is needed to make two.
    fn fill_up(&mut self) {
        let mut rest: Vec<&Finding> = self.findings.iter().filter(|it| it.grade != Grade::Good).collect();
        rest.sort_by(|a, b| is_explained(b).cmp(&is_explained(a)).then(b.loss.total_cmp(&a.loss)));
        let first_added = self.moments.len();
        for finding in rest {
            let wanted =
                if finding.grade == Grade::Blunder && is_explained(finding) { MOST_MOMENTS } else { FEWEST_MOMENTS };
            if self.moments.len() < wanted && self.moments.iter().all(|moment| !is_same_matter(moment.ply, finding.ply))
            {
                self.moments.push(finding.clone());
            }
        }
        self.moments[first_added..].sort_by_key(|moment| moment.ply);
    }

    pub fn moments(&self) -> &[Finding] {
        &self.moments
    }

    /// Puts the moments from this one on in the order of the game.
    pub fn order_from(&mut self, first: usize) {
        self.moments.get_mut(first..).unwrap_or_default().sort_by_key(|moment| moment.ply);
    }

    /// The best thing done: a named tactic before a plain capture or mate, and failing those a sound move by a rule.
    pub fn well_done(&self) -> Option<Finding> {
        let merit = |finding: &&Finding| {
            finding.cause.story().map(|story| {
                let is_named = ![Theme::HangingPiece, Theme::Advantage, Theme::Mate].contains(&story.themes()[0]);
                (is_named, story.gain == Gain::Mate, story.points, finding.ply)
            })
        };
        let follows_a_rule = |(ply, (before, best)): (usize, &(AnyPosition, Move))| {
            let AnyPosition::Chess(position) = before else { return None };
            let is_sound = (self.chances.get(ply)? - self.chances.get(ply + 1)?).abs() < SLIGHT
                && self.findings.iter().all(|it| it.ply != ply);
            let rule = principle(position, *best)
                .filter(|_| is_sound && self.side.is_none_or(|side| side == before.turn()))?;
            Some(Finding::good(ply, *best, Cause::Follows(rule)))
        };
        let sound = || {
            self.history.played().iter().enumerate().filter_map(follows_a_rule).min_by_key(|it| !it.best.is_castle())
        };
        self.findings.iter().filter(|finding| finding.grade == Grade::Good).max_by_key(merit).cloned().or_else(sound)
    }

    /// What has cost the most over the moments. None if there are none.
    pub fn to_practise(&self) -> Option<Topic> {
        let mut losses = BTreeMap::<Topic, f32>::new();
        self.moments.iter().for_each(|moment| *losses.entry(Topic::of(moment)).or_default() += moment.loss);
        let weight = |(topic, loss): &(Topic, f32)| if *topic == Topic::General { 0.0 } else { *loss };
        losses.into_iter().max_by(|a, b| weight(a).total_cmp(&weight(b))).map(|(topic, _)| topic)
    }
}

/// A piece that hangs for several moves is one moment, whoever overlooks it.
fn is_same_matter(ply: usize, other: usize) -> bool {
    ply.abs_diff(other) <= 2
}

fn is_explained(finding: &Finding) -> bool {
    finding.slip.is_some() || finding.cause.story().is_some()
}
