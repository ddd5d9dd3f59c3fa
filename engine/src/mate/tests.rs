use crate::rules::position::played as after;
use shakmaty::fen::Fen;
use shakmaty::{
    Bitboard, CastlingMode, Chess, Color, EnPassantMode, Move, Position, PositionError, Role, Setup, Square,
};

use super::board::{Board, Step};
use super::targets::Targets;
use super::{Defence, OutOfBudget, Prover};

fn position(fen: &str) -> Chess {
    let fen: Fen = fen.parse().unwrap();
    fen.into_position(CastlingMode::Standard).or_else(PositionError::ignore_too_much_material).unwrap()
}

fn fen(position: &Chess) -> Fen {
    Fen::from_position(position, EnPassantMode::Legal)
}

fn uci(moves: &[Move]) -> String {
    let mut names: Vec<String> = moves.iter().map(|played| played.to_uci(CastlingMode::Standard).to_string()).collect();
    names.sort();
    names.join(" ")
}

fn prover() -> Prover {
    Prover::new(u64::MAX)
}

/// Scattered pieces, mostly the attacker's, with pawns about to promote, castling rights and en passant far above
/// their natural rate.
fn random_position(random: &mut fastrand::Rng, pieces: usize) -> Chess {
    loop {
        let mut setup = Setup::empty();
        let attacker = Color::from_white(random.bool());
        setup.turn = attacker;
        for _ in 0..pieces {
            let role = random.choice([Role::Pawn, Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen]);
            let color = if random.u8(..3) == 0 { !attacker } else { attacker };
            setup.board.set_piece_at(Square::new(random.u32(..64)), role.unwrap().of(color));
        }
        if random.u8(..3) == 0 {
            let captor = Square::new(random.u32(33..39));
            let victim = captor.offset(if random.bool() { 1 } else { -1 }).unwrap();
            let seen = |square: Square| attacker.fold_wb(square, square.flip_vertical());
            setup.board.set_piece_at(seen(captor), attacker.pawn());
            setup.board.set_piece_at(seen(victim), (!attacker).pawn());
            setup.ep_square = victim.offset(8).map(seen);
        }
        for color in Color::ALL {
            let seen = |square: Square| color.fold_wb(square, square.flip_vertical());
            let castles = random.u8(..4) == 0;
            setup
                .board
                .set_piece_at(if castles { seen(Square::E1) } else { Square::new(random.u32(..64)) }, color.king());
            if castles {
                let rook = seen(if random.bool() { Square::A1 } else { Square::H1 });
                setup.board.set_piece_at(rook, color.rook());
                setup.castling_rights |= Bitboard::from_square(rook);
            }
        }
        if let Ok(position) = setup.position(CastlingMode::Standard).or_else(PositionError::ignore_too_much_material) {
            return position;
        }
    }
}

fn minimax_loses(position: &Chess, within: u8) -> bool {
    if within == 0 {
        return position.is_checkmate();
    }
    let wins = |next: Chess| next.legal_moves().iter().any(|&key| minimax_loses(&after(&next, key), within - 1));
    !position.is_stalemate() && position.legal_moves().iter().all(|&reply| wins(after(position, reply)))
}

fn minimax_keys(position: &Chess, within: u8) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&key| minimax_loses(&after(position, key), within - 1)).collect()
}

fn minimax_shortest(position: &Chess, max: u8) -> Option<u8> {
    let keys = position.legal_moves();
    (1..=max).find(|&moves| keys.iter().any(|&key| minimax_loses(&after(position, key), moves - 1)))
}

/// Checks all three answers, and tells whether there was a mate.
fn agrees_with_minimax(prover: &mut Prover, random: &mut fastrand::Rng, position: &Chess, within: u8) -> bool {
    let fen = fen(position);
    let keys = minimax_keys(position, within);
    let mate = prover.shortest(position, within).unwrap();
    let shortest = (!keys.is_empty()).then(|| minimax_shortest(position, within - 1).unwrap_or(within));
    assert_eq!(mate.map(|mate| mate.moves), shortest, "{fen}");
    assert!(mate.is_none_or(|mate| minimax_loses(&after(position, mate.key), mate.moves - 1)), "{fen}");
    assert_eq!(prover.keys(position, within).unwrap(), keys, "{fen}");

    for played in [random.choice(keys), random.choice(position.legal_moves())].into_iter().flatten() {
        let next = after(position, played);
        let length = |reply: Move| minimax_shortest(&after(&next, reply), within - 1);
        match prover.defence(&next, within - 1).unwrap() {
            Defence::Mated => assert!(next.is_checkmate(), "{fen} {played}"),
            Defence::Stalemated => assert!(next.is_stalemate(), "{fen} {played}"),
            Defence::Holds(reply) => assert_eq!(length(reply), None, "{fen} {played}"),
            Defence::Lost { longest, moves } => {
                assert!(!longest.is_empty(), "{fen} {played}");
                for reply in next.legal_moves() {
                    let length = length(reply).expect("every reply loses");
                    assert!(length <= moves && (length == moves) == longest.contains(&reply), "{fen} {played} {reply}");
                }
            }
        }
    }
    mate.is_some()
}

#[test]
fn answers_equal_plain_minimax() {
    let mut random = fastrand::Rng::with_seed(1);
    // One prover for all, so that what it remembers is tested too.
    let mut prover = prover();
    for (within, cases, most_pieces) in [(1, 2000, 24), (2, 600, 16), (3, 60, 5)] {
        let mut mates = 0;
        for _ in 0..cases {
            let pieces = random.usize(2..=most_pieces);
            let position = random_position(&mut random, pieces);
            mates += usize::from(agrees_with_minimax(&mut prover, &mut random, &position, within));
        }
        assert!(mates > cases / 20 && mates < cases, "{mates} of {cases} are mates in {within}");
    }
}

fn steps(board: &Board, targets: &Targets) -> Vec<Step> {
    let mut steps = Vec::new();
    board.each_move(targets, |step| steps.push(step));
    steps
}

/// Walks the tree as perft does, but compares the moves and positions themselves rather than their number.
fn walk(position: &Chess, board: &Board, depth: u8, foreign: &mut Vec<Step>) {
    assert_eq!(*board, Board::new(position), "{}", fen(position));
    assert_eq!(board.is_mated(), position.is_checkmate(), "{}", fen(position));
    if depth == 0 {
        return;
    }
    let legal = position.legal_moves();
    let steps = steps(board, &Targets::ALL);
    assert_eq!(steps.len(), legal.len(), "{}", fen(position));
    assert!(foreign.iter().all(|&step| !board.allows(step) || steps.contains(&step)), "{}", fen(position));
    let mates: Vec<Step> = steps.iter().copied().filter(|&step| board.play(step).is_mated()).collect();
    assert!(board.mate_in_one().map_or(mates.is_empty(), |step| mates.contains(&step)), "{}", fen(position));
    for played in legal {
        let step = Step::new(played, position.turn());
        assert!(steps.contains(&step), "{} {played}", fen(position));
        walk(&after(position, played), &board.play(step), depth - 1, foreign);
    }
    *foreign = steps;
}

#[test]
fn moves_equal_shakmaty() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..800 {
        let pieces = random.usize(2..30);
        let position = random_position(&mut random, pieces);
        walk(&position, &Board::new(&position), 2, &mut Vec::new());
    }
}

#[test]
fn chess960_castling_equals_shakmaty() {
    for fen in ["1r3kr1/8/8/8/8/8/8/qRK4R w HBgb -", "rk5r/8/8/8/8/8/8/3R2KR w HDha -"] {
        let position: Chess = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Chess960).unwrap();
        walk(&position, &Board::new(&position), 3, &mut Vec::new());
    }
}

/// A stronger claim than the search needs, and so one that far more positions put to the test.
#[test]
fn a_move_that_is_ruled_out_lets_the_king_run() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut ruled_out = 0;
    for _ in 0..60_000 {
        let pieces = random.usize(2..24);
        let position = random_position(&mut random, pieces);
        let board = Board::new(&position);
        let kept = steps(&board, &board.promising_targets());
        let mut king_moves = Targets::NONE;
        king_moves[Role::King] = Bitboard::FULL;
        for step in steps(&board, &Targets::ALL).into_iter().filter(|step| !kept.contains(step)) {
            let next = board.play(step);
            let runs = steps(&next, &king_moves).into_iter().any(|reply| next.play(reply).mate_in_one().is_none());
            assert!(runs, "{} {step:?}", fen(&position));
            ruled_out += 1;
        }
    }
    assert!(ruled_out > 100_000, "{ruled_out}");
}

#[test]
fn castling_en_passant_and_under_promotion_can_be_keys() {
    for (fen, moves, keys) in [
        ("8/8/8/8/8/8/7R/k3K2R w K -", 1, "e1g1"),
        ("K3k2r/7r/8/8/8/8/8/8 b k -", 1, "e8g8"),
        ("K3k2r/7r/8/8/8/8/8/8 b - -", 1, ""),
        ("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q -", 1, "a1d1 e1c1"),
        ("8/8/7p/R2pP2k/8/6KP/8/1B6 w - d6", 1, "e5d6"),
        ("8/8/7p/R2pP2k/8/6KP/8/1B6 w - -", 1, ""),
        ("6nb/5Ppk/6pp/8/8/8/8/K7 w - -", 1, "f7f8n"),
        ("8/k1P5/2K5/8/8/8/8/8 w - -", 2, "c7c8r"),
    ] {
        assert_eq!(uci(&prover().keys(&position(fen), moves).unwrap()), keys, "{fen}");
    }
}

#[test]
fn stalemate_is_no_mate() {
    assert_eq!(prover().defence(&position("2Q5/k7/2K5/8/8/8/8/8 b - -"), 3), Ok(Defence::Stalemated));
    assert_eq!(prover().defence(&position("8/kQ6/2K5/8/8/8/8/8 b - -"), 0), Ok(Defence::Mated));
}

#[test]
fn en_passant_can_be_the_only_defence() {
    let Ok(Defence::Holds(reply)) = prover().defence(&position("6R1/8/7p/7k/5pP1/7K/8/8 b - g3"), 0) else {
        panic!("the pawn can be captured");
    };
    assert!(reply.is_en_passant());
}

#[test]
fn a_limit_of_zero_finds_nothing() {
    let position = position("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
    assert_eq!(prover().shortest(&position, 0), Ok(None));
    assert_eq!(prover().keys(&position, 0), Ok(Vec::new()));
}

#[test]
fn giving_up_is_reported_and_spoils_no_later_answer() {
    let position = position("7k/8/8/8/4K3/8/8/1Q6 w - -");
    let expected = prover().shortest(&position, 5).unwrap().expect("the queen mates").moves;
    let keys = prover().keys(&position, 4).unwrap();
    for budget in [0, 1, 10] {
        assert_eq!(Prover::new(budget).shortest(&position, 5), Err(OutOfBudget));
        assert_eq!(Prover::new(budget).keys(&position, 4), Err(OutOfBudget));
        assert_eq!(Prover::new(budget).defence(&after(&position, keys[0]), 3), Err(OutOfBudget));
    }

    // Each call gets a new budget and builds on the last.
    let mut slow = Prover::new(500);
    assert_eq!(slow.keys(&position, 4), Err(OutOfBudget));
    assert_eq!((0..1000).find_map(|_| slow.keys(&position, 4).ok()), Some(keys));
    assert_eq!(slow.shortest(&position, 5).unwrap().map(|mate| mate.moves), Some(expected));
}

#[test]
#[ignore = "needs SHAKKI_TESTDATA"]
fn longest_defences_equal_the_test_data() {
    let folder = std::path::PathBuf::from(std::env::var_os("SHAKKI_TESTDATA").expect("SHAKKI_TESTDATA names a folder"));
    let rows = |file: &str| -> Vec<Vec<String>> {
        let text = std::fs::read_to_string(folder.join(file)).unwrap();
        text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
    };
    let (mates, defences) = (rows("mates.tsv"), rows("defences.tsv"));
    assert!(!defences.is_empty());
    for row in defences {
        let mate = mates.iter().find(|mate| mate[0] == row[0]).unwrap();
        let (position, left) = (position(&mate[1]), mate[2].parse::<u8>().unwrap() - 1);
        let key = position.legal_moves().into_iter().find(|&key| uci(&[key]) == row[1]).unwrap();
        let Ok(Defence::Lost { longest, moves }) = prover().defence(&after(&position, key), left) else {
            panic!("{} is not lost", row[0]);
        };
        assert_eq!((uci(&longest), moves), (row[2].clone(), left), "{}", row[0]);
    }
}
