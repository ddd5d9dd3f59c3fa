//! A lesson's chapters, and the words round its steps.

use super::state::{Ending, Offer, Watch};
use crate::disc::reel::{Genre, Reel};
use crate::player::parts::card;
use crate::player::parts::list::Choices;
use crate::player::screen::ViewContext;
use crate::scene::Panel;
use crate::text::{Words, clipped};

const CHAPTER_ROWS: usize = 6;
/// A chapter with no name goes by this many letters of its first caption.
const OPENING_LETTERS: usize = 44;

/// The first beat of each. Where the author names none, one starts with each demonstration that follows an exercise.
pub fn chapters(reel: &Reel) -> Vec<usize> {
    let is_named = reel.beats.iter().any(|beat| beat.teaching.chapter.is_some());
    let starts = |&at: &usize| match is_named {
        _ if at == 0 => true,
        true => reel.beats[at].teaching.chapter.is_some(),
        false => reel.beats[at - 1].asks() && !reel.beats[at].asks() && reel.beats[at].caption.is_some(),
    };
    (0..reel.beats.len()).filter(starts).collect()
}

pub fn chapter_name(reel: &Reel, beat: usize, words: Words) -> String {
    let beat = &reel.beats[beat];
    let opening = || beat.caption.as_ref().map(|caption| clipped(words.text(caption), OPENING_LETTERS));
    beat.teaching.chapter.as_ref().map(|name| words.text(name)).or_else(opening).unwrap_or_default()
}

impl Watch {
    pub(super) fn chapter_list(&self) -> Choices<Offer> {
        let starts = chapters(&self.head.reel);
        let mut list = Choices::paged(starts.iter().copied().map(Offer::Chapter).collect(), CHAPTER_ROWS);
        list.focus.index = starts.iter().rposition(|&start| start <= self.head.at).unwrap_or(0);
        list
    }

    /// The line over a step's words: whose game it is, or else which chapter.
    pub(super) fn lesson_kicker(&self, context: &ViewContext) -> Option<String> {
        let (head, words) = (&self.head, context.words);
        let of_game = || {
            let card = context.disc.card(head.beat().teaching.source.as_ref()?)?;
            Some(card::billing(&card, words))
        };
        let chapter = || head.reel.lineage(head.at).find_map(|beat| head.reel.beats[beat].teaching.chapter.as_ref());
        let resumed = self.is_resumed.then(|| words.get("watch.resumed"));
        resumed.or_else(of_game).or_else(|| chapter().map(|name| words.text(name)))
    }

    /// "Exercise 3 of 8", where there are several; in a lesson on how the pieces move, only that it is the viewer's turn.
    pub(super) fn exercise_kicker(&self, context: &ViewContext) -> String {
        let (beats, teaching) = (&self.head.reel.beats, &self.head.beat().teaching);
        let count = |end: usize| beats[..end].iter().filter(|beat| beat.asks()).count();
        let is_chapter = || context.disc.card(&self.head.reel.page).is_some() && count(beats.len()) > 1;
        match self.lesson_kicker(context) {
            Some(game) if teaching.source.is_some() => game,
            _ if teaching.why.is_none() && !self.head.reel.is_test() && !is_chapter() => {
                context.words.get("task.your-turn")
            }
            _ => context.words.with(
                if self.head.reel.is(Genre::Quiz) { "task.question-number" } else { "task.number" },
                &[("number", count(self.head.at + 1).into()), ("all", count(beats.len()).into())],
            ),
        }
    }
}

/// The stars, and a test's result in place of its last caption.
pub fn ending_panels(ending: &Ending, caption: Option<String>, words: Words) -> Vec<Panel> {
    let told = |(right, all): (usize, usize)| {
        let score = words.with("award.score", &[("right", right.into()), ("all", all.into())]);
        let is_sent_back = matches!(ending.offers.first(), Some(Offer::Missed(_)));
        if is_sent_back { format!("{score} {}", words.get("award.revisit")) } else { score }
    };
    let award = ending.cheer.panel(words.get(&format!("award.{}", ending.name)));
    [award].into_iter().chain(ending.score.map(told).or(caption).map(Panel::Caption)).collect()
}
