//! What ChessBase, chess.com and engines write into a game, as the viewer sees it.

use super::*;

fn steps(game: &str) -> Vec<String> {
    let desk = Desk::new();
    let page = desk.import(game, &[]).column("page");
    desk.check();
    desk.steps(&page)
}

#[test]
fn a_caption_has_the_authors_words_alone() {
    for (comment, caption) in [
        (
            "<p>Take the <i>centre</i>.</p>Then&nbsp;castle &amp; attack if 2 < 3",
            "Take the centre. Then castle & attack if 2 < 3",
        ),
        ("Then ♞c6 and \u{e027}b5, or the ♕ comes out 😀", "Then Nc6 and Bb5, or the queen comes out"),
        ("[%anno \"Aino [WFM]\", aino] [%tqu \"En\",\"[a]?\",\"\",\"\",\"d2d4\",\"\",10] Solid.", "Solid."),
        ("[#] +0.20/21 3.1s Solid.", "Solid."),
        ("book", "1."),
    ] {
        assert_has(&steps(&format!("1. d4 {{{comment}}} d5 *"))[1], &format!("|Black|White|{caption}|"));
    }
}

#[test]
fn signs_passes_and_endings_are_told_in_words() {
    let told = steps("[Termination \"Aino won on time\"]\n1. d4 $14 -- 2. e4 {Two pawns} +- 1-0");
    assert_has(&told[1], "|White is slightly better.|");
    assert_has(&told[2], "|Black passes.|");
    assert_has(&told[3], "|Two pawns. White is winning. Black lost on time.|");
}

#[test]
fn words_before_a_move_run_on_into_it() {
    let desk = Desk::new();
    let game = "1. e4 e5 {Classical.} ({Bolder is} 1... Nf6 {, luring the pawn on.}) {White develops with} 2. Nf3 *";
    let page = desk.import(game, &[]).column("page");
    let told = desk.steps(&page);
    assert_has(&told[2], "|Classical.|What about 1…Nf6?|");
    assert_has(&told[3], "|White develops with 2.Nf3.|");
    assert_has(&words(&desk.after(&page, "next next down ok")), "|Bolder is 1…Nf6, luring the pawn on.|");
    assert_has(&words(&desk.after(&page, "next next next lang")), "with 2.Rf3.|");
}

#[test]
fn a_side_line_is_offered_on_any_move_and_keeps_its_mark_apart() {
    let told = steps("1. e4 (1. g4?!) e5 (1... -- 2. d4) 2. Nf3 (2. f4) *");
    assert_has(&told[1], "|Side line: 1.g4?!|");
    assert_has(&told[2], "|What if Black passes?|");
    assert_has(&told[3], "|What about 2.f4?|");
}

#[test]
fn a_title_may_stand_in_place_of_the_players() {
    for (tags, title) in [
        ("[White \"How to meet the Dutch\"]\n[Black \"?\"]", "|How to meet the Dutch|Watch the game|"),
        ("[White \"Lesson 2\"]\n[Black \"The long diagonal\"]", "|Lesson 2: The long diagonal|Watch the game|"),
        (
            "[White \"Jan van Dam\"]\n[Black \"Aino\"]\n[Site \"https://example.org/1\"]",
            "|Jan van Dam – Aino|Watch the game|",
        ),
    ] {
        assert_has(&steps(&format!("{tags}\n1. d4 *"))[0], title);
    }
}

#[test]
fn each_colour_and_the_boards_side_change_the_picture() {
    let picture = |game: &str| {
        let desk = Desk::new();
        let page = desk.import(game, &[]).column("page");
        desk.after(&page, "play next wait 2000 shot a.png");
        fs::read(desk.path("a.png")).unwrap()
    };
    let drawn = |command: &str| picture(&format!("1. e4 {{[%{command}]}} e5 *"));
    let mut all = ["cal Gd1h5", "cal Rd1h5", "cal Bd1h5", "cal Yd1h5", "clk 0:01:00"].map(drawn).to_vec();
    assert!(drawn("c_arrow d1h5;keyPressed;alt;from;d1;to;h5") == all[2]);
    all.push(picture("[Orientation \"black\"]\n1. e4 e5 *"));
    assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), all.len());
}
