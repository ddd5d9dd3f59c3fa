//! What is drawn on the squares, and the marks that the rules themselves call for.

use engine::rules::history::Verdict;
use engine::rules::position::{AnyPosition, ends};
use engine::rules::refusal::Refusal;
use shakmaty::{Board, Color, Move, Square, attacks};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plan,
    Threat,
    /// The highlighted line of a fork.
    Choice,
    /// An author's two further colours, which mean what the author says.
    Blue,
    Yellow,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mark {
    /// The squares of the last move.
    Trail(Square),
    Tint(Square, Tone),
    Dot(Square),
    Ring(Square),
    Cross(Square),
    Star(Square),
    /// Through the middles of these squares.
    Arrow(Vec<Square>, Tone),
    /// A thin line from a piece to a square that it covers.
    Cover(Square, Square),
    Cursor(Square),
}

pub fn trail(m: Move) -> Vec<Mark> {
    let (from, to) = ends(m);
    vec![Mark::Trail(from), Mark::Trail(to)]
}

pub fn arrow(m: Move, tone: Tone) -> Mark {
    let (from, to) = ends(m);
    Mark::Arrow(vec![from, to], tone)
}

/// A dot or a capture ring for each of these moves from `from`, nearest first.
pub fn reach(moves: &[Move], from: Square) -> Vec<Mark> {
    let mut targets: Vec<_> =
        moves.iter().filter(|m| ends(**m).0 == from).map(|m| (ends(*m).1, m.is_capture())).collect();
    targets.sort_by_key(|&(to, _)| (to.distance(from), to));
    targets.dedup();
    let marks = targets.into_iter().map(|(to, captures)| if captures { Mark::Ring(to) } else { Mark::Dot(to) });
    [Mark::Tint(from, Tone::Plan)].into_iter().chain(marks).collect()
}

/// Each square round the king that his own pieces leave open: free, or crossed with a line from what covers it.
pub fn escapes(board: &Board, king: Square, color: Color) -> Vec<Mark> {
    // The king does not shield the square behind himself.
    let occupied = board.occupied().without(king);
    let mut marks = Vec::new();
    for square in attacks::king_attacks(king) & !board.by_color(color) {
        let guard = board.attacks_to(square, !color, occupied).into_iter().min_by_key(|guard| guard.distance(square));
        match guard {
            Some(guard) => marks.extend([Mark::Cover(guard, square), Mark::Cross(square)]),
            None if occupied.contains(square) => marks.push(Mark::Ring(square)),
            None => marks.push(Mark::Dot(square)),
        }
    }
    marks
}

/// The square of a king that is in check.
pub fn check(position: &AnyPosition) -> Option<Mark> {
    let checked = Color::ALL.into_iter().find(|&color| position.checkers(color).any())?;
    Some(Mark::Tint(position.board().king_of(checked)?, Tone::Threat))
}

/// Who gives check, and at mate or stalemate who covers each of the king's squares.
pub fn verdict(position: &AnyPosition, verdict: Verdict) -> Vec<Mark> {
    let (color, trapped) = match verdict {
        Verdict::Check { of } => (of, false),
        Verdict::Mate { winner } => (!winner, true),
        Verdict::Stalemate { of } => (of, true),
        _ => return Vec::new(),
    };
    let Some(king) = position.board().king_of(color) else { return Vec::new() };
    let checkers = position.checkers(color);
    let mut marks = vec![Mark::Tint(king, if checkers.any() { Tone::Threat } else { Tone::Plan })];
    marks.extend(checkers.into_iter().map(|checker| Mark::Arrow(vec![checker, king], Tone::Threat)));
    if trapped {
        marks.extend(escapes(position.board(), king, color));
    }
    marks
}

pub fn refusal(refusal: &Refusal) -> Vec<Mark> {
    // An arrow would run right over a piece that is in the way.
    let is_blocked = refusal.culprit.is_some_and(|culprit| culprit.aim.is_none());
    let way = (!is_blocked).then(|| Mark::Arrow(vec![refusal.from, refusal.to], Tone::Threat));
    let mut marks: Vec<Mark> = way.into_iter().chain([Mark::Cross(refusal.to)]).collect();
    if let Some(culprit) = refusal.culprit {
        marks.push(Mark::Tint(culprit.square, Tone::Threat));
        marks.extend(culprit.aim.map(|aim| Mark::Cover(culprit.square, aim)));
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::rules::diagram::{Diagram, read_piece};

    fn diagram(pieces: &str) -> AnyPosition {
        AnyPosition::Diagram(Diagram::new(pieces.split(' ').map(|word| read_piece(word).unwrap()).collect()))
    }

    #[test]
    fn a_check_marks_the_king_and_a_refusal_draws_no_arrow_over_a_blocker() {
        assert_eq!(check(&diagram("Nc7 ke8")), Some(Mark::Tint(Square::E8, Tone::Threat)));
        assert_eq!(check(&diagram("Nd5 ke8")), None);
        let refused = engine::rules::refusal::refusal(&diagram("Pe2 pe3"), Square::E2, Square::E4).unwrap();
        assert_eq!(refusal(&refused), [Mark::Cross(Square::E4), Mark::Tint(Square::E3, Tone::Threat)]);
    }
}
