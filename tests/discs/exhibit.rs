//! A museum's disc: pictures, stories, a quiz, its own look and its own attract loop.

use super::*;
use serde_json::json;

fn story(picture: &str) -> String {
    format!("kind = 'story'\n[[step]]\npicture = '{picture}'\nsay = 'Katso.'\n")
}

fn logo() -> Vec<u8> {
    fs::read(example("example-exhibit/kuvat/logo.png")).unwrap()
}

#[test]
fn the_example_exhibit_is_clean_and_plays_to_its_end_in_both_languages() {
    let exhibit = example("example-exhibit");
    assert!(check(&exhibit).ends_with("2 languages: 0 problems\n"));
    let finnish = ["Esimerkkimuseo", "Kuva: shakki", "on voittanut Keresin", "3 / 3"];
    for (lang, [host, credit, won, score]) in
        [("fi", finnish), ("en", ["Example Museum", "Picture: shakki", "has beaten Keres", "3 of 3"])]
    {
        let at = |keys| screen(&exhibit, lang, keys);
        let (main, story, game) = (at(""), at("ok ok"), at("ok ok ok ok wait 600000"));
        let quiz = at("4 down down ok ok ok ok up up up ok ok");
        [(&main, host), (&story, credit), (&game, won), (&quiz, score)]
            .iter()
            .for_each(|(screen, text)| assert_shows(screen, text));
        assert_eq!((&main["title"], &main["pictures"]), (&json!("Kaarle Ojanen"), &json!(["kuvat/logo.png"])));
        assert!(story["board"].is_null() && game["board"].is_object() && game["step"] == game["steps"]);
        assert_eq!(at("down")["pictures"], json!(["kuvat/logo.png", "kuvat/mestaruudet.png"]));
        assert!([&story, &game, &at("2")].iter().all(|screen| screen["pictures"] == json!(["kuvat/mestaruudet.png"])));
        assert!(at("open pelaa ok")["game"]["fen"].as_str().unwrap().starts_with("r3r1nk/"));
        assert_eq!((&at("open visit")["page"], at("open rules")["error"].is_string()), (&json!("visit"), true));
    }
}

#[test]
fn the_attract_loop_shows_the_curators_pages_in_turn() {
    let (shown, _) = screens(example("example-exhibit"), "--kiosk --idle 1 --lang fi", "wait 22000 wait 10000");
    assert!(shown[1]["attract"] == true && shown[1]["pictures"].is_array());
    assert_shows(&shown[2], "Ojanen – Keres, 1960");
}

#[test]
fn a_picture_is_found_however_its_path_is_typed_and_stands_for_its_page() {
    for named in ["Kuvat/Sisään 1.PNG", "kuvat\\sisään 1.png", "./kuvat/sisa\u{308}a\u{308}n 1.png"] {
        let dir = folder(&[("sali/a.toml", &story(named))]);
        write(dir.path(), "Kuvat/Sisään 1.PNG", logo());
        for keys in ["open sali", "open sali/a"] {
            assert_eq!(screen(&dir, "fi", keys)["pictures"], json!(["Kuvat/Sisään 1.PNG"]), "{named}");
        }
    }
}

#[test]
fn a_picture_that_cannot_be_shown_is_named_with_its_cause_and_the_page_plays() {
    let (root, logo) = (folder(&[]), logo());
    let disc = root.path().join("disc");
    write(root.path(), "outside.png", &logo);
    write(&disc, "cut.png", &logo[..logo.len() / 2]);
    write(&disc, "phone.jpg", b"\0\0\0\x18ftypheic\0\0\0\0");
    let outside = root.path().join("outside.png").display().to_string();
    let refused = [
        ("cut.png", "cut short"),
        ("phone.jpg", "as JPEG"),
        ("none.png", "no such file"),
        ("../outside.png", "inside"),
        (&outside, "inside"),
    ];
    for (named, cause) in refused {
        write(&disc, "a.toml", story(named));
        let ((shown, log), (status, _, told)) = (screens(&disc, "--lang fi", "open a"), run(&disc, &["check", "."]));
        assert_shows(&shown[1], "Katso.");
        assert!(shown[1]["pictures"].is_null() && log.matches(cause).count() == 1 && log.contains(named), "{log}");
        assert!(status == 1 && told.contains(cause) && told.contains("a.toml:3"), "{told}");
    }
}

#[test]
fn check_tells_of_poor_contrast_and_of_recordings_that_are_damaged_or_never_played() {
    let dir = folder(&[("disc.toml", "[brand]\naccent = '#003580'"), ("locales/fi/start/rook.mp3", "no sound")]);
    write(dir.path(), "locales/en/start/roook.ogg", include_bytes!("../fixtures/sound/tone.ogg"));
    let (status, _, told) = run(&dir, &["check", "."]);
    for expected in ["poor contrast", "did you mean `rook`?", "start/rook.mp3", "1 problem, 2 warnings"] {
        assert!(status == 1 && told.contains(expected), "{expected}: {told}");
    }
}

#[test]
fn a_curators_title_shows_in_every_language_and_is_offered_for_translation() {
    let settings = "standalone = true\n[menus.main]\ntitle = 'Porvoon kirjasto'\nintro = 'Tervetuloa!'";
    let dir = folder(&[("disc.toml", settings), ("a.pgn", GAME)]);
    let main = screen(&dir, "en", "");
    assert_eq!((&main["title"], &main["overflow"]), (&json!("Porvoon kirjasto"), &json!([])));
    assert_shows(&main, "Tervetuloa!");
    assert!(check(&dir).contains("en: 0% translated, 0 of 2 texts"));
    run(&dir, &["translate", "en", "--disc", "."]);
    assert!(
        fs::read_to_string(dir.path().join("locales/en/own.ftl")).unwrap().contains("main = TODO: Porvoon kirjasto")
    );
}

#[test]
fn a_game_from_a_position_is_the_movers_and_is_taken_up_though_its_page_changes() {
    let page = |fen| format!("kind = 'play'\ntitle = 'Loppupeli'\nfen = '{fen}'");
    let (dir, state) = (folder(&[("peli.toml", &page("4k3/4p3/8/8/8/8/8/4K3 b - - 0 1"))]), folder(&[]));
    let options = format!("--state {}", state.path().display());
    let played = screens(&dir, &options, "open peli ok ok ok wait 9000").0.pop().unwrap();
    assert!(played["picker"]["flipped"] == true && played["game"]["fen"].as_str().unwrap().ends_with(" 2"), "{played}");
    write(dir.path(), "peli.toml", page("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"));
    assert_eq!(screens(&dir, &options, "open extras/my-games ok ok").0[3]["game"], played["game"]);
}

#[test]
fn one_run_of_check_tells_a_lessons_mistake_and_its_impossible_tasks() {
    let step = |rest| format!("[[step]]\nsay = 'Yritä.'\ndiagram = 'Bc1'\n{rest}\n");
    let dir = folder(&[(
        "a.toml",
        &format!("kind = 'lesson'\n{}{}", step("show = ['raech c1']"), step("task = 'visit c2'")),
    )]);
    let told = run(&dir, &["check", "."]).2;
    assert!(told.contains("no cue `raech`") && told.contains("cannot be done"), "{told}");
}

#[test]
fn a_folder_of_pictures_may_have_its_pages_name_but_two_pictures_may_not_share_one() {
    let dir = folder(&[("tarina.toml", &story("tarina/a.png")), ("toinen.toml", &story("tarina/a.jpg"))]);
    ["tarina/a.png", "tarina/a.jpg"].into_iter().for_each(|path| write(dir.path(), path, logo()));
    assert_eq!(screen(&dir, "fi", "open tarina")["pictures"], json!(["tarina/a.png"]));
    assert!(run(&dir, &["check", "."]).2.contains("rename one"));
}

#[test]
fn the_main_menu_keeps_the_curators_note_and_previews_a_story_by_its_picture() {
    let settings = "format = 1\nstandalone = true\n[menus.main]\ntitle = 'Näyttely'\nnote = 'Tervetuloa'\n";
    let dir = folder(&[("disc.toml", settings), ("a.toml", &story("a.png")), ("b.toml", &story("a.png"))]);
    write(dir.path(), "a.png", logo());
    assert_shows(&screen(&dir, "en", ""), "Tervetuloa");
    let rested = screen(&dir, "fi", "down wait 3000");
    assert!(rested["pictures"] == json!(["a.png"]) && rested["board"].is_null(), "{rested}");
}
