//! The discs that are kept with the project, and the messages of broken ones.

use super::*;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/example-disc");
const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
const BROKEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/broken");

#[test]
fn the_manuals_example_is_whole_and_is_quoted_as_it_is() {
    assert!(check(EXAMPLE).ends_with(": 0 problems\n"));
    assert_shows(&screen(EXAMPLE, "fi", "open rules ok"), "Se on haarukka.");
    assert_shows(&screen(EXAMPLE, "en", "open games ok ok"), "Everyone falls into this trap once.");
    for (lang, players) in [("fi", "Valkea – Musta"), ("en", "White – Black")] {
        assert_eq!(labels(&screen(EXAMPLE, lang, "open games/kerho"))[0], players);
    }
    assert!(labels(&screen(EXAMPLE, "en", "")).contains(&"Puzzle of the week"));
    let manual = include_str!("../../docs/discs.md").replace('\r', "");
    for path in ["disc.toml", "rules/haarukka.toml", "puzzles/viikon-tehtava.toml", "games/kerho/koulumatti.pgn"] {
        let text = fs::read_to_string(Path::new(EXAMPLE).join(path)).unwrap();
        assert!(manual.contains(&text.replace('\r', "")), "{path}");
    }
}

/// Curators have such folders. If this fails, mend the program and leave the fixture as it is.
#[test]
fn a_disc_in_format_1_opens_for_ever() {
    check(FORMAT_1);
    let pages = [
        ("games/ilta", "Kerhoilta"),
        ("games/ilta/eka", "Hölmön matti"),
        ("games/ilta/toinen", "Valkea – Musta"),
        ("games/kaksi/2", "C – D"),
        ("extras/openings/keskusta", "Keskusta"),
        ("extras/players/valkea", "A Valkea"),
        ("rules/kaikki", "Kaikki keinot"),
        ("rules/piilo", "piilo"),
        ("puzzles/easy/1", "Helppo 1"),
        ("puzzles/kerho/easy/1", "Helppo"),
    ];
    for (page, title) in pages {
        let screen = screen(FORMAT_1, "fi", &format!("open {page}"));
        assert_eq!((screen["page"].as_str(), screen["title"].as_str()), (Some(page), Some(title)));
    }
    assert_eq!(
        strings(&screen(FORMAT_1, "fi", "open games/ilta")["children"]),
        ["games/ilta/toinen", "games/ilta/eka"]
    );
    assert_shows(&screen(FORMAT_1, "sv", "open games/ilta/eka next next next"), "Viistorivi aukeaa.");
    assert_shows(&screen(FORMAT_1, "en", "open games/ilta/eka next next next"), "Now comes Qh4#.");
}

#[test]
fn every_problem_is_told_at_once() {
    let (status, out, messages) = run(BROKEN, &["check", "."]);
    assert_eq!((status, out.as_str()), (1, ""));
    // The figures of the last lines follow the built-in disc.
    let problems = messages.rsplit_once("\n\n").unwrap().0;
    insta::assert_snapshot!(problems.replace(".\\", "./").replace("\\", "/"));
}

#[test]
fn the_rest_of_a_broken_disc_plays() {
    let (status, _, log) = run(BROKEN, &["drive", "--disc", ".", "--keys", ""]);
    assert_eq!(status, 0);
    assert!(["typos.toml:1: ", "two.pgn:10: ", "disc.toml:1: "].iter().all(|place| log.contains(place)), "{log}");
    let rules = screen(BROKEN, "fi", "open rules");
    assert_eq!(strings(&rules["children"])[..2], ["rules/far", "rules/general"]);
    assert_eq!(strings(&screen(BROKEN, "fi", "open games/two")["children"]), ["games/two/1"]);
    assert_eq!(strings(&screen(BROKEN, "fi", "open puzzles/week")["children"]).len(), 1);
    assert!(screen(BROKEN, "fi", "open rules/typos")["error"].is_string());
    // A broken translation gives way to a whole one.
    assert_shows(&screen(BROKEN, "sv", "open extras/players/spassky right"), "30 januari 1937");
}

#[test]
fn a_newer_format_and_a_missing_folder_are_refused_in_plain_words() {
    let dir = folder(&[("disc.toml", "format = 2\nnovelty = true\n")]);
    for command in [&["check", "."][..], &["drive", "--disc", ".", "--keys", ""]] {
        let (status, _, messages) = run(&dir, command);
        assert!(status == 1 && messages.contains("update shakki") && !messages.contains("novelty"), "{messages}");
    }
    assert_eq!(run(&dir, &["check", "gone"]), (1, String::new(), "shakki: there is no disc folder gone\n".into()));
}

#[test]
fn mangled_files_are_reported_and_never_crash_it() {
    let (dir, mut rng) = (folder(&[]), fastrand::Rng::with_seed(1));
    let samples = ["rules/kaikki.toml", "puzzles/easy.toml", "extras/players/valkea.toml", "locales/en/own.ftl"];
    let pieces = ["\"", "{", "}", "[", "]", "=", "\n", "ä", "”", " ", "$", ".", "\t", "\\", "#", "0"];
    for (copy, sample) in (0..240).zip(samples.iter().cycle()) {
        let mut text = fs::read_to_string(Path::new(FORMAT_1).join(sample)).unwrap();
        for _ in 0..3 {
            let start = text.floor_char_boundary(rng.usize(..text.len()));
            let end = text.floor_char_boundary(start + rng.usize(..4));
            text.replace_range(start..end, rng.choice(pieces).unwrap());
        }
        write(dir.path(), &sample.replace('.', &format!("{copy}.")), text);
    }
    write(dir.path(), "locales/en/deep.ftl", format!("deep = {}", "{".repeat(100_000)));
    write(dir.path(), "rules/deep.toml", format!("kind = {}", "[".repeat(100_000)));
    let (status, _, messages) = run(&dir, &["check", "."]);
    assert!(status == 1 && messages.contains("deep.ftl:1") && messages.contains("deep.toml:1"), "{messages}");
}

#[test]
fn a_missing_glyph_is_found_in_the_last_part_of_a_long_comment() {
    let game = format!("[White \"A\"]\n\n1. e4 {{{} 象}} e5 *\n", "Sotilas etenee keskustaan. ".repeat(20));
    let (status, _, said) = run(folder(&[("games/long.pgn", &game)]), &["check", "."]);
    assert!(status == 1 && said.contains("no glyph for '象'") && said.contains("long.pgn:3"), "{said}");
}
