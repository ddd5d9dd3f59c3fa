//! "Guess the move": the viewer is asked for a master's move before it is played.

use crate::disc::reel::Beat;
use crate::disc::shot::Shot;
use crate::player::parts::attempt::{Attempt, Manner};
use crate::player::screen::{View, ViewContext};
use crate::scene::{Mood, Panel, marks};
use crate::text::Words;
use engine::exercise::{Exercise, Goal, Guess};
use shakmaty::Color;

/// After this many misses the game goes on.
const TRIES: u32 = 3;

/// None unless the move of `next` is one to be guessed.
pub fn begin(now: &Beat, next: &Beat, bottom: Color) -> Option<Attempt> {
    let goal = Goal::Guess(Guess { played: next.ply.as_ref()?.played, good_too: next.guess.clone()? });
    let still = Shot::still(now.position.board(), now.ply.iter().flat_map(|ply| marks::trail(ply.played)).collect());
    let mut attempt = Attempt::new(Exercise::new(now.position.clone(), goal), Manner::GUESS, &[still]);
    attempt.board.bottom = bottom;
    Some(attempt)
}

pub fn is_over(attempt: &Attempt) -> bool {
    attempt.is_solved() || attempt.misses >= TRIES
}

/// How it went, to be said beside the move that was played.
pub fn result(attempt: &Attempt, words: Words) -> Panel {
    match attempt.is_solved() && !attempt.was_shown {
        true => Panel::remark(attempt.solution_in_words(words).unwrap_or_else(|| words.get("guess.right")), Mood::Good),
        false => Panel::remark(words.get("guess.missed"), Mood::Plain),
    }
}

pub fn view(attempt: &Attempt, title: String, player: &str, context: &ViewContext) -> View {
    let words = context.words;
    let said = attempt.remark(context).unwrap_or_else(|| match attempt.misses {
        0 => Panel::Caption(words.with("guess.ask", &[("player", words.surname(player).into())])),
        misses => Panel::remark(words.with("guess.again", &[("tries", (TRIES - misses).into())]), Mood::Bad),
    });
    let turn = Panel::Kicker(words.about_side("game.turn", attempt.exercise.position.turn()));
    attempt.view(title, vec![Panel::Heading(words.get("watch.guess")), turn, said], context)
}
