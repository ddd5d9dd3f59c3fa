//! How the easy levels move: with sensible aims, looking one reply ahead, and failing to notice things.

use crate::rules::position::{mate_in_one, played};
use fastrand::Rng;
use shakmaty::{Bitboard, Chess, Move, Position, Role};

use crate::search::{
    eval, material,
    repetitions::{self, Repetitions},
};

/// Below any loss of material.
const MATED: i32 = -10_000;
const DRAW_DISLIKE: i32 = 200;

/// Chances are in per cent and drawn afresh for every move; the rest is in centipawns.
pub struct Novice {
    /// The chance of noticing what any one enemy piece could capture.
    sees_threat: u32,
    /// The chance of checking, besides, whether the square that it moves to is safe.
    sees_defenders: u32,
    /// The chance of noticing that any one enemy piece, other than a pawn, can be captured.
    sees_capture: u32,
    /// The chance of looking for a mate in one, for either side.
    sees_own_mate: u32,
    sees_enemy_mate: u32,
    /// The appeal of a capture or a check, whatever comes of it.
    greed: i32,
    whim: i32,
}

impl Novice {
    pub const BEGINNER: Novice = Novice {
        sees_threat: 25,
        sees_defenders: 50,
        sees_capture: 30,
        sees_own_mate: 50,
        sees_enemy_mate: 20,
        greed: 25,
        whim: 90,
    };
    pub const IMPROVER: Novice = Novice {
        sees_threat: 65,
        sees_defenders: 80,
        sees_capture: 70,
        sees_own_mate: 100,
        sees_enemy_mate: 65,
        greed: 15,
        whim: 60,
    };

    pub fn choose(&self, position: &Chess, repetitions: &Repetitions, rng: &mut Rng) -> Option<Move> {
        let mut chance = |per_cent| rng.u32(..100) < per_cent;
        let glance = Glance {
            threats: position.them().into_iter().filter(|_| chance(self.sees_threat)).collect(),
            targets: position.them().into_iter().filter(|_| chance(self.sees_capture)).collect::<Bitboard>()
                | position.their(Role::Pawn),
            defenders: chance(self.sees_defenders),
            own_mate: chance(self.sees_own_mate),
            enemy_mate: chance(self.sees_enemy_mate),
        };
        let scored = position.legal_moves().into_iter().map(|candidate| {
            (candidate, self.appeal(position, candidate, repetitions, &glance) + rng.i32(0..=self.whim))
        });
        scored.max_by_key(|&(_, appeal)| appeal).map(|(best, _)| best)
    }

    fn appeal(&self, position: &Chess, candidate: Move, repetitions: &Repetitions, glance: &Glance) -> i32 {
        let next = played(position, candidate);
        let replies = next.legal_moves();
        if glance.own_mate && next.is_checkmate() {
            return -MATED;
        }
        if glance.enemy_mate && mate_in_one(&next).is_some() {
            return MATED;
        }

        // A piece that gives check cannot go unnoticed.
        let is_unseen = candidate.is_capture() && !(glance.targets | position.checkers()).contains(candidate.to());
        let feared = replies
            .iter()
            .filter(|reply| reply.is_capture() || reply.is_promotion())
            .filter(|&&reply| glance.sees(candidate, reply))
            .map(|&reply| material::exchange(&next, reply))
            .fold(0, i32::max);
        let thrill = if candidate.is_capture() || next.is_check() { self.greed } else { 0 };
        let appeal = -eval::evaluate(&next) - feared + if is_unseen { -2 * material::gain(candidate) } else { thrill };

        // A draw does not tempt it even when it is far behind, which leaves the win to the child.
        let is_draw = next.is_stalemate() || repetitions.is_draw(&next, repetitions::key(&next));
        if is_draw { appeal.min(0) - DRAW_DISLIKE } else { appeal }
    }
}

/// What the novice notices on this move.
struct Glance {
    /// The enemy pieces whose captures it sees.
    threats: Bitboard,
    /// The enemy pieces that it thinks of capturing.
    targets: Bitboard,
    defenders: bool,
    own_mate: bool,
    enemy_mate: bool,
}

impl Glance {
    fn sees(&self, candidate: Move, reply: Move) -> bool {
        (self.defenders && reply.to() == candidate.to()) || reply.from().is_some_and(|from| self.threats.contains(from))
    }
}
