//! What a lesson says round its task.

use crate::player::parts::attempt::Attempt;
use crate::player::screen::{View, ViewContext, offered};
use crate::scene::{Action, Button, Mood, Panel};
use crate::text::Words;

pub fn actions(attempt: &Attempt) -> Vec<Action> {
    offered([
        (Action::Hint, attempt.can_hint()),
        (Action::Restart, attempt.has_begun()),
        (Action::Skip, !attempt.is_solved()),
    ])
}

fn praise(attempt: &Attempt, words: Words) -> String {
    let (moves, is_race) = (attempt.moves_made(), attempt.brief().is_race);
    let fewest = attempt.fewest.unwrap_or(moves);
    let id = match attempt.solution_in_words(words) {
        Some(told) => return told,
        None if attempt.was_shown => "exercise.shown",
        None if moves > fewest => "task.done-longer",
        None if is_race && moves > 1 => "task.done-shortest",
        None if attempt.brief().word == "mate" => "task.done-mate",
        None => "task.done",
    };
    words.with(id, &[("moves", moves.into()), ("fewest", fewest.into())])
}

pub fn view(attempt: &Attempt, title: String, instruction: String, context: &ViewContext) -> View {
    let words = context.words;
    let top = match (attempt.brief().written, attempt.fewest) {
        (Some(m), _) => Panel::Heading(words.san(&attempt.exercise.position.san(m))),
        (_, Some(fewest @ 2..)) => Panel::Kicker(
            words.with("task.count", &[("moves", attempt.moves_made().into()), ("fewest", fewest.into())]),
        ),
        _ if attempt.is_solved() => Panel::Heading(title.clone()),
        _ => Panel::Kicker(words.get("task.your-turn")),
    };
    let said = match attempt.is_solved() {
        true => Panel::remark(praise(attempt, words), Mood::Good),
        false => attempt.remark(context).unwrap_or(Panel::Caption(instruction)),
    };
    let mut view = attempt.view(title, vec![top, said], context);
    if attempt.is_solved() {
        view.hints.insert(0, context.hint(&[Button::Ok], "go-on"));
    }
    view
}
