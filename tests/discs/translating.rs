//! `shakki translate`, and the language that it adds.

use super::*;

const LESSON: &str = "kind = \"lesson\"\ntitle = \"Oma {otsikko}\"\n[[step]]\nid = \"1\"\nsay = \"Hei.\"\n";

fn translate(dir: &TempDir, lang: &str) -> String {
    let (status, _, messages) = run(dir, &["translate", lang, "--disc", "."]);
    assert_eq!(status, 0, "{messages}");
    messages
}

fn read(dir: &TempDir, path: &str) -> String {
    fs::read_to_string(dir.path().join(path)).unwrap()
}

/// The texts that `check` counts as translated into German.
fn done(dir: &TempDir) -> usize {
    let messages = check(dir);
    let line = messages.lines().find(|line| line.starts_with("de: 0% translated, ")).expect(&messages);
    line.split(' ').nth(3).unwrap().parse().unwrap()
}

#[test]
fn a_new_language_joins_the_toggle_with_its_letters_and_falls_back() {
    let dir = folder(&[
        ("games/a.pgn", "1. Nf3 *\n"),
        ("locales/fi/a.ftl", "games-a =\n    .intro = { SAN(\"Bb5\") } ja { SAN(\"Nc3\") }\n"),
    ]);
    translate(&dir, "de");
    assert_eq!(screen(&dir, "fi", "lang lang")["lang"], "de");
    assert_shows(&screen(&dir, "de", "open games/a"), "Lb5 ja Sc3");
    assert_shows(&screen(&dir, "de", "open games/a next"), "Sf3");
    let home = screen(&dir, "de", "");
    assert_eq!(labels(&home), labels(&screen(&dir, "fi", "")));
    assert!(labels(&home).contains(&"Suomi / English / Deutsch"));
    assert_eq!(done(&dir), 7, "the name and the letters, and no stub");
}

#[test]
fn a_second_run_keeps_everything_and_adds_what_is_new() {
    let dir = folder(&[("rules/own.toml", LESSON), ("locales/de/mine.ftl", "# Meine Anmerkung\ngames = Partien")]);
    translate(&dir, "de");
    let mine = read(&dir, "locales/de/mine.ftl");
    assert!(
        mine.starts_with("# Meine Anmerkung\n") && mine.contains("\ngames = Partien\n    .note = TODO: "),
        "{mine}"
    );
    let stubs = read(&dir, "locales/de/own.ftl");
    assert!(stubs.contains("\n#     .n1 = Hei.\nrules-own = TODO: Oma { \"{\" }otsikko"), "{stubs}");
    let translated = stubs.replace("TODO: Hei.", "Hallo.");
    write(dir.path(), "locales/de/own.ftl", &translated);

    assert!(translate(&dir, "de").contains("0 texts added"));
    assert_eq!((read(&dir, "locales/de/own.ftl"), read(&dir, "locales/de/mine.ftl")), (translated, mine));
    write(dir.path(), "rules/own.toml", format!("{LESSON}[[step]]\nsay = \"Lisää.\"\n"));
    assert!(translate(&dir, "de").contains("1 text added"));
    assert!(read(&dir, "locales/de/own.ftl").contains("    .n1 = Hallo.\n    .step-2 = TODO: Lisää.\n"));
    assert_shows(&screen(&dir, "de", "open rules/own"), "Hallo.");
    assert_shows(&screen(&dir, "de", "open rules/own next"), "Lisää.");
    assert_eq!(done(&dir), 9);
}

#[test]
fn swedish_stubs_from_an_earlier_release_show_the_built_in_swedish() {
    let dir = folder(&[("locales/sv/ui.ftl", "side = TODO: Valkea\nrules = TODO: Säännöt\n")]);
    let keys = "open extras/play/friend ok";
    assert_eq!(labels(&screen(&dir, "sv", ""))[0], "Regler");
    assert_eq!(screen(&dir, "sv", keys)["texts"], screen(folder(&[]), "sv", keys)["texts"]);
    check(&dir);
}

#[test]
fn a_built_in_language_needs_only_the_curators_texts() {
    let dir = folder(&[("rules/own.toml", LESSON)]);
    assert!(translate(&dir, "en").contains("2 texts added to 1 file"));
    assert!(translate(&dir, "fi").contains("0 texts added"));
}

#[test]
fn it_refuses_a_bad_code_and_leaves_a_broken_translation_alone() {
    let dir = folder(&[("locales/sv/ui.ftl", "on = { På\n")]);
    assert_eq!(run(&dir, &["translate", "../sv", "--disc", "."]).0, 2);
    let (status, _, messages) = run(&dir, &["translate", "sv", "--disc", "."]);
    assert!(status == 1 && messages.contains("ui.ftl:1"), "{messages}");
    assert_eq!(fs::read_dir(dir.path().join("locales/sv")).unwrap().count(), 1);
}

#[test]
fn fluents_number_function_works_and_an_unknown_one_is_named_wherever_it_stands() {
    let date = "date = { NUMBER($day, type: \"ordinal\") ->\n [one] { $day }st\n [few] { $day }rd\n *[other] { $day }th\n } of { $month } { NUMBER($year) }\n";
    let player = "kind = \"player\"\npgn-names = []\nborn = { date = 1950-05-23, place = \"Turku\" }\n";
    let dir = folder(&[("locales/en/a.ftl", date), ("extras/players/own.toml", player)]);
    assert_shows(&screen(&dir, "en", "open extras/players/own"), "23rd of May 1950");
    check(&dir);
    write(dir.path(), "locales/en/a.ftl", date.replace("NUMBER($day", "NUMBR($day").replace("}st", "}{ gone }"));
    let (status, _, said) = run(&dir, &["check", "."]);
    assert!(status == 1 && said.contains("`NUMBR`; did you mean `NUMBER`?") && said.contains("`gone`"), "{said}");
}
