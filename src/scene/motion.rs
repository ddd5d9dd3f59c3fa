//! How one board becomes the next: pieces slide, and whatever else differs fades.

use engine::rules::position::ends;
use shakmaty::{Board, Move, Piece, Role, Square};
use std::time::Duration;

const FADE: Duration = Duration::from_millis(200);
const DISSOLVE: Duration = Duration::from_millis(300);
const KNIGHT_JUMP: Duration = Duration::from_millis(650);
const BOUNCE: Duration = Duration::from_millis(900);
const JUMP_HEIGHT: f32 = 0.6;
/// How many squares a refused piece travels before it turns back.
const BOUNCE_REACH: f32 = 0.55;

#[derive(Debug, Clone, Copy, PartialEq)]
struct Slide {
    piece: Piece,
    from: Square,
    to: Square,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Motion {
    before: Board,
    /// One after another: in castling the king, then the rook.
    slides: Vec<Slide>,
    bounces: bool,
    promotes: bool,
    /// How long everything first stands still.
    pub hold: Duration,
}

/// A piece at an instant; `file` and `rank` count from 0 and may be fractions.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    pub piece: Piece,
    pub file: f32,
    pub rank: f32,
    pub lift: f32,
    pub opacity: f32,
}

pub fn coordinates(square: Square) -> (f32, f32) {
    (f32::from(u8::from(square.file())), f32::from(u8::from(square.rank())))
}

/// How far `elapsed` is through the stretch of `length` that begins at `start`, from 0 to 1.
pub fn share(elapsed: Duration, start: Duration, length: Duration) -> f32 {
    (elapsed.saturating_sub(start).as_secs_f32() / length.as_secs_f32().max(1e-6)).min(1.0)
}

pub fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

impl Pose {
    pub fn standing((square, piece): (Square, Piece)) -> Pose {
        let (file, rank) = coordinates(square);
        Pose { piece, file, rank, lift: 0.0, opacity: 1.0 }
    }
}

impl Slide {
    fn duration(self) -> Duration {
        match self.piece.role {
            Role::Knight => KNIGHT_JUMP,
            _ => Duration::from_millis(350 + 60 * u64::from(self.from.distance(self.to))),
        }
    }

    fn at(self, along: f32) -> Pose {
        let ((file, rank), (to_file, to_rank)) = (coordinates(self.from), coordinates(self.to));
        let lift = if self.piece.role == Role::Knight { 4.0 * JUMP_HEIGHT * along * (1.0 - along) } else { 0.0 };
        let (file, rank) = (file + (to_file - file) * along, rank + (to_rank - rank) * along);
        Pose { piece: self.piece, file, rank, lift, opacity: 1.0 }
    }
}

impl Motion {
    pub fn dissolve(before: &Board) -> Motion {
        Motion { before: before.clone(), slides: Vec::new(), bounces: false, promotes: false, hold: Duration::ZERO }
    }

    fn sliding(before: &Board, ways: impl IntoIterator<Item = (Square, Square)>) -> Motion {
        let slides = ways.into_iter().filter_map(|(from, to)| Some(Slide { piece: before.piece_at(from)?, from, to }));
        Motion { slides: slides.collect(), ..Motion::dissolve(before) }
    }

    pub fn of_move(before: &Board, m: Move) -> Motion {
        let rook = m.castling_side().map(|side| (m.to(), Square::from_coords(side.rook_to_file(), m.to().rank())));
        Motion { promotes: m.is_promotion(), ..Motion::sliding(before, [ends(m)].into_iter().chain(rook)) }
    }

    /// The piece starts off and comes back.
    pub fn bounce(board: &Board, from: Square, to: Square) -> Motion {
        Motion { bounces: true, ..Motion::sliding(board, [(from, to)]) }
    }

    pub fn moves_a_piece(&self) -> bool {
        !self.slides.is_empty()
    }

    fn travel(&self) -> Duration {
        self.slides.iter().map(|slide| slide.duration()).sum()
    }

    pub fn duration(&self) -> Duration {
        self.hold + self.length()
    }

    fn length(&self) -> Duration {
        match (self.slides.is_empty(), self.bounces) {
            (true, _) => DISSOLVE,
            (_, true) => BOUNCE,
            _ => self.travel() + if self.promotes { FADE } else { Duration::ZERO },
        }
    }

    pub fn poses(&self, after: &Board, elapsed: Duration) -> Vec<Pose> {
        let elapsed = elapsed.saturating_sub(self.hold);
        let whole = share(elapsed, Duration::ZERO, self.length());
        let (leaving, arriving) = match self.slides.is_empty() {
            true => (whole, whole),
            false => (share(elapsed, self.travel().saturating_sub(FADE), FADE), share(elapsed, self.travel(), FADE)),
        };
        let mut poses = Vec::new();
        for (square, piece) in self.before.iter().filter(|(square, _)| self.slides.iter().all(|s| s.from != *square)) {
            let stays = after.piece_at(square) == Some(piece);
            poses.push(Pose { opacity: if stays { 1.0 } else { 1.0 - leaving }, ..Pose::standing((square, piece)) });
        }
        for (square, piece) in after.iter().filter(|&(square, piece)| self.before.piece_at(square) != Some(piece)) {
            if self.slides.iter().all(|slide| (slide.to, slide.piece) != (square, piece)) {
                poses.push(Pose { opacity: arriving, ..Pose::standing((square, piece)) });
            }
        }
        let mut start = Duration::ZERO;
        for slide in &self.slides {
            let along = match self.bounces {
                true => {
                    ease(1.0 - (2.0 * whole - 1.0).abs()) * BOUNCE_REACH / slide.from.distance(slide.to).max(1) as f32
                }
                false => ease(share(elapsed, start, slide.duration())),
            };
            poses.push(Pose { opacity: if self.promotes { 1.0 - arriving } else { 1.0 }, ..slide.at(along) });
            start += slide.duration();
        }
        poses.retain(|pose| pose.opacity > 0.0);
        poses
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::rules::position::AnyPosition;
    use std::collections::HashSet;

    #[test]
    fn a_motion_runs_from_board_to_board() {
        let placed = |poses: Vec<Pose>| poses.iter().map(|pose| format!("{pose:?}")).collect::<HashSet<_>>();
        let standing = |board: &Board| placed(board.iter().map(Pose::standing).collect());
        for seed in 0..10 {
            let (mut rng, mut position) = (fastrand::Rng::with_seed(seed), AnyPosition::start());
            while let Some(m) = rng.choice(position.legal_moves()).filter(|_| position.move_number() <= 60) {
                let (motion, after) = (Motion::of_move(position.board(), m), position.after(m));
                assert_eq!(placed(motion.poses(after.board(), Duration::ZERO)), standing(position.board()));
                assert_eq!(placed(motion.poses(after.board(), motion.duration())), standing(after.board()));
                position = after;
            }
        }
    }
}
