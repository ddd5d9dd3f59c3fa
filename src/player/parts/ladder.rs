//! The ladder of opponents: whom a profile has beaten, and whom to try next.

use crate::disc::{GameKind, PageId};
use crate::player::record::Profile;
use crate::scene::{Figure, LadderRung};
use crate::text::Words;
use engine::opponent::{Level, Rung};

/// Lowest first. Only chess has steps between its levels, and a race of pawns has a gentle opponent and a good one.
pub fn rungs(kind: GameKind) -> Vec<Rung> {
    let is_offered = |rung: &Rung| match kind {
        GameKind::Pawns => *rung == Rung::LOWEST,
        GameKind::PawnRace => rung.step == 0 && matches!(rung.level, Level::One | Level::Five),
        kind => rung.step == 0 || kind.is_chess(),
    };
    Rung::all().filter(is_offered).collect()
}

/// The key of a win on this page against this opponent.
pub fn key(page: &PageId, rung: Rung) -> String {
    format!("{page}#level-{rung}")
}

/// The one above the highest that has been beaten.
pub fn suggested(page: &PageId, rungs: &[Rung], profile: &Profile) -> Rung {
    let beaten = rungs.iter().rposition(|&rung| profile.has_done(&key(page, rung)));
    rungs.get(beaten.map_or(0, |place| place + 1)).or(rungs.last()).copied().unwrap_or(Rung::LOWEST)
}

/// A step goes by its level's name, with a plus for each step.
pub fn name(rung: Rung, words: Words) -> String {
    match rung.step {
        0 => words.get(&format!("setup.level-{}", rung.number())),
        step => {
            words.with("setup.step", &[("level", name(Rung { step: 0, ..rung }, words).into()), ("step", step.into())])
        }
    }
}

pub fn figure(page: &PageId, rungs: &[Rung], chosen: Rung, profile: &Profile) -> Figure {
    let drawn = |&rung: &Rung| LadderRung {
        number: (rung.step == 0).then(|| rung.number()),
        is_beaten: profile.has_done(&key(page, rung)),
        is_chosen: rung == chosen,
    };
    Figure::Ladder(rungs.iter().map(drawn).collect())
}
