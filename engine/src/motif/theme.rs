//! The names of ideas, with Lichess's ids.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Mate,
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    CapturingDefender,
    Deflection,
    Attraction,
    TrappedPiece,
    Promotion,
    DefensiveMove,
    /// A line with no named idea.
    Advantage,
    BackRankMate,
    SmotheredMate,
    ArabianMate,
    AnastasiaMate,
    BodenMate,
    HookMate,
    Sacrifice,
    QuietMove,
    UnderPromotion,
    Castling,
    EnPassant,
}

impl Theme {
    pub const ALL: [Theme; 25] = [
        Theme::Mate,
        Theme::HangingPiece,
        Theme::Fork,
        Theme::Pin,
        Theme::Skewer,
        Theme::DiscoveredAttack,
        Theme::DoubleCheck,
        Theme::CapturingDefender,
        Theme::Deflection,
        Theme::Attraction,
        Theme::TrappedPiece,
        Theme::Promotion,
        Theme::DefensiveMove,
        Theme::Advantage,
        Theme::BackRankMate,
        Theme::SmotheredMate,
        Theme::ArabianMate,
        Theme::AnastasiaMate,
        Theme::BodenMate,
        Theme::HookMate,
        Theme::Sacrifice,
        Theme::QuietMove,
        Theme::UnderPromotion,
        Theme::Castling,
        Theme::EnPassant,
    ];

    /// Those that get a list of their own.
    pub const TACTICS: [Theme; 13] = [
        Theme::HangingPiece,
        Theme::Fork,
        Theme::Pin,
        Theme::Skewer,
        Theme::DiscoveredAttack,
        Theme::DoubleCheck,
        Theme::CapturingDefender,
        Theme::Deflection,
        Theme::Attraction,
        Theme::TrappedPiece,
        Theme::Promotion,
        Theme::DefensiveMove,
        Theme::Advantage,
    ];

    /// As in files and JSON: `hangingPiece`.
    pub fn id(self) -> &'static str {
        self.spellings().0
    }

    /// As in page and message ids: `hanging-piece`.
    pub fn slug(self) -> &'static str {
        self.spellings().1
    }

    pub fn from_id(id: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.id() == id)
    }

    fn spellings(self) -> (&'static str, &'static str) {
        match self {
            Theme::Mate => ("mate", "mate"),
            Theme::HangingPiece => ("hangingPiece", "hanging-piece"),
            Theme::Fork => ("fork", "fork"),
            Theme::Pin => ("pin", "pin"),
            Theme::Skewer => ("skewer", "skewer"),
            Theme::DiscoveredAttack => ("discoveredAttack", "discovered-attack"),
            Theme::DoubleCheck => ("doubleCheck", "double-check"),
            Theme::CapturingDefender => ("capturingDefender", "capturing-defender"),
            Theme::Deflection => ("deflection", "deflection"),
            Theme::Attraction => ("attraction", "attraction"),
            Theme::TrappedPiece => ("trappedPiece", "trapped-piece"),
            Theme::Promotion => ("promotion", "promotion"),
            Theme::DefensiveMove => ("defensiveMove", "defensive-move"),
            Theme::Advantage => ("advantage", "advantage"),
            Theme::BackRankMate => ("backRankMate", "back-rank-mate"),
            Theme::SmotheredMate => ("smotheredMate", "smothered-mate"),
            Theme::ArabianMate => ("arabianMate", "arabian-mate"),
            Theme::AnastasiaMate => ("anastasiaMate", "anastasia-mate"),
            Theme::BodenMate => ("bodenMate", "boden-mate"),
            Theme::HookMate => ("hookMate", "hook-mate"),
            Theme::Sacrifice => ("sacrifice", "sacrifice"),
            Theme::QuietMove => ("quietMove", "quiet-move"),
            Theme::UnderPromotion => ("underPromotion", "under-promotion"),
            Theme::Castling => ("castling", "castling"),
            Theme::EnPassant => ("enPassant", "en-passant"),
        }
    }
}
