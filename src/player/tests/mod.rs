//! The built-in disc, worked as a viewer works it.

mod course;
mod dropped;
mod exercises;
mod for_you;
mod games;
pub mod kiosk;
mod ladder;
mod lessons;
mod profiles;
mod progress_file;
pub mod properties;
mod puzzles;
mod reviews;
mod saved_games;
mod sofa;
mod speech;
mod staff;
mod study;
mod tactics;
mod walk;

use super::driver::Driver;
use super::parts::hop::{hop, routes, step};
use super::record::Saved;
use super::settings::Settings;
use super::venue::Venue;
use super::{Event, Player, Save};
use crate::disc::Disc;
use crate::scene::{Body, Button, ExerciseStatus, Panel, PickerStatus, Scene};
use engine::job::{Answer, Job};
use engine::rules::position::{AnyPosition, ends};
use engine::wire::{from_bytes, to_bytes};
use shakmaty::{Bitboard, Color, Move, Square};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// Chooses, acts and moves pieces with the arrows and OK alone.
pub struct Remote {
    pub disc: Rc<Disc>,
    pub driver: Driver,
    started_with: Saved,
}

pub fn built_in() -> Rc<Disc> {
    Rc::new(crate::shell::folder::load(None, &[]).unwrap())
}

/// The built-in disc with these files laid over it. Its pages are read from the folder, which must be kept.
pub fn with_files(files: &[(&str, &str)]) -> (Remote, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        crate::shell::atomic::write(&folder.path().join(path), text).unwrap();
    }
    let disc = Rc::new(crate::shell::folder::load(Some(folder.path()), &[]).unwrap());
    (Remote::at_venue(quiet_home(&disc, "en"), disc, Saved::default()), folder)
}

/// Every job of every test goes through the bytes that a browser's worker gets.
pub fn assert_a_worker_could_do(job: &Job, answer: &Answer) {
    assert_eq!(from_bytes(&to_bytes(job)).as_ref(), Some(job));
    assert_eq!(from_bytes(&to_bytes(answer)).as_ref(), Some(answer));
}

/// Silent, which spares a scene for every frame.
pub fn quiet_home(disc: &Disc, code: &str) -> Venue {
    Venue {
        settings: Settings { volume: 0, ..Settings::default() },
        ..Venue::home(disc.translations.find(code).unwrap())
    }
}

impl Remote {
    pub fn new(code: &str) -> Remote {
        let disc = built_in();
        Remote::at_venue(quiet_home(&disc, code), disc, Saved::default())
    }

    pub fn at_venue(venue: Venue, disc: Rc<Disc>, saved: Saved) -> Remote {
        Remote {
            driver: Driver::new(Player::new(Rc::clone(&disc), venue, saved.clone(), 7)),
            disc,
            started_with: saved,
        }
    }

    /// In English, on a page.
    pub fn on(page: &str) -> Remote {
        let mut remote = Remote::new("en");
        assert!(remote.driver.open(&page.into()), "{page}");
        remote
    }

    /// The record as a shell would have saved it, over `saved`.
    pub fn saved(&self, mut saved: Saved) -> Saved {
        for save in &self.driver.saves {
            if let Save::Change(change) = save {
                change.apply(&mut saved);
            }
        }
        saved
    }

    pub fn exercise(&self) -> ExerciseStatus {
        self.scene().status.exercise.expect("there is an exercise")
    }

    pub fn position(&self) -> AnyPosition {
        AnyPosition::Chess(crate::formats::fen::read_fen(&self.exercise().fen).unwrap())
    }

    pub fn scene(&self) -> Scene {
        self.driver.player.scene()
    }

    pub fn press(&mut self, names: &str) -> Scene {
        names.split_whitespace().for_each(|name| self.driver.send(Event::Press(Button::named(name).unwrap())));
        self.scene()
    }

    pub fn wait(&mut self, seconds: f32) -> Scene {
        self.driver.wait(Duration::from_secs_f32(seconds));
        self.scene()
    }

    pub fn highlighted(&self) -> Option<String> {
        let scene = self.scene();
        let action = scene.bar.focus.map(|focus| scene.bar.entries[focus].action.id().to_string());
        action.or_else(|| scene.body.list().and_then(|list| Some(list.items[list.focus?].id.clone())))
    }

    /// Moves the highlight onwards to the item.
    pub fn highlight(&mut self, id: &str) {
        let is_tiled = matches!(self.scene().body.list().unwrap().shape, crate::scene::ListShape::Tiles { .. });
        for _ in 0..200 {
            if self.highlighted().as_deref() == Some(id) {
                return;
            }
            self.press(if is_tiled { "right" } else { "down" });
        }
        panic!("{id} is not on {}", self.scene().page);
    }

    pub fn choose(&mut self, id: &str) -> Scene {
        self.highlight(id);
        self.press("ok")
    }

    /// Goes up into the action bar, and chooses the action.
    pub fn act(&mut self, id: &str) -> Scene {
        (0..20).for_each(|_| _ = self.press("up"));
        (0..12).for_each(|_| _ = self.press("left"));
        for _ in 0..12 {
            if self.highlighted().as_deref() == Some(id) {
                return self.press("ok");
            }
            self.press("right");
        }
        panic!("{id} is not in the bar of {}", self.scene().page);
    }

    pub fn picker(&self) -> PickerStatus {
        self.scene().status.picker.expect("a move is being asked for")
    }

    /// Takes the cursor to the square and presses OK. Returns the arrows pressed.
    pub fn pick(&mut self, square: Square, hops: bool) -> usize {
        let picker = self.picker();
        let (cursor, bottom) = (picker.cursor.parse().unwrap(), Color::from_white(!picker.flipped));
        let options: Bitboard = picker.options.iter().map(|option| option.parse::<Square>().unwrap()).collect();
        let known = RefCell::new(HashMap::new());
        let next = |at, arrow: Button| {
            let way = Button::ARROWS.iter().position(|it| *it == arrow);
            let work_out = || if hops { hop(options, at, arrow, bottom) } else { step(at, arrow, bottom) };
            *known.borrow_mut().entry((at, way)).or_insert_with(work_out)
        };
        let (_, arrows) = routes(cursor, next).into_iter().find(|(to, _)| *to == square).expect("a way there");
        arrows.iter().for_each(|&arrow| self.driver.send(Event::Press(arrow)));
        assert_eq!(self.picker().cursor, square.to_string());
        self.press("ok");
        arrows.len()
    }

    /// Returns the arrows pressed on the board.
    pub fn play(&mut self, m: Move, hops: bool) -> usize {
        let arrows = self.pick(ends(m).0, hops) + self.pick(ends(m).1, hops);
        if let Some(role) = m.promotion().filter(|_| self.highlighted().as_deref() == Some("q")) {
            self.choose(&role.char().to_string());
        }
        arrows
    }

    /// Plays moves such as `e2e4` with the hopping cursor.
    pub fn play_squares(&mut self, moves: &str) -> Scene {
        for m in moves.split_whitespace() {
            self.pick(m[..2].parse().unwrap(), true);
            self.pick(m[2..].parse().unwrap(), true);
        }
        self.scene()
    }

    /// The words in the column beside the board.
    pub fn words(&self) -> String {
        let (Body::Board { panels, .. } | Body::Page { panels, .. }) = self.scene().body else { return String::new() };
        let text = |panel: Panel| match panel {
            Panel::Heading(text)
            | Panel::Kicker(text)
            | Panel::Caption(text)
            | Panel::Refusal(text)
            | Panel::Remark { now: Some((text, _)), .. } => Some(text),
            Panel::Award(award) => Some(award.text),
            _ => None,
        };
        panels.into_iter().filter_map(text).collect::<Vec<_>>().join(" | ")
    }

    /// The ids of the list on show.
    pub fn ids(&self) -> Vec<String> {
        self.scene().body.list().into_iter().flat_map(|list| &list.items).map(|item| item.id.clone()).collect()
    }

    /// The same player started again, with what it had saved.
    pub fn restarted(&self) -> Remote {
        Remote::at_venue(quiet_home(&self.disc, "en"), Rc::clone(&self.disc), self.saved(self.started_with.clone()))
    }

    #[track_caller]
    pub fn says(&self, expected: &str) {
        assert!(self.words().contains(expected), "{expected:?} is not in {:?}", self.words());
    }
}
