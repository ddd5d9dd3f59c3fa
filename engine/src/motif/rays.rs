//! Skewers, discovered attacks and double checks: a line opens for a long-range piece.

use super::idea::Idea;
use super::line::{Find, Turn};
use super::placed::Placed;
use super::sight::{at_stake, attacked, capture_gain, king, lineups, pieces, threatens, value};
use shakmaty::{Position, Role, attacks};

pub fn skewer(turn: Turn) -> Option<Find> {
    let board = turn.board();
    let works = |&[by, front, behind]: &[Placed; 3]| {
        if value(front.role) <= value(behind.role) {
            return false;
        }
        if turn.is_unfinished() {
            let mut opened = board.clone();
            opened.discard_piece_at(front.square);
            let pays = capture_gain(&opened, by, behind.square).is_some_and(|gain| gain > 1);
            return by == turn.mover && pays && threatens(board, by, front) && at_stake(board, by.square) == 0;
        }
        turn.replier() == Some(front) && turn.next_takes(by, behind) && turn.wins(behind) > 0
    };
    let [by, front, behind] = lineups(board, turn.mover.color).into_iter().find(works)?;
    // If the piece in front was under no threat, it left for some other reason.
    let prize = if threatens(board, by, front) { turn.wins(behind).max(1) } else { 0 };
    Some(Find { idea: Idea::Skewer { by, front, behind }, prize })
}

pub fn discovery(turn: Turn) -> Option<Find> {
    let (board, mover) = (turn.board(), turn.mover);
    if turn.played.is_castle() || turn.played.is_promotion() {
        return None;
    }
    let vacated = turn.starter().square;
    let mut finds = Vec::new();
    for by in pieces(board, (board.sliders() & board.by_color(mover.color)).without(mover.square)) {
        for target in attacked(board, by).filter(|it| attacks::between(by.square, it.square).contains(vacated)) {
            let second = attacked(board, mover)
                .filter(|&it| !turn.line.mates && it != target && threatens(board, mover, it))
                .filter(|&it| it.role == Role::King || turn.wins(it) > 0 || turn.is_last())
                .max_by_key(|it| value(it.role));

            let prize = if target.role == Role::King {
                if turn.after.checkers().more_than_one() {
                    continue;
                }
                second.map_or(0, |it| turn.wins(it)).max(turn.haul()).max(1)
            } else if turn.line.mates {
                continue;
            } else if turn.next_takes(by, target) {
                turn.wins(target)
            } else if turn.is_unfinished() && second.is_some() && threatens(board, by, target) {
                value(target.role)
            } else {
                continue;
            };
            finds.push(Find { idea: Idea::Discovery { by, target, mover, second }, prize });
        }
    }
    finds.into_iter().max_by_key(|find| find.prize)
}

pub fn double_check(turn: Turn) -> Option<Find> {
    let board = turn.board();
    let mut checkers: Vec<Placed> = pieces(board, turn.after.checkers()).collect();
    checkers.sort_by_key(|&it| it != turn.mover);
    let idea = Idea::DoubleCheck { by: *checkers.first_chunk()?, king: king(board, !turn.mover.color)? };
    Some(Find { idea, prize: turn.haul().max(1) })
}
