//! The questions that a game asks, and their replies.

use crate::player::parts::list::Choices;
use crate::scene::Icon;
use engine::review::Slip;

#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    Leave,
    Resign,
    Draw,
    Coach(Slip),
    WhatNext,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reply {
    PlayOn,
    /// The game waits in the record.
    PutAside,
    /// A game that has not begun.
    Leave,
    Discard,
    Resign,
    AgreeDraw,
    TakeBack,
    KeepMove,
    NewGame,
    Stronger,
    Review,
    Replay,
    Finish,
}

pub struct Dialog {
    pub question: Question,
    pub replies: Choices<Reply>,
}

impl Reply {
    /// Both ways of leaving that lose nothing go by one id.
    pub fn id(self) -> &'static str {
        if self == Reply::PutAside { Reply::Leave.name().0 } else { self.name().0 }
    }

    /// Its attribute of the message `game`.
    pub fn name(self) -> (&'static str, Icon) {
        match self {
            Reply::PlayOn => ("play-on", Icon::Play),
            Reply::PutAside => ("put-aside", Icon::Pause),
            Reply::Leave => ("leave", Icon::Back),
            Reply::Discard => ("discard", Icon::Cross),
            Reply::Resign => ("resign-yes", Icon::Flag),
            Reply::AgreeDraw => ("agree-draw", Icon::Equal),
            Reply::TakeBack => ("undo", Icon::Back),
            Reply::KeepMove => ("keep-move", Icon::Tick),
            Reply::NewGame => ("new-game", Icon::Again),
            Reply::Stronger => ("stronger", Icon::Star),
            Reply::Review => ("review", Icon::Magnifier),
            Reply::Replay => ("replay", Icon::Play),
            Reply::Finish => ("finish", Icon::Back),
        }
    }
}
