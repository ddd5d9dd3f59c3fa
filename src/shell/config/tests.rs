use super::hours::Day;
use super::*;
use crate::input::bindings::Bindings;
use crate::input::bindings::Code;
use crate::scene::Button;
use std::path::Path;
use std::time::Duration;

const PACKAGED: &str = include_str!("../../../packaging/config.toml");

/// The config, and the lines that were named as mistaken.
fn parse(bytes: impl AsRef<[u8]>) -> (Config, Vec<usize>) {
    let file = ConfigFile::parse(Path::new("etc/config.toml"), bytes.as_ref());
    (file.config, file.problems.iter().map(|problem| problem.line.unwrap()).collect())
}

/// The packaged file's lines that start with `mark`, without it.
fn uncommented(mark: &str) -> String {
    let settings = PACKAGED.lines().filter_map(|line| line.strip_prefix(mark));
    settings.filter(|line| line.starts_with(char::is_lowercase)).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_packaged_file_shows_every_key_at_its_default() {
    assert_eq!(parse(PACKAGED), (Config::default(), vec![]));
    assert_eq!(parse(uncommented("#")), (Config::default(), vec![]));
    let shown = [PACKAGED, &uncommented("#"), &uncommented("#   ")].join("\n");
    for key in keys::KEYS {
        assert!(shown.lines().any(|line| line.split([' ', '.']).next() == Some(key)), "{key}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_packaged_examples_are_sound() {
    let (config, mistakes) = parse(uncommented("#   "));
    assert_eq!((mistakes, config.voices.len(), config.welcome.len()), (vec![], 1, 2));
}

#[test]
fn a_mistake_costs_only_its_own_key() {
    let text = r#"mode = kiosk
idle = 30
volume = 11
hide = ["games"
language = "en"
large_text = true
idle = 40
disc = "extra"
welcome = “Hei”
voice = [
  "say",
]
[hours]
mon = "9-25"
tue = "closed"
stats = true
[keys]
288 = "back"
289 = "sideways"
KEY_NOTHING = "ok"
352 = "none""#;
    let mut expected = Config {
        idle: Duration::from_secs(30),
        language: Some("en".into()),
        disc: Some("etc/extra".into()),
        voices: [(String::new(), vec!["say".into()])].into(),
        bindings: Bindings([(Code(288), Some(Button::Back)), (Code(352), None)].into()),
        ..Config::default()
    };
    expected.hours.week[1] = Day::read("closed");
    assert_eq!(parse(text), (expected, vec![1, 3, 4, 6, 7, 9, 14, 16, 19, 20]));
}

#[test]
fn a_newer_format_is_refused_whole() {
    assert_eq!(parse("idle = 5\nformat = 2"), (Config::default(), vec![2]));
}

#[test]
fn it_reads_what_windows_editors_save() {
    let text = "\u{feff}# Äiti\r\nwelcome = \"Hyvää päivää\"\r\n";
    assert_eq!(parse(text).0.welcome[""], "Hyvää päivää");
    assert_eq!(parse(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), parse(text));
    let (config, mistakes) = parse(b"# \xc4iti\nwelcome = \"Hyv\xe4\"\nstats = true");
    assert_eq!((config.stats, config.welcome.len(), mistakes), (true, 0, vec![2]));
}

#[test]
fn no_damage_panics_or_goes_on_for_ever() {
    let (mut rng, sound) = (fastrand::Rng::with_seed(5), uncommented("#"));
    for _ in 0..40 {
        let mut bytes = sound.clone().into_bytes();
        (0..3).for_each(|_| bytes[rng.usize(..sound.len())] = rng.choice(*b"\"'[]{}=.\n\0\xff-9").unwrap());
        let lines = bytes.split(|&byte| byte == b'\n').count();
        assert!(parse(&bytes).1.iter().all(|line| (1..=lines).contains(line)));
    }
    assert_eq!(parse("not a config\n".repeat(5000)).1.len(), 31);
}

#[test]
fn a_kiosk_starts_silent_unless_it_is_told_otherwise() {
    let volume = |text: &str, mode| parse(text).0.settings_in(mode).volume;
    assert_eq!((volume("", Mode::Kiosk), volume("volume = 3", Mode::Kiosk)), (0, 3));
    assert!(volume("", Mode::Home) > 0 && volume("speech = true", Mode::Kiosk) > 0);
}

#[test]
fn holidays_and_summer_hours_win_over_the_week_however_they_are_written() {
    let summers = ["1.6.-31.8.", "1.6. – 31.8.2027", "2027-06-01..2027-08-31", "2027-06-01 - 2027-08-31"];
    for summer in summers {
        let text = format!(
            "[hours]\nma-pe = '9-20'\nfri = '9-18'\nla-su = 'Suljettu'\n'24.12.-2.1.' = 'closed'\n2027-06-25 = 'closed'\n\
             [hours.'{summer}']\nmon-thu = '12-16'\nfri = '12-14'"
        );
        let (config, mistakes) = parse(text);
        assert_eq!(mistakes, [0; 0], "{summer}");
        let is_open = |time: &str| config.hours.is_open(Some(format!("2027-{time}:00:00").parse().unwrap()));
        assert!(["05-31T19", "06-01T15", "06-18T13", "08-31T12", "09-01T09", "12-23T10"].into_iter().all(is_open));
        assert!(!["05-28T19", "06-01T17", "06-25T13", "06-26T13", "12-24T10", "01-01T10"].into_iter().any(is_open));
    }
    assert_eq!(parse("hours.'31.6.' = 'closed'\nhours.'2027-08-01..2027-06-01' = '9-12'").1, [1, 2]);
}

#[test]
fn a_librarians_slips_are_told_in_plain_words() {
    let file = ConfigFile::parse(Path::new("c.toml"), b"hide = ['main', 'games']\nwelcome = 'Hei'\nwelcome.sv = 'Hej'");
    assert!(file.problems[0].cause.contains("main menu") && file.problems[1].cause.contains("welcome.fi"));
    assert_eq!(file.config.hide, ["games"]);
}
