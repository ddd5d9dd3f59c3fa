//! Proves a mate on its way in.

use super::puzzle::Proof;
use engine::exercise::PUZZLE_NODES;
use engine::mate::{Defence, LONGEST_MATE, Prover};
use engine::rules::notation::side_name;
use engine::rules::position::played;
use shakmaty::{Chess, Move, Position};

/// With no stated length there may well be no mate at all, so the search gives up in seconds.
const OPEN_ENDED_MOVES: u8 = 7;
const OPEN_ENDED_NODES: u64 = 10_000_000;
/// For finding what a false claim should have said.
const CORRECTION_NODES: u64 = 300_000;
/// Every tactic gets this much of a look for a mate that its line stops short of.
const GLANCE_MOVES: u8 = 3;
const GLANCE_NODES: u64 = 20_000;
/// For a position that is more likely something else than a mate.
const DOUBTFUL_NODES: u64 = 500_000;

/// The mate of the stated length, or else the shortest; or why there is no such puzzle.
pub fn prove(position: &Chess, stated: Option<u32>) -> Result<Proof, String> {
    let side = side_name(position.turn());
    if position.legal_moves().is_empty() {
        let end = if position.is_check() { "checkmated" } else { "stalemated" };
        return Err(format!("there is no mate to find: {side} is to move, and already {end}"));
    }
    let moves = match stated.map(u8::try_from) {
        None => shortest(position, side)?,
        Some(Ok(stated @ 1..=LONGEST_MATE)) => stated,
        Some(_) => return Err(format!("the length of a mate must be from 1 to {LONGEST_MATE}")),
    };
    // Finding all keys judges every first move, as the player must be able to.
    let mut prover = Prover::new(PUZZLE_NODES);
    match prover.keys(position, moves).as_deref() {
        Ok([key, ..]) => {
            let line = best_play(&mut prover, position, moves);
            Ok(Proof { moves, line: if line.is_empty() { vec![*key] } else { line } })
        }
        Ok([]) => {
            let longer = Prover::new(CORRECTION_NODES).shortest(position, moves + 2).ok().flatten();
            let correction = longer.map(|longer| format!("; the shortest mate takes {}", longer.moves));
            Err(format!("{side} has no mate in {moves} here{}", correction.unwrap_or_default()))
        }
        Err(_) => Err(format!("a mate in {moves} here is too deep to be judged while the viewer waits")),
    }
}

/// The length of a short mate that starts with this move.
pub fn mate_begun_by(position: &Chess, key: Move) -> Option<u8> {
    match Prover::new(GLANCE_NODES).defence(&played(position, key), GLANCE_MOVES - 1).ok()? {
        Defence::Mated => Some(1),
        Defence::Lost { moves, .. } => Some(moves + 1),
        Defence::Stalemated | Defence::Holds(_) => None,
    }
}

/// Whether a brief search finds a mate.
pub fn has_plain_mate(position: &Chess) -> bool {
    matches!(Prover::new(DOUBTFUL_NODES).shortest(position, OPEN_ENDED_MOVES), Ok(Some(_)))
}

/// The same after one first move, which lets it see much further.
pub fn leads_to_mate(position: &Chess, key: Move) -> bool {
    let (after, mut prover) = (played(position, key), Prover::new(DOUBTFUL_NODES));
    let mut defences = (1..OPEN_ENDED_MOVES).map_while(|moves| prover.defence(&after, moves).ok());
    defences.any(|defence| matches!(defence, Defence::Mated | Defence::Lost { .. }))
}

fn shortest(position: &Chess, side: &str) -> Result<u8, String> {
    let none_within = |moves: u8| format!("{side} has no mate within {moves} here; a longer one must be stated");
    let mut prover = Prover::new(OPEN_ENDED_NODES);
    for moves in 1..=OPEN_ENDED_MOVES {
        if let Some(mate) = prover.shortest(position, moves).map_err(|_| none_within(moves - 1))? {
            return Ok(mate.moves);
        }
    }
    Err(none_within(OPEN_ENDED_MOVES))
}

/// As far as the prover's budget reaches.
fn best_play(prover: &mut Prover, start: &Chess, within: u8) -> Vec<Move> {
    let mut position = start.clone();
    let mut line = Vec::new();
    let mut left = within;
    while let Ok(Some(mate)) = prover.shortest(&position, left) {
        line.push(mate.key);
        position.play_unchecked(mate.key);
        let Ok(Defence::Lost { longest, moves }) = prover.defence(&position, mate.moves - 1) else { break };
        line.push(longest[0]);
        position.play_unchecked(longest[0]);
        left = moves;
    }
    line
}
