//! A curator's names never meet the interface's, or those of built-in pages that are newer than the disc.

use super::*;

fn lesson(step: &str, words: &str) -> String {
    format!("kind = \"lesson\"\n{words}[[step]]\nid = \"{step}\"\nfen = \"start\"\nsay = \"Oma teksti.\"\n")
}

/// What the interface says on a few screens.
fn interface(dir: &TempDir, lang: &str) -> Vec<Value> {
    let keys =
        ["open puzzles/easy/1", "open extras/notation next next next", "open games", "open extras/play/computer"];
    keys.map(|keys| screen(dir, lang, keys)["texts"].clone()).into()
}

const NAMESAKES: [(&str, &str); 6] =
    [("task", "done"), ("puzzle", "solved"), ("hint", "back"), ("letters", "king"), ("side", "x"), ("games-x", "y")];

#[test]
fn a_page_with_the_name_of_a_message_shows_the_words_written_in_it() {
    let dir = folder(&[]);
    NAMESAKES.iter().for_each(|(name, step)| write(dir.path(), &format!("{name}.toml"), lesson(step, "")));
    for (name, _) in NAMESAKES {
        let shown = screen(&dir, "en", &format!("open {name}"));
        assert_eq!(shown["title"], name);
        assert_shows(&shown, "Oma teksti.");
    }
    check(&dir);
}

#[test]
fn its_fluent_is_its_own_and_the_rest_still_rewords_the_interface() {
    let dir = folder(&[]);
    for (name, step) in NAMESAKES {
        write(dir.path(), &format!("{name}.toml"), lesson(step, ""));
        write(dir.path(), &format!("locales/en/{name}.ftl"), format!("{name} = Own title\n    .{step} = Own text.\n"));
    }
    assert_eq!(interface(&dir, "en"), interface(&folder(&[]), "en"));
    for (name, _) in NAMESAKES {
        let shown = screen(&dir, "en", &format!("open {name}"));
        assert_eq!(shown["title"], "Own title");
        assert_shows(&shown, "Own text.");
    }
    write(dir.path(), "locales/en/z.ftl", "shakki_hint =\n    .back = Retreat\nletters =\n    .knight = Z\n");
    assert_shows(&screen(&dir, "en", "open games"), "Retreat");
    assert_shows(&screen(&dir, "en", "open games/1972-fischer-spassky next next next"), "Zf3");
    assert_shows(&screen(&dir, "en", "open hint"), "Own text.");
    check(&dir);
}

#[test]
fn translate_writes_the_page_and_the_interface_apart() {
    let dir = folder(&[("hint.toml", &lesson("back", "title = \"Oma\"\n"))]);
    assert_eq!(run(&dir, &["translate", "de", "--disc", "."]).0, 0);
    for (file, from, to) in [("own", "TODO: Oma teksti.", "Eigener Text."), ("ui", ".back = TODO: ", ".back = Zurück ")]
    {
        let path = dir.path().join(format!("locales/de/{file}.ftl"));
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
    }
    assert_shows(&screen(&dir, "de", "open hint"), "Eigener Text.");
    assert!(!screen(&dir, "de", "open games")["texts"].to_string().contains("Eigener"));
    assert_shows(&screen(&dir, "de", "open games"), "Zurück");
    assert!(run(&dir, &["translate", "de", "--disc", "."]).2.contains(": 0 texts added"));
    check(&dir);
}

#[test]
fn a_page_whose_id_spells_a_built_in_pages_name_leaves_that_page_alone() {
    let dir = folder(&[
        ("rules-pawn.toml", &lesson("x", "note = \"Oma rivi\"\n")),
        ("locales/en/a.ftl", "rules-pawn = Own title\n"),
    ]);
    for lang in ["fi", "en"] {
        assert_eq!(screen(&dir, lang, "open rules down"), screen(folder(&[]), lang, "open rules down"));
    }
    assert_eq!(screen(&dir, "en", "open rules-pawn")["title"], "Own title");
    check(&dir);
}
