//! Holds a game's stated result to what its last position shows.

use super::fault::Fault;
use super::head::Head;
use engine::rules::history::Verdict;
use engine::rules::notation::side_name;
use engine::rules::position::AnyPosition;
use shakmaty::{KnownOutcome, Outcome};
use std::ops::Range;

/// How a position ends the game, whatever the players do. A draw that has to be claimed is no such end.
fn ending(end: &AnyPosition) -> Option<(KnownOutcome, String)> {
    let verdict = Verdict::of(end)?;
    let words = match verdict {
        Verdict::Mate { winner } => format!("{} mates", side_name(winner)),
        Verdict::Stalemate { of } => format!("{} is stalemated", side_name(of)),
        Verdict::NoPieces { winner } | Verdict::NoMoves { winner } => {
            format!("{} wins with no move left", side_name(winner))
        }
        Verdict::Dead => "neither side can win".into(),
        _ => return None,
    };
    Some((verdict.outcome()?, words))
}

/// Sets the `Result` tag: by the board, or else as it is, or else as `after_moves`. Tells of any that says otherwise.
pub fn settle(head: &mut Head, after_moves: Option<(Outcome, Range<usize>)>, end: &AnyPosition) -> Option<Fault> {
    let in_tag = head.tag("Result").and_then(|tag| Some((tag.value.parse::<Outcome>().ok()?, tag.span.clone())));
    if let (None, Some((outcome, span))) = (head.tag("Result"), &after_moves) {
        head.set("Result", &outcome.to_string(), span.clone());
    }
    let stated: Vec<_> =
        in_tag.into_iter().chain(after_moves).filter_map(|(outcome, span)| Some((outcome.known()?, span))).collect();
    let (first, _) = stated.first()?;
    let (right, reason) = ending(end).unwrap_or_else(|| (*first, "the Result tag says otherwise".into()));
    let (wrong, span) = stated.iter().find(|(outcome, _)| *outcome != right)?;
    head.set("Result", &right.to_string(), span.clone());
    Some(Fault::at(span, format!("the result is given as {wrong}, but {reason}: {right} is shown")))
}
