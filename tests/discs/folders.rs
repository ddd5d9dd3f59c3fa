//! How a folder's files become pages and menus.

use super::*;

#[test]
fn local_material_comes_first_under_its_own_names() {
    let dir = folder(&[
        ("disc.toml", "[menus.\"games/named\"]\ntitle = \"Cup { $x }\"\n"),
        ("games/named/a.pgn", GAME),
        ("games/local/a.pgn", GAME),
        ("games/Kevät 2024/a.pgn", GAME),
        ("games/empty/readme.txt", ""),
        ("games/zz.pgn", GAME),
        ("puzzles/local/hard.toml", PUZZLES),
        ("puzzles/local/medium.toml", PUZZLES),
    ]);
    let games = screen(&dir, "en", "open games");
    assert_eq!(strings(&games["children"])[..4], ["games/kevat-2024", "games/local", "games/named", "games/zz"]);
    assert_eq!(labels(&games)[..4], ["Kevät 2024", "Our games", "Cup { $x }", "A – B"]);
    assert_eq!(labels(&screen(&dir, "fi", "open puzzles"))[0], "Omat tehtävät");
    assert_eq!(labels(&screen(&dir, "en", "open puzzles/local"))[..2], ["Medium", "Hard"]);
    check(&dir);
}

#[test]
fn any_file_name_makes_a_sane_id() {
    let names = ["Erä 10.PGN", "Erä 2.pgn", "era-2.pgn", "!!!.pgn", ".hidden.pgn", ".git/a.pgn"];
    let dir = folder(&[("games.pgn", GAME), ("2024.pgn", GAME), ("locales/en/a.ftl", "n2024 = The year\n")]);
    names.iter().for_each(|name| write(dir.path(), &format!("Games/club/{name}"), GAME));
    let ids = ["era-2", "era-2-2", "era-10", "page"].map(|id| format!("games/club/{id}"));
    assert_eq!(strings(&screen(&dir, "en", "open games/club")["children"]), ids);
    assert_eq!(strings(&screen(&dir, "en", "")["children"])[..3], ["2024", "games-2", "rules"]);
    assert_eq!(screen(&dir, "en", "open 2024")["title"], "The year");
}

#[test]
fn files_may_be_saved_as_windows_saves_them() {
    let lesson = "kind = \"lesson\"\r\ntitle = \"Älä – näin\"\r\n[[step]]\r\nsay = \"Hei.\"\r\n";
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let ansi = |text: &str| text.chars().map(|c| if c == '–' { 0x96 } else { c as u8 }).collect::<Vec<_>>();
    let dir = folder(&[]);
    write(dir.path(), "rules/a.toml", utf16(lesson));
    write(dir.path(), "rules/b.toml", ansi(lesson));
    write(dir.path(), "locales/en/a.ftl", utf16("rules-a = Café\r\n"));
    write(dir.path(), "locales/en/b.FTL", ansi("rules-b = Café\r\n"));
    assert_eq!(labels(&screen(&dir, "fi", "open rules"))[..2], ["Älä – näin"; 2]);
    assert_eq!(labels(&screen(&dir, "en", "open rules"))[..2], ["Café"; 2]);
}

#[test]
fn lists_merge_by_id_messages_by_attribute_and_other_files_replace() {
    let count = |screen: Value| strings(&screen["children"]).len();
    let built_in = count(screen(folder(&[]), "en", "open puzzles/easy"));
    let both = format!("{PUZZLES}[[puzzle]]\nid = \"ladder\"\nfen = \"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1\"\nmate = 1\n");
    let dir = folder(&[
        ("puzzles/easy.toml", &both),
        ("rules/rook.toml", "kind = \"lesson\"\ntitle = \"Oma torni\"\n[[step]]\nsay = \"Hei.\"\n"),
        ("rules/king.toml", "kind = \"lesson\"\n[[step]]\nshow = [\"play e4\"]\n"),
        ("locales/en/a.ftl", "rules =\n    .note = Our own note\n"),
    ]);
    assert_eq!(count(screen(&dir, "en", "open puzzles/easy")), built_in + 1);
    assert_eq!(screen(&dir, "en", "open puzzles/easy/1")["board"]["fen"], "6k1/5ppp/8/8/8/8/8/R3K3");
    assert_eq!(screen(&dir, "en", "open puzzles/easy/3")["board"]["fen"], "7k/8/5K2/8/8/8/8/6Q1");
    let rook = screen(&dir, "fi", "open rules/rook");
    assert_eq!((rook["title"].as_str(), rook["steps"].as_u64()), (Some("Oma torni"), Some(1)));
    assert!(screen(&dir, "fi", "open rules/king")["steps"].as_u64() > Some(1), "a broken file gives way");
    let home = screen(&dir, "en", "");
    assert_shows(&home, "Our own note");
    assert_eq!(labels(&home)[0], "Rules");
}

#[test]
fn a_standalone_disc_has_only_its_own_pages() {
    let dir = folder(&[("disc.toml", "standalone = true\n[menus.main]\ntitle = \"Kerho\"\n"), ("games/a.pgn", GAME)]);
    let home = screen(&dir, "fi", "");
    assert_eq!((strings(&home["children"]), &home["title"]), (vec!["games"], &"Kerho".into()));
    assert_eq!(strings(&screen(&dir, "fi", "ok")["children"]), ["games/a"]);
    check(&dir);
    assert_eq!(screen(folder(&[("disc.toml", "standalone = true")]), "fi", "ok down ok up ok")["page"], "main");
}

#[test]
fn a_long_menu_is_browsed_by_ranges_with_the_arrows() {
    let game =
        |n: usize| GAME.replace("\"A\"", &format!("\"P{n:03}\"")).replace("f3", if n == 652 { "f5" } else { "f3" });
    let dir = folder(&[("games/big.pgn", &(1..=700).map(game).collect::<Vec<_>>().join("\n"))]);
    let top = screen(&dir, "en", "open games/big");
    assert_eq!((&labels(&top)[..2], strings(&top["children"]).len()), (&["1–500", "501–700"][..], 700));
    let into_last = "open games/big down ok down down down ok";
    assert_eq!(strings(&screen(&dir, "en", into_last)["children"])[..2], ["games/big/651", "games/big/653"]);
    assert_eq!(screen(&dir, "en", &format!("{into_last} right ok"))["page"], "games/big/658");
    let back = screen(&dir, "en", "open games/big/660 back back");
    assert_eq!(labels(&back)[back["focus"].as_u64().unwrap() as usize], "651–700");
    let filtered = screen(&dir, "en", "open games/big up ok ok ok down down ok");
    assert_eq!(strings(&filtered["children"]), ["games/big/1"]);
    assert!(run(&dir, &["check", "."]).2.ends_with(": 1 problem\n"));
}

#[cfg(unix)]
#[test]
fn only_ordinary_files_inside_the_folder_are_read() {
    use std::os::unix::fs::symlink;
    let outside = folder(&[("secret.pgn", GAME), ("en/a.ftl", "rules = Secret\n")]);
    let dir = folder(&[("games/real.pgn", GAME)]);
    let at = |path: &str| dir.path().join(path);
    symlink("real.pgn", at("games/inside.pgn")).unwrap();
    symlink(outside.path().join("secret.pgn"), at("games/out.pgn")).unwrap();
    symlink(outside.path(), at("locales")).unwrap();
    symlink(".", at("games/loop")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(at("games/pipe.pgn")).status().unwrap().success());
    fs::File::create(at("games/huge.pgn")).unwrap().set_len(65 << 20).unwrap();

    let games = screen(&dir, "en", "open games");
    let mut own = strings(&games["children"]);
    own.retain(|page| !page.starts_with("games/1") && !page.starts_with("games/2"));
    assert_eq!(own, ["games/inside", "games/real"]);
    assert_eq!(labels(&screen(&dir, "en", ""))[0], "Rules");
    let (status, _, messages) = run(&dir, &["check", "."]);
    assert!(status == 1 && messages.ends_with(": 5 problems\n"), "{messages}");
    assert_eq!(run(&dir, &["translate", "de", "--disc", "."]).0, 1);
    assert!(!outside.path().join("de").exists());
}
