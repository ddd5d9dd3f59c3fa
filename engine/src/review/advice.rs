//! What a hint and the coach say during a game.

use super::assess::assess;
use super::finding::{Cause, Grade, Slip};
use super::standpoint::Standpoint;
use crate::motif::{Story, explain, gist};
use crate::opponent::{Warning, coach};
use crate::rules::history::History;
use crate::stop::Stop;
use shakmaty::{Move, Position};

const HINT_NODES: u32 = 60_000;
const TIP_NODES: u32 = 20_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub cause: Cause,
    /// What can be hinted at, whether or not there is a cause.
    pub story: Story,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Tip {
    /// What the viewer can win.
    Chance(Story),
    /// What the opponent would, if it were their move.
    Threat(Story),
}

/// None unless the game is ordinary chess and goes on.
pub fn advise(history: &History, stop: &Stop) -> Option<Advice> {
    let here = Standpoint::of(history, history.played().len())?;
    let line = here.appraise(HINT_NODES, stop).line;
    let (best, cause) = (*line.first()?, here.cause(&line));
    let story = cause.story().cloned().unwrap_or_else(|| explain(&here.position, &[best], here.last));
    Some(Advice { best, cause, story })
}

/// A mate or at least two pawns' worth, for either side. Taking back needs no tip.
pub fn tip(history: &History, stop: &Stop) -> Option<Tip> {
    let prize = |here: Standpoint| {
        let story = gist(&here.position, &here.appraise(TIP_NODES, stop).line, here.last)?;
        story.wins_plainly().then_some(story)
    };
    let here = Standpoint::of(history, history.played().len())?;
    let passed =
        here.position.clone().swap_turn().ok().map(|position| Standpoint { position, earlier: Vec::new(), last: None });
    prize(here).map(Tip::Chance).or_else(|| prize(passed?).map(Tip::Threat))
}

/// Of the game's last move. A piece left to be taken is warned of even in a game that is won or lost anyway.
pub fn warning(history: &History, stop: &Stop) -> Option<Slip> {
    let ply = history.played().len().checked_sub(1)?;
    let (before, tried) = (Standpoint::of(history, ply)?.position, history.played()[ply].1);
    let plain = coach(&before, tried)
        .and_then(|(Warning::AllowsMate { reply } | Warning::Hangs { reply })| Slip::of(&before, tried, &[reply]));
    plain.or_else(|| assess(history, ply, stop).filter(|finding| finding.grade == Grade::Blunder)?.slip)
}
