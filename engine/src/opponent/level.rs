//! The computer's levels.

/// How well the computer plays, easiest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    One,
    Two,
    Three,
    Four,
    Five,
}

impl Level {
    pub const ALL: [Level; 5] = [Level::One, Level::Two, Level::Three, Level::Four, Level::Five];
}

/// A place on the ladder: a level, or one of the two steps between it and the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung {
    pub level: Level,
    /// From 0 to 2.
    pub step: u8,
}

/// For each step above a level, the moves in a hundred that are played at the next level.
const SHARES_OF_THE_NEXT: [[u32; 2]; 4] = [[40, 72], [40, 72], [45, 78], [45, 78]];

impl Rung {
    pub const LOWEST: Rung = Rung { level: Level::One, step: 0 };

    /// Lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Rung> {
        let steps = |level| if level == Level::Five { 0..1 } else { 0..3 };
        Level::ALL.into_iter().flat_map(move |level| steps(level).map(move |step| Rung { level, step }))
    }

    /// The level's number, from 1.
    pub fn number(self) -> usize {
        self.level as usize + 1
    }

    /// The level that plays one move, by that move's seed.
    pub fn level_for(self, seed: u64) -> Level {
        let shares = SHARES_OF_THE_NEXT.get(self.level as usize);
        let share = shares.and_then(|shares| shares.get(usize::from(self.step).checked_sub(1)?));
        match share {
            Some(&share) if fastrand::Rng::with_seed(!seed).u32(..100) < share => Level::ALL[self.number()],
            _ => self.level,
        }
    }
}

/// `2`, `2+` and `2++`.
impl std::fmt::Display for Rung {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.number(), "+".repeat(self.step.into()))
    }
}
