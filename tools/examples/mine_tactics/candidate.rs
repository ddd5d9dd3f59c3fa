//! A find with all that choosing needs to know of it.

use engine::difficulty::rate;
use engine::motif::{Theme, explain};
use engine::search::material::{balance, legal_exchange};
use shakki_tools::board::{after, seeming_castling_rights};
use shakki_tools::looks::{has_ordinary_set, oddities};
use shakmaty::{Chess, Color, Position, Role};

use crate::find::{Find, Goal};
use crate::threat::{REAL_GAIN, loot, passed};

#[derive(Clone)]
pub struct Candidate {
    pub find: Find,
    pub position: Chess,
    /// The main one first.
    pub themes: Vec<Theme>,
    pub rating: u16,
    /// What a teacher would frown at, in points.
    pub flaws: i32,
}

impl Candidate {
    /// `None` if the position is unfit to show, or if the explainer and the goal disagree.
    pub fn new(find: Find) -> Option<Candidate> {
        let position = find.position();
        let board = position.board();
        let is_fit = Color::ALL.into_iter().all(|side| has_ordinary_set(board, side))
            && position.castles().castling_rights() == seeming_castling_rights(board)
            && find.line.iter().all(|played| played.promotion().is_none_or(|role| role == Role::Queen));
        let themes = explain(&position, &find.line, Some(find.last)).themes();
        if !is_fit || (find.goal == Goal::Defend) != (themes[0] == Theme::DefensiveMove) {
            return None;
        }
        let rating = rate(&position, &find.line);
        let flaws = flaws(&position, &find);
        Some(Candidate { find, position, themes, rating, flaws })
    }

    pub fn men(&self) -> usize {
        self.position.board().occupied().count()
    }

    /// How poor a first example of the theme it is: the best is easy, bare, and shows nothing else.
    pub fn obscurity(&self, theme: Theme) -> i32 {
        let solvers = || self.find.line.iter().step_by(2);
        let king_moves = solvers().filter(|played| played.role() == Role::King).count();
        let promotes = theme != Theme::Promotion && solvers().any(|played| played.is_promotion());
        let is_unusual = promotes || !self.is_textbook(theme);
        let distractions = 4 * self.themes.len() + self.find.line.len() + 8 * king_moves + 25 * usize::from(is_unusual);
        i32::from(self.rating) + 70 * self.men() as i32 + 40 * (self.flaws + distractions as i32)
    }

    /// Whether it shows the theme in the form in which it is first taught.
    fn is_textbook(&self, theme: Theme) -> bool {
        let key = self.find.line[0];
        let taker = self.find.line.get(1).filter(|reply| reply.to() == key.to()).map(|reply| reply.role());
        match theme {
            Theme::Fork => key.role() == Role::Knight && !key.is_capture(),
            Theme::HangingPiece => key.capture() != Some(key.role()),
            Theme::Attraction => taker.is_some() && self.themes.contains(&Theme::Fork),
            Theme::Deflection => self.themes[0] == theme && taker.is_some_and(|role| role != Role::King),
            Theme::DefensiveMove => !faces_promotion(&self.position) && !after(&self.position, key).is_check(),
            _ => self.themes[0] == theme && self.find.line.len() == 3,
        }
    }

    /// The kinds of piece that the solver moves and takes.
    pub fn plot(&self) -> impl Iterator<Item = (Role, Option<Role>)> {
        self.find.line.iter().step_by(2).map(|played| (played.role(), played.capture()))
    }
}

/// Odd placements, uneven material, clutter, a long line, a defender who throws material away, and a
/// defence against a pawn instead of a threat to the king or a piece.
fn flaws(position: &Chess, find: &Find) -> i32 {
    let board = position.board();
    let odd: i32 = Color::ALL.into_iter().map(|side| oddities(board, side)).sum();
    let uneven = (balance(position).abs() / 100 - 1).max(0);
    let crowd = (board.occupied().count() as i32 - 26).max(0) / 2;
    let is_thrown_away = |ply: usize| {
        let reply = find.line[ply];
        let before = find.line[..ply].iter().fold(position.clone(), |now, &played| after(&now, played));
        reply.to() != find.line[ply - 1].to() && legal_exchange(&before, reply) < 0
    };
    let thrown = (1..find.line.len()).step_by(2).filter(|&ply| is_thrown_away(ply)).count() as i32;
    let has_side_show = loot(position) >= REAL_GAIN && !find.line[0].is_capture();
    let stops_a_pawn = find.goal == Goal::Defend && faces_promotion(position);
    8 * i32::from(stops_a_pawn)
        + odd
        + uneven
        + crowd
        + 4 * thrown
        + 4 * i32::from(has_side_show)
        + find.line.len().saturating_sub(3) as i32
}

fn faces_promotion(position: &Chess) -> bool {
    passed(position).is_some_and(|passed| !passed.promotion_moves().is_empty())
}
