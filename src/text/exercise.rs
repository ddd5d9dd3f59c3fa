//! A judge's reasons, put into words.

use super::words::Words;
use engine::exercise::{Miss, Reason, Resource};
use engine::mistake::Mistake;
use engine::rules::way::Way;
use shakmaty::Color;

impl Words<'_> {
    /// Why the solver's move is wrong.
    pub fn reason(self, reason: &Reason, solver: Color) -> String {
        let name = match reason {
            Reason::NoMate(mistake) => return self.mistake(*mistake),
            Reason::Costs(cost) => return self.cost(cost),
            &Reason::Miss(Miss::KingTakes(role, square)) => return self.mistake(Mistake::KingTakes(role, square)),
            Reason::Miss(Miss::WinGone(resource)) => return self.let_go("win-gone", *resource, solver),
            Reason::Miss(Miss::DrawGone(resource)) => return self.let_go("draw-gone", *resource, solver),
            Reason::Miss(Miss::AsInTheGame) => "as-in-the-game",
            Reason::Miss(Miss::NotBest) => "not-best",
            Reason::Miss(Miss::OtherAim) => "other-aim",
            Reason::Miss(Miss::TooSlow) => "too-slow",
            Reason::Miss(Miss::Stalemate) => "stalemate",
            Reason::Miss(Miss::OnlyCheck) => "only-check",
            Reason::Miss(Miss::NoCheck) => "no-check",
            Reason::Miss(Miss::OtherWay(Way::Flee)) => "fled",
            Reason::Miss(Miss::OtherWay(Way::Capture)) => "captured",
            Reason::Miss(Miss::OtherWay(Way::Block)) => "blocked",
            Reason::Miss(Miss::StillAttacked) => "still-attacked",
            Reason::Miss(Miss::OtherWritten) => "other-written",
            Reason::Miss(Miss::OtherMove) => "other-move",
            Reason::Miss(Miss::DeadEnd) => "dead-end",
        };
        self.about_side(&format!("task.{name}"), solver)
    }

    fn let_go(self, message: &str, resource: Resource, solver: Color) -> String {
        let name = match resource {
            Resource::Opposition => "opposition",
            Resource::KingArrives => "king",
            Resource::PawnRuns => "pawn",
            Resource::Unnamed => "other",
        };
        self.about_side(&format!("{message}.{name}"), !solver)
    }
}
