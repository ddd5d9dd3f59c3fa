//! Every page, with the arrows, OK and Back alone.

use super::Remote;
use crate::disc::Page;

/// Plays the reel on show to its last step.
fn watch_to_the_end(remote: &mut Remote) {
    for _ in 0..400 {
        let scene = remote.scene();
        let reel = scene.status.reel.unwrap();
        match () {
            () if reel.step == reel.steps => return,
            () if reel.playing => remote.wait(30.0),
            () if scene.status.picker.is_some() => remote.act("skip"),
            () => remote.press("ok"),
        };
    }
    panic!("{} does not end", remote.scene().page);
}

fn visit(remote: &mut Remote, reached: &mut Vec<String>) {
    let menu = remote.scene();
    for child in menu.status.children.unwrap() {
        let scene = remote.choose(&child);
        assert_eq!(scene.page, child);
        match remote.disc.open(&child.as_str().into()).unwrap() {
            Page::Menu(_) => visit(remote, reached),
            Page::Reel(_) => watch_to_the_end(remote),
            Page::Puzzles(_) => assert!(remote.press("ok").status.exercise.is_some()),
            Page::Play(..) => assert!(remote.press("ok").status.game.is_some()),
            _ => {}
        }
        for _ in 0..10 {
            if remote.scene().page != menu.page && remote.press("back").status.game.is_some() {
                remote.choose("leave");
            }
        }
        assert_eq!(remote.highlighted().as_ref(), Some(&child), "Back returns to the entry that was left");
        reached.push(child);
    }
}

#[test]
fn every_page_is_reached_and_plays_to_its_end_in_both_languages() {
    for code in ["fi", "en"] {
        let (mut remote, mut reached) = (Remote::new(code), Vec::new());
        visit(&mut remote, &mut reached);
        let mut unreached = remote.disc.pages();
        unreached.retain(|page| !reached.iter().any(|it| it == page.as_str()));
        // The short cuts have tests of their own.
        unreached.retain(|page| !page.as_str().starts_with("course") && page.as_str() != "profiles");
        assert_eq!(
            unreached.iter().map(|page| page.as_str()).collect::<Vec<_>>(),
            ["main", "pawn-game", "start", "visit"]
        );
        assert_eq!(reached.iter().filter(|page| page.starts_with("games/")).count(), 24);
    }
}

#[test]
fn play_all_shows_every_lesson_and_every_line_but_no_task_and_ends_in_its_menu() {
    for menu in ["rules", "extras/openings"] {
        let mut remote = Remote::on(menu);
        let (mut scene, mut seen) = (remote.choose("play-all"), Vec::new());
        while scene.page != menu {
            assert!(scene.status.picker.is_none() && scene.status.reel.as_ref().unwrap().playing);
            seen.push((scene.page, remote.words()));
            scene = remote.wait(1.5);
        }
        assert_eq!(remote.highlighted().unwrap(), "play-all");
        let words = remote.disc.translations.words(remote.disc.translations.find("en").unwrap());
        for page in remote.disc.pages_under(&menu.into()) {
            for beat in remote.disc.reel(&page).unwrap().beats.iter().filter(|beat| beat.task.is_none()) {
                let caption = words.text(beat.caption.as_ref().unwrap());
                assert!(
                    seen.iter().any(|(on, shown)| on == page.as_str() && shown.contains(&caption)),
                    "{page}: {caption}"
                );
            }
        }
    }
}

#[test]
fn a_player_links_to_their_games() {
    let mut remote = Remote::on("extras/players/fischer");
    assert!(remote.choose("games/1972-fischer-spassky").status.reel.unwrap().playing);
    assert_eq!(remote.press("back").page, "extras/players/fischer");
}

#[test]
fn the_game_list_narrows_to_one_player() {
    let mut remote = Remote::on("games");
    remote.act("filter");
    let children = remote.choose("player-rubinstein-akiba").status.children.unwrap();
    assert_eq!(
        children,
        ["games/1907-rotlewi-rubinstein", "games/1909-rubinstein-lasker", "games/1911-rubinstein-capablanca"]
    );
}
