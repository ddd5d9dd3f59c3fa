use super::{moves, truth};
use crate::chess;
use crate::motif::{Gain, Idea, Pattern, Story, Theme, Threat, explain};
use crate::rules::position::played;
use shakmaty::{Role, Square};

fn story(fen: &str, sans: &str) -> Story {
    let position = chess(fen);
    let story = explain(&position, &moves(&position, sans), None);
    truth::check(&position, &story);
    story
}

#[test]
fn each_tactic_is_named_with_its_gain() {
    let (rook, queen) = (Gain::Piece(Role::Rook), Gain::Piece(Role::Queen));
    let trade = |won, lost| Gain::Trade { won, lost };
    let examples = [
        (Theme::HangingPiece, "6k1/5ppp/8/1r6/8/8/4BPPP/6K1 w - - 0 1", "Bxb5", rook),
        (Theme::Fork, "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8", rook),
        (Theme::Fork, "4k3/7p/8/8/3n4/8/7P/R3K3 b - - 0 1", "Nc2+", Gain::Unclear),
        (Theme::Pin, "4k3/3p4/4q3/8/8/8/5K2/R6R w - - 0 1", "Rae1 Qxe1+ Rxe1+", trade(Role::Queen, Role::Rook)),
        (Theme::Pin, "4k3/8/3p4/4n3/8/8/5P2/4RK2 w - - 0 1", "f4 Kd7 fxe5", Gain::Piece(Role::Knight)),
        (Theme::Skewer, "8/8/8/2k3q1/8/8/8/R6K w - - 0 1", "Ra5+ Kd4 Rxg5", queen),
        (
            Theme::DiscoveredAttack,
            "3q2k1/5pp1/8/8/8/3B4/5PPP/3R2K1 w - - 0 1",
            "Bh7+ Kxh7 Rxd8",
            trade(Role::Queen, Role::Bishop),
        ),
        (Theme::DoubleCheck, "4k3/8/8/7q/4N3/8/8/4R1K1 w - - 0 1", "Nf6+ Kf7 Nxh5", queen),
        (
            Theme::CapturingDefender,
            "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w - - 0 1",
            "Bxf6 gxf6 Rxd5",
            Gain::Piece(Role::Bishop),
        ),
        (
            Theme::Deflection,
            "3qk3/5p2/8/8/2B5/8/8/3Q2K1 w - - 0 1",
            "Bxf7+ Kxf7 Qxd8",
            trade(Role::Queen, Role::Bishop),
        ),
        (Theme::TrappedPiece, "6k1/8/8/8/8/1P6/b1P5/2K4R w - - 0 1", "Kb2 Bxb3 cxb3", trade(Role::Bishop, Role::Pawn)),
        (Theme::Promotion, "8/P6k/8/8/8/8/8/K7 w - - 0 1", "a8=Q", Gain::Queen),
        (Theme::DefensiveMove, "4r1k1/5ppp/8/8/8/N7/5PPP/6K1 w - - 0 1", "Kf1", Gain::Parry(Threat::Mate(Square::E1))),
        (Theme::Advantage, "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", "Ke4", Gain::Unclear),
    ];
    for (theme, fen, sans, gain) in examples {
        let story = story(fen, sans);
        assert_eq!((story.themes()[0], story.gain), (theme, gain), "{sans}");
    }
}

#[test]
fn each_mate_is_named() {
    let examples = [
        (Theme::BackRankMate, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#"),
        (Theme::SmotheredMate, "6rk/6pp/8/6N1/8/8/8/4K3 w - - 0 1", "Nf7#"),
        (Theme::ArabianMate, "7k/R7/5N2/8/8/8/8/4K3 w - - 0 1", "Rh7#"),
        (Theme::AnastasiaMate, "8/4N1pk/8/8/8/R7/8/4K3 w - - 0 1", "Rh3#"),
        (Theme::BodenMate, "2kr4/3p4/8/8/5B2/8/4B3/4K3 w - - 0 1", "Ba6#"),
        (Theme::HookMate, "R7/4kp2/5N2/4P3/8/8/8/4K3 w - - 0 1", "Re8#"),
        (Theme::Deflection, "3r2k1/5ppp/8/3Q4/8/8/5PPP/4R1K1 w - - 0 1", "Qd7 Rxd7 Re8#"),
        (Theme::Sacrifice, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "Qg8+ Rxg8 Nf7#"),
        (Theme::QuietMove, "7k/8/5K2/8/8/8/8/R7 w - - 0 1", "Kg6 Kg8 Ra8#"),
    ];
    for (theme, fen, sans) in examples {
        let themes = story(fen, sans).themes();
        assert!(themes.contains(&theme) && themes.contains(&Theme::Mate), "{sans}: {themes:?}");
    }
    let kiss = story("4k3/Q7/4K3/8/8/8/8/8 w - - 0 1", "Qe7#").motifs[0].idea;
    assert!(matches!(kiss, Idea::Mate { pattern: Pattern::Supported(helper), .. } if helper.square == Square::E6));
}

#[test]
fn what_only_looks_like_a_tactic_is_not_named() {
    let offered_trade = story("4r1k1/5pp1/7p/8/4r3/7P/6P1/3R3K b - - 0 1", "Re1+ Rxe1 Rxe1+");
    assert_eq!(offered_trade.themes(), [Theme::Advantage]);
    let forker_falls = story("r3k3/8/1b6/3N4/8/8/8/4K3 w - - 0 1", "Nc7+");
    assert_eq!(forker_falls.themes(), [Theme::Advantage]);
    let taken_back = story("3rk3/8/8/8/8/8/8/3RK3 w - - 0 1", "Rxd8+");
    let made_up_for = story("8/2P5/8/3p4/2r4R/4k3/8/K7 w - - 0 1", "Rxc4");
    assert_eq!(made_up_for.gain, Gain::Material);
    assert_eq!((taken_back.gain, taken_back.points), (Gain::Unclear, 0));
}

#[test]
fn taking_back_wins_nothing() {
    let start = chess("3r2k1/5ppp/8/8/8/8/PP3PPP/3R1RK1 b - - 0 1");
    let line = moves(&start, "Rxd1 Rxd1");
    let story = explain(&played(&start, line[0]), &line[1..], Some(line[0]));
    assert_eq!((story.themes(), story.gain), (vec![Theme::Advantage], Gain::Unclear));
}

#[test]
fn any_of_its_themes_can_lead_and_the_hint_is_of_the_next_move() {
    let mut story = story("6k1/2q3pp/8/6N1/8/8/8/K4R2 w - - 0 1", "Rf8+ Kxf8 Ne6+ Ke7 Nxc7");
    story.lead_with(Theme::Fork);
    assert_eq!(story.told().map(|motif| (motif.idea.theme(), motif.plies())), Some((Theme::Fork, 3)));
    assert_eq!(story.hinted().map(|motif| motif.idea.theme()), Some(Theme::Attraction));
    story.lead_with(Theme::Attraction);
    story.lead_with(Theme::Pin);
    assert_eq!(story.themes()[..2], [Theme::Attraction, Theme::Fork]);
}

#[test]
fn ids_and_slugs_agree() {
    for theme in Theme::ALL {
        assert_eq!(Theme::from_id(theme.id()), Some(theme));
        assert_eq!(theme.slug().replace('-', ""), theme.id().to_lowercase());
    }
    assert_eq!(Theme::from_id("crushing"), None);
}
