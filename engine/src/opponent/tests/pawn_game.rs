use fastrand::Rng;
use shakmaty::{Bitboard, Board, Color, Square, attacks};

use super::super::choose_pawn_move;

type Step = (Square, Square);

/// The rules, written a second time and plainly.
fn legal_steps(board: &Board, turn: Color) -> Vec<Step> {
    let is_legal = |&(from, to): &Step| {
        let ahead = turn.fold_wb(1, -1) * (to.rank() - from.rank());
        let is_free = attacks::between(from, to).with(to).is_disjoint(board.occupied());
        let is_at_home = turn.relative_rank(from.rank()).to_u32() == 1;
        match from.file().distance(to.file()) {
            0 => is_free && (ahead == 1 || (ahead == 2 && is_at_home)),
            1 => ahead == 1 && board.color_at(to) == Some(!turn),
            _ => false,
        }
    };
    board.by_color(turn).into_iter().flat_map(|from| Square::ALL.map(|to| (from, to))).filter(is_legal).collect()
}

/// A child who tries: mostly takes what can be taken, likes to push the leading pawn, and looks no further.
fn child(board: &Board, rng: &mut Rng) -> Option<Step> {
    let steps = legal_steps(board, Color::White);
    let capture = steps.iter().copied().find(|&(from, to)| from.file() != to.file());
    let leading = steps.iter().copied().max_by_key(|&(_, to)| (to.rank(), rng.u32(..)));
    capture.filter(|_| rng.u32(..4) > 0).or(leading.filter(|_| rng.bool())).or(rng.choice(steps))
}

fn winner_against_child(gentle: bool, seed: u64) -> Option<Color> {
    let mut rng = Rng::with_seed(seed);
    let mut board: Board = "8/pppppppp/8/8/8/8/PPPPPPPP/8".parse().unwrap();
    let mut turn = Color::White;
    loop {
        let legal = legal_steps(&board, turn);
        let step = if turn.is_white() { child(&board, &mut rng) } else { choose_pawn_move(&board, turn, gentle, seed) };
        assert!(step.map_or(legal.is_empty(), |step| legal.contains(&step)), "{step:?} on {board}");
        let (from, to) = step?;
        board.discard_piece_at(from);
        board.set_piece_at(to, turn.pawn());
        if Bitboard::BACKRANKS.contains(to) || board.by_color(!turn).is_empty() {
            return Some(turn);
        }
        turn = !turn;
    }
}

#[test]
fn a_child_usually_beats_the_gentle_opponent() {
    let wins = (0..200).filter(|&seed| winner_against_child(true, seed) == Some(Color::White)).count();
    assert!(wins >= 170, "{wins} of 200");
}

#[test]
fn the_good_opponent_beats_the_child() {
    for seed in 0..3 {
        assert_eq!(winner_against_child(false, seed), Some(Color::Black));
    }
}

#[test]
fn finds_the_breakthrough() {
    let board = "8/ppp5/8/PPP4p/8/8/7P/8".parse().unwrap();
    assert_eq!(choose_pawn_move(&board, Color::White, false, 0), Some((Square::B5, Square::B6)));
}

#[test]
fn takes_a_win_in_one_even_when_gentle() {
    for (board, win) in
        [("8/7p/8/8/8/8/p6P/8", (Square::A2, Square::A1)), ("8/7p/8/3p4/4P3/8/8/8", (Square::D5, Square::E4))]
    {
        for gentle in [true, false] {
            assert_eq!(choose_pawn_move(&board.parse().unwrap(), Color::Black, gentle, 0), Some(win));
        }
    }
}

#[test]
fn a_blocked_pawn_has_no_move() {
    let board = "8/4p3/4P3/8/8/8/8/8".parse().unwrap();
    assert_eq!([true, false].map(|gentle| choose_pawn_move(&board, Color::Black, gentle, 0)), [None; 2]);
}
