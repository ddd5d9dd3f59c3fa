//! What makes one of the solver's moves easy or hard to find.

use shakmaty::{Chess, Move, Position, Role, attacks};

use crate::rules::position::played;
use crate::search::analyse;
use crate::search::material::{exchange, gain, value};
use crate::stop::Stop;

/// Enough to look at each move and the captures after it.
const GLANCE_NODES: u32 = 80;

pub type Traits = Vec<(&'static str, f32)>;

/// The traits of the move `key`, always the same ones in the same order.
pub fn traits(position: &Chess, key: Move) -> Traits {
    let next = played(position, key);
    let side = position.turn();
    let from = key.from().unwrap_or(key.to());
    let advance = side.relative_rank(key.to().rank()) - side.relative_rank(from.rank());
    let outcome = exchange(position, key);
    let is_quiet = !next.is_check() && gain(key) == 0;

    let others: Vec<Look> = position
        .legal_moves()
        .into_iter()
        .filter(|&other| other != key)
        .map(|other| Look::at(position, other))
        .collect();
    let count = |test: &dyn Fn(&Look) -> bool| few(others.iter().filter(|&other| test(other)).count());
    let own = Look::at(position, key);
    let glance = analyse(position, GLANCE_NODES, &Stop::default());
    let their_king = position.board().king_of(!side).unwrap_or(key.to());

    vec![
        ("check", flag(next.is_check())),
        ("safe check", flag(next.is_check() && outcome >= 0)),
        ("quiet", flag(is_quiet)),
        ("quiet without a threat", flag(is_quiet && own.threat == 0)),
        ("captures a pawn", flag(key.capture() == Some(Role::Pawn))),
        ("captures a piece", flag(key.capture().is_some_and(|role| role != Role::Pawn))),
        ("wins at once", pawns(outcome.max(0))),
        ("sacrifice", flag(outcome < 0)),
        ("size of the sacrifice", pawns(-outcome.min(0))),
        ("threat", pawns(own.threat)),
        ("leaves another piece hanging", pawns(loot(&next, |grab| grab.to() != key.to()))),
        ("backward", flag(advance < 0)),
        ("sideways", flag(advance == 0)),
        ("length", from.distance(key.to()) as f32),
        ("distance from their king", their_king.distance(key.to()) as f32),
        ("by a pawn", flag(key.role() == Role::Pawn)),
        ("by a knight", flag(key.role() == Role::Knight)),
        ("by a rook", flag(key.role() == Role::Rook)),
        ("by the queen", flag(key.role() == Role::Queen)),
        ("by the king", flag(key.role() == Role::King)),
        ("out of check", flag(position.is_check())),
        ("other moves", few(others.len())),
        ("other safe checks", count(&|other| other.checks && other.outcome >= 0)),
        ("other captures", count(&|other| other.captures)),
        ("other winning captures", count(&|other| other.outcome > 0)),
        ("other moves to the square", count(&|other| other.played.to() == key.to())),
        ("more tempting moves", count(&|other| other.appeal() >= own.appeal())),
        ("most tempting move", flag(others.iter().all(|other| other.appeal() < own.appeal()))),
        ("replies", few(next.legal_moves().len())),
        ("found at a glance", flag(glance.line.first() == Some(&key))),
    ]
}

/// A move as it looks before any calculation.
struct Look {
    played: Move,
    checks: bool,
    captures: bool,
    /// What it wins or loses on its square.
    outcome: i32,
    /// The most that the moved piece threatens to win.
    threat: i32,
}

impl Look {
    fn at(position: &Chess, candidate: Move) -> Look {
        let next = played(position, candidate);
        let board = next.board();
        let mover = candidate.promotion().unwrap_or(candidate.role());
        let targets = attacks::attacks(candidate.to(), mover.of(position.turn()), board.occupied()) & next.us();
        let threats = targets.into_iter().filter_map(|target| {
            let is_guarded = board.attacks_to(target, next.turn(), board.occupied()).any();
            Some(value(board.role_at(target)?) - if is_guarded { value(mover) } else { 0 })
        });
        Look {
            played: candidate,
            checks: next.is_check(),
            captures: candidate.is_capture(),
            outcome: exchange(position, candidate),
            threat: threats.fold(0, i32::max),
        }
    }

    /// People look at checks, captures and threats first.
    fn appeal(&self) -> i32 {
        let forcing = 250 * i32::from(self.checks) + 100 * i32::from(self.captures) + gain(self.played) / 4;
        forcing + if self.outcome >= 0 { self.outcome + self.threat / 3 } else { self.outcome / 3 }
    }
}

/// The most that the side to move wins by one of those captures.
pub fn loot(position: &Chess, counts: impl Fn(Move) -> bool) -> i32 {
    let grabs = position.capture_moves().into_iter().filter(|&grab| counts(grab));
    grabs.map(|grab| exchange(position, grab)).fold(0, i32::max)
}

pub fn flag(holds: bool) -> f32 {
    f32::from(holds)
}

/// A count in which each further one matters less.
pub fn few(count: usize) -> f32 {
    (count as f32).sqrt()
}

/// Material likewise, keeping its sign.
pub fn pawns(centipawns: i32) -> f32 {
    (centipawns.abs() as f32 / 100.0).sqrt().copysign(centipawns as f32)
}
