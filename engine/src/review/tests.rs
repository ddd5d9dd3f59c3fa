use super::*;
use crate::motif::{Cost, Oversight, Principle, Theme};
use crate::rules::history::History;
use crate::rules::position::AnyPosition;
use crate::stop::Stop;
use shakmaty::{Color, Role, Square};

fn game_from(start: AnyPosition, moves: &str) -> History {
    let mut history = History::new(start);
    moves.split_whitespace().for_each(|word| history.play(history.now().read_move(word).unwrap()));
    history
}

fn game(moves: &str) -> History {
    game_from(AnyPosition::start(), moves)
}

fn last_of(history: &History) -> Option<Finding> {
    assess(history, history.played().len() - 1, &Stop::default())
}

fn assessed_whole(history: History, side: Option<Color>) -> Assessment {
    let (mut assessment, stop) = (Assessment::new(history, side), Stop::default());
    while let Some(plies) = assessment.to_skim() {
        assessment.skimmed(&skim(&assessment.history, plies, &stop));
    }
    while let Some(ply) = assessment.to_assess() {
        assessment.assessed(assess(&assessment.history, ply, &stop));
    }
    assessment
}

#[test]
fn a_lost_piece_is_traced_to_what_was_overlooked() {
    let overlooked = |moves| last_of(&game(moves)).and_then(|it| it.slip?.oversight).expect(moves);
    assert_eq!(overlooked("e4 e5 Ba6"), Oversight::UnsafeSquare(Square::A6));
    assert_eq!(overlooked("e4 e5 Nf3 Nc6 Nxe5"), Oversight::DearCapture(Role::Pawn));
    assert_eq!(overlooked("e4 e5 Bc4 Nc6 Qh5 Nf6"), Oversight::MateWasThreatened);
    assert!(matches!(overlooked("e4 d5 exd5 Qxd5 Nc3 a6"), Oversight::WasAttacked(it) if it.role == Role::Queen));
    assert!(
        matches!(overlooked("d4 d5 c4 e6 Nc3 Nf6 Bg5 Nh5"), Oversight::WasShielding { ward, .. } if ward.role == Role::Queen)
    );
    let guarding = overlooked("d4 d5 Nf3 a6 Bg5 Qd6 e3 Qg6 Nfd2");
    assert!(
        matches!(guarding, Oversight::WasGuarding { mover, ward } if (mover.role, ward.square) == (Role::Knight, Square::G5)),
        "{guarding:?}"
    );
}

#[test]
fn a_missed_fork_is_named_and_a_found_one_praised() {
    let start = || AnyPosition::Chess(crate::chess("r3k3/5ppp/8/3N4/8/6P1/5P1P/6K1 w - - 0 1"));
    let missed = last_of(&game_from(start(), "h3")).unwrap();
    assert_eq!(
        (missed.grade, Topic::of(&missed), missed.best.to()),
        (Grade::Blunder, Topic::Theme(Theme::Fork), Square::C7)
    );
    assert_eq!(last_of(&game_from(start(), "Nc7")).unwrap().grade, Grade::Good);
}

#[test]
fn nothing_is_blamed_in_a_sound_opening_or_a_game_that_is_lost_already() {
    let opening = game("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3");
    let assessment = assessed_whole(opening, Some(Color::White));
    assert_eq!((assessment.moments(), assessment.to_practise()), (&[][..], None));
    assert_eq!(assessment.well_done().unwrap().cause, Cause::Follows(Principle::Castle));
    let lost = AnyPosition::Chess(crate::chess("r2qk2r/pppp1ppp/8/8/8/2N5/PPP2PPP/6K1 w kq - 0 20"));
    assert_eq!(last_of(&game_from(lost, "Nb5")), None);
}

#[test]
fn a_winning_player_who_repeats_once_is_not_blamed() {
    let start = AnyPosition::Chess(crate::chess("r5k1/5ppp/8/8/8/8/1Q3PPP/6K1 w - - 0 1"));
    assert_eq!(last_of(&game_from(start, "Qb1 Rd8 Qc2 Ra8 Qb1")), None);
}

#[test]
fn a_block_of_a_check_is_not_praised_for_an_attack_that_was_there_already() {
    let start = AnyPosition::Chess(crate::chess("rqb1k1nr/pp1p1ppp/4P3/1N6/1b2PB2/5Q1P/PPP2PP1/R3KB1R w kq - 1 14"));
    assert_eq!(last_of(&game_from(start, "c3")), None);
}

#[test]
fn a_piece_that_hangs_for_several_moves_is_one_moment() {
    let assessment = assessed_whole(game("e4 e5 Ba6 h6 h3 h5 Bc4 Nc6 Qf3 Nd4 Qxf7"), None);
    let plies: Vec<usize> = assessment.moments().iter().map(|moment| moment.ply).collect();
    assert!(plies.contains(&9) && (2..=3).contains(&plies.len()), "{plies:?}");
    assert!(assessment.is_done() && assessment.chances[11] > 99.0 && assessment.well_done().unwrap().ply == 10);
}

#[test]
fn the_coach_sees_forks_threats_and_chances() {
    let stop = Stop::default();
    let forked = game_from(AnyPosition::Chess(crate::chess("1r2k3/5ppp/8/3N4/8/6P1/5P1P/6K1 b - - 0 1")), "Ra8");
    assert!(matches!(warning(&forked, &stop).unwrap().cost, Cost::Tactic { lost: Role::Rook, .. }));
    assert!(
        matches!(tip(&game("e4 e5 Bc4 Nc6 Qh5"), &stop), Some(Tip::Threat(story)) if story.line[0].to() == Square::F7)
    );
    assert!(matches!(tip(&game("e4 e5 Ba6"), &stop), Some(Tip::Chance(_))));
    assert_eq!(tip(&game("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"), &stop), None);
    assert!(matches!(advise(&game("e4 e5 Bc4 Nc6 Qh5"), &stop).unwrap().cause, Cause::Defends(_)));
}
