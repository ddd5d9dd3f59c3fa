//! What a move or a line does, and why a try fails, in words.

mod ideas;
mod sentence;
#[cfg(test)]
mod tests;

pub(super) use self::sentence::Sentence;
use super::words::Words;
use engine::mistake::Mistake;
use engine::motif::{Cost, Gain, Idea, Start, Story, Theme};
use engine::rules::notation::role_name;
use engine::rules::position::ends;
use shakmaty::Role;

impl Words<'_> {
    pub fn theme(self, theme: Theme) -> String {
        self.get(&format!("motif-theme.{}", theme.slug()))
    }

    /// The first hint: the idea without the move.
    pub fn idea(self, story: &Story) -> String {
        let about = Sentence::new(self).side(!story.solver);
        let Some(motif) = story.hinted() else { return about.say("motif-idea.none") };
        if motif.ply == 0 {
            return ideas::fill(about, &motif.idea).say(&format!("motif-idea.{}", ideas::hint(&motif.idea)));
        }
        let start = match story.start {
            Start::OutOfCheck => "out-of-check",
            Start::Check => "check",
            Start::Capture => "capture",
            Start::Calm => "calm",
        };
        let theme = match motif.idea.theme() {
            Theme::ArabianMate | Theme::AnastasiaMate | Theme::BodenMate | Theme::HookMate => Theme::Mate.slug(),
            Theme::Advantage => match motif.idea {
                Idea::CheckFirst { .. }
                | Idea::TradeFirst { .. }
                | Idea::Exchange { .. }
                | Idea::CheckAndPawn { .. } => "capture",
                _ => ideas::told(&motif.idea),
            },
            theme => theme.slug(),
        };
        format!("{} {}", about.say(&format!("motif-start.{start}")), about.with("theme", theme).say("motif-later"))
    }

    /// The solved puzzle: its main idea, and what comes of it.
    pub fn told(self, story: &Story) -> String {
        let about = Sentence::new(self).side(!story.solver);
        let Some(motif) = story.told() else { return about.say("motif-told.none") };
        let idea = ideas::fill(about, &motif.idea).say(&format!("motif-told.{}", ideas::told(&motif.idea)));
        match self.outcome_of(story) {
            Some(outcome) => format!("{idea} {outcome}"),
            None => idea,
        }
    }

    /// None where there is nothing sure to add, or the idea has said it already.
    fn outcome_of(self, story: &Story) -> Option<String> {
        let told = story.told()?;
        let about = Sentence::new(self);
        // After trades, what is won may be another piece than those that the idea has named.
        let mut named = told.idea.pieces();
        named.retain(|it| it.color != story.solver && !matches!(it.role, Role::King | Role::Pawn));
        let is_other = |won: Role| !named.is_empty() && named.iter().all(|it| it.role != won);
        Some(match (story.gain, told.idea) {
            (Gain::Unclear | Gain::Parry(_), _)
            | (Gain::Mate, Idea::Mate { .. })
            | (Gain::Queen, Idea::Promotion { .. }) => return None,
            (Gain::Piece(won), Idea::Loose { target, .. }) if won == target.role => return None,
            (Gain::Mate, _) if told.ply + 1 == story.line.len() => about.say("motif-finish.now"),
            (Gain::Mate, _) => {
                let finish = story.finish()?.idea;
                ideas::fill(about, &finish).with("theme", finish.theme().slug()).say("motif-finish.later")
            }
            (Gain::Piece(won), _) if is_other(won) => about.role("won", won).say("motif-gain.in-all"),
            (Gain::Trade { won, .. }, _) if is_other(won) => about.say("motif-gain.material"),
            (Gain::Piece(won), _) => about.role("won", won).say("motif-gain.piece"),
            (Gain::Trade { won, lost }, _) => about.role("won", won).role("lost", lost).say("motif-gain.trade"),
            (Gain::Two(won, other), _) if won == other => about.role("won", won).say("motif-gain.two-alike"),
            (Gain::Two(won, other), _) => about.role("won", won).role("other", other).say("motif-gain.two"),
            (Gain::Queen, _) => about.say("motif-gain.queen"),
            (Gain::Material, _) => about.say("motif-gain.material"),
        })
    }

    /// What a wrong move costs, with a word of warning before a mate.
    pub fn cost(self, cost: &Cost) -> String {
        match cost {
            Cost::Mated { .. } | Cost::MatedSoon { .. } => {
                format!("{} {}", self.get("motif-cost.careful"), self.consequence(cost))
            }
            _ => self.consequence(cost),
        }
    }

    pub(super) fn consequence(self, cost: &Cost) -> String {
        let mut about = Sentence::new(self);
        if let Some(reply) = cost.reply() {
            about = about.side(reply.side).written(reply.san).role("by", reply.played.role());
            about = about.with("by-square", ends(reply.played).1);
        }
        match *cost {
            Cost::Mated { .. } => about.say("motif-cost.mated"),
            Cost::MatedSoon { .. } => about.say("motif-cost.mated-soon"),
            Cost::Stalemate { .. } => about.say("mistake.stalemate"),
            Cost::Taken { reply, .. } if reply.played.is_en_passant() => about.say("motif-cost.taken-en-passant"),
            Cost::Taken { lost, .. } => about.role("lost", lost).say("motif-cost.taken"),
            Cost::Tactic { idea, lost, .. } => {
                about.role("lost", lost).with("theme", idea.theme().slug()).say("motif-cost.tactic")
            }
            Cost::TakenNext { lost, .. } => about.role("lost", lost).say("motif-cost.taken-next"),
            Cost::Promotes { .. } => about.say("motif-cost.promotes"),
            Cost::Traded { .. } => about.say("motif-cost.traded"),
            Cost::Escapes { .. } => about.say("motif-cost.escapes"),
            Cost::Gone { .. } => about.say("motif-cost.gone"),
            Cost::Weaker { reply: Some(_) } => about.say("motif-cost.weaker"),
            Cost::Weaker { reply: None } => about.say("motif-cost.unanswered"),
        }
    }

    /// Why a try at mate fails.
    pub fn mistake(self, mistake: Mistake) -> String {
        let about = Sentence::new(self);
        let named = |role: Role| Sentence::new(self).with("name", self.piece(role)).with("piece", role_name(role));
        match mistake {
            Mistake::Mated(side, san) => about.side(side).written(san).say("mistake.mated"),
            Mistake::Stalemate => about.say("mistake.stalemate"),
            Mistake::KingEscapes(square) => about.with("square", square).say("mistake.king-escapes"),
            Mistake::KingTakes(role, square) => {
                named(role).role("lost", role).with("square", square).say("mistake.king-takes")
            }
            Mistake::CheckerTaken(role) => named(role).say("mistake.checker-taken"),
            Mistake::Blocked(role, square) => named(role).with("square", square).say("mistake.blocked"),
            Mistake::NoCheck => about.say("mistake.no-check"),
            Mistake::Taken(side, role) => named(role).side(side).role("lost", role).say("mistake.taken"),
            Mistake::CounterCheck(side, san) => about.side(side).written(san).say("mistake.counter-check"),
            Mistake::TooSlow(side, san) => about.side(side).written(san).say("mistake.too-slow"),
        }
    }
}
