//! Progress that goes from one device to another in a file.

use super::Remote;
use crate::player::record::Saved;

fn file(profiles: &str) -> Result<String, String> {
    Ok(format!("format = 2\n{profiles}"))
}

fn load(remote: &mut Remote, text: Result<String, String>) -> String {
    let effects = remote.driver.player.take_file("shakki-progress.toml", text);
    remote.driver.carry_out(effects);
    format!("{:?}", remote.scene().body)
}

fn game(moves: &str) -> String {
    format!("[profiles.1.games.a]\npage = 'extras/play/friend'\nmoves = '{moves}'\n")
}

#[test]
fn loading_keeps_the_best_of_both_and_twice_is_as_once() {
    let mut remote = Remote::new("en");
    let own = "[profiles.1]\nname = 'Aino'\nresults.a.stars = 3\nresults.b.stars = 1\n";
    load(&mut remote, file(&format!("{own}{}", game("e2e4 e7e5"))));
    let other =
        format!("[profiles.1]\nname = 'AINO'\nresults.b.stars = 2\n{}[profiles.2]\nname = 'Eero'\n", game("e2e4 c7c5"));
    assert!(load(&mut remote, file(&other)).contains("has been added"));
    let once = remote.saved(Saved::default());
    let aino = &once.profiles["1"];
    assert_eq!(
        (["a", "b"].map(|key| aino.stars(key).unwrap().count()), aino.games.len(), once.profiles.len()),
        ([3, 2], 2, 2)
    );
    load(&mut remote, file(&other));
    assert_eq!(remote.saved(Saved::default()), once);
    load(&mut remote, file("[profiles.1]\nname = 'Liisa'\n"));
    assert_eq!(remote.saved(Saved::default()).profiles["1-2"].name.as_deref(), Some("Liisa"));
}

#[test]
fn a_file_that_is_not_whole_progress_is_refused_with_its_line() {
    let mut remote = Remote::new("en");
    assert!(load(&mut remote, file("[profiles.1]\nname = Aino\n")).contains("shakki-progress.toml:3: "));
    assert!(load(&mut remote, Ok("format = 3".into())).contains("format 3"));
    assert!(load(&mut remote, Ok("format = 1\nidle = 5".into())).contains("Nothing was changed"));
    assert!(remote.driver.saves.is_empty());
}

#[test]
fn a_game_that_was_played_on_does_not_come_back_as_it_was_in_the_file() {
    let mut remote = Remote::new("en");
    load(&mut remote, file(&game("f2f3 e7e5")));
    remote.driver.open(&"extras/my-games".into());
    remote.press("ok ok");
    remote.play_squares("g2g4 d8h4");
    load(&mut remote, file(&game("f2f3 e7e5")));
    let games = remote.saved(Saved::default()).profiles["1"].games.clone();
    assert_eq!(Vec::from_iter(games.values().map(|game| game.result.as_deref())), [Some("0-1")]);
}
