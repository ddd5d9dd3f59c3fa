//! What a mistake says that the player should practise.

use super::finding::{Cause, Finding};
use crate::motif::{Cost, Gain, Oversight, Theme};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// Looking before each move.
    Safety,
    Defending,
    Trades,
    StoppingMate,
    Stalemate,
    /// A mate that was missed, or a tactic that was missed or allowed.
    Theme(Theme),
    General,
}

impl Topic {
    /// As in `disc.toml` and message ids.
    pub fn name(self) -> &'static str {
        match self {
            Topic::Safety => "safety",
            Topic::Defending => "defending",
            Topic::Trades => "trades",
            Topic::StoppingMate => "stopping-mate",
            Topic::Stalemate => "stalemate",
            Topic::Theme(theme) => theme.slug(),
            Topic::General => "general",
        }
    }

    pub fn all() -> impl Iterator<Item = Topic> {
        let plain =
            [Topic::Safety, Topic::Defending, Topic::Trades, Topic::StoppingMate, Topic::Stalemate, Topic::General];
        let themes =
            Theme::TACTICS.into_iter().filter(|theme| ![Theme::Advantage, Theme::DefensiveMove].contains(theme));
        plain.into_iter().chain(themes.chain([Theme::Mate]).map(Topic::Theme))
    }

    pub fn of(finding: &Finding) -> Topic {
        let topic = match (finding.slip.as_ref().map(|slip| (&slip.cost, slip.oversight)), &finding.cause) {
            (Some((Cost::Mated { .. } | Cost::MatedSoon { .. }, _)), _) => Topic::StoppingMate,
            (Some((Cost::Stalemate { .. }, _)), _) => Topic::Stalemate,
            (Some((Cost::Promotes { .. }, _)), _) => Topic::Theme(Theme::Promotion),
            (Some((Cost::Tactic { idea, .. }, _)), _) => Topic::Theme(idea.theme()),
            (Some((_, Some(Oversight::DearCapture(_)))), _) => Topic::Trades,
            (Some((_, Some(Oversight::WasAttacked(_)))), _) | (None, Cause::Defends(_)) => Topic::Defending,
            (Some(_), _) => Topic::Safety,
            (None, Cause::Wins(story)) if story.gain == Gain::Mate => Topic::Theme(Theme::Mate),
            (None, Cause::Wins(story)) if story.line.len() == 1 && story.line[0].is_capture() => {
                Topic::Theme(Theme::HangingPiece)
            }
            (None, Cause::Wins(story)) => Topic::Theme(story.themes()[0]),
            (None, _) => Topic::General,
        };
        Topic::all().find(|known| *known == topic).unwrap_or(Topic::General)
    }
}
