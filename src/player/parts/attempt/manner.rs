//! How a screen wants its exercises to be put. None of this depends on the goal.

use crate::player::parts::picker::CursorMode;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MissShown {
    /// The piece is let go, and the screen says the rest.
    InWords,
    /// The large board keeps the position in view.
    OnFlatBoard,
    OnBothBoards,
}

#[derive(Debug, Clone, Copy)]
pub struct Manner {
    pub(super) cursor: CursorMode,
    pub(super) miss: MissShown,
    /// The next move is asked for only once the reply has landed.
    pub(super) waits_for_reply: bool,
    /// From the second miss at one move on, each brings the next hint.
    pub(super) misses_bring_hints: bool,
}

impl Manner {
    pub const MATE_PUZZLE: Manner = Manner {
        cursor: CursorMode::Hop,
        miss: MissShown::OnFlatBoard,
        waits_for_reply: true,
        misses_bring_hints: false,
    };
    pub const TACTIC: Manner = Manner { miss: MissShown::OnBothBoards, ..Manner::MATE_PUZZLE };
    pub const GUESS: Manner = Manner { miss: MissShown::InWords, waits_for_reply: false, ..Manner::MATE_PUZZLE };
    pub const PRACTICE: Manner = Manner { misses_bring_hints: true, ..Manner::GUESS };

    pub fn lesson(dots: bool) -> Manner {
        Manner { cursor: CursorMode::Step { dots }, waits_for_reply: false, ..Manner::TACTIC }
    }
}
