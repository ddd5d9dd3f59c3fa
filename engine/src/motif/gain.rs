//! What a line wins, once the captures that are left at its end have been played out.

use super::idea::Threat;
use super::line::Line;
use super::sight::{at_stake, value};
use crate::rules::position::played;
use shakmaty::{Board, Chess, Color, Move, Position, Role};

/// How many positions the captures at a line's end may take.
const BUDGET: u32 = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    Mate,
    /// This piece and perhaps pawns, for nothing.
    Piece(Role),
    /// Two pawns, or two pieces and perhaps pawns, for nothing.
    Two(Role, Role),
    /// One piece for a lesser one.
    Trade {
        won: Role,
        lost: Role,
    },
    /// A pawn has become a queen that stays on the board.
    Queen,
    /// Some other mix that is worth more than it cost.
    Material,
    /// No material, but the first move has met this threat.
    Parry(Threat),
    /// Nothing that can be counted yet.
    Unclear,
}

const MEN: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

fn count(board: &Board, role: Role, color: Color) -> i32 {
    board.by_piece(role.of(color)).count() as i32
}

/// This colour's lead in material, in pawns.
pub fn balance(board: &Board, color: Color) -> i32 {
    MEN.into_iter().map(|role| value(role) * (count(board, role, color) - count(board, role, !color))).sum()
}

/// The board after the captures and promotions that pay.
pub fn settled(position: &Chess) -> Board {
    let mut budget = BUDGET;
    exchanges(position, -1000, 1000, &mut budget).1
}

fn exchanges(position: &Chess, floor: i32, ceiling: i32, budget: &mut u32) -> (i32, Board) {
    let standing = balance(position.board(), position.turn());
    let mut best = (standing, position.board().clone());
    if standing >= ceiling {
        return best;
    }
    let haul = |m: &Move| m.capture().map_or(0, value) + if m.promotion() == Some(Role::Queen) { 8 } else { 0 };
    let mut moves = position.legal_moves();
    moves.retain(|m| haul(m) > 0);
    moves.sort_by_key(|m| (-haul(m), value(m.role())));
    for m in moves {
        let floor = floor.max(best.0);
        if *budget == 0 || floor >= ceiling || standing + haul(&m) <= floor {
            break;
        }
        *budget -= 1;
        let (score, board) = exchanges(&played(position, m), -ceiling, -floor, budget);
        if -score > best.0 {
            best = (-score, board);
        }
    }
    best
}

/// What the solver has won, and its worth in pawns. What could only be won after the line's end is not counted.
/// To take back what `last` took is no gain, though it counts in the worth.
pub fn of(line: &Line, last: Option<Move>) -> (Gain, i32) {
    let (start, solver) = (line.board(0), line.solver);
    let ends = [line.end().board().clone(), settled(line.end())];
    let end = ends.iter().min_by_key(|board| balance(board, solver)).unwrap_or(start);
    let points = balance(end, solver) - balance(start, solver);
    let takes_back = |last: &Move| line.moves.first().is_some_and(|first| first.to() == last.to());
    let owed = last.filter(takes_back).and_then(|last| last.capture());
    let is_exposed =
        line.turns().last().is_some_and(|turn| turn.reply.is_none() && at_stake(turn.board(), turn.mover.square) > 0);
    let gain = match points - owed.map_or(0, value) {
        _ if line.mates => Gain::Mate,
        ..=0 => Gain::Unclear,
        // The last piece to move is lost, and only a capture or promotion after the line makes up for it.
        _ if is_exposed && end == line.end().board() => Gain::Material,
        _ => spoils(line, end, owed),
    };
    (gain, points)
}

fn spoils(line: &Line, end: &Board, owed: Option<Role>) -> Gain {
    let start = line.board(0);
    let solver = line.solver;
    let gone = |role: Role, color: Color| count(start, role, color) - count(end, role, color);
    if gone(Role::Queen, solver) < 0 && gone(Role::Queen, !solver) >= 0 {
        return Gain::Queen;
    }
    if MEN.into_iter().any(|role| gone(role, solver) < 0 || gone(role, !solver) < 0) {
        return Gain::Material;
    }
    let losses = |color: Color| MEN.into_iter().flat_map(move |role| (0..gone(role, color)).map(move |_| role));
    let mut won: Vec<Role> = losses(!solver).collect();
    let mut lost: Vec<Role> = losses(solver).chain(owed).collect();
    // A bishop cancels a knight. The one that was won outright is left to be named.
    let prize = line.turns().max_by_key(|turn| turn.net()).and_then(|turn| turn.played.capture());
    won.sort_by_key(|&role| (-value(role), Some(role) == prize));
    lost.retain(|&given| won.iter().position(|&got| value(got) == value(given)).map(|at| won.remove(at)).is_none());
    match (&won[..], &lost[..]) {
        ([role], []) => Gain::Piece(*role),
        ([role, Role::Pawn, ..], []) if *role != Role::Pawn => Gain::Piece(*role),
        ([one, other] | [one, other, Role::Pawn, ..], []) if *other != Role::Pawn || won.len() == 2 => {
            Gain::Two(*one, *other)
        }
        ([won] | [won, Role::Pawn, ..], [lost]) if value(*won) > value(*lost) => Gain::Trade { won: *won, lost: *lost },
        _ => Gain::Material,
    }
}
