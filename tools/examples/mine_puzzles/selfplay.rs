//! Quick, noisy games from sound openings. The players look two plies ahead, and then at captures.

use fastrand::Rng;
use shakki_tools::board::{advance, after, lead, worth};
use shakki_tools::openings::Book;
use shakmaty::{ByColor, Chess, Color, Move, MoveList, Position, Role};

use crate::judge::{Style, judge};

const LONGEST_GAME: usize = 130;
/// A player who stays this many pawns behind resigns.
const HOPELESS: i32 = 6;
/// The most that chance adds to a move's score.
const NOISE: i32 = 24;
const MATE: i32 = 100_000;

/// The positions of one game, from where it leaves the book.
pub fn play(book: &Book, rng: &mut Rng) -> Vec<Chess> {
    let mut position = book.pick(rng);
    let styles = ByColor::new_with(|_| Style {
        aggression: rng.i32(4..=9),
        pawn_lust: rng.i32(3..=8),
        castles_late: rng.u32(..5) == 0,
    });
    let mut game: Vec<Chess> = Vec::new();
    while game.len() < LONGEST_GAME && !is_decided(&game) {
        let player = Player { side: position.turn(), style: *styles.get(position.turn()) };
        let Some(chosen) = player.choose(&position, &game, rng) else { break };
        let next = after(&position, chosen);
        game.push(std::mem::replace(&mut position, next));
    }
    game
}

fn is_decided(game: &[Chess]) -> bool {
    game.last_chunk::<4>().is_some_and(|recent| {
        let board = recent[3].board();
        let bare = (board.occupied() & !board.pawns() & !board.kings()).count() < 3;
        bare || recent[3].halfmoves() > 24 || recent.iter().all(|p| lead(p.board(), Color::White).abs() >= HOPELESS)
    })
}

struct Player {
    side: Color,
    style: Style,
}

impl Player {
    fn choose(&self, position: &Chess, earlier: &[Chess], rng: &mut Rng) -> Option<Move> {
        let mut options: Vec<_> = position.legal_moves().into_iter().map(|m| (m, after(position, m))).collect();
        options.sort_by_cached_key(|(_, next)| self.score(next));
        let (mut best, mut best_score, mut refutation) = (None, -2 * MATE, None);
        for (option, next) in options {
            let repeats = earlier.iter().rev().take(8).any(|seen| seen.board() == next.board());
            let whim = rng.i32(0..NOISE) - 60 * i32::from(repeats);
            let score = whim - self.best_reply(&next, whim - best_score, &mut refutation);
            if score > best_score {
                (best, best_score) = (Some(option), score);
            }
        }
        best
    }

    /// The opponent's score after its best reply, or after the first that reaches `enough`.
    fn best_reply(&self, position: &Chess, enough: i32, refutation: &mut Option<Move>) -> i32 {
        let mut replies = position.legal_moves();
        if replies.is_empty() && !position.is_check() {
            return 0;
        }
        replies.sort_by_key(|&reply| (Some(reply) != *refutation, -greed(reply)));
        let mut best = -MATE;
        for reply in replies {
            best = best.max(-self.settle(&after(position, reply), -enough, -best, 5));
            if best >= enough {
                *refutation = Some(reply);
                break;
            }
        }
        best
    }

    /// The score for the side to move once the captures are over.
    fn settle(&self, position: &Chess, mut alpha: i32, beta: i32, depth: u8) -> i32 {
        if position.is_checkmate() {
            return -MATE;
        }
        let standing = self.score(position);
        alpha = alpha.max(standing);
        if alpha >= beta || depth == 0 {
            return alpha;
        }
        for capture in sound_captures(position) {
            if alpha >= beta || standing + 100 * capture.capture().map_or(0, worth) + 100 < alpha {
                break;
            }
            alpha = alpha.max(-self.settle(&after(position, capture), -beta, -alpha, depth - 1));
        }
        alpha
    }

    /// The score for the side to move.
    fn score(&self, position: &Chess) -> i32 {
        let score = judge(position.board(), self.side, self.style);
        if position.turn() == self.side { score } else { -score }
    }
}

/// Orders captures: the biggest victim first, by the smallest piece.
fn greed(played: Move) -> i32 {
    played.capture().map_or(0, |victim| 16 * worth(victim) - worth(played.role()))
}

/// What a move wins at once, in pawns, if the piece is lost wherever it can be captured.
pub fn plain_gain(position: &Chess, played: Move) -> i32 {
    let board = position.board();
    let occupied = board.occupied().without(played.from().unwrap_or(played.to()));
    let exposed = board.attacks_to(played.to(), !position.turn(), occupied).any();
    played.capture().map_or(0, worth) - if exposed { worth(played.role()) } else { 0 }
}

/// The moves that a player who sees no danger might make, the greediest first, each with the position after it.
pub fn careless_moves(position: &Chess) -> impl Iterator<Item = (Move, Chess)> {
    let side = position.turn();
    let mut moves = position.legal_moves();
    moves.retain(|played| position.is_check() || plain_gain(position, *played) >= 0);
    moves.sort_by_cached_key(|&played| {
        let retreats = played.from().is_some_and(|from| advance(played.to(), side) < advance(from, side));
        (-plain_gain(position, played), retreats, played.role() == Role::Pawn)
    });
    moves.into_iter().map(|played| (played, after(position, played))).filter(|(_, next)| !next.is_check())
}

fn sound_captures(position: &Chess) -> MoveList {
    let mut captures = position.capture_moves();
    captures.retain(|capture| plain_gain(position, *capture) >= 0);
    captures.sort_by_key(|&capture| -greed(capture));
    captures
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_alone_decides_a_game() {
        let book = Book::read().unwrap();
        let game = |seed| play(&book, &mut Rng::with_seed(seed));
        assert_eq!(game(1), game(1));
        assert_ne!(game(1), game(2));
    }
}
