//! What a lesson says round its task.

use crate::player::parts::attempt::Attempt;
use crate::player::screen::{View, ViewContext, offered};
use crate::scene::{Action, Button, Mood, Panel};
use crate::text::Words;

pub fn actions(attempt: &Attempt, is_test: bool) -> Vec<Action> {
    offered([
        (Action::Hint, attempt.can_hint()),
        (Action::Restart, attempt.has_begun()),
        (Action::Shuffle, attempt.brief().can_shuffle && !is_test),
        (Action::Skip, !attempt.is_solved()),
    ])
}

/// `why` is the author's reason, which holds for the solution that they had in mind.
fn praise(attempt: &Attempt, why: Option<String>, words: Words) -> String {
    let (moves, brief) = (attempt.moves_made(), attempt.brief());
    let fewest = attempt.fewest.unwrap_or(moves);
    let counted = |id: &str| words.with(id, &[("moves", moves.into()), ("fewest", fewest.into())]);
    let why = why.filter(|_| attempt.other_solution().is_none());
    if brief.spare_moves.is_some() && !attempt.was_shown {
        let result = counted(&format!("played-out.{}{}", brief.word, if moves > fewest { "" } else { "-perfect" }));
        return [result].into_iter().chain(why).collect::<Vec<_>>().join(" ");
    }
    counted(match why.or_else(|| attempt.solution_in_words(words)) {
        Some(told) => return told,
        None if attempt.was_shown => "exercise.shown",
        None if moves > fewest => "task.done-longer",
        None if brief.is_race && moves > 1 => "task.done-shortest",
        None if brief.word == "mate" => "task.done-mate",
        None => "task.done",
    })
}

/// The lesson's own words for a task.
pub struct Wording {
    pub kicker: String,
    pub instruction: String,
    pub why: Option<String>,
}

pub fn view(attempt: &Attempt, title: String, wording: Wording, context: &ViewContext) -> View {
    let (words, Wording { kicker, instruction, why }) = (context.words, wording);
    let top = match (attempt.brief().written, attempt.fewest) {
        (Some(m), _) => Panel::Heading(words.san(&attempt.exercise.position.san(m))),
        (_, Some(fewest @ 2..)) => {
            let id = if attempt.brief().is_race { "task.count" } else { "task.count-best" };
            Panel::Kicker(words.with(id, &[("moves", attempt.moves_made().into()), ("fewest", fewest.into())]))
        }
        _ if attempt.is_solved() && why.is_some() => {
            Panel::Kicker(words.get(if attempt.was_shown { "question.shown" } else { "question.right" }))
        }
        _ if attempt.is_solved() => Panel::Heading(title.clone()),
        _ => Panel::Kicker(kicker),
    };
    // The instruction is about the first move, unless it is for a whole ending.
    let reply = attempt.last_reply(words).filter(|_| attempt.brief().has_idea);
    let side = ("side", attempt.exercise.position.turn().to_string().into());
    let asked = reply.map_or(instruction, |reply| words.with("puzzle.replied", &[("move", reply.into()), side]));
    let said = match attempt.is_solved() {
        true => Panel::remark(praise(attempt, why, words), Mood::Good),
        false => attempt.remark(context).unwrap_or(Panel::Caption(asked)),
    };
    let mut view = attempt.view(title, vec![top, said], context);
    if attempt.is_solved() {
        view.hints.insert(0, context.hint(&[Button::Ok], "go-on"));
    }
    view
}
