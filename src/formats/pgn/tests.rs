use super::*;

const CLEAN: &str = "1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 4. dxc6 Qb6 5. cxb7+ Kd8 6. bxa8=Q e5 7. Nf3 e4 8. d4 exd3 9. O-O";

fn read_all(text: &str) -> Vec<Result<Game, Fault>> {
    games(text).into_iter().map(|span| Game::read(text, span, None)).collect()
}

fn only(text: &str) -> Result<Game, Fault> {
    let mut all = read_all(text);
    assert_eq!(all.len(), 1, "{text}");
    all.remove(0)
}

fn game(text: &str) -> Game {
    only(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}"))
}

fn movetext(text: &str) -> String {
    game(text).into_pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// Each game's half-moves, or None where it is refused.
fn lengths(text: &str) -> Vec<Option<usize>> {
    read_all(text).into_iter().map(|game| Some(game.ok()?.main_line().len())).collect()
}

#[test]
fn every_way_of_writing_a_game_reads_the_same() {
    for typed in [
        "1.e4 d5 2.e:d5 Rf6 3.Lb5+ c6 4.d:c6 Db6 5.c:b7+ Kd8 6.b:a8D e5 7.Rf3 e4 8.d4 e:d3 o.l. 9.0-0",
        "1) e4 d5 2) ed Sf6 3) Lb5† c6 4) dc6 Db6 5) cb7:+ Kd8 6) ba(D) e5 7) Sf3 e4 8) d4 ed3ep 9) o–o",
        "1. e2–e4 d7—d5 2. e4 x d5 Ng8 - f6 3. Bf1-b5+ c7-c6 4. d5×c6 Qd8b6 5. c6:b7+ Ke8-d8 6. b7xa8/Q e7-e5 \
         7. g1-f3 e5-e4 8. d2-d4 e4xd3 (e.p.) 9. Ke1-g1",
        "e2e4 d7d5 e4d5 g8f6 f1b5 c7c6 d5c6 d8b6 c6b7 e8d8 b7a8q e7e5 g1f3 e5e4 d2d4 e4d3 e1g1",
        "1.\u{a0}♙e4 ♟\u{fe0e}d5 2. exd5 2…♞f6 3. ♗b5+ 3. – c6 4. dxc6 4. ... ♕b6 5. cxb7+ ♔d8 6. bxa8=♕ e5 \
         7. ♘f3 e4 8. d4 exd3 e.p. 9. 0 – 0",
        "1. e4, d5; 2. exd5, Nf6; 3. Bb5+, c6; 4. dxc6, Qb6; 5. cxb7+, Kd8; 6. bxa8Q, e5; 7. Nf3, e4; 8. d4, exd3; 9. OO.",
        "1\te4\td5\n\n2\texd5\tNf6\n3\tBb5\tc6\n4;dxc6;Qb6\n5.\ncxb7 Kd8 bxa8=Q e5 Nf3 e4 d4 exd3 00",
    ] {
        assert_eq!(movetext(typed), format!("{CLEAN} *"), "{typed}");
    }
}

#[test]
fn titles_and_remarks_change_no_move() {
    for above in [
        "Kerhoilta 14.2.2023, 2. kierros\n",
        "1. kierros\n\n",
        "Ansa 1...d5\n",
        "Skandinaavinen (1. e4 d5 2. exd5)\n",
        "Skandinaavinen 1. e4 d5 2. exd5\n\n",
        "1. e4 voittaa\n",
        "e4-avaus\n=====\n```pgn\n",
        "Virtanen – Lahti 1–0\n[Event \"x\"]\n\n[Site \"y\"]\nPöytä 3\n",
        "Peli 1: ",
    ] {
        for below in ["", " ja musta luovutti 1-0", "\n\nMusta luovutti.\n", " 1-0 (aika)\nKiitos 9. O-O!"] {
            assert_eq!(game(&format!("{above}{CLEAN}{below}")).main_line(), game(CLEAN).main_line());
        }
    }
}

#[test]
fn a_title_stands_in_for_tags() {
    let head = game("Syysturnaus\nAino Mäki – Eero Lahti\nPelattu 5.3.2024\n1. e4 ½–½").head;
    let tags = ["Title", "White", "Black", "Date", "Result"].map(|name| head.get(name).unwrap());
    assert_eq!(tags, ["Syysturnaus", "Aino Mäki", "Eero Lahti", "2024.03.05", "1/2-1/2"]);
    let head = game("Valkea: Aino\nMusta: Eero\nKerhoilta\nNro\tValkea\tMusta\n1\te4").head;
    assert_eq!(["White", "Black", "Event"].map(|name| head.get(name).unwrap()), ["Aino", "Eero", "Kerhoilta"]);
    assert_eq!((head.title(), head.intro.as_str()), (None, ""));
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    for (written, value) in [
        ("[White “Äijä”]", "Äijä"),
        ("[white ”Äijä” ]", "Äijä"),
        ("[White Äijä]", "Äijä"),
        ("[White \"Äijä\"", "Äijä"),
        ("[White \"O'Kelly \"Al\" [2]\"]", "O'Kelly \"Al\" [2]"),
        (r#"[White "a \"] \\"]"#, r#"a "] \"#),
        (r#"[White "C:\"]"#, r"C:\"),
    ] {
        let rewritten = game(&format!("{written}\n1. e4")).into_pgn();
        assert_eq!(card_in(&rewritten).unwrap().players.white, value);
    }
}

#[test]
fn games_are_parted_without_results_or_tags() {
    for (text, expected) in [
        ("1. e4 e5\n1. d4\n\n1. c4 1-0 1. f4 e5 *", vec![Some(2), Some(1), Some(1), Some(2)]),
        (
            "1. e4 e5 1-0[Event \"b\"]1. d4 *\u{feff}[Event \"c\"]\n\n[Event \"d\"]",
            vec![Some(2), Some(1), Some(0), Some(0)],
        ),
        ("[Event \"a\"]\n1. e4 {open\n\n[Event \"b\"]\n1. d4 {shut} d5 *", vec![None, Some(2)]),
        ("1. e4 {open\n\n1. d4 {shut} d5 *", vec![None, Some(2)]),
        ("1. e4 e5 (1... c5\n\n1. d4 *", vec![None, Some(1)]),
        ("1. e4 {as in\n[Event \"b\"]\n\n1. d4} e5 *", vec![Some(2)]),
        ("1. e4 *\n\n1. P-K4 P-K4 *\n\n1. d4 *", vec![Some(1), None, Some(1)]),
        ("1. e4 e5\n\nAri – Bo\n1. d4\n\nAnsa 1...e5\n1. f4", vec![Some(2), Some(1), Some(1)]),
        ("1. e4 e5\n2. Nf3 Nc6\n1. Bb5 a6\n4. Ba4", vec![Some(7)]),
        ("1. e4 e5\nNyt uhkaa 2. Dh5, ja d4.\n2. Rf3", vec![Some(3)]),
        ("1. e4 e5\nSitten 2. Rf3 Rc6\n3. d4", vec![None]),
        ("[Event \"a\"] {a {b} c} 1. e4 {d\\}ef} e5 {g\\} 2. d4 {h}", vec![Some(3)]),
        ("Only words.\n{And a comment}\n1-0", vec![]),
    ] {
        assert_eq!(lengths(text), expected, "{text}");
    }
    let second = read_all("Eka\n1. e4 e5\nMusta luovutti\n\nToinen peli\n\n1. d4 d5").remove(1).unwrap();
    assert_eq!(second.head.title(), Some("Toinen peli"));
}

#[test]
fn r_is_settled_by_legality_then_by_signs_and_else_not_at_all() {
    let role = |moves: &str, letters| {
        let text = format!("[FEN \"5r1k/R5pp/7N/8/8/8/8/6K1 w - - 0 1\"]\n{moves}");
        Game::read(&text, 0..text.len(), letters).map(|game| game.main_line()[0].role().char()).map_err(|it| it.cause)
    };
    assert_eq!(["1. Ra1", "1. Rg4", "1. Rf7+", "1. Rf7 Rxf7"].map(|it| role(it, None).unwrap()), ['r', 'n', 'n', 'r']);
    assert!(role("1. Rf7", None).unwrap_err().contains("--letters"));
    assert_eq!(role("1. Rf7", Some(Letters::Finnish)), Ok('n'));
    assert_eq!(role("[Letters \"en\"] 1. Rf7", Some(Letters::Finnish)), Ok('r'));
}

#[test]
fn a_refusal_points_at_the_move_and_gives_the_cause() {
    let deep = format!("1. e4 {}", "(1. d4 ".repeat(101));
    let long = "Nf3 Nf6 Ng1 Ng8 ".repeat(5001);
    for (text, at, cause) in [
        ("1. e4 e5 2. Rf3 Rc6 3. Lh8", "Lh8", "3. Lh8 is illegal: White has no bishop"),
        ("1. e4 e5 2. Rf4 Lc5", "Rf4", "White has no knight"),
        ("1. e4 e5 2. Lc4 Lc5 3. Nf3", "Nf3", "N is no piece in Finnish"),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", "Nd2", "ambiguous: the knight on b1 and the one on f3"),
        ("1. e4 (1. d4 Ke7) e5", "Ke7", "1... Ke7 is illegal"),
        ("1. e4 e5 2. Nxf3", "Nxf3", "nothing to capture on f3"),
        ("1. e4 d5 2. d5", "d5", "no pawn"),
        ("1. e4 e5\n2. Lh9", "Lh9", "is not a move"),
        ("1. e4 e5 2. knight *", "knight", "is not a move"),
        ("1. e9 e5 2. d4", "e9", "is not a move"),
        ("1. e4 better is d4 e5", "better", "is not a move"),
        ("1. e4 f5 2. Qh5+ -- 3. d4", "--", "null move"),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5", "Nf3", "stands where move 2 should"),
        ("1. e4 1-0 2. d4", "d4", "after the game's result"),
        ("1. e4 e5 ) 2. d4", ")", "closes no variation"),
        ("[FEN \"8/P6k/8/8/8/8/8/K7 w - - 0 1\"] 1. a8", "a8", "what it becomes"),
        ("[Variant \"Atomic\"] 1. e4", "[Variant", "variant Atomic"),
        ("[FEN \"rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq - 0 1\"] 1. e4", "[FEN", "Chess960"),
        ("[FEN \"8/8/8 w - -\"] 1. e4", "[FEN", "8 ranks"),
        ("[Event \"a\nb\"]\n1. e4", "[Event", "on one line"),
        (&deep, "(", "nested more than 100"),
        (&long, "Nf3", "more than 20000"),
    ] {
        let fault = only(text).err().unwrap_or_else(|| panic!("{text} was read"));
        assert!(text[fault.span.clone()].starts_with(at) && fault.cause.contains(cause), "{text}: {fault:?}");
    }
}

#[test]
fn comments_glyphs_and_variations_are_written_back() {
    let typed = "{Alku} 1. e4!? ± {[%cal Ge2e4] [%csl Gz9]} ({Tai} 1. d4 Z0 2. c4 (2. Rf3 $1)) (kello kävi) \
                 1... e5 ; a } b\n2. Rf3 +- 1:0";
    let clean = "{Alku} 1. e4!? $16 {[%cal Ge2e4] [ %csl Gz9] kello kävi} ({Tai} 1. d4 -- 2. c4 (2. Nf3!)) \
                 1... e5 {a ) b} 2. Nf3 $18 1-0";
    assert_eq!([movetext(typed), movetext(clean)], [clean, clean]);
}

#[test]
fn the_board_decides_the_result() {
    let stalemate = "[FEN \"7k/8/8/6Q1/8/8/8/K7 w - -\"] 1. Qg6";
    for (text, result, at) in [
        ("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4# 1-0".into(), "0-1", Some("[Result")),
        ("[Result \"0-1\"] 1. f3 e5 2. g4 Qh4# ½–½".into(), "0-1", Some("½–½")),
        ("1. f3 e5 2. g4 Qh4# 1:0".into(), "0-1", Some("1:0")),
        (format!("{stalemate} 1-0"), "1/2-1/2", Some("1-0")),
        ("[FEN \"7k/8/8/8/8/8/q7/K7 w - -\"] 1. Kxa2 1-0".into(), "1/2-1/2", Some("1-0")),
        ("[Result \"1-0\"] 1. e4 0-1".into(), "1-0", Some("0-1")),
        ("[Result \"1-0\"] 1. f3 e5 2. g4 d5 (2... Qh4#) *".into(), "1-0", None),
        ("1. f3 e5 2. g4 Qh4# 0-1".into(), "0-1", None),
    ] {
        let read = game(&text);
        assert_eq!(read.head.get("Result"), Some(result), "{text}");
        assert_eq!(read.warning.as_ref().map(|fault| &text[fault.span.start..][..at.unwrap().len()]), at, "{text}");
        assert_eq!(game(&read.into_pgn()).warning, None);
    }
}

#[test]
fn antichess_is_read_by_its_own_rules() {
    let text = "[Variant \"Antichess\"]\n1. e3 b5 2. Bxb5 Bb7 3. Bxd7 Bxg2 4. Bxe8 Qxe8 *";
    assert_eq!(game(&game(text).into_pgn()).end().fen(), "rn2qbnr/p1p1pppp/8/8/8/4P3/PPPP1PbP/RNBQK1NR w - - 0 5");
    assert!(only(&text.replace("Bxb5", "a3")).err().unwrap().cause.contains("White must capture"));
    let ending = game("[Variant \"antichess\"] [FEN \"1r6/P7/8/8/8/8/8/7r w KQkq -\"] 1. axb8=K Rh8 2. Kc8 Rxc8 0-1");
    assert_eq!(ending.head.get("Result"), Some("1-0"));
}

#[test]
fn a_game_at_each_limit_is_read_again_once_written_and_one_past_it_is_refused() {
    let tags = |count: usize| (0..count).map(|n| format!("[T{n} \"x\"]\n")).collect::<String>() + "Title\n1. e4 *";
    let tag = |length: usize| format!("[White \"{}\"]\n1. e4 *", "\\\"".repeat(length));
    let long = |length: usize| format!("1.e4{{{}}}\n\n", "x".repeat(length - 6));
    let deep = |levels: usize| format!("1. e4 {}{}", "(1. d4 ".repeat(levels), ")".repeat(levels));
    let moves = |plies: usize| ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle().take(plies).collect();
    type Sample = fn(usize) -> String;
    let limits: [(Sample, usize, &str); 5] = [
        (tags, 200, "at most 200 tags"),
        (tag, 4096, "tag is longer than 4 KiB"),
        (long, 1 << 20, "longer than 1 MiB"),
        (deep, 100, "more than 100 deep"),
        (moves, 20_000, "more than 20000"),
    ];
    for (text, limit, cause) in limits {
        let mut read = game(&text(limit));
        read.head.set(FINGERPRINT, "1", 0..0);
        assert!(only(&read.into_pgn()).is_ok(), "{cause}");
        assert!(only(&text(limit + 1)).err().unwrap().cause.contains(cause), "{cause}");
    }
    assert!(only(&tag(50_000)).err().unwrap().cause.contains("4 KiB"));
}
