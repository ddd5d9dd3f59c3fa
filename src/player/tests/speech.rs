//! What is spoken, and when.

use super::built_in;
use crate::player::record::Saved;
use crate::player::settings::Settings;
use crate::player::venue::Venue;
use crate::player::{Cue, Effect, Event, Player, Utterance};
use crate::scene::Button;
use std::time::Duration;

fn speaking(page: &str) -> (Player, Vec<Effect>) {
    let disc = built_in();
    let venue =
        Venue { settings: Settings { speech: true, ..Settings::default() }, ..Venue::home(disc.translations.home()) };
    let mut player = Player::new(disc, venue, Saved::default(), 0);
    let effects = player.open(&page.into()).unwrap();
    (player, effects)
}

fn utterance(effects: Vec<Effect>) -> Utterance {
    effects.into_iter().find_map(|effect| if let Effect::Speak(said) = effect { said } else { None }).unwrap()
}

#[test]
fn a_recording_takes_the_voices_place_once_and_a_film_waits_for_it() {
    let exhibit = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/example-exhibit");
    for speech in [false, true] {
        let disc = std::rc::Rc::new(crate::shell::folder::load(Some(&exhibit), &[]).unwrap());
        let venue =
            Venue { settings: Settings { speech, ..Settings::default() }, ..Venue::home(disc.translations.home()) };
        let mut player = Player::new(disc, venue, Saved::default(), 0);
        let finnish = utterance(player.open(&"tarina".into()).unwrap());
        assert!(finnish.recording.unwrap().ends_with("fi/tarina/helsinki.mp3"));
        assert_eq!(finnish.text.contains("Valkea ratsu seisoo laudalla"), speech);
        let english = utterance(player.update(Event::Press(Button::Lang)));
        assert!(english.recording.unwrap().ends_with("en/tarina/helsinki.ogg"));
        if !speech {
            assert!(player.update(Event::Press(Button::Play)).iter().all(|effect| !matches!(effect, Effect::Speak(_))));
            player.update(Event::Tick(Duration::from_secs(60)));
            assert_eq!(player.scene().status.reel.unwrap().step, 1);
            player.update(Event::Spoken(english.id));
            player.update(Event::Tick(Duration::from_secs(1)));
            assert_eq!(player.scene().status.reel.unwrap().step, 2);
        }
    }
}

#[test]
fn moves_are_spelled_out_in_the_viewers_words() {
    let disc = built_in();
    let spoken = |code, text| disc.translations.words(disc.translations.find(code).unwrap()).spoken(text);
    assert_eq!(
        spoken("fi", "Siirto 3…Rf6! uhkaa, ja Dxe5+ tai 0-0 on 1–0."),
        "Siirto ratsu f6 uhkaa, ja kuningatar lyö e5 shakki tai lyhyt linnoitus on valkea voitti."
    );
    assert_eq!(
        spoken("en", "After Rf3, exd5 or a8=Q#."),
        "After rook f3, e-pawn captures d5 or a8 into a queen checkmate."
    );
}

#[test]
fn ranges_scores_and_names_are_said_as_a_person_would() {
    let disc = built_in();
    let spoken = |text| disc.translations.words(disc.translations.find("fi").unwrap()).spoken(text);
    assert_eq!(spoken("Mestari vuosina 1972–1975."), "Mestari vuodesta 1972 vuoteen 1975.");
    assert_eq!(spoken("Fischerin tulos (6½–2½)"), "Fišerin tulos (6 ja puoli vastaan 2 ja puoli)");
    assert_eq!(spoken("dxe5 ja T6d4"), "d-sotilas lyö e5 ja torni kuudennelta riviltä ruutuun d4");
    assert_eq!(spoken("kirjaimin a–h"), "kirjaimin aasta hoohon");
}

#[test]
fn the_day_of_a_finnish_date_is_said_as_an_ordinal() {
    let disc = built_in();
    let spoken = |text| disc.translations.words(disc.translations.find("fi").unwrap()).spoken(text);
    assert_eq!(
        spoken("Alkoi 10. syyskuuta ja päättyi 21. maaliskuuta, kun pelejä oli 12. Se riitti."),
        "Alkoi kymmenes syyskuuta ja päättyi kahdeskymmenesensimmäinen maaliskuuta, kun pelejä oli 12. Se riitti."
    );
    assert_eq!(spoken("32. elokuuta"), "32. elokuuta");
}

#[test]
fn no_finnish_text_leaves_the_voice_an_ordinal_in_digits() {
    let disc = built_in();
    let finnish = disc.translations.find("fi").unwrap();
    let is_ordinal = |pair: &[&str]| {
        pair[0].strip_suffix('.').is_some_and(|number| number.parse::<u16>().is_ok())
            && pair[1].starts_with(char::is_lowercase)
    };
    for definition in disc.translations.definitions(finnish) {
        let spoken = disc.translations.words(finnish).spoken(definition.written());
        let words: Vec<&str> = spoken.split_whitespace().collect();
        assert!(!words.windows(2).any(is_ordinal), "{}: {spoken}", definition.id);
    }
}

#[test]
fn a_menu_speaks_its_highlight_and_a_press_cuts_the_voice_short() {
    let (mut player, first) = speaking("rules");
    assert!(utterance(first).text.starts_with("Säännöt. Yleiset säännöt."));
    let effects = player.update(Event::Press(Button::Down));
    assert!(effects.contains(&Effect::Speak(None)) && effects.contains(&Effect::Sound(Cue::Focus, 5)));
    assert!(utterance(effects).text.starts_with("Sotilaan liike."));
    assert_eq!(utterance(player.update(Event::Press(Button::Lang))).lang, "en");
}

#[test]
fn a_film_waits_for_the_voice() {
    let (mut player, first) = speaking("games/1858-morphy-brunswick");
    player.update(Event::Tick(Duration::from_secs(300)));
    assert_eq!((player.scene().status.reel.unwrap().step, player.wake()), (1, None));
    player.update(Event::Spoken(utterance(first).id));
    assert!(utterance(player.update(Event::Tick(Duration::from_millis(20)))).text.starts_with("Valkea: e4."));
    assert!(player.update(Event::Tick(Duration::from_secs(1))).contains(&Effect::Sound(Cue::Move, 5)));
}

#[test]
fn a_line_and_a_result_are_sentences_of_their_own_and_seasons_are_a_span() {
    let said = |page: &str, button, times| {
        let (mut player, first) = speaking(page);
        utterance((0..times).fold(first, |_, _| player.update(Event::Press(button)))).text
    };
    assert!(said("puzzles/easy", Button::Ok, 0).contains("Takarivin matti. Matti"));
    assert!(said("games/1858-morphy-brunswick", Button::Next, 33).contains("matti. valkea voitti."));
    let titles = said("extras/players/fischer", Button::Right, 1);
    assert!(titles.contains("vuodesta 1957 vuoteen 1967") && !titles.contains("1962"), "{titles}");
}
