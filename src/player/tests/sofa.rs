//! What got in a new viewer's way.

use super::{Remote, quiet_home};
use crate::player::Event;
use crate::player::settings::Settings;
use crate::player::venue::Venue;
use crate::scene::{Body, Panel, Target};
use shakmaty::Square;

fn with(settings: Settings, page: &str) -> Remote {
    let disc = super::built_in();
    let mut remote = Remote::at_venue(Venue { settings, ..quiet_home(&disc, "en") }, disc, Default::default());
    assert!(remote.driver.open(&page.into()));
    remote
}

#[test]
fn a_refusal_is_in_a_childs_words_and_leaves_the_instruction() {
    let mut remote = Remote::on("start");
    let instruction = remote.scene().body.panels()[1].clone();
    assert!(matches!(instruction, Panel::Caption(_)));
    assert!(remote.press("ok up right ok").body.panels().contains(&instruction));
    remote.says("A rook moves only straight: up, down or sideways.");
}

#[test]
fn the_opposite_arrow_undoes_a_hop() {
    for page in ["puzzles/easy/32", "puzzles/easy/60", "puzzles/hard/5"] {
        for (there, back) in [("up", "down"), ("down", "up"), ("left", "right"), ("right", "left")] {
            let mut remote = Remote::on(page);
            remote.wait(3.0);
            let before = remote.picker();
            remote.press(there);
            if remote.picker() != before {
                remote.press(back);
            }
            assert_eq!(remote.picker(), before, "{page} {there}");
        }
    }
}

#[test]
fn a_dragged_piece_moves_and_a_game_tells_of_its_captures() {
    let mut remote = Remote::on("extras/play/friend");
    remote.press("ok");
    remote.driver.send(Event::Tap(Target::Square(Square::E2)));
    remote.driver.send(Event::Drop(Square::E2, Some(Square::E4)));
    remote.wait(2.0);
    let scene = remote.play_squares("d7d5 e4d5");
    remote.says("White took a pawn: 2.exd5");
    let Panel::Seats([_, white]) = &scene.body.panels()[0] else { panic!("{:?}", scene.body.panels()[0]) };
    assert_eq!(white.captured, [shakmaty::Role::Pawn]);
}

#[test]
fn a_games_title_card_starts_it_or_its_guesses() {
    let mut remote = Remote::on("games/1858-morphy-brunswick");
    assert_eq!(remote.ids(), ["watch", "guess-moves"]);
    let reel = remote.press("ok").status.reel.unwrap();
    assert_eq!((reel.step, reel.playing), (2, true));
    let mut remote = Remote::on("games/1858-morphy-brunswick");
    remote.press("down");
    assert_eq!(remote.wait(120.0).status.reel.unwrap().step, 1);
    remote.press("ok");
    assert!(remote.wait(300.0).status.exercise.is_some());
}

#[test]
fn every_clock_has_a_plain_name() {
    let mut remote = Remote::on("extras/play/friend");
    remote.press("down");
    let names = [(); 6].map(|()| remote.press("right").body.list().unwrap().items[1].value.clone().unwrap());
    assert_eq!(names, ["5 min", "30 min", "Long game", "10 min", "15 min + 10 s", "5 min + 3 s"]);
}

#[test]
fn the_last_lesson_and_the_last_puzzle_lead_on() {
    let mut remote = Remote::on("rules/variants/antichess");
    remote.press(&"next ".repeat(30));
    assert_eq!(remote.choose("extras/play/antichess").page, "extras/play/antichess");
    let mut remote = Remote::on("puzzles/easy/120");
    while remote.wait(5.0).status.exercise.unwrap().state != "solved" {
        remote.act("hint");
    }
    assert_eq!(remote.press("ok").page, "puzzles/medium");
}

#[test]
fn a_preview_moves_for_some_seconds_and_then_rests() {
    for menu in ["games", "rules", "extras/openings"] {
        let mut remote = Remote::on(menu);
        let first = remote.press("down").body.board().cloned();
        assert!((0..40).any(|_| remote.wait(0.1).body.board().unwrap().moving), "{menu}");
        assert_ne!(remote.wait(7.0).body.board().cloned(), first);
        assert_eq!(remote.driver.player.wake(), None);
        let mut still = with(Settings { reduced_motion: true, ..Settings::default() }, menu);
        still.press("down");
        assert_eq!(still.driver.player.wake(), None);
    }
}

#[test]
fn the_main_menu_is_still_until_its_highlight_has_been_moved_and_rests() {
    let mut remote = Remote::new("en");
    assert_eq!((remote.wait(30.0).body.board(), remote.driver.player.wake()), (None, None));
    assert_eq!(remote.press("down down").body.board(), None);
    assert!((0..60).any(|_| remote.wait(0.1).body.board().is_some_and(|board| board.moving)));
    assert!(remote.wait(7.0).body.board().is_some() && remote.driver.player.wake().is_none());
    assert_eq!(remote.press("ok back").body.board(), None);
    let mut still = with(Settings { reduced_motion: true, ..Settings::default() }, "main");
    still.press("down");
    assert_eq!((still.driver.player.wake(), still.wait(3.0).body.board()), (None, None));
}

#[test]
fn a_game_on_the_clock_shows_its_seats_and_runs_the_clock_of_the_side_to_move() {
    let page = "kind = 'play'\ngame = 'friend'\nfen = '4k3/8/8/3p4/4P3/8/8/4K3 b - - 0 1'";
    let (mut remote, _folder) = super::with_files(&[("ending.toml", page)]);
    remote.driver.open(&"ending".into());
    remote.choose("clock");
    remote.press("play");
    assert_eq!(remote.wait(5.0).status.game.unwrap().clocks, Some([300_000, 295_000]));
    let scene = remote.play_squares("d5e4");
    let Panel::Seats([black, white]) = &scene.body.panels()[0] else { panic!("{:?}", scene.body.panels()[0]) };
    let faces = [black, white].map(|seat| seat.clock.clone().map(|face| (face.time, face.running)).unwrap());
    assert_eq!((black.captured.len(), faces), (1, [("4:55".into(), false), ("5:00".into(), true)]));
}

#[test]
fn a_miss_leaves_a_question_in_sight() {
    let lesson = "kind = 'lesson'\n[[step]]\nfen = 'start'\nsay = 'Where is the white king?'\ntask = 'point e1'";
    let (mut remote, _folder) = super::with_files(&[("where.toml", lesson)]);
    remote.driver.open(&"where".into());
    remote.pick(shakmaty::Square::A4, false);
    remote.says("Where is the white king? | Not that square.");
}

#[test]
fn next_turns_the_page_of_a_long_list_of_chapters() {
    let steps = (1..=9).map(|number| format!("[[step]]\nfen = 'start'\nsay = 'Look.'\nchapter = 'Part {number}'\n"));
    let (mut remote, _folder) =
        super::with_files(&[("long.toml", &format!("kind = 'lesson'\n{}", String::from_iter(steps)))]);
    remote.driver.open(&"long".into());
    remote.act("chapters");
    assert_eq!(remote.press("next").status.reel.unwrap().step, 1);
    assert!(remote.ids().contains(&"chapter-9".into()), "{:?}", remote.ids());
}

#[test]
fn a_players_page_opens_on_a_story_and_a_career() {
    let Body::Sheet { sheet, .. } = Remote::on("extras/players/fischer").scene().body else { panic!() };
    assert!(sheet.lead.is_some() && sheet.table.rows.is_empty());
    assert_eq!(sheet.career.unwrap().titles[0].1, [(1972, 1975)]);
}

#[test]
fn swedish_joins_the_toggle_only_when_it_is_asked_for() {
    let round = |remote: &mut Remote| [(); 3].map(|()| remote.press("lang").lang);
    assert_eq!(round(&mut Remote::new("fi")), ["en", "fi", "en"]);
    assert_eq!(round(&mut Remote::new("sv")), ["fi", "en", "sv"]);
    let mut remote = Remote::new("fi");
    remote.act("settings");
    remote.press(&"down ".repeat(7));
    remote.choose("swedish");
    assert_eq!(round(&mut remote), ["en", "sv", "fi"]);
    let disc = super::built_in();
    let venue = Venue { languages: ["fi", "sv", "en"].map(String::from).into(), ..quiet_home(&disc, "fi") };
    assert_eq!(round(&mut Remote::at_venue(venue, disc, Default::default())), ["sv", "en", "fi"]);
}

#[test]
fn a_curators_swedish_wins_line_by_line() {
    let (mut remote, _folder) = super::with_files(&[("locales/sv/egen.ftl", "rules = Så spelar man\n")]);
    while remote.press("lang").lang != "sv" {}
    let labels: Vec<_> = remote.scene().body.list().unwrap().items.iter().map(|item| item.label.clone()).collect();
    assert_eq!(labels[0], "Så spelar man");
    assert_eq!(labels[1], Remote::new("sv").scene().body.list().unwrap().items[1].label);
}

#[test]
fn the_notation_lesson_and_its_key_spell_their_signs() {
    let mut remote = with(Settings { speech: true, ..Settings::default() }, "extras/notation");
    let spoken = |remote: &Remote| remote.driver.player.spoken(&remote.scene()).unwrap();
    let mut lesson = String::new();
    for _ in 0..32 {
        lesson += &spoken(&remote);
        remote.press("next");
    }
    assert!(lesson.contains("Q, x, f, 5") && lesson.contains("R, d, 8, hash"), "{lesson}");
    remote.press("home info");
    assert!(spoken(&remote).contains("The sign hash means: checkmate."));
    remote.driver.open(&"extras/players/fischer".into());
    remote.press("down");
    assert!(spoken(&remote).contains("5 wins, one loss and 3 draws, a score of 6 and a half to 2 and a half"));
    assert!(!spoken(&remote).contains(['−', '½', '=']));
}

#[test]
fn the_computers_move_is_told_in_words() {
    let mut remote = Remote::on("extras/play/computer");
    remote.press("ok");
    remote.play_squares("h2h3");
    remote.wait(10.0);
    remote.says("The computer moved a");
}

#[test]
fn the_help_names_no_key_to_a_finger() {
    for page in ["rules", "puzzles/easy", "rules/knight", "start", "games/1858-morphy-brunswick", "course"] {
        let mut remote = Remote::on(page);
        remote.driver.send(Event::Using(crate::scene::Device::Touch));
        let Body::Sheet { sheet, .. } = remote.press("info").body else { panic!("{page}") };
        assert!(sheet.lead.as_ref().unwrap().contains("Touch"), "{page}: {:?}", sheet.lead);
    }
}

#[test]
fn puzzles_and_play_have_moving_previews_too() {
    for page in ["puzzles", "puzzles/tactics", "extras/play"] {
        let mut remote = Remote::on(page);
        let first = remote.press(if page == "puzzles" { "down" } else { "" }).body.board().unwrap().landed.clone();
        assert_ne!(remote.wait(6.0).body.board().unwrap().landed, first, "{page}");
    }
}
