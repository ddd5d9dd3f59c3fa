//! What can still be said of a line with no named idea.

use super::fork::check_and_pawn;
use super::gain::Gain;
use super::idea::{Idea, Placed};
use super::line::{Find, Line, Turn};
use super::sight::{at_stake, attacked, is_passed, king, threatens, value};
use crate::mistake::mate_in_one;
use crate::rules::position::ends;
use shakmaty::{Position, Square};

/// Where the solver would mate if it were their move again.
fn mate_threat(turn: Turn) -> Option<Square> {
    mate_in_one(&turn.after.clone().swap_turn().ok()?).map(|mate| ends(mate).1)
}

/// The calm first move of a mate.
pub fn quiet(turn: Turn) -> Option<Find> {
    let is_forcing = turn.played.is_capture() || turn.played.is_promotion() || turn.after.is_check();
    if turn.ply > 0 || is_forcing || turn.before.is_check() {
        return None;
    }
    Some(Find { idea: Idea::Quiet { by: turn.mover, threatens_mate: mate_threat(turn).is_some() }, prize: 1 })
}

fn check_first(turn: Turn) -> Option<Idea> {
    let next = turn.line.turn(turn.ply + 2)?;
    let target = next.victim().filter(|&it| Placed::at(turn.before.board(), it.square) == Some(it))?;
    let king = king(turn.board(), target.color)?;
    let was_there = turn.before.is_legal(next.played) && target.square != turn.mover.square && value(target.role) > 1;
    (was_there && turn.after.checkers().contains(turn.mover.square)).then_some(Idea::CheckFirst {
        by: turn.mover,
        king,
        target,
    })
}

fn new_mate_threat(turn: Turn) -> Option<Idea> {
    mate_threat(turn).map(|square| Idea::MateThreat { by: turn.mover, square })
}

/// The capture that wins most, counting what is taken straight back.
fn best_capture(line: &Line) -> Option<(usize, Idea)> {
    let net = |turn: &Turn| {
        let back = match turn.reply {
            Some(_) if turn.is_taken() => value(turn.mover.role),
            Some(_) => 0,
            None => at_stake(turn.board(), turn.mover.square),
        };
        turn.victim().map_or(0, |it| value(it.role)) - back
    };
    let turn = line.turns().filter(|turn| net(turn) > 0).min_by_key(|turn| -net(turn))?;
    Some((turn.ply, Idea::Capture { by: turn.starter(), target: turn.victim()? }))
}

fn first_move(turn: Turn) -> Idea {
    let (board, by) = (turn.board(), turn.mover);
    if let Some(target) = turn.victim() {
        return Idea::Capture { by: turn.starter(), target };
    }
    let target = attacked(board, by).filter(|&it| threatens(board, by, it)).max_by_key(|it| value(it.role));
    match target {
        Some(target) => Idea::Attack { by, target },
        None if is_passed(board, by) => Idea::PassedPawn { by },
        None => Idea::Move { by },
    }
}

/// The most telling true thing about the line, and the ply at which it happens.
pub fn best(line: &Line, gain: Gain) -> Option<(usize, Idea)> {
    let first = line.turn(0)?;
    let anywhere = |find: fn(Turn) -> Option<Idea>| line.turns().find_map(|turn| Some((turn.ply, find(turn)?)));
    let passed = |turn: Turn| {
        (is_passed(turn.board(), turn.mover) && !turn.is_taken()).then_some(Idea::PassedPawn { by: turn.mover })
    };
    let opening = check_first(first).or_else(|| new_mate_threat(first)).map(|idea| (0, idea));
    let point = || match gain {
        Gain::Unclear | Gain::Parry(_) => anywhere(new_mate_threat).or_else(|| anywhere(passed)),
        Gain::Piece(shakmaty::Role::Pawn) => anywhere(check_and_pawn).or_else(|| best_capture(line)),
        _ => anywhere(check_first).or_else(|| best_capture(line)),
    };
    opening.or_else(point).or(Some((0, first_move(first))))
}
