//! What a puzzle says round its attempt.

use super::series::Series;
use crate::disc::Puzzle;
use crate::player::parts::attempt::Attempt;
use crate::player::parts::entry;
use crate::player::parts::pager::Pager;
use crate::player::screen::{View, ViewContext};
use crate::scene::{Button, ExerciseStatus, Panel, PuzzleStatus};
use crate::text::Words;
use engine::exercise::Goal;
use engine::rules::position::AnyPosition;
use shakmaty::Position;

fn goal(attempt: &Attempt, words: Words) -> String {
    match attempt.exercise.moves_left(&attempt.history).filter(|_| attempt.has_begun()) {
        Some(left) => words.with("puzzle.left", &[("moves", left.into())]),
        None => entry::goal(&attempt.exercise, words),
    }
}

fn question(puzzle: &Puzzle, attempt: &Attempt, pager: Pager, words: Words) -> String {
    let side = ("side", puzzle.position.turn().to_string().into());
    if let Some(reply) = attempt.last_reply(words) {
        return words.with("puzzle.replied", &[("move", reply.into()), side]);
    }
    if let Goal::Improve(improve) = &puzzle.exercise.goal {
        return words
            .with("review.own-question", &[("move", words.san(&puzzle.exercise.position.san(improve.played)).into())]);
    }
    let last = puzzle.last.as_ref().map(|last| words.san(&AnyPosition::Chess(last.before.clone()).san(last.played)));
    match (words.find(&puzzle.lesson), last) {
        // Its own words would hide the only sign that a capture en passant is allowed.
        (Some(_), _) | (_, None) if puzzle.position.legal_ep_square().is_some() => {
            words.with("puzzle.double-step", &[side])
        }
        (Some(lesson), _) => pager.show(&lesson),
        (None, Some(last)) => words.with("exercise.opened", &[("move", last.into()), side]),
        (None, None) => words.with("puzzle.your-move", &[side]),
    }
}

fn praise(attempt: &Attempt) -> &'static str {
    match (attempt.is_mate(), attempt.was_shown) {
        (true, false) => "puzzle.solved",
        (true, true) => "puzzle.shown",
        (false, false) => "exercise.solved",
        (false, true) => "exercise.shown",
    }
}

pub fn view(series: &Series, puzzle: &Puzzle, attempt: &Attempt, pager: Pager, context: &ViewContext) -> View {
    let (words, is_for_you) = (context.words, matches!(series, Series::ForYou { .. }));
    let title = entry::title(&series.page(), context.disc, words);
    let heading = words.find(&puzzle.name).or_else(|| attempt.idea_name(words)).unwrap_or_else(|| title.clone());
    let (kicker, said) = match attempt.solution_in_words(words) {
        Some(told) => (words.get(praise(attempt)), Panel::Caption(told)),
        None => (
            goal(attempt, words),
            attempt.remark(context).unwrap_or_else(|| Panel::Caption(question(puzzle, attempt, pager, words))),
        ),
    };
    let mut view = attempt.view(title, vec![Panel::Heading(heading), Panel::Kicker(kicker), said], context);
    if attempt.is_solved() {
        let onwards = match series {
            _ if series.has_next() => "next-puzzle",
            Series::List(set, 0) if set.page_of(0) == set.page => "go-on",
            _ => "to-list",
        };
        let mut hint = context.hint(&[Button::Ok], onwards);
        if let Some(list) = series.next_list(context.disc).filter(|_| !series.has_next()) {
            hint.label = words.with("hint.go-on-to", &[("title", entry::title(&list, context.disc, words).into())]);
        }
        view.hints.insert(0, hint);
    }
    let rating = if is_for_you { Some(puzzle.likely_rating()) } else { puzzle.rating };
    let status = ExerciseStatus { themes: puzzle.themes.clone(), rating, ..attempt.status() };
    view.status.puzzle = puzzle.mate.map(|mate_in| PuzzleStatus {
        fen: status.fen.clone(),
        mate_in,
        moves_left: mate_in.saturating_sub(attempt.moves_made() as u8),
        state: status.state,
    });
    view.status.exercise = Some(status);
    view
}
