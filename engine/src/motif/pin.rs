//! A piece that shields a better one is won, or may not take.

use super::idea::Idea;
use super::line::{Find, Turn};
use super::placed::Placed;
use super::sight::{at_stake, attacked, capture_gain, is_loose, lineups, value};
use shakmaty::{Position, Role, attacks};

pub fn pin(turn: Turn) -> Option<Find> {
    let lineups = lineups(turn.board(), turn.mover.color).into_iter();
    let finds = lineups.filter_map(|lineup| match lineup[2].role {
        Role::King => to_king(turn, lineup),
        _ => to_piece(turn, lineup),
    });
    finds.max_by_key(|find| find.prize)
}

fn find(turn: Turn, lineup: [Placed; 3], spared: Option<Placed>, prize: i32) -> Find {
    let [by, pinned, behind] = lineup;
    let is_new = !lineups(turn.before.board(), by.color).iter().any(|old| old[1..] == lineup[1..]);
    Find { idea: Idea::Pin { by, pinned, behind, spared, is_new }, prize }
}

/// What the solver nets by taking the piece where it stands, however long that takes.
fn falls_later(turn: Turn, pinned: Placed) -> i32 {
    let later = turn.line.turns().filter(|later| later.ply > turn.ply);
    let mut standing = later.take_while(|later| Placed::at(later.before.board(), pinned.square) == Some(pinned));
    standing.find(|later| later.victim() == Some(pinned)).map_or(0, |later| later.net())
}

fn to_king(turn: Turn, lineup: [Placed; 3]) -> Option<Find> {
    let [by, pinned, king] = lineup;
    let board = turn.board();
    let is_off_line = |it: &Placed| !attacks::aligned(by.square, king.square, it.square);
    let would_take = |it: &Placed| value(it.role) > value(pinned.role) || is_loose(board, *it);
    let spared: Vec<Placed> =
        attacked(board, pinned).filter(|it| it.role != Role::King && is_off_line(it) && would_take(it)).collect();
    let spares_mover = spared.contains(&turn.mover);
    if turn.line.mates {
        return spares_mover.then(|| find(turn, lineup, Some(turn.mover), 1));
    }
    let is_doomed = at_stake(board, pinned.square) > 0;
    let is_pressed = by == turn.mover || board.attacks_from(turn.mover.square).contains(pinned.square);
    let won = if turn.is_unfinished() { value(pinned.role) } else { turn.wins(pinned).max(falls_later(turn, pinned)) };
    if spares_mover {
        return Some(find(turn, lineup, Some(turn.mover), turn.haul().max(1)));
    }
    // A piece that can trade itself for the pinner is not held by it.
    let is_held = value(pinned.role) > value(by.role) || !board.attacks_from(pinned.square).contains(by.square);
    if is_doomed && is_held && is_pressed && won > 0 && (pinned.role != Role::Pawn || by == turn.mover) {
        return Some(find(turn, lineup, None, won));
    }
    if let Some(&spared) = spared.first() {
        return Some(find(turn, lineup, Some(spared), 0));
    }
    let is_prey = value(pinned.role) > value(by.role) || (pinned.role != Role::Pawn && is_loose(board, pinned));
    (is_held && is_prey).then(|| find(turn, lineup, None, won))
}

/// Such a piece may move, so only the line can show that the pin matters.
fn to_piece(turn: Turn, lineup: [Placed; 3]) -> Option<Find> {
    let [by, pinned, behind] = lineup;
    let board = turn.board();
    if turn.line.mates
        || turn.after.is_check()
        || turn.is_taken()
        || pinned.role == Role::Pawn
        || value(behind.role) <= value(pinned.role)
    {
        return None;
    }
    let mut opened = board.clone();
    opened.discard_piece_at(pinned.square);
    let is_pressed = by == turn.mover || board.attacks_from(turn.mover.square).contains(pinned.square);
    if !is_pressed || capture_gain(&opened, by, behind.square)? <= 0 || at_stake(board, pinned.square) == 0 {
        return None;
    }
    let next = turn.next?;
    let falls = next.to() == pinned.square && next.capture() == Some(pinned.role);
    (falls || turn.next_takes(by, behind)).then(|| find(turn, lineup, None, value(pinned.role)))
}
