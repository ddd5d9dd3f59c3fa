use super::truth;
use crate::mate::{Defence, Prover};
use crate::motif::{Cost, Theme, cost, explain};
use crate::rules::position::played;
use shakmaty::{Chess, Move, Position};
use std::collections::BTreeSet;

/// Random moves that favour checks and captures, so that tactics are common.
fn wild_line(start: &Chess, plies: usize, random: &mut fastrand::Rng) -> (Vec<Move>, Chess) {
    let (mut line, mut now) = (Vec::new(), start.clone());
    for _ in 0..plies {
        let all = now.legal_moves();
        let sharp: Vec<Move> = all.iter().copied().filter(|&m| m.is_capture() || played(&now, m).is_check()).collect();
        let Some(m) = random.choice(sharp).filter(|_| random.u8(..3) > 0).or_else(|| random.choice(all)) else { break };
        now.play_unchecked(m);
        line.push(m);
    }
    (line, now)
}

fn positions(random: &mut fastrand::Rng, count: usize) -> Vec<Chess> {
    (0..count).map(|_| wild_line(&Chess::default(), random.usize(10..70), random).1).collect()
}

#[test]
fn every_story_is_true_of_its_board() {
    let mut random = fastrand::Rng::with_seed(12);
    let mut seen = BTreeSet::new();
    for position in positions(&mut random, 1500) {
        for _ in 0..20 {
            let (line, _) = wild_line(&position, random.usize(..8), &mut random);
            let mut story = explain(&position, &line, None);
            truth::check(&position, &story);
            for theme in story.themes().into_iter().filter(|theme| Theme::TACTICS.contains(theme)) {
                story.lead_with(theme);
                assert_eq!(story.themes()[0], theme);
                seen.insert(theme);
            }
        }
    }
    assert_eq!(seen, BTreeSet::from(Theme::TACTICS));
}

#[test]
fn every_forced_mate_has_a_true_finish() {
    let mut prover = Prover::new(100_000);
    let mut mates = 0;
    for position in positions(&mut fastrand::Rng::with_seed(13), 4000) {
        let (mut line, mut now) = (Vec::new(), position.clone());
        while let Ok(Some(mate)) = prover.shortest(&now, 2) {
            line.push(mate.key);
            now.play_unchecked(mate.key);
            let Ok(Defence::Lost { longest, .. }) = prover.defence(&now, 1) else { break };
            line.push(longest[0]);
            now.play_unchecked(longest[0]);
        }
        let story = explain(&position, &line, None);
        truth::check(&position, &story);
        assert_eq!(story.finish().is_some(), !line.is_empty());
        mates += usize::from(!line.is_empty());
    }
    assert!(mates > 30, "{mates}");
}

#[test]
fn a_cost_stays_within_its_answer() {
    let mut random = fastrand::Rng::with_seed(14);
    for position in positions(&mut random, 5000) {
        let (line, _) = wild_line(&position, random.usize(1..7), &mut random);
        let Some((&tried, answer)) = line.split_first() else { continue };
        let cost = cost(&position, tried, answer);
        assert!(cost.plies() <= answer.len().min(3));
        let shown = line[..=cost.plies()].iter().fold(position.clone(), |now, &m| played(&now, m));
        match cost {
            Cost::Mated { is_played: true, .. } | Cost::MatedSoon { last: Some(_), .. } => {
                assert!(shown.is_checkmate())
            }
            Cost::Stalemate { .. } => assert!(shown.is_stalemate()),
            Cost::Taken { lost, .. } => assert_eq!(answer[0].capture(), Some(lost)),
            Cost::Tactic { lost, .. } | Cost::TakenNext { lost, .. } => assert_eq!(answer[2].capture(), Some(lost)),
            _ => {}
        }
    }
}

/// Reads a file of the Lichess puzzle database from standard input.
#[test]
#[ignore = "needs outside data"]
#[expect(clippy::disallowed_methods, reason = "a test may read its data")]
fn every_story_of_a_puzzle_file_is_true() {
    for row in std::io::stdin().lines().skip(1).map(Result::unwrap) {
        let fields: Vec<&str> = row.split(',').collect();
        let mut now = crate::chess(fields[1]);
        let mut steps = Vec::new();
        for uci in fields[2].split(' ') {
            let m = uci.parse::<shakmaty::uci::UciMove>().unwrap().to_move(&now).unwrap();
            now.play_unchecked(m);
            steps.push((m, now.clone()));
        }
        // From each of the solver's turns, as hints are.
        for start in (0..steps.len()).step_by(2) {
            let (last, position) = &steps[start];
            let line: Vec<Move> = steps[start + 1..].iter().map(|step| step.0).collect();
            for last in [None, Some(*last)] {
                truth::check(position, &explain(position, &line, last));
            }
        }
    }
}
