//! What can still be said of a line with no named idea.

use super::fork::{check_and_pawn, parting_threats};
use super::idea::Idea;
use super::line::{Find, Line, Turn};
use super::placed::Placed;
use super::sight::{attacked, is_passed, king, threatens, value};
use crate::rules::position::{ends, mate_in_one};
use shakmaty::{Board, Position, Role, Square};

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

/// The piece that the next move wins, if that capture was there already and this move is slipped in before it.
fn postponed(turn: Turn) -> Option<Placed> {
    let next = turn.line.turn(turn.ply + 2)?;
    let target = next.victim().filter(|&it| Placed::at(turn.before.board(), it.square) == Some(it))?;
    (turn.before.is_legal(next.played) && target.square != turn.mover.square && next.net() > 1).then_some(target)
}

fn check_first(turn: Turn) -> Option<Idea> {
    let target = postponed(turn).filter(|_| turn.after.checkers().contains(turn.mover.square))?;
    Some(Idea::CheckFirst { by: turn.mover, king: king(turn.board(), target.color)?, target })
}

fn trade_first(turn: Turn) -> Option<Idea> {
    let traded = turn.victim().filter(|it| turn.is_taken() && value(it.role) == value(turn.mover.role))?;
    Some(Idea::TradeFirst { by: turn.starter(), traded, target: postponed(turn)? })
}

fn exchange(turn: Turn) -> Option<Idea> {
    let target = turn.victim().filter(|_| turn.is_taken())?;
    let next = turn.line.turn(turn.ply + 2).filter(|next| next.mover.square == target.square)?;
    let has_last_word = !next.is_taken() && next.net() == value(next.victim()?.role);
    let gain = value(target.role) - value(turn.mover.role) + next.net();
    (has_last_word && gain > 0).then_some(Idea::Exchange { by: turn.starter(), target })
}

fn pawn_ending(turn: Turn) -> Option<Idea> {
    let has_pieces = |board: &Board| board.occupied() != board.kings() | board.pawns();
    let is_traded = turn.is_taken() && turn.played.role() != Role::Pawn && turn.net() <= 0;
    let is_left = [2, 3].into_iter().any(|plies| !has_pieces(turn.line.board(turn.ply + plies)));
    (is_traded && is_left && !has_pieces(turn.line.end().board())).then_some(Idea::PawnEnding { by: turn.mover })
}

/// A move that takes a piece is better told as that.
fn is_about_its_threat(turn: Turn) -> bool {
    matches!(turn.played.capture(), None | Some(Role::Pawn))
}

fn new_mate_threat(turn: Turn) -> Option<Idea> {
    let square = mate_threat(turn).filter(|_| is_about_its_threat(turn))?;
    Some(Idea::MateThreat { by: turn.mover, square })
}

fn passed_pawn(turn: Turn) -> Option<Idea> {
    let is_free = !turn.is_taken() && turn.after.legal_ep_square().is_none();
    (is_free && is_passed(turn.board(), turn.mover)).then_some(Idea::PassedPawn { by: turn.mover })
}

fn capture(turn: Turn) -> Option<Idea> {
    Some(Idea::Capture { by: turn.starter(), target: turn.victim()? })
}

fn attack(turn: Turn) -> Option<Idea> {
    let (board, by) = (turn.board(), turn.mover);
    let target = attacked(board, by).filter(|&it| threatens(board, by, it)).max_by_key(|it| value(it.role))?;
    Some(Idea::Attack { by, target })
}

/// The first of these ideas that the move has, and its ply.
fn first_of(turn: Turn, ideas: &[fn(Turn) -> Option<Idea>]) -> Option<(usize, Idea)> {
    ideas.iter().find_map(|find| Some((turn.ply, find(turn)?)))
}

/// The capture that wins most, or better, the move that sets it up.
fn winning_moment(line: &Line) -> Option<(usize, Idea)> {
    let gain = |turn: &Turn| {
        let previous = line.moves[..turn.ply].last().filter(|previous| previous.to() == turn.mover.square);
        turn.net() - previous.and_then(|previous| previous.capture()).map_or(0, value)
    };
    let best = line.turns().filter(|turn| gain(turn) > 0).min_by_key(|turn| -gain(turn))?;
    let setup = best.ply.checked_sub(2).and_then(|ply| line.turn(ply));
    let forcing = |turn: Turn| attack(turn).filter(|_| is_about_its_threat(turn));
    let ideas = [exchange, trade_first, check_first, check_and_pawn, new_mate_threat, forcing];
    setup.and_then(|turn| first_of(turn, &ideas)).or_else(|| first_of(best, &[exchange, capture]))
}

/// The most telling true thing about a line that wins so many points, and the ply at which it happens.
pub fn best(line: &Line, points: i32) -> Option<(usize, Idea)> {
    let first = line.turn(0)?;
    let anywhere = |find: fn(Turn) -> Option<Idea>| line.turns().find_map(|turn| first_of(turn, &[find]));
    let point = if points >= 2 {
        first_of(first, &[new_mate_threat]).or_else(|| winning_moment(line))
    } else {
        let slower = [parting_threats, pawn_ending, new_mate_threat, passed_pawn].into_iter().find_map(anywhere);
        slower.or_else(|| winning_moment(line).filter(|_| points > 0))
    };
    point.or_else(|| first_of(first, &[capture, passed_pawn, attack])).or(Some((0, Idea::Move { by: first.mover })))
}
