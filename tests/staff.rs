//! The staff screen, the first start and USB sticks, through `shakki drive`.

mod common {
    pub mod drive;
}

use common::drive::Drive;
use std::fs;
use std::path::{Path, PathBuf};

const KIOSK: &str = "# Ours.\nmode = \"kiosk\" # For good.\nstaff-pin = \"2468\"\ndisc = \"disc\"\n# The end.\n";
const PIN: &str = "open staff, 2, 4, 6, 8, ok";
const WRONG_PIN: &str = "open staff, 1, 1, 1, 1, ok";
const GAME: &str = "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

struct Place(tempfile::TempDir);

impl Place {
    fn with_config(config: &str) -> Place {
        let place = Place(tempfile::tempdir().unwrap());
        place.write("card/config.toml", config);
        place.write("card/disc/games/old.pgn", GAME);
        fs::create_dir_all(place.path("sticks/KINGSTON")).unwrap();
        place
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn config(&self) -> String {
        fs::read_to_string(self.path("card/config.toml")).unwrap()
    }

    fn drive(&self, options: &str) -> Drive {
        Drive::start(self.0.path(), &format!("--config card/config.toml --state state --sticks sticks {options}"))
    }

    fn plays(&self, page: &str) -> bool {
        self.drive("").ask(&format!("open {page}"))["page"] == page
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<_> =
            fs::read_dir(self.path(folder)).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

#[test]
fn only_the_pin_leads_to_a_kiosks_staff_screen() {
    let place = Place::with_config(KIOSK);
    place.write("card/disc/staff.pgn", GAME);
    let mut drive = place.drive("--lang en");
    assert_eq!(drive.send("open staff/menu").page(), "staff");
    assert_eq!(drive.send("ok, home, open staff, 2, 4, 6, ok").shows("not the PIN").page(), "staff");
    let by_arrows = "open staff, right, ok, down, left, ok, right, right, ok, down, left, ok, down, right, ok";
    assert_eq!(drive.send(by_arrows).page(), "staff/menu");
    assert_eq!(drive.send("wait 179000").page(), "staff/menu");
    assert_eq!(drive.send("wait 2000").page(), "main");
    assert_eq!(drive.send("back, left, back, right, back, left").page(), "staff");
    assert_eq!(drive.send("back, back, left, back, wait 5000, right, back, left").page(), "main");
    assert_eq!(
        drive.send("tap 9 9, tap 1910 9, tap 1910 1070, tap 9 1070").touch("2 4 6 8 enter").page(),
        "staff/menu"
    );
}

#[test]
fn a_kiosk_with_no_pin_has_no_staff_screen_and_a_home_needs_none() {
    let place = Place::with_config("disc = 'disc'");
    let mut kiosk = place.drive("--kiosk");
    assert!(kiosk.ask("open staff")["error"].is_string() && kiosk.ask("open staff/menu")["error"].is_string());
    assert_eq!(kiosk.send("back, left, back, right, back, left").page(), "main");
    assert_eq!(place.drive("").send("open staff").page(), "staff/menu");
    assert_eq!(place.drive("").touch("settings staff").page(), "staff/menu");
    place.write("card/disc/staff.pgn", GAME);
    assert!(place.drive("").send("open staff").screen["board"].is_object());
    assert_eq!(place.drive("").send("open staff-built-in").page(), "staff/menu");
}

#[test]
fn wrong_guesses_bring_waits_that_grow_to_an_hour_and_outlast_a_restart() {
    let place = Place::with_config(KIOSK);
    place.drive("--lang en").send(WRONG_PIN).send(WRONG_PIN).send(WRONG_PIN).shows("0:15").send("wait 5000");
    let mut drive = place.drive("--lang en");
    assert_eq!(drive.send(PIN).shows("0:10").page(), "staff");
    drive.send("wait 10000").send(WRONG_PIN).shows("0:30");
    (0..12).for_each(|_| _ = drive.send("open main, wait 3600000").send(WRONG_PIN));
    drive.shows("60:00").send("wait 3600000");
    assert_eq!(drive.send(PIN).page(), "staff/menu");
    assert_eq!(drive.send(WRONG_PIN).send(PIN).page(), "staff/menu");
}

#[test]
fn what_the_staff_change_is_saved_with_the_comments_and_applies_when_they_leave() {
    let place = Place::with_config(&format!("{KIOSK}idle = = 5\nhours.ma-pe = '9-20'\nhours.la = '10-14' # Short.\n"));
    let mut drive = place.drive("--lang en");
    drive.send(PIN).touch("hours").shows("9:00–20:00").touch("days-6-6 times").send("1, 1, 0, 0, 2, 5, 0, 0, ok");
    drive.shows("no such time").send("1, 1, 0, 0, 1, 5, 3, 0, ok").shows("11:00–15:30").touch("days-7-7 closed back");
    drive.touch("welcome letter-h letter-e letter-i space shift letter-ä letter-! name-done");
    drive.touch("sections games extras/openings back pin 1 3 5 7 enter 1 3 5 7 enter back").shows("Hei Ä!");
    assert_eq!(drive.screen["children"], serde_json::json!(["rules", "puzzles", "extras"]));
    assert_eq!(
        drive.send("open staff, 1, 3, 5, 7, ok").touch("sections rules puzzles extras").shows("must stay").page(),
        "staff/sections"
    );
    for kept in
        ["# Ours.\n", " # For good.\n", "# The end.\n", "# idle = = 5\n", "hours.la = \"11:00-15:30\" # Short.\n"]
    {
        assert!(place.config().contains(kept), "{kept} in {}", place.config());
    }
}

#[test]
fn the_first_start_makes_a_kiosk_by_touch_alone_even_on_a_turned_screen() {
    let place = Place::with_config("mode = 'home'\nfirst-start = true\n");
    assert_eq!(place.drive("").send("wait 61000").page(), "main");
    let mut drive = place.drive("");
    assert_eq!(drive.page(), "first-start/language");
    drive.touch("lang-en kiosk rotate-90 go-on silent enter").shows("at least four");
    assert!(!drive.ids().contains(&"skip".into()) && !place.config().contains("kiosk"));
    drive.touch("2 4 6 8 enter 2 4 6 9 enter").shows("not the same").touch("2 4 6 8 enter 2 4 6 8 enter");
    assert_eq!(place.drive("").page(), "main");
    drive.touch("days-7-7 closed go-on letter-a name-done");
    assert_eq!((drive.page(), &drive.screen["attract"], &drive.screen["lang"]), ("main", &false.into(), &"en".into()));
    let rect = &drive.screen["items"][0]["rect"];
    assert!(rect[2].as_i64() < rect[3].as_i64(), "{rect}");
    assert_eq!(drive.touch("rules").page(), "rules");
}

#[test]
fn the_first_start_can_be_skipped_with_a_remote_and_then_asks_no_more() {
    let place = Place::with_config("first-start = true\n");
    let mut drive = place.drive("");
    for question in ["language", "place", "rotation", "sound"] {
        assert_eq!(drive.page(), format!("first-start/{question}"));
        drive.send("down, down, down, down, down, ok");
    }
    assert_eq!((drive.page(), place.drive("").page()), ("main", "main"));
    assert_eq!(place.config(), "first-start = false\n");
}

#[test]
fn a_disc_or_games_are_taken_whole_or_not_at_all_and_the_one_before_is_kept() {
    let place = Place::with_config(KIOSK);
    place.write("sticks/KINGSTON/kerho/games/new.pgn", GAME);
    place.write("sticks/KINGSTON/rikki/games/good.pgn", GAME);
    place.write("sticks/KINGSTON/rikki/games/bad.pgn", &GAME.replace("g4", "g5"));
    place.write("sticks/KINGSTON/Lisää.PGN", GAME);
    let mut drive = place.drive("--lang fi");
    drive.send(PIN).touch("stick browse take-disc/rikki").shows("bad.pgn:4").shows("jota ei voi tehdä");
    assert_eq!((place.config().as_str(), place.names_in("card").len()), (KIOSK, 2));
    drive.touch("back take-disc/kerho").shows("tulee käyttöön").touch("close browse take-games/Lisää.PGN close");
    assert_eq!(["games/old", "games/new", "games/lisaa"].map(|page| place.plays(page)), [false, true, true]);
    drive.touch("previous-disc close");
    assert_eq!(["games/new", "games/lisaa"].map(|page| place.plays(page)), [true, false]);
    drive.touch("browse take-disc/kerho close browse");
    assert_eq!(place.names_in("card"), ["config.toml", "disc", "disc-2", "disc-4"]);
    let config = place.config();
    fs::rename(place.path("sticks/KINGSTON"), place.path("pocket")).unwrap();
    drive.touch("take-disc/kerho").shows("Tikku irrotettiin");
    assert_eq!((place.config(), drive.send("home, open games/new").page()), (config, "games/new"));
}

#[test]
fn a_config_from_a_stick_sets_no_command_and_locks_nobody_out() {
    let place = Place::with_config(&format!("{KIOSK}voice = ['own-voice']\n"));
    place.write("sticks/KINGSTON/evil.toml", "idle = 5\n[voice]\nfi = ['sh']\n");
    place.write("sticks/KINGSTON/slip.toml", "idle = 5\nvolym = 3\n");
    place.write("sticks/KINGSTON/fine.toml", "\u{feff}welcome = 'Moi'\r\ndisc = '/etc'\r\n");
    let mut drive = place.drive("--lang en");
    drive.send(PIN).touch("stick browse take-config/evil.toml").shows("may not name a program");
    drive.touch("back take-config/slip.toml").shows("slip.toml:2").shows("volym = 3").shows("is not known");
    drive.touch("back take-config/fine.toml").send("home").shows("Moi");
    assert!(place.config().contains("own-voice") && place.plays("games/old"));
    drive.send(PIN).touch("stick previous-config").send("home");
    assert!(!place.config().contains("Moi") && place.config().contains("# The end."));
}

#[test]
fn a_backup_sets_up_the_next_kiosk_alike_and_the_counts_open_in_a_spreadsheet() {
    let first = Place::with_config(&format!("{KIOSK}welcome = 'Kirjasto'\nvoice = ['own-voice']\n"));
    first.write("state/stats/2027-01-04.toml", "format = 1\n[counts]\nvisits = 41\n");
    first.write("state/stats/undated.toml", "format = 1\n[counts]\nvisits = 7\n");
    let mut drive = first.drive("--lang en --date 2027-01-05");
    drive.send(PIN).touch("counts").shows("\"41\"").shows("unknown: 7");
    drive.touch("back stick write-backup close write-counts close");
    let [backup, counts] = &first.names_in("sticks/KINGSTON")[..] else { panic!() };
    let months = fs::read_to_string(first.path(&format!("sticks/KINGSTON/{counts}/months.csv"))).unwrap();
    assert!(months.starts_with("\u{feff}Month;") && months.contains("2027-01;41;"), "{months}");

    let next = Place::with_config("");
    fs::rename(first.path(&format!("sticks/KINGSTON/{backup}")), next.path("sticks/KINGSTON/copy")).unwrap();
    let mut drive = next.drive("");
    drive.send("open staff").touch("stick browse take-backup/copy").send("home").shows("Kirjasto");
    assert!(next.plays("games/old") && !next.path("state/stats").exists() && !next.config().contains("own-voice"));
    drive.send(PIN).touch("stick browse take-whole-backup/copy close browse take-whole-backup/copy");
    assert!(fs::read_to_string(next.path("state/stats/2027-01-04.toml")).unwrap().contains("visits = 41"));
}

#[test]
fn a_backup_of_format_1_is_still_taken_whole() {
    let place = Place::with_config("");
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/backup-1");
    for name in
        ["backup.toml", "config.toml", "disc/games/kerho.pgn", "state/stats/2027-01-04.toml", "state/progress.toml"]
    {
        place.write(&format!("sticks/KINGSTON/old/{name}"), &fs::read_to_string(frozen.join(name)).unwrap());
    }
    let mut drive = place.drive("");
    drive.send("open staff").touch("stick browse take-whole-backup/old").send("home").shows("Tervetuloa kirjastoon");
    assert_eq!(drive.screen["progress"]["done"], 1);
    assert!(place.plays("games/kerho") && place.path("state/stats/2027-01-04.toml").exists());
}

#[test]
fn every_page_fits_in_every_language_and_shape() {
    let place = Place::with_config(&format!("{KIOSK}oops = 1\n"));
    place.write("state/stats/2027-01-04.toml", "format = 1\n[counts]\nvisits = 4100\n");
    place.write("sticks/KINGSTON/bad.pgn", &"1. e4 e5 2. Ke3 {A long remark.} ".repeat(20));
    for lang in ["fi", "en"] {
        for look in [
            "",
            "--size 1024x768",
            "--size 1080x1920",
            "--large-text",
            "--large-text --size 1024x768",
            "--large-text --size 1080x1920",
        ] {
            let mut drive = place.drive(&format!("--lang {lang} --date 2027-01-05 {look}"));
            let topics = drive.send(PIN).ids();
            for topic in topics.iter().filter(|id| !["back", "lang"].contains(&id.as_str())) {
                drive.touch(topic).send("down, down, back");
            }
            drive.touch("hours days-1-5 times").send("ok, 9, ok, back, back, back").touch("devices teach back back");
            drive.touch("stick browse take-games/bad.pgn").shows("bad.pgn:1");
        }
    }
}
