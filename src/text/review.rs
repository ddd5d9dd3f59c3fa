//! A review's findings and the coach's advice, in words. They speak to the player who made the move.

use super::motif::Sentence;
use super::words::Words;
use engine::motif::{Gain, Oversight, Principle, Story};
use engine::review::{Advice, Cause, Finding, Grade, Slip, Tip};
use engine::rules::position::AnyPosition;

fn rule(principle: Principle) -> &'static str {
    match principle {
        Principle::Castle => "castle",
        Principle::Develop => "develop",
        Principle::Centre => "centre",
        Principle::OpenFile => "open-file",
        Principle::ActiveKing => "active-king",
    }
}

pub fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl Words<'_> {
    /// What was overlooked, and what comes of it.
    pub fn slip(self, slip: &Slip) -> String {
        let about = Sentence::new(self);
        let overlooked = slip.oversight.map(|oversight| match oversight {
            Oversight::WasGuarding { mover, ward } => {
                about.piece("by", mover).piece("ward", ward).say("oversight.guarding")
            }
            Oversight::WasShielding { mover, ward } => {
                about.piece("by", mover).piece("ward", ward).say("oversight.shielding")
            }
            Oversight::WasCovering { mover, square } => {
                about.piece("by", mover).with("post", square).say("oversight.covering")
            }
            Oversight::WasAttacked(ward) => about.piece("ward", ward).say("oversight.attacked"),
            Oversight::MateWasThreatened => about.say("oversight.mate"),
            Oversight::DearCapture(role) => about.role("won", role).say("oversight.dear"),
            Oversight::UnsafeSquare(square) => about.with("post", square).say("oversight.unsafe"),
        });
        joined([overlooked, Some(self.consequence(&slip.cost))])
    }

    /// Why a move is good, where that is known.
    pub fn cause(self, cause: &Cause) -> Option<String> {
        match cause {
            Cause::Wins(story) | Cause::Defends(story) => {
                // The telling may be of a move that is still to come.
                let lead_in = match story.told() {
                    _ if story.gain == Gain::Mate && story.line.len() > 1 => Some("review.leads-to-mate"),
                    told => told.filter(|motif| motif.ply > 0).map(|_| "review.prepares"),
                };
                Some(joined([lead_in.map(|id| self.get(id)), Some(self.told(story))]))
            }
            Cause::Follows(principle) => Some(self.get(&format!("principle.{}", rule(*principle)))),
            Cause::Unnamed => None,
        }
    }

    /// "Better was Nf3", and why. `before` is the position that the move was played in.
    pub fn better(self, finding: &Finding, before: &AnyPosition) -> String {
        let named = self.with("review.better", &[("move", self.san(&before.san(finding.best)).into())]);
        let replied = || {
            let reply = finding.reply.as_ref().filter(|_| finding.slip.is_none())?;
            Some(Sentence::new(self).side(!before.turn()).with("move", self.san(reply)).say("review.replied"))
        };
        joined([Some(named), self.cause(&finding.cause).or_else(replied)])
    }

    /// All of it at once, for a file.
    pub fn finding(self, finding: &Finding, before: &AnyPosition) -> String {
        match (&finding.slip, finding.grade) {
            (_, Grade::Good) => self.cause(&finding.cause).unwrap_or_default(),
            (Some(slip), _) => {
                let named = self.with("review.better", &[("move", self.san(&before.san(finding.best)).into())]);
                joined([Some(self.slip(slip)), Some(named)])
            }
            (None, _) => self.better(finding, before),
        }
    }

    /// A hint's reason, without its move.
    pub fn advice(self, advice: &Advice) -> String {
        match advice.cause {
            Cause::Follows(principle) => self.get(&format!("principle-hint.{}", rule(principle))),
            Cause::Wins(_) if advice.story.gain == Gain::Mate => self.chance(&advice.story),
            Cause::Wins(_) | Cause::Defends(_) => self.idea(&advice.story),
            // The move alone may look like a tactic that the search does not believe in.
            Cause::Unnamed => Sentence::new(self).role("by", advice.best.role()).say("principle-hint.other"),
        }
    }

    pub fn tip(self, tip: &Tip) -> String {
        match tip {
            Tip::Chance(story) => self.chance(story),
            Tip::Threat(story) => self.threat(story),
        }
    }

    fn chance(self, story: &Story) -> String {
        let call = if story.gain == Gain::Mate { "tip.own-mate" } else { "tip.chance" };
        joined([Some(self.get(call)), Some(self.idea(story))])
    }

    fn threat(self, story: &Story) -> String {
        let (about, first) = (Sentence::new(self).side(story.solver), story.line[0]);
        let about = about.role("by", first.role()).with("post", first.to());
        match first.capture() {
            _ if story.gain == Gain::Mate => about.say("tip.mate"),
            Some(role) if story.line.len() == 1 => about.role("ward", role).say("tip.capture"),
            _ if first.is_promotion() => about.say("tip.promotion"),
            _ => about.say("tip.other"),
        }
    }
}
