//! A lesson's task, in which the other side never moves. Every way to the goal counts, and a search finds the shortest.

use super::judge::{Brief, Judge, Miss, Outcome, Plan, Turn};
use crate::rules::history::{History, Verdict};
use crate::rules::position::{AnyPosition, ends};
use crate::rules::way::Way;
use crate::stop::Stop;
use shakmaty::{Bitboard, CastlingSide, Move, Role, Square};
use std::collections::{HashSet, VecDeque};

/// Positions that the search for the shortest way may hold.
const MOST_POSITIONS: usize = 400_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Task {
    /// The squares to be landed on.
    Visit(Bitboard),
    Capture(Bitboard),
    Promote(Option<Role>),
    EnPassant,
    Castle(Option<CastlingSide>),
    Check,
    Mate,
    Stalemate,
    Escape(Option<Way>),
    Save(Square),
    AnyMove,
    Written(Move),
}

impl Task {
    /// Whether the goal may take several moves.
    fn is_journey(self, position: &AnyPosition) -> bool {
        matches!(self, Task::Visit(_) | Task::Capture(_) | Task::Promote(_))
            && matches!(position, AnyPosition::Diagram(_))
    }

    /// What is left of the task after a move that led to `after`.
    fn left(self, before: &AnyPosition, m: Move, after: &AnyPosition) -> Task {
        match self {
            Task::Visit(stars) => Task::Visit(stars.without(ends(m).1)),
            Task::Capture(targets) => Task::Capture(targets & after.board().by_color(!before.turn())),
            task => task,
        }
    }

    fn left_after(self, history: &History) -> Task {
        history.played().iter().fold(self, |task, (before, m)| task.left(before, *m, &before.after(*m)))
    }

    fn is_done_by(self, before: &AnyPosition, m: Move, after: &AnyPosition) -> bool {
        let (side, (from, to)) = (before.turn(), ends(m));
        match self.left(before, m, after) {
            Task::Visit(left) | Task::Capture(left) => left.is_empty(),
            Task::Promote(role) => m.is_promotion() && role.is_none_or(|role| m.promotion() == Some(role)),
            Task::EnPassant => m.is_en_passant(),
            Task::Castle(wing) => m.is_castle() && wing.is_none_or(|wing| m.castling_side() == Some(wing)),
            Task::Check => after.checkers(!side).any(),
            Task::Mate => Verdict::of(after) == Some(Verdict::Mate { winner: side }),
            Task::Stalemate => matches!(Verdict::of(after), Some(Verdict::Stalemate { .. })),
            Task::Escape(way) => {
                before.checkers(side).any() && way.is_none_or(|way| way == Way::of(before.checkers(side), m))
            }
            Task::Save(square) => {
                from == square && after.board().attacks_to(to, !side, after.board().occupied()).is_empty()
            }
            Task::AnyMove => true,
            Task::Written(written) => m == written,
        }
    }

    fn miss(self, before: &AnyPosition, m: Move) -> Miss {
        match (self, Verdict::of(&before.after(m))) {
            (_, Some(Verdict::Stalemate { .. })) => Miss::Stalemate,
            (Task::Mate, Some(Verdict::Check { .. })) => Miss::OnlyCheck,
            (Task::Mate | Task::Check, _) => Miss::NoCheck,
            (Task::Escape(_), _) => Miss::OtherWay(Way::of(before.checkers(before.turn()), m)),
            (Task::Save(square), _) if ends(m).0 == square => Miss::StillAttacked,
            (Task::Written(_), _) => Miss::OtherWritten,
            _ => Miss::OtherMove,
        }
    }

    fn shortest_way(self, start: &AnyPosition, stop: &Stop) -> Plan {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(self, start.clone(), 1, None)]);
        while let Some((task, position, moves, first)) = queue.pop_front() {
            for m in position.legal_moves() {
                let (first, after) = (first.unwrap_or(m), position.after(m));
                if task.is_done_by(&position, m, &after) {
                    return Plan::Way { moves, line: vec![first] };
                }
                let left = task.left(&position, m, &after);
                if task.is_journey(start) && seen.insert((left, after.clone())) {
                    queue.push_back((left, after, moves + 1, Some(first)));
                }
            }
            if seen.len() > MOST_POSITIONS || stop.is_requested() {
                return Plan::Unknown;
            }
        }
        Plan::Impossible
    }

    fn first_square(self, position: &AnyPosition) -> Option<Square> {
        let (board, side) = (position.board(), position.turn());
        match self {
            Task::Save(square) => Some(square),
            Task::Castle(_) | Task::Escape(None | Some(Way::Flee)) => board.king_of(side),
            Task::Visit(_) | Task::Capture(_) if self.is_journey(position) => {
                board.by_color(side).into_iter().max_by_key(|&square| board.role_at(square))
            }
            // Finding the piece is a part of reading the move.
            Task::Written(_) => board.king_of(side),
            _ => (board.by_color(side) & !board.kings()).single_square(),
        }
    }

    /// Promoting with nobody to resist has a word of its own: `promote` is played out against a defence.
    fn word(self) -> &'static str {
        match self {
            Task::Visit(_) => "visit",
            Task::Capture(_) => "capture",
            Task::Promote(_) => "reach-last-rank",
            Task::EnPassant => "en-passant",
            Task::Castle(_) => "castle",
            Task::Check => "check",
            Task::Mate => "mate",
            Task::Stalemate => "stalemate",
            Task::Escape(_) => "escape",
            Task::Save(_) => "save",
            Task::AnyMove => "move",
            Task::Written(_) => "write",
        }
    }
}

impl Judge for Task {
    fn brief(&self, history: &History) -> Brief {
        Brief {
            word: self.word(),
            stars: if let Task::Visit(stars) = self.left_after(history) { stars } else { Bitboard::EMPTY },
            first_square: self.first_square(history.start()),
            written: if let Task::Written(m) = *self { Some(m) } else { None },
            is_race: self.is_journey(history.start()),
            ..Brief::default()
        }
    }

    fn judge(&self, turn: Turn, m: Move) -> Outcome {
        let (task, before) = (self.left_after(turn.history), turn.history.now());
        let after = before.after(m);
        if task.is_done_by(before, m, &after) {
            Outcome::DONE
        } else if !task.is_journey(before) {
            Outcome::missed(task.miss(before, m))
        } else if task.left(before, m, &after).shortest_way(&after, turn.stop) == Plan::Impossible {
            Outcome::missed(Miss::DeadEnd)
        } else {
            Outcome::Continue { reply: None }
        }
    }

    fn plan(&self, turn: Turn) -> Plan {
        self.left_after(turn.history).shortest_way(turn.history.now(), turn.stop)
    }
}
