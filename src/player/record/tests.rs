use super::*;
use crate::player::settings::Settings;

const FORMAT_1: &str = include_str!("../../../tests/frozen/progress-1.toml");
const FORMAT_2: &str = include_str!("../../../tests/frozen/progress-2.toml");

fn read(text: &str) -> Document {
    Document::read(text.into(), Vec::new).unwrap()
}

fn entered(entry: Entry) -> Change {
    Change::Profile("1".into(), entry)
}

fn won(key: &str, stars: Stars) -> Change {
    entered(Entry::Result { key: key.into(), stars })
}

fn attempt(key: &str, is_new: bool, is_clean: bool) -> Change {
    entered(Entry::Puzzle(Attempted { key: key.into(), rating: 800, theme: "fork".into(), is_new, is_clean }))
}

#[test]
fn unknown_keys_and_comments_survive_at_every_depth() {
    let text = "format = 2\n# Aino's\ncolour = 'red'\n[settings]\nglow = 3\n[later]\nx = [1]\n\
                [profiles.1]\npet = 'cat'\n[profiles.1.results]\na = { stars = 1, seconds = 9 }\n";
    let mut document = read(text);
    let to = Settings { volume: 9, ..Settings::default() };
    document.apply(&[won("a", Stars::THREE), won("b", Stars::TWO), Change::Settings { from: Settings::default(), to }]);
    let written = document.text();
    for kept in ["# Aino's", "colour = 'red'", "glow = 3", "x = [1]", "pet = 'cat'", "stars = 3, seconds = 9"] {
        assert!(written.contains(kept), "{kept} is not in {written}");
    }
    assert_eq!(read(&written).saved, document.saved);
}

#[test]
fn any_key_reads_back_as_it_was_written() {
    let mut document = Document::default();
    let keys = ["a.b", "\"q\" 'r'", "two\nlines", "[x]", "ä\\"];
    document.apply(&keys.map(|key| won(key, Stars::ONE)));
    document.apply(&keys.map(|key| attempt(key, true, false)));
    let back = read(&document.text());
    assert_eq!((back.saved, back.damage), (document.saved, vec![]));
}

#[test]
fn two_players_settings_are_merged_key_by_key() {
    let (from, mut saved) = (Settings::default(), Saved::default());
    Change::Settings { from, to: Settings { large_text: true, ..from } }.apply(&mut saved);
    Change::Settings { from, to: Settings { volume: 1, ..from } }.apply(&mut saved);
    assert_eq!(saved.settings, Some(Settings { large_text: true, volume: 1, ..from }));
}

#[test]
fn a_missing_or_mangled_line_costs_at_most_its_own_table() {
    for sound in [FORMAT_1, FORMAT_2] {
        let count = |saved: &Saved| saved.profiles.get("1").map_or((0, 0), |it| (it.results.len(), it.games.len()));
        let (results, games) = count(&read(sound).saved);
        for line in sound.lines().filter(|line| line.contains(" = ")) {
            let key = line.split(" = ").next().unwrap();
            for mangled in ["", &line[..line.len() - 1], &format!("{key} = [[true]]"), "\u{fffd}?"] {
                let document = read(&sound.replacen(line, mangled, 1));
                let (results_left, games_left) = count(&document.saved);
                assert!(results_left + games_left + 1 >= results + games, "{line} as {mangled}");
                assert_eq!(read(&document.text()).damage, [], "{line} as {mangled}");
            }
        }
    }
}

#[test]
fn a_file_that_is_cut_short_keeps_what_came_before_the_cut() {
    let whole = read(FORMAT_2).saved.profiles["1"].results.clone();
    for length in (0..FORMAT_2.len()).step_by(7) {
        let (cut, saved) = (&FORMAT_2[..length], read(&FORMAT_2[..length]).saved);
        for key in whole.keys().filter(|key| cut.lines().any(|it| it.contains(key.as_str()) && it.ends_with('}'))) {
            assert_eq!(saved.profiles["1"].results[key], whole[key], "{cut}");
        }
    }
}

#[test]
fn every_value_of_the_frozen_profiles_is_read() {
    fn assert_within(frozen: &toml::Value, read: &toml::Value) {
        match frozen.as_table() {
            Some(table) => table.iter().for_each(|(key, value)| assert_within(value, read.get(key).expect(key))),
            None => assert_eq!(frozen, read),
        }
    }
    let frozen = include_str!("../../../tests/frozen/progress-2-profiles.toml");
    let (document, mut values) = (read(frozen), frozen.parse::<toml::Table>().unwrap());
    values.remove("format");
    assert_eq!(document.damage, []);
    assert_within(&values.into(), &toml::Value::try_from(&document.saved).unwrap());
}

#[test]
fn a_newer_format_is_not_read_however_strange() {
    assert!(Document::read("format = 3\nprofiles = 7\n???\n".into(), Vec::new).is_err());
}

#[test]
fn a_game_of_format_1_is_read_from_its_pgn() {
    let text = "[Date \"2026.01.02\"]\n[White \"Computer\"]\n[Black \"Player\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    let expected = SavedGame {
        page: "extras/play/computer".into(),
        viewer: Some("black".into()),
        moves: "f2f3 e7e5 g2g4 d8h4".into(),
        result: Some("0-1".into()),
        date: Some("2026-01-02".into()),
        ..SavedGame::default()
    };
    assert_eq!(finished_game(text), Some(expected));
    assert_eq!(finished_game(&text.replace("Player", "Keres")), None);
}

#[test]
fn only_a_new_puzzle_moves_the_rating_and_a_missed_one_waits_until_it_is_solved() {
    let mut saved = Saved::default();
    let mut after = |change: Change| {
        change.apply(&mut saved);
        saved.profiles["1"].skill.clone().unwrap()
    };
    let missed = after(attempt("a", true, false));
    assert!(missed.overall.rating < 700 && missed.themes["fork"].lead < 0 && missed.missed["a"] == 7);
    assert_eq!(after(attempt("a", false, false)).missed["a"], 14);
    let solved = after(attempt("a", false, true));
    assert_eq!((solved.overall, solved.missed.len()), (missed.overall, 0));
    let long = (0..1000).map(|number| after(attempt(&number.to_string(), true, number % 2 == 0))).last().unwrap();
    assert!(long.course.len() <= 120 && long.missed.len() == 100 && long.overall.rating.abs_diff(800) < 40);
}
