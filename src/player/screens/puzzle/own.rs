//! A position from the viewer's own game, as a puzzle.

use super::choice;
use crate::disc::Puzzle;
use crate::formats::fen::read_fen;
use crate::player::record::{OwnPosition, Profile};
use crate::text::Text;
use engine::exercise::{Exercise, Goal, Improve, LastMove};
use engine::motif::explain;
use engine::rules::history::History;
use engine::rules::position::AnyPosition;

/// The one that has been due for longest, but never two in a row. `recent` are the keys of the latest puzzles.
pub fn due(profile: &Profile, recent: &[String]) -> Option<Puzzle> {
    let skill = profile.skill.as_ref().filter(|_| recent.last().is_none_or(|key| !key.contains('#')))?;
    choice::missed(skill, recent).find_map(|key| puzzle(key, profile.positions.get(key)?))
}

/// None if the saved moves make no sense.
fn puzzle(key: &str, own: &OwnPosition) -> Option<Puzzle> {
    let position = read_fen(&own.fen).ok()?;
    let mut history = History::new(AnyPosition::Chess(position.clone()));
    let played = history.now().read_move(&own.played).ok()?;
    for word in own.better.split_whitespace() {
        history.play(history.now().read_move(word).ok()?);
    }
    let line: Vec<_> = history.played().iter().map(|(_, m)| *m).collect();
    line.first()?;
    Some(Puzzle {
        key: key.into(),
        mate: None,
        last: LastMove::double_step(&position),
        themes: explain(&position, &line, None).themes().into_iter().map(|theme| theme.id().into()).collect(),
        rating: Some(engine::difficulty::rate(&position, &line)),
        name: Text::id("review.own-position"),
        lesson: Text::id(""),
        spans: Default::default(),
        exercise: Exercise::new(history.start().clone(), Goal::Improve(Improve { played, line })),
        position,
    })
}
