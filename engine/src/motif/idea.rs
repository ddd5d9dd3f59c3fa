//! The ideas that a line can hold. Every piece in one stands on the board that shows that idea.

use super::pattern::Pattern;
use super::placed::Placed;
use super::theme::Theme;
use shakmaty::{Role, Square};

/// `by` is always the solver's piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Idea {
    /// `by` takes a piece that nothing protects.
    Loose {
        by: Placed,
        target: Placed,
    },
    /// The more valuable target comes first.
    Fork {
        by: Placed,
        targets: [Placed; 2],
    },
    /// With `spared`, the point is that the pinned piece may not take that one. `is_new` if the move made the pin.
    Pin {
        by: Placed,
        pinned: Placed,
        behind: Placed,
        spared: Option<Placed>,
        is_new: bool,
    },
    Skewer {
        by: Placed,
        front: Placed,
        behind: Placed,
    },
    /// `mover` has stepped out of the way of `by`, and attacks `second` itself.
    Discovery {
        by: Placed,
        target: Placed,
        mover: Placed,
        second: Option<Placed>,
    },
    DoubleCheck {
        by: [Placed; 2],
        king: Placed,
    },
    /// `by` takes the guard of `post`, where `ward` stands unless it is the square of a mate.
    GuardTaken {
        by: Placed,
        guard: Placed,
        post: Square,
        ward: Option<Placed>,
    },
    /// `by` draws the guard away to `to`. With no `ward`, `post` is the square of a mate or a promotion.
    Deflection {
        by: Placed,
        guard: Placed,
        to: Square,
        post: Square,
        ward: Option<Placed>,
    },
    /// `lured` takes `by`, and is then attacked on that square. `is_trade` if `by` has taken its own worth.
    Attraction {
        by: Placed,
        lured: Placed,
        is_trade: bool,
    },
    /// `target` is attacked and has no safe move.
    Trap {
        by: Placed,
        target: Placed,
    },
    /// `by` is the new piece.
    Promotion {
        by: Placed,
    },
    /// `by` has just moved, and the threat is over.
    Defence {
        by: Placed,
        threat: Threat,
    },
    Mate {
        by: Placed,
        king: Placed,
        pattern: Pattern,
    },
    /// `taker` takes `by`, and the material does not come straight back. `opens` if the next check
    /// needs the square that `taker` leaves.
    Sacrifice {
        by: Placed,
        taker: Placed,
        opens: bool,
    },
    /// The first move of a mate neither checks nor captures.
    Quiet {
        by: Placed,
        threatens_mate: bool,
    },
    Castling {
        by: Placed,
    },
    EnPassant {
        by: Placed,
    },
    /// The line ends on these two attacks.
    TwoThreats {
        by: Placed,
        targets: [Placed; 2],
    },
    /// A check that also attacks a pawn, which then falls.
    CheckAndPawn {
        by: Placed,
        king: Placed,
        target: Placed,
    },
    /// `by` checks before `target` is taken, which could have been done at once.
    CheckFirst {
        by: Placed,
        king: Placed,
        target: Placed,
    },
    /// `by` takes `traded` and is taken back, and only then is `target` taken, which could have been done at once.
    TradeFirst {
        by: Placed,
        traded: Placed,
        target: Placed,
    },
    /// `by` takes `target`, and the solver has the last word in the captures on that square.
    Exchange {
        by: Placed,
        target: Placed,
    },
    /// `by` has just moved, and the captures that follow leave only kings and pawns.
    PawnEnding {
        by: Placed,
    },
    /// `by` has just moved, and mate on `square` is threatened.
    MateThreat {
        by: Placed,
        square: Square,
    },
    /// `by` takes `target`.
    Capture {
        by: Placed,
        target: Placed,
    },
    /// `by` is a pawn that has just moved, with no enemy pawn left to stop it.
    PassedPawn {
        by: Placed,
    },
    /// `by` has just moved, and attacks `target`, which may be the king.
    Attack {
        by: Placed,
        target: Placed,
    },
    /// All that is known is that `by` has made the right move.
    Move {
        by: Placed,
    },
}

/// What the opponent was about to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Threat {
    Check,
    /// On this square.
    Mate(Square),
    /// To win the solver's piece of this kind, which stood on this square.
    Capture(Role, Square),
    /// To win the piece that has now left this square.
    Chase(Square),
    /// With the pawn on this square.
    Promotion(Square),
}

impl Idea {
    pub fn theme(&self) -> Theme {
        match self {
            Idea::Loose { .. } => Theme::HangingPiece,
            Idea::Fork { .. } => Theme::Fork,
            Idea::Pin { .. } => Theme::Pin,
            Idea::Skewer { .. } => Theme::Skewer,
            Idea::Discovery { .. } => Theme::DiscoveredAttack,
            Idea::DoubleCheck { .. } => Theme::DoubleCheck,
            Idea::GuardTaken { .. } => Theme::CapturingDefender,
            Idea::Deflection { .. } => Theme::Deflection,
            Idea::Attraction { .. } => Theme::Attraction,
            Idea::Trap { .. } => Theme::TrappedPiece,
            Idea::Promotion { .. } => Theme::Promotion,
            Idea::Defence { .. } => Theme::DefensiveMove,
            Idea::Mate { pattern, .. } => pattern.theme(),
            Idea::Sacrifice { .. } => Theme::Sacrifice,
            Idea::Quiet { .. } => Theme::QuietMove,
            Idea::Castling { .. } => Theme::Castling,
            Idea::EnPassant { .. } => Theme::EnPassant,
            Idea::TwoThreats { .. }
            | Idea::CheckAndPawn { .. }
            | Idea::CheckFirst { .. }
            | Idea::TradeFirst { .. }
            | Idea::Exchange { .. }
            | Idea::PawnEnding { .. }
            | Idea::MateThreat { .. }
            | Idea::Capture { .. }
            | Idea::PassedPawn { .. }
            | Idea::Attack { .. }
            | Idea::Move { .. } => Theme::Advantage,
        }
    }

    /// The pieces that it names, `by` first and the others in the order of their fields.
    pub fn pieces(&self) -> Vec<Placed> {
        match *self {
            Idea::Promotion { by }
            | Idea::Defence { by, .. }
            | Idea::Quiet { by, .. }
            | Idea::Castling { by }
            | Idea::EnPassant { by }
            | Idea::MateThreat { by, .. }
            | Idea::PassedPawn { by }
            | Idea::PawnEnding { by }
            | Idea::Move { by } => vec![by],
            Idea::Loose { by, target }
            | Idea::Trap { by, target }
            | Idea::Capture { by, target }
            | Idea::Exchange { by, target }
            | Idea::Attack { by, target } => vec![by, target],
            Idea::Attraction { by, lured: taker, .. } | Idea::Sacrifice { by, taker, .. } => vec![by, taker],
            Idea::Fork { by, targets } | Idea::TwoThreats { by, targets } => vec![by, targets[0], targets[1]],
            Idea::Pin { by, pinned, behind, spared, .. } => [by, pinned, behind].into_iter().chain(spared).collect(),
            Idea::TradeFirst { by, traded, target } => vec![by, traded, target],
            Idea::Skewer { by, front, behind } => vec![by, front, behind],
            Idea::Discovery { by, target, mover, second } => [by, target, mover].into_iter().chain(second).collect(),
            Idea::DoubleCheck { by, king } => vec![by[0], by[1], king],
            Idea::GuardTaken { by, guard, ward, .. } | Idea::Deflection { by, guard, ward, .. } => {
                [by, guard].into_iter().chain(ward).collect()
            }
            Idea::Mate { by, king, pattern } => [by, king].into_iter().chain(pattern.helper()).collect(),
            Idea::CheckAndPawn { by, king, target } | Idea::CheckFirst { by, king, target } => vec![by, king, target],
        }
    }
}
