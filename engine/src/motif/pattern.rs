//! The shapes of a mate.

use super::placed::Placed;
use super::theme::Theme;

/// How a mate is built. A piece in it is the checker's helper.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    BackRank,
    Smothered,
    Arabian(Placed),
    Anastasia(Placed),
    Boden(Placed),
    Hook(Placed),
    /// The checker stands next to the king, and the helper protects it.
    Supported(Placed),
    /// The king is on the edge, and the helper holds the next rank or file.
    Ladder(Placed),
    /// The helper covers squares that the checker does not.
    Net(Placed),
    /// The checker covers every square that the king's own pieces leave him.
    Alone,
}

impl Pattern {
    pub fn helper(self) -> Option<Placed> {
        match self {
            Pattern::BackRank | Pattern::Smothered | Pattern::Alone => None,
            Pattern::Arabian(helper)
            | Pattern::Anastasia(helper)
            | Pattern::Boden(helper)
            | Pattern::Hook(helper)
            | Pattern::Supported(helper)
            | Pattern::Ladder(helper)
            | Pattern::Net(helper) => Some(helper),
        }
    }

    pub fn theme(self) -> Theme {
        match self {
            Pattern::BackRank => Theme::BackRankMate,
            Pattern::Smothered => Theme::SmotheredMate,
            Pattern::Arabian(_) => Theme::ArabianMate,
            Pattern::Anastasia(_) => Theme::AnastasiaMate,
            Pattern::Boden(_) => Theme::BodenMate,
            Pattern::Hook(_) => Theme::HookMate,
            Pattern::Supported(_) | Pattern::Ladder(_) | Pattern::Net(_) | Pattern::Alone => Theme::Mate,
        }
    }
}
