//! Which message speaks of an idea, and what it calls the pieces.

use super::sentence::Sentence;
use engine::motif::{Idea, Pattern, Threat};
use shakmaty::Role;

/// The attribute of `motif-told`.
pub fn told(idea: &Idea) -> &'static str {
    match *idea {
        Idea::Loose { .. } => "loose",
        Idea::Fork { targets, .. } if targets[0].role == targets[1].role => "fork-alike",
        Idea::Fork { .. } => "fork",
        Idea::Pin { spared: Some(_), .. } => "pin-spares",
        Idea::Pin { .. } => "pin",
        Idea::Skewer { .. } => "skewer",
        Idea::Discovery { second: Some(second), .. } if second.role == Role::King => "discovery-with-check",
        Idea::Discovery { target, second: Some(_), .. } if target.role == Role::King => "discovered-check-both",
        Idea::Discovery { second: Some(_), .. } => "discovery-both",
        Idea::Discovery { target, .. } if target.role == Role::King => "discovered-check",
        Idea::Discovery { .. } => "discovery",
        Idea::DoubleCheck { .. } => "double-check",
        Idea::GuardTaken { ward: Some(_), .. } => "guard-taken",
        Idea::GuardTaken { .. } => "guard-taken-square",
        Idea::Deflection { by, guard, to, ward: Some(_), .. } if guard.role == Role::King && to != by.square => {
            "deflection-chase"
        }
        Idea::Deflection { ward: Some(_), .. } => "deflection",
        Idea::Deflection { .. } => "deflection-square",
        Idea::Attraction { is_trade: true, .. } => "attraction-by-trade",
        Idea::Attraction { .. } => "attraction",
        Idea::Trap { .. } => "trap",
        Idea::Promotion { by } if by.role == Role::Queen => "promotion",
        Idea::Promotion { .. } => "under-promotion",
        Idea::Defence { threat, .. } => match threat {
            Threat::Check => "parry-check",
            Threat::Mate(_) => "parry-mate",
            Threat::Capture(..) => "parry-capture",
            Threat::Chase(_) => "parry-flight",
            Threat::Promotion(_) => "parry-promotion",
        },
        Idea::Mate { pattern, .. } => match pattern {
            Pattern::BackRank => "back-rank",
            Pattern::Smothered => "smothered",
            Pattern::Arabian(_) => "arabian",
            Pattern::Anastasia(_) => "anastasia",
            Pattern::Boden(_) => "boden",
            Pattern::Hook(_) => "hook",
            Pattern::Supported(_) => "supported",
            Pattern::Ladder(_) => "ladder",
            Pattern::Net(_) => "net",
            Pattern::Alone => "alone",
        },
        Idea::Sacrifice { opens: true, .. } => "sacrifice-opens",
        Idea::Sacrifice { .. } => "sacrifice",
        Idea::Quiet { threatens_mate: true, .. } => "quiet",
        Idea::Quiet { .. } => "waiting",
        Idea::Castling { .. } => "castling",
        Idea::EnPassant { .. } => "en-passant",
        Idea::TwoThreats { .. } => "two-threats",
        Idea::CheckAndPawn { .. } => "check-and-pawn",
        Idea::CheckFirst { .. } => "check-first",
        Idea::TradeFirst { .. } => "trade-first",
        Idea::Exchange { .. } => "exchange",
        Idea::PawnEnding { .. } => "pawn-ending",
        Idea::MateThreat { .. } => "mate-threat",
        Idea::Capture { .. } => "capture",
        Idea::PassedPawn { .. } => "passed-pawn",
        Idea::Attack { target, .. } if target.role == Role::King => "check",
        Idea::Attack { .. } => "attack",
        Idea::Move { .. } => "move",
    }
}

/// The attribute of `motif-idea`, which draws fewer distinctions.
pub fn hint(idea: &Idea) -> &'static str {
    match idea {
        Idea::Fork { .. } | Idea::TwoThreats { .. } => "fork",
        Idea::Pin { spared: None, is_new: false, .. } => "pinned",
        Idea::Discovery { .. } => "discovery",
        Idea::GuardTaken { .. } => "guard-taken",
        Idea::Deflection { .. } => "deflection",
        Idea::Attraction { .. } => "attraction",
        Idea::Sacrifice { .. } => "sacrifice",
        Idea::Defence { threat: Threat::Chase(_), .. } => "parry-capture",
        Idea::Mate { pattern: Pattern::Arabian(_) | Pattern::Hook(_), .. } => "supported",
        Idea::Mate { pattern: Pattern::Anastasia(_), .. } => "ladder",
        Idea::Mate { pattern: Pattern::Boden(_) | Pattern::Alone, .. } => "net",
        _ => told(idea),
    }
}

pub fn fill<'a>(about: Sentence<'a>, idea: &Idea) -> Sentence<'a> {
    let about = about.piece("by", idea.pieces().first().copied());
    match *idea {
        Idea::Loose { target, .. }
        | Idea::Trap { target, .. }
        | Idea::Capture { target, .. }
        | Idea::Attack { target, .. }
        | Idea::CheckAndPawn { target, .. }
        | Idea::Exchange { target, .. }
        | Idea::CheckFirst { target, .. } => about.piece("target", target),
        Idea::Fork { targets, .. } | Idea::TwoThreats { targets, .. } => {
            about.piece("target", targets[0]).piece("other", targets[1])
        }
        Idea::Pin { pinned, behind, spared, .. } => about
            .piece("pinned", pinned)
            .piece("behind", behind)
            .piece("spared", spared)
            .line(pinned.square, behind.square),
        Idea::Skewer { front, behind, .. } => {
            about.piece("front", front).piece("behind", behind).line(front.square, behind.square)
        }
        Idea::Discovery { target, mover, second, .. } => {
            about.piece("target", target).piece("mover", mover).piece("second", second)
        }
        Idea::TradeFirst { traded, target, .. } => about.piece("traded", traded).piece("target", target),
        Idea::DoubleCheck { by, .. } => about.piece("other", by[1]),
        Idea::GuardTaken { guard, post, ward, .. } => {
            about.piece("guard", guard).piece("ward", ward).with("post", post)
        }
        Idea::Deflection { guard, to, post, ward, .. } => {
            about.piece("guard", guard).piece("ward", ward).with("post", post).with("to", to)
        }
        Idea::Attraction { lured, .. } => about.piece("lured", lured),
        Idea::Defence { threat, .. } => match threat {
            Threat::Check => about,
            Threat::Capture(role, square) => about.role("ward", role).with("post", square),
            Threat::Mate(square) | Threat::Chase(square) | Threat::Promotion(square) => about.with("post", square),
        },
        Idea::Mate { pattern, .. } => about.piece("helper", pattern.helper()),
        Idea::MateThreat { square, .. } => about.with("post", square),
        Idea::Promotion { .. }
        | Idea::Sacrifice { .. }
        | Idea::Quiet { .. }
        | Idea::Castling { .. }
        | Idea::EnPassant { .. }
        | Idea::PassedPawn { .. }
        | Idea::PawnEnding { .. }
        | Idea::Move { .. } => about,
    }
}
