//! Judging and replying from the tables.

use super::purpose::Purpose;
use crate::endgame::{Fate, Finish, fate};
use crate::exercise::judge::{Miss, Outcome, Plan, Reason, Refutation, Resource};
use crate::rules::history::{FIFTY_MOVES, History};
use crate::rules::position::{AnyPosition, played};
use shakmaty::{Bitboard, Chess, Move, Position, Role, Square};

pub fn covers(position: &Chess) -> bool {
    position.board().occupied().count() <= 3 && !position.castles().any()
}

/// The higher, the better the move is for the side that makes it.
fn worth(position: &Chess, m: Move, finish: Finish) -> i32 {
    match fate(&played(position, m), finish) {
        Some(Fate::Loses(_)) if m.is_promotion() && finish == Finish::Promotion => {
            200 + m.promotion().map_or(0, i32::from)
        }
        Some(Fate::Loses(plies)) => 100 - i32::from(plies),
        Some(Fate::Wins(plies)) => i32::from(plies) - 100,
        Some(Fate::Draws) | None => 0,
    }
}

fn kings_face(position: &Chess) -> bool {
    let mut kings = position.board().kings().into_iter();
    let (Some(one), Some(other)) = (kings.next(), kings.next()) else { return false };
    one.distance(other) == 2 && (one.file() == other.file() || one.rank() == other.rank())
}

/// The square in front of the pawn, if there is one.
fn stop_square(position: &Chess) -> Option<Square> {
    let pawn = position.board().pawns().first()?;
    pawn.offset(position.board().color_at(pawn)?.fold_wb(8, -8))
}

/// Of equal moves a person takes the piece, or the opposition, or stays near the pawn or the middle.
fn best_move(position: &Chess, finish: Finish) -> Option<Move> {
    let nearness = |m: Move| match stop_square(position) {
        Some(stop) => m.to().distance(stop) * 8 + m.to().file().distance(stop.file()),
        None => Bitboard::CENTER.into_iter().map(|centre| m.to().distance(centre)).sum(),
    };
    let takes_opposition =
        |m: Move| m.role() == Role::King && stop_square(position).is_some() && kings_face(&played(position, m));
    let rank = |&m: &Move| (worth(position, m, finish), m.is_capture(), takes_opposition(m), -(nearness(m) as i32));
    position.legal_moves().into_iter().max_by_key(rank)
}

/// In a drawn ending: the attacker's move that keeps the pawn, repeats nothing and leaves the fewest safe replies.
fn most_testing(position: &Chess, history: &History) -> Option<Move> {
    let rank = |&m: &Move| {
        let after = played(position, m);
        let replies = after.legal_moves();
        let safe = replies.iter().filter(|&&reply| worth(&after, reply, Finish::Mate) == 0).count();
        let is_seen = history.played().iter().any(|(seen, _)| *seen == AnyPosition::Chess(after.clone()));
        let is_near = after
            .board()
            .kings()
            .into_iter()
            .all(|king| stop_square(&after).is_none_or(|stop| king.distance(stop) <= 2));
        let keeps_pawn = replies.iter().all(|reply| !reply.is_capture());
        (
            keeps_pawn,
            !is_seen,
            is_near,
            safe < replies.len() || replies.is_empty(),
            m.role() == Role::Pawn,
            -(safe as i32),
        )
    };
    position.legal_moves().into_iter().max_by_key(rank)
}

/// What the reply achieves, where the board shows it plainly.
fn resource(position: &Chess, reply: Move) -> Resource {
    let (after, side) = (played(position, reply), position.turn());
    let board = after.board();
    let Some(pawn) = board.pawns().first() else { return Resource::Unnamed };
    let owner = board.color_at(pawn).unwrap_or(side);
    let ahead =
        |square: Square| i32::from(owner.relative_rank(square.rank())) - i32::from(owner.relative_rank(pawn.rank()));
    let is_by_path = reply.to().file().distance(pawn.file()) <= 1;
    let is_far = |color| board.king_of(color).is_some_and(|king| king.distance(pawn) > 2);
    match reply.role() {
        Role::Pawn if is_far(!side) => Resource::PawnRuns,
        Role::Pawn => Resource::Unnamed,
        _ if kings_face(&after) => Resource::Opposition,
        _ if owner == side && is_by_path && ahead(reply.to()) == 2 => Resource::KingArrives,
        _ if owner != side && (is_by_path && ahead(reply.to()) > 0 || is_far(owner)) => Resource::KingArrives,
        _ => Resource::Unnamed,
    }
}

/// `after` follows the solver's `m`, and is neither mate nor stalemate.
pub fn judge(purpose: Purpose, history: &History, m: Move, after: &Chess) -> Outcome {
    let Some(reply) = best_move(after, purpose.finish()) else { return Outcome::Unknown };
    let failed = |miss| Outcome::Failed(Refutation { line: vec![reply], reason: Reason::Miss(miss) });
    // A pawn's move starts the count afresh, so with one on the board only the count itself is known.
    let runs_out =
        |plies: u8| after.halfmoves() + if after.board().pawns().any() { 1 } else { plies.into() } > FIFTY_MOVES;
    match (purpose, fate(after, purpose.finish())) {
        (Purpose::Draw, Some(Fate::Wins(_))) => failed(Miss::DrawGone(resource(after, reply))),
        (Purpose::Draw, Some(Fate::Draws)) => Outcome::Continue { reply: most_testing(after, history) },
        (Purpose::Draw, _) => Outcome::DONE,
        (Purpose::Promote, Some(Fate::Loses(_))) if m.is_promotion() => Outcome::DONE,
        (_, Some(Fate::Loses(plies))) if runs_out(plies) => Outcome::missed(Miss::TooSlow),
        (_, Some(Fate::Loses(_))) => Outcome::Continue { reply: Some(reply) },
        _ => failed(match reply.capture() {
            Some(role) => Miss::KingTakes(role, reply.to()),
            None => Miss::WinGone(resource(after, reply)),
        }),
    }
}

pub fn plan(purpose: Purpose, now: &Chess) -> Plan {
    let moves = match (purpose, fate(now, purpose.finish())) {
        (_, Some(Fate::Wins(plies))) => u32::from(plies).div_ceil(2),
        (Purpose::Draw, Some(Fate::Draws)) => 1,
        _ => return Plan::Impossible,
    };
    best_move(now, purpose.finish()).map_or(Plan::Impossible, |first| Plan::Way { moves, line: vec![first] })
}
