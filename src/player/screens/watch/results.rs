//! What a reel puts on record: each exercise, and the page once its end is reached.

use crate::disc::reel::{Beat, Reel};
use crate::player::parts::attempt::{Attempt, News};
use crate::player::record::{Ledger, Stars};

/// A task goes by its step's id, and a guess by its move's number.
fn key(reel: &Reel, beat: &Beat) -> String {
    match (&beat.ply, &beat.caption) {
        (Some(ply), _) => format!("{}#guess-{}{}", reel.page, ply.side.char(), ply.number),
        (None, caption) => {
            format!("{}#{}", reel.page, caption.iter().flat_map(|it| it.id.rsplit('.')).next().unwrap_or(""))
        }
    }
}

pub fn note_exercise(attempt: &mut Attempt, reel: &Reel, beat: usize, ledger: &mut Ledger) {
    if let Some(News::Solved(stars)) = attempt.take_news() {
        ledger.award(&key(reel, &reel.beats[beat]), stars);
    }
}

/// A page is worth its weakest task, and one star however they went.
pub fn note_end(reel: &Reel, ledger: &mut Ledger) {
    let tasks = reel.beats.iter().filter(|beat| beat.task.is_some());
    let weakest = tasks.map(|beat| ledger.profile().stars(&key(reel, beat)).unwrap_or_default()).min();
    ledger.award(reel.page.as_str(), weakest.unwrap_or(Stars::THREE).max(Stars::ONE));
}
