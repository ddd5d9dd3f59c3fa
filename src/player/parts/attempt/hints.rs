//! The one ladder of hints.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rung {
    Idea,
    Piece,
    Square,
    Solution,
}

impl Rung {
    /// The rung above `reached`. With a single piece to move, pointing at it would tell nothing.
    pub fn above(reached: Option<Rung>, has_idea: bool, has_one_piece: bool) -> Rung {
        match reached {
            None if has_idea => Rung::Idea,
            None | Some(Rung::Idea) if !has_one_piece => Rung::Piece,
            None | Some(Rung::Idea | Rung::Piece) => Rung::Square,
            Some(Rung::Square | Rung::Solution) => Rung::Solution,
        }
    }
}
