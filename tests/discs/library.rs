//! A library's disc: dates, the puzzle of the week, languages, the config, the counts and sheets to print.

use super::*;
use serde_json::json;

fn on(dir: impl AsRef<Path>, date: &str, lang: &str, keys: &str) -> Value {
    screens(dir, &format!("--date {date} --lang {lang}"), keys).0.pop().unwrap()
}

#[test]
fn the_example_library_follows_the_calendar_in_both_languages() {
    let library = example("example-library");
    let (status, _, told) = run(&library, &["check", ".", "--date", "13.6.2027"]);
    assert!(
        status == 0 && told.contains("kesaturnaus ended on 2027-06-12") && told.contains("comes on 2027-06-14"),
        "{told}"
    );
    assert!(
        told.contains("2027-06-13: closed")
            && run(&library, &["check", ".", "--date", "2027-06-14"]).2.contains("open 10:00-18:00")
    );
    for (lang, [welcome, closed, invitation]) in
        [("fi", ["shakkinurkkaan", "juhannuksena", "Ilmoittaudu"]), ("en", ["chess corner", "Midsummer", "Sign up"])]
    {
        for (date, has_page, has_notice) in [
            ("05-16", false, false),
            ("05-17", true, false),
            ("06-12", true, false),
            ("06-14", false, true),
            ("06-27", false, true),
            ("06-28", false, false),
        ] {
            let main = on(&library, &format!("2027-{date}"), lang, "");
            assert_shows(&main, welcome);
            assert_eq!(
                (main["children"][0] == "kesaturnaus", main["texts"].to_string().contains(closed)),
                (has_page, has_notice),
                "{date}"
            );
        }
        assert_shows(&on(&library, "2027-06-01", lang, "ok"), invitation);
        let hints = "up up up up up up up up ok ".repeat(4) + "wait 60000";
        assert_eq!(on(&library, "2027-06-01", lang, &format!("6 wait 3000 {hints}"))["exercise"]["state"], "solved");
    }
}

#[test]
fn the_puzzle_of_the_week_is_the_next_of_its_list_each_monday() {
    let list = format!("{PUZZLES}[[puzzle]]\nfen = '1k6/ppp5/8/8/8/8/8/4R1K1 w - - 0 1'\nmate = 1\n");
    let weekly = "kind = 'weekly'\nfrom = 'oma'\nfirst-day = '6.1.2027'";
    let dir = folder(&[("oma/lista.toml", &list), ("oma/viikko.toml", weekly)]);
    let on_day = |day| {
        on(&dir, &format!("2027-01-{day}"), "en", "open oma/viikko")["exercise"]["fen"]
            .as_str()
            .map(|fen| fen[..2].to_string())
    };
    assert_eq!(
        ["05", "06", "10", "11", "17", "18"].map(on_day).map(Option::unwrap_or_default),
        ["", "6k", "6k", "1k", "1k", "6k"]
    );
}

#[test]
fn a_dated_menu_takes_its_pages_with_it_and_a_doubtful_date_is_named() {
    let dir = folder(&[("disc.toml", "[menus.kesa]\nlast-day = 2027-08-31"), ("kesa/a.pgn", GAME)]);
    assert_eq!(
        ["2027-08-31", "2027-09-01"].map(|date| on(&dir, date, "fi", "open kesa/a")["page"] == "kesa/a"),
        [true, false]
    );
    for (days, cause) in [
        ("last-day = '1/9/2027'", "may be"),
        ("last-day = 1.9.2027", "in quotes"),
        ("first-day = 2027-09-02\nlast-day = 2027-09-01", "before the first"),
    ] {
        write(dir.path(), "disc.toml", format!("[menus.kesa]\n{days}"));
        let (status, _, told) = run(&dir, &["check", "."]);
        assert!(status == 1 && told.contains(cause), "{told}");
    }
}

#[test]
fn a_false_mate_is_left_out_and_logged_in_a_list_of_any_length() {
    for count in [1, 300] {
        let sound = |id| format!("[[puzzle]]\nid = 'p{id}'\nfen = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'\nmate = 1\n");
        let list = "kind = 'puzzles'\n[[puzzle]]\nfen = '4k3/8/8/8/8/8/8/R3K3 w - - 0 1'\nmate = 1\n".to_string();
        let dir = folder(&[("puzzles/a.toml", &(0..count).map(sound).fold(list, |list, next| list + &next))]);
        let (shown, log) = screens(&dir, "--lang en", "open puzzles/a/1");
        assert!(shown[1]["exercise"]["fen"].as_str().unwrap().starts_with("6k1") && log.contains("mate"), "{log}");
    }
}

#[test]
fn each_of_three_languages_is_named_and_one_choice_away() {
    let dir = folder(&[("locales/sv/ui.ftl", "language-name = Svenska")]);
    let (shown, _) = screens(&dir, "--lang fi", "up ok 3 lang");
    assert!(["Suomi", "English", "Svenska"].iter().all(|name| strings(&shown[0]["texts"]).contains(name)));
    assert_eq!(labels(&shown[2])[..3], ["Suomi", "English", "Svenska"]);
    assert_eq!(
        [&shown[3]["lang"], &shown[3]["title"], &shown[4]["lang"]],
        [&json!("sv"), &json!("Schack"), &json!("fi")]
    );
}

#[test]
fn check_takes_a_config_and_a_discs_hours() {
    let config = "idle = 'pitkä'\nlanguage = 'xx'\nhide = ['gmaes']\ndisc = 'none'\nhours.mon = '9-25'";
    let dir = folder(&[
        ("bad.toml", config),
        ("good.toml", "hours.sun = 'suljettu'"),
        ("levy/disc.toml", "\nhours.ma = 'auki'"),
    ]);
    let (status, _, told) = run(&dir, &["check", "bad.toml"]);
    assert!(status == 1 && (1..=5).all(|line| told.contains(&format!("bad.toml:{line}"))), "{told}");
    assert_eq!(run(&dir, &["check", "good.toml"]).0, 0);
    let (status, _, told) = run(&dir, &["check", "levy/disc.toml"]);
    assert!(status == 1 && told.contains("disc.toml:2"), "{told}");
}

#[test]
fn counts_are_summed_by_month_and_by_page_and_a_title_stays_text() {
    let day = |visits| {
        format!("format = 1\n[counts]\nvisits = {visits}\n'lang/fi' = 1\n'page/rules/pawn' = {visits}\n'page/a' = 1\n")
    };
    let days = [("2026-12-31", 9), ("2027-01-01", 2), ("2027-01-31", 3), ("2027-02-01", 4)];
    let dir = folder(&[("levy/a.toml", &PUZZLES.replacen('\n', "\ntitle = '=1+1, \"x\"'\n", 1))]);
    days.iter().for_each(|(date, visits)| write(dir.path(), &format!("stats/{date}.toml"), day(visits)));
    let table =
        |more: &[&str]| run(&dir, &[&["stats", "--state", ".", "--disc", "levy", "--year", "2027"], more].concat()).1;
    assert_eq!(
        table(&["--by", "month", "--lang", "fi", "--tabs"]),
        "Kuukausi\tKäyntejä\tAvattuja sivuja\tRatkaistuja tehtäviä\tSuomi\n2027-01\t5\t7\t0\t2\n2027-02\t4\t5\t0\t1\nYhteensä\t9\t12\t0\t3\n"
    );
    assert_eq!(
        table(&["--by", "page", "--lang", "en"]),
        "Page,Visits,Id\nRules › The pawn,9,rules/pawn\n\"'=1+1, \"\"x\"\"\",3,a\n"
    );
}

#[test]
fn a_sheet_has_its_answers_on_a_page_of_their_own_and_a_curators_text_as_text() {
    let title = "Čech (1) \\ ) Tj { $x } Шах";
    let dir = folder(&[("a.toml", &PUZZLES.replacen('\n', &format!("\ntitle = '{title}'\n"), 1))]);
    let pages = |arguments: &[&str]| {
        let (status, _, told) = run(&dir, &[&["sheet", "--disc", ".", "--out", "a.pdf"], arguments].concat());
        assert_eq!(status, 0, "{told}");
        let text = std::process::Command::new("pdftotext").args(["a.pdf", "-"]).current_dir(&dir).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&text.stderr), "");
        String::from_utf8(text.stdout).unwrap().split_terminator('\x0c').map(String::from).collect::<Vec<_>>()
    };
    let own = pages(&["a", "--lang", "fi"]);
    assert!(
        own.len() == 2 && own[0].contains(title) && !own[0].contains("Ta8") && own[1].contains("1.Ta8#"),
        "{own:?}"
    );
    let some = pages(&["puzzles/easy", "--only", "3-9", "--lang", "en"]);
    assert!(some.len() == 3 && some[2].matches('#').count() == 7, "{some:?}");
    assert!(pages(&["course/material/values", "--lang", "en"]).last().unwrap().contains("b) The knight and bishop"));
    assert_eq!(run(&dir, &["sheet", "rules", "--out", "b.pdf"]).0, 1);
}
