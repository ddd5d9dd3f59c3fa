//! A position of a game with what led to it, and what the search makes of a move there.

use super::finding::Cause;
use crate::motif::{Gain, Threat, explain, gist, material_after, principle};
use crate::rules::history::History;
use crate::rules::position::{AnyPosition, played};
use crate::search::{Analysis, appraise};
use crate::stop::Stop;
use shakmaty::{Chess, Move, Position};

pub(super) struct Standpoint {
    pub position: Chess,
    pub earlier: Vec<Chess>,
    pub last: Option<Move>,
}

impl Standpoint {
    /// Before the move at this index. None unless the game is ordinary chess.
    pub fn of(history: &History, ply: usize) -> Option<Standpoint> {
        let AnyPosition::Chess(position) = history.played().get(ply).map_or(history.now(), |(before, _)| before) else {
            return None;
        };
        let mut earlier = history.earlier_chess();
        earlier.truncate(ply);
        let last = ply.checked_sub(1).and_then(|ply| history.played().get(ply)).map(|(_, m)| *m);
        Some(Standpoint { position: position.clone(), earlier, last })
    }

    /// The search takes any repetition for a draw, but a player who repeats once has thrown nothing away.
    pub fn allowing_one_repetition(mut self) -> Standpoint {
        let earlier = std::mem::take(&mut self.earlier);
        let recent = &earlier[earlier.len().saturating_sub(self.position.halfmoves() as usize)..];
        let is_repeated = |position: &&Chess| recent.iter().filter(|seen| seen == position).count() >= 2;
        self.earlier = recent.iter().filter(is_repeated).cloned().collect();
        self
    }

    pub fn appraise(&self, nodes: u32, stop: &Stop) -> Analysis {
        appraise(&self.position, &self.earlier, nodes, stop)
    }

    /// The mover's score after a move, and the line from that move on.
    pub fn after(&self, m: Move, nodes: u32, stop: &Stop) -> Analysis {
        let (next, earlier) =
            (played(&self.position, m), [&self.earlier[..], std::slice::from_ref(&self.position)].concat());
        if next.is_insufficient_material() || earlier.iter().filter(|seen| **seen == next).count() >= 2 {
            return Analysis { score: 0, line: vec![m] };
        }
        let answer = appraise(&next, &earlier, nodes, stop);
        Analysis { score: -answer.score, line: [m].into_iter().chain(answer.line).collect() }
    }

    /// Why the first move of the search's line is good.
    pub fn cause(&self, line: &[Move]) -> Cause {
        let Some(&first) = line.first() else { return Cause::Unnamed };
        // What such a move wins was there for the taking already.
        let only_parries = self.position.is_check() && !first.is_capture() && !played(&self.position, first).is_check();
        if let Some(story) = gist(&self.position, line, self.last).filter(|_| !only_parries) {
            return Cause::Wins(story);
        }
        let story = explain(&self.position, &[first], self.last);
        match story.gain {
            Gain::Parry(Threat::Mate(_) | Threat::Check) => Cause::Defends(story),
            // A piece has not been saved if the line goes on to lose one.
            Gain::Parry(_) if material_after(&self.position, line) > -2 => Cause::Defends(story),
            _ => principle(&self.position, first).map_or(Cause::Unnamed, Cause::Follows),
        }
    }
}
