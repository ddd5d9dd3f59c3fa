//! One test, since SDL_ttf's fonts must not be opened from two threads at once.

use super::Renderer;
use super::transitions::Transitions;
use crate::layout::frame::Face;
use crate::layout::lay_out;
use crate::player::tests::Remote;
use crate::player::tests::properties::do_something;
use crate::scene::{Body, Device, Look, Panel, Scene, Target};
use shakki_art::image::Image;
use std::time::Duration;

#[test]
fn drawing_and_layout() {
    let mut renderer = Renderer::new().unwrap();
    assert_eq!(renderer.fonts.family(Face::Serif).unwrap(), "Libertinus Serif");
    overflow_reports_what_is_too_long_or_lacks_a_glyph(&renderer);
    a_long_welcome_line_wraps(&renderer);
    the_longest_refusal_of_a_file_fits(&renderer);
    the_longest_explanations_of_puzzles_fit(&renderer);
    random_screens_fit_and_each_region_hits_its_own_target(&renderer);
    a_damaged_redraw_equals_a_full_one(&mut renderer);
}

fn overflow_reports_what_is_too_long_or_lacks_a_glyph(renderer: &Renderer) {
    let lesson = Remote::on("rules/knight").scene();
    for (caption, fits) in [
        ("Lyhyt.".to_string(), true),
        ("Pitkä sana. ".repeat(90), false),
        ("s".repeat(80), false),
        ("♞ 象".into(), false),
    ] {
        let mut scene = lesson.clone();
        let Body::Board { panels, .. } = &mut scene.body else { panic!() };
        *panels.iter_mut().find(|panel| matches!(panel, Panel::Caption(_))).unwrap() = Panel::Caption(caption.clone());
        let frame = lay_out(&scene, (1920, 1080), &renderer.fonts);
        assert!(frame.texts.contains(&caption));
        assert_eq!(crate::layout::overflow(&scene, (1920, 1080), &renderer.fonts), frame.overflow);
        assert_eq!(frame.overflow, Vec::from_iter((!fits).then_some(caption)));
    }
}

/// Each puzzle's first hint and its telling, in both languages.
fn the_longest_explanations_of_puzzles_fit(renderer: &Renderer) {
    let (mut remote, mut scenes) = (Remote::new("fi"), Vec::new());
    for set in remote.disc.puzzle_lists() {
        for index in 0..set.len() {
            remote.driver.open(&set.page_of(index));
            for hints in [1, 3] {
                for _ in 0..hints {
                    remote.driver.send(crate::player::Event::Tap(Target::Action(1)));
                }
                remote.wait(60.0);
                scenes.extend([(); 2].map(|()| (remote.press("lang"), remote.words().chars().count())));
            }
            assert_eq!(remote.exercise().state, "solved", "{}", set.page_of(index));
        }
    }
    scenes.sort_by_key(|(_, letters)| std::cmp::Reverse(*letters));
    for (scene, _) in scenes.iter().take(100) {
        for size in [(1280, 720), (1024, 768), (1080, 1920)] {
            for large_text in [false, true] {
                let scene = Scene { look: Look { large_text, ..Look::default() }, ..scene.clone() };
                assert_eq!(crate::layout::overflow(&scene, size, &renderer.fonts), [""; 0], "{} {size:?}", scene.page);
            }
        }
    }
}

fn the_longest_refusal_of_a_file_fits(renderer: &Renderer) {
    for code in ["fi", "en"] {
        let mut remote = Remote::new(code);
        remote.driver.player.tell("unplayable", Some(&"a long cause ".repeat(100)));
        for size in [(1920, 1080), (1024, 768), (1080, 1920)] {
            for large_text in [false, true] {
                let scene = Scene { look: Look { large_text, ..Look::default() }, ..remote.scene() };
                assert_eq!(lay_out(&scene, size, &renderer.fonts).overflow, [""; 0], "{code} {size:?}");
            }
        }
    }
}

/// These are the screens that only playing reaches, and `check` therefore does not.
fn random_screens_fit_and_each_region_hits_its_own_target(renderer: &Renderer) {
    let sizes = [(1920, 1080), (1280, 720), (1024, 768), (1080, 1920), (3840, 2160), (2560, 1080)];
    let mut overflowing = std::collections::BTreeSet::new();
    for (seed, size) in (0..).zip(sizes) {
        let mut remote = if seed % 2 == 0 { crate::player::tests::kiosk::kiosk() } else { Remote::new("en") };
        let mut rng = fastrand::Rng::with_seed(seed);
        for round in 0..2500 {
            do_something(&mut remote, &mut rng);
            let mut scene = if round % 200 == 0 { remote.wait(rng.f32() * 200.0) } else { remote.scene() };
            scene.look = Look {
                large_text: round % 3 == 0,
                flat_board: round % 7 == 0,
                reduced_motion: false,
                device: [Device::Remote, Device::Keyboard, Device::Pad, Device::Touch][round as usize / 5 % 4],
            };
            let frame = lay_out(&scene, size, &renderer.fonts);
            overflowing
                .extend(frame.overflow.iter().map(|text| format!("{size:?} {:?} {}: {text}", scene.look, scene.page)));
            let is_covered = matches!(scene.body, Body::Notice { .. })
                || scene.status.picker.is_some() && scene.body.list().is_some();
            for &(area, target) in
                frame.regions.iter().filter(|(_, target)| !is_covered || matches!(target, Target::Item(_)))
            {
                let hit = frame.hit((area.left + area.right) / 2, (area.top + area.bottom) / 2);
                assert!(
                    hit == Some(target) || matches!(scene.body, Body::Notice { .. }),
                    "{}: {target:?} hits {hit:?}",
                    scene.page
                );
            }
        }
    }
    assert!(overflowing.is_empty(), "{overflowing:#?}");
}

fn a_damaged_redraw_equals_a_full_one(renderer: &mut Renderer) {
    let (mut remote, mut rng, mut transitions) =
        (Remote::new("fi"), fastrand::Rng::with_seed(11), Transitions::default());
    let (mut kept, mut fresh, mut partial) = (Image::clear(640, 360), Image::clear(640, 360), 0);
    for round in 0..600 {
        if round % 3 == 0 {
            do_something(&mut remote, &mut rng);
        }
        let mut frame = lay_out(&remote.wait(0.07), (640, 360), &renderer.fonts);
        transitions.apply(&mut frame, Duration::from_millis(70 * round));
        let damaged = renderer.draw(&frame, &mut kept.canvas());
        partial += usize::from(!damaged.is_empty() && damaged[0] != kept.canvas().area());
        renderer.forget_canvas();
        renderer.draw(&frame, &mut fresh.canvas());
        assert!(kept.bytes == fresh.bytes, "round {round}, on {}", frame.screen);
    }
    assert!(partial > 100, "{partial}");
}

fn a_long_welcome_line_wraps(renderer: &Renderer) {
    let mut scene = Remote::new("fi").scene();
    let Body::Home { tagline, .. } = &mut scene.body else { panic!() };
    *tagline = "Tervetuloa kirjaston shakkinurkkaan! Shakkikerho kokoontuu täällä joka torstai kello 17. ".repeat(2);
    scene.title = "Porvoon kaupunginkirjaston shakkinurkka".into();
    for size in [(1920, 1080), (1280, 720), (1024, 768), (1080, 1920)] {
        assert_eq!(lay_out(&scene, size, &renderer.fonts).overflow.first(), None, "{size:?}");
    }
}
