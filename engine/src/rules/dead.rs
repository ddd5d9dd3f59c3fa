//! Proofs that a side can never mate, however both play. Where none is found, it is taken that it can.

use super::position::played;
use shakmaty::{Bitboard, Board, ByColor, Chess, Color, Piece, Position, Square, attacks};

/// The half-moves that are tried when every one of them may lead to a position with a proof.
const FORCED_PLIES: u8 = 4;

/// Neither side can mate, for lack of material or because of locked pawns.
pub fn is_dead(position: &Chess) -> bool {
    plainly_harmless(position).into_iter().all(|is_harmless| is_harmless)
}

/// Also looks a few moves ahead, as when the only legal move takes the last piece.
pub fn cannot_mate(position: &Chess, side: Color) -> bool {
    stays_harmless(position, side, FORCED_PLIES)
}

fn stays_harmless(position: &Chess, side: Color, plies: u8) -> bool {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return position.turn() == side || !position.is_check();
    }
    plainly_harmless(position)[side]
        || plies > 0 && moves.into_iter().all(|m| stays_harmless(&played(position, m), side, plies - 1))
}

fn plainly_harmless(position: &Chess) -> ByColor<bool> {
    let locked = locked_reach(position);
    ByColor::new_with(|side| {
        let never_checks = |reach: &ByColor<Reach>| reach[side].attacks.is_disjoint(reach[!side].king);
        position.has_insufficient_material(side) || locked.as_ref().is_some_and(never_checks)
    })
}

/// The squares that one side's men could ever stand on, as long as no pawn captures or is captured.
struct Reach {
    pawns: Bitboard,
    king: Bitboard,
    pieces: Bitboard,
    /// What the pawns and the pieces, but not the king, could attack from there.
    attacks: Bitboard,
    /// What is attacked for ever, by pawns that cannot move.
    guarded: Bitboard,
}

fn attacked_by(piece: Piece, from: Bitboard, obstacles: Bitboard) -> Bitboard {
    from.into_iter().fold(Bitboard::EMPTY, |all, square| all | attacks::attacks(square, piece, obstacles))
}

fn flood(piece: Piece, start: Bitboard, obstacles: Bitboard) -> Bitboard {
    let mut reached = start;
    let mut newest = start;
    while newest.any() {
        newest = attacked_by(piece, newest, obstacles) & !obstacles & !reached;
        reached |= newest;
    }
    reached
}

/// The squares that a pawn can walk to on its file. None if no enemy pawn will stop it.
fn walk(board: &Board, pawn: Square, side: Color) -> Option<Bitboard> {
    let forward = side.fold_wb(8, -8);
    let mut path = vec![pawn];
    let mut leaders = 0;
    loop {
        let next = path.last()?.offset(forward)?;
        match board.piece_at(next) {
            Some(piece) if piece == (!side).pawn() => break,
            Some(piece) if piece == side.pawn() => leaders += 1,
            _ => {}
        }
        path.push(next);
    }
    // Its own pawns ahead take up the last squares.
    Some(path[..path.len() - leaders].iter().copied().collect())
}

/// None unless it is sure that no pawn can ever capture, be captured or promote.
fn locked_reach(position: &Chess) -> Option<ByColor<Reach>> {
    let board = position.board();
    // This rules out nearly every position at once: with no pawn at a standstill there is no wall.
    let has_wall = (board.pawns() & board.white()).shift(8).intersects(board.pawns() & board.black());
    if !has_wall || position.is_check() || position.legal_ep_square().is_some() {
        return None;
    }
    let mut walks = ByColor::<Bitboard>::default();
    let mut fixed = Bitboard::EMPTY;
    for side in Color::ALL {
        for pawn in board.by_piece(side.pawn()) {
            let squares = walk(board, pawn, side)?;
            walks[side] |= squares;
            fixed.set(pawn, squares.count() == 1);
        }
    }
    let guarded = ByColor::new_with(|side| attacked_by(side.pawn(), fixed & board.by_color(side), fixed));
    let reach = ByColor::new_with(|side| {
        let mut reach = Reach {
            pawns: walks[side],
            king: flood(side.king(), board.by_piece(side.king()), fixed | guarded[!side]),
            pieces: Bitboard::EMPTY,
            attacks: attacked_by(side.pawn(), walks[side], fixed),
            guarded: guarded[side],
        };
        for piece in [side.knight(), side.bishop(), side.rook(), side.queen()] {
            let squares = flood(piece, board.by_piece(piece), fixed);
            reach.pieces |= squares;
            reach.attacks |= attacked_by(piece, squares, fixed);
        }
        reach
    });
    let leaves_pawns_alone = |side: Color| {
        let (us, them) = (&reach[side], &reach[!side]);
        us.attacks.is_disjoint(them.pawns)
            && attacked_by(side.pawn(), us.pawns, fixed).is_disjoint(them.pieces)
            && attacked_by(side.king(), us.king, fixed).is_disjoint(them.pawns & !them.guarded)
    };
    Color::ALL.into_iter().all(leaves_pawns_alone).then_some(reach)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess;
    use crate::rules::history::Verdict;
    use crate::rules::position::AnyPosition;
    use shakmaty::{CastlingMode, File, FromSetup, Rank, Role, Setup};
    use std::collections::HashSet;

    const WALL: &str = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b - - 0 1";

    #[test]
    fn a_locked_wall_is_a_draw_on_the_board_at_a_flag_and_at_a_resignation() {
        let wall = AnyPosition::Chess(chess(WALL));
        assert_eq!(Verdict::of(&wall), Some(Verdict::Dead));
        assert_eq!(Verdict::of_flag(&wall, Color::Black), Verdict::FlagDraw { of: Color::Black });
        assert_eq!(Verdict::of_resignation(&wall, Color::White), Verdict::ResignedDraw);
    }

    #[test]
    fn a_wall_is_dead_only_if_nothing_can_get_through_or_open_it() {
        for (fen, expected) in [
            // Bishops that can touch no enemy pawn, and a spare pawn move.
            ("3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w - - 0 1", true),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w - - 0 1", true),
            // A bishop that can, a gap, a king on the far side, a pawn that may yet be passed, and en passant.
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - - 0 1", false),
            ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1", false),
            ("4k2K/8/8/p1p1p1p1/P1P1P1P1/8/8/8 w - - 0 1", false),
            ("4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1", false),
            ("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - b6 0 1", false),
            ("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - - 0 1", true),
        ] {
            assert_eq!(is_dead(&chess(fen)), expected, "{fen}");
        }
    }

    #[test]
    fn a_flag_is_a_draw_where_every_move_takes_the_last_piece() {
        let (forced, free) = (chess("7k/6Q1/8/8/8/8/8/K7 b - - 0 1"), chess("6k1/7Q/8/8/8/8/8/K7 b - - 0 1"));
        assert!(cannot_mate(&forced, Color::White) && !cannot_mate(&free, Color::White));
    }

    /// Pawns that face each other on most files, with a few other men anywhere.
    fn nearly_locked(rng: &mut fastrand::Rng) -> Option<Chess> {
        let mut setup = Setup::empty();
        let (rank, spacing) = (rng.u32(2..5), rng.usize(1..=3));
        for file in (rng.u32(..2)..8).step_by(spacing) {
            let rank = if spacing == 1 { rank + file % 2 } else { rank };
            let slack = u32::from(rng.u8(..10) == 0);
            setup
                .board
                .set_piece_at(Square::from_coords(File::new(file), Rank::new(rank - slack)), Color::White.pawn());
            setup.board.set_piece_at(Square::from_coords(File::new(file), Rank::new(rank + 1)), Color::Black.pawn());
        }
        let roles = [Role::Pawn, Role::Bishop, Role::Bishop, Role::Bishop, Role::Knight, Role::Rook, Role::Queen];
        let mut men = vec![Color::White.king(), Color::Black.king()];
        for _ in 0..rng.u8(..4) {
            men.push(rng.choice(roles)?.of(Color::from_white(rng.bool())));
        }
        for piece in men {
            setup.board.set_piece_at(rng.choice(!setup.board.occupied())?, piece);
        }
        setup.turn = Color::from_white(rng.bool());
        Chess::from_setup(setup, CastlingMode::Standard).ok()
    }

    /// Visits the positions that can arise, in a random order, and all of them if they are no more than `most`.
    fn finds_a_mate(start: &Chess, side: Color, most: usize, rng: &mut fastrand::Rng) -> bool {
        let mut seen = HashSet::from([start.clone()]);
        let mut waiting = vec![start.clone()];
        while let Some(position) = waiting.pop().filter(|_| seen.len() < most) {
            let mut moves = position.legal_moves();
            rng.shuffle(&mut moves);
            for next in moves.into_iter().map(|m| played(&position, m)) {
                if next.turn() != side && next.is_checkmate() {
                    return true;
                }
                if seen.insert(next.clone()) {
                    waiting.push(next);
                }
            }
        }
        false
    }

    #[test]
    fn no_man_ever_leaves_the_squares_that_a_wall_is_said_to_keep_it_to() {
        let mut rng = fastrand::Rng::with_seed(5);
        let mut walls = 0;
        for _ in 0..20_000 {
            let Some(mut position) = nearly_locked(&mut rng) else { continue };
            let Some(reach) = locked_reach(&position) else { continue };
            let start = position.board().clone();
            walls += 1;
            for _ in 0..300 {
                let Some(m) = rng.choice(position.legal_moves()) else { break };
                let own = &reach[position.turn()];
                let allowed = match m.role() {
                    Role::Pawn if m.is_capture() => Bitboard::EMPTY,
                    Role::Pawn => own.pawns,
                    Role::King => own.king,
                    _ => own.pieces,
                };
                assert!(allowed.contains(m.to()) && m.capture() != Some(Role::Pawn), "{start}: {m:?}");
                position.play_unchecked(m);
            }
        }
        assert!(walls > 200, "{walls}");
    }

    #[test]
    fn no_search_finds_a_mate_for_a_side_that_is_proved_to_have_none() {
        let mut rng = fastrand::Rng::with_seed(23);
        let (mut proved, mut unproved, mut mated) = (0, 0, 0);
        for _ in 0..4000 {
            let Some(position) = nearly_locked(&mut rng) else { continue };
            let side = Color::from_white(rng.bool());
            if cannot_mate(&position, side) {
                assert!(!finds_a_mate(&position, side, 20_000, &mut rng), "{} {side}", position.board());
                proved += 1;
            } else if unproved < 40 {
                unproved += 1;
                mated += usize::from(finds_a_mate(&position, side, 20_000, &mut rng));
            }
        }
        // The search is strong enough to catch a false proof.
        assert!(proved > 50 && mated >= 10, "{proved} proved, {mated} of {unproved} mated");
    }
}
