use super::Store;
use crate::player::Save;
use crate::player::record::{Change, Entry, GameId, Saved, SavedGame, Stars, Version};
use crate::shell::atomic::{Disk, RealDisk};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

const FORMAT_1: &str = include_str!("../../../tests/frozen/progress-1.toml");

/// A disk whose writer is killed after so many steps. Before each one another player may act.
#[derive(Clone)]
struct Mortal {
    steps_left: Rc<Cell<u32>>,
    meanwhile: Rc<dyn Fn()>,
}

impl Mortal {
    fn new(steps: u32, meanwhile: impl Fn() + 'static) -> Mortal {
        Mortal { steps_left: Rc::new(Cell::new(steps)), meanwhile: Rc::new(meanwhile) }
    }

    fn step(&self) -> io::Result<()> {
        (self.meanwhile)();
        self.steps_left.set(self.steps_left.get().checked_sub(1).ok_or(io::ErrorKind::StorageFull)?);
        Ok(())
    }
}

impl Disk for Mortal {
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        for written in [0, bytes.len() / 2, bytes.len()] {
            self.step()?;
            fs::write(path, &bytes[..written])?;
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step().and_then(|()| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step().and_then(|()| fs::remove_file(path))
    }
}

fn open(folder: &Path, disk: impl Disk + 'static) -> (Store, Saved) {
    Store::open_on(folder.into(), Box::new(disk), Duration::ZERO)
}

fn enter(store: &mut Store, entry: Entry) {
    store.save(Save::Change(Change::Profile("1".into(), entry)));
}

fn solve(store: &mut Store, key: &str) {
    enter(store, Entry::Result { key: key.into(), stars: Stars::TWO });
}

fn names(folder: &Path) -> BTreeSet<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// One who solves puzzles, starts games, and takes up any that the record had at the start.
struct Viewer {
    name: &'static str,
    store: Store,
    known: Vec<(GameId, SavedGame)>,
    next_id: u64,
    rng: fastrand::Rng,
    /// The keys solved and the moves played: those that wait, and those that the store has said are saved.
    waiting: Vec<String>,
    saved: Vec<String>,
}

impl Viewer {
    fn new(name: &'static str, (store, saved): (Store, Saved), seed: u64) -> Viewer {
        let known = saved.profiles.values().flat_map(|profile| profile.games.clone()).collect();
        let rng = fastrand::Rng::with_seed(seed);
        Viewer { name, store, known, next_id: saved.first_game_id, rng, waiting: Vec::new(), saved: Vec::new() }
    }

    fn act(&mut self) {
        self.next_id += 1;
        let mut deed = format!("{}{}", self.name, self.saved.len() + self.waiting.len());
        if self.rng.bool() {
            solve(&mut self.store, &deed);
        } else {
            let taken_up = self.rng.choice(0..self.known.len() + 1).and_then(|index| self.known.get(index).cloned());
            deed = format!("{} {deed}.", taken_up.as_ref().map_or("", |(_, game)| &game.moves));
            let game = SavedGame { page: "play".into(), moves: deed.clone(), ..SavedGame::default() };
            enter(&mut self.store, Entry::Game(GameId::numbered(self.next_id), Box::new(game.clone())));
            taken_up.inspect(|(id, game)| enter(&mut self.store, Entry::DropGame(Version::of(id, game))));
            self.known.push((GameId::numbered(self.next_id), game));
        }
        self.waiting.push(deed);
        if self.store.flush() {
            self.saved.append(&mut self.waiting);
        }
    }
}

/// Whether the first player lived to do all that it meant to.
fn nothing_is_lost(seed: u64, steps: u32) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let (path, first_file) =
        (folder.path(), [FORMAT_1.to_string(), format!("{FORMAT_1}???")][seed as usize % 2].clone());
    fs::write(path.join("progress.toml"), &first_file).unwrap();
    let second: Rc<RefCell<Option<Viewer>>> = Rc::default();
    let (other, place, rng) = (Rc::clone(&second), path.to_path_buf(), RefCell::new(fastrand::Rng::with_seed(seed)));
    let meanwhile = Rc::new(move || {
        if rng.borrow_mut().u8(..3) == 0 {
            let disk = Mortal::new(u32::MAX, || {});
            other.borrow_mut().get_or_insert_with(|| Viewer::new("b", open(&place, disk), seed + 1)).act();
        }
    });
    let disk = Mortal { steps_left: Rc::new(Cell::new(steps)), meanwhile: meanwhile.clone() };
    let mut first = Viewer::new("a", open(path, disk.clone()), seed);
    for _ in 0..4 {
        first.act();
        (0..3).for_each(|_| meanwhile());
    }
    let mut deeds = vec!["puzzles/easy/back-rank".to_string(), "e2e4 c7c5 g1f3".into()];
    deeds.extend(first.saved.clone());
    if let Some(mut second) = second.take() {
        assert!(second.store.flush());
        deeds.extend(second.saved.into_iter().chain(second.waiting));
    }

    let profile = &open(path, RealDisk).1.profiles["1"];
    for deed in deeds {
        let is_kept = profile.has_done(&deed) || profile.games.values().any(|game| game.moves.starts_with(&deed));
        assert!(is_kept, "seed {seed}, killed after {steps} steps: {deed} is lost");
    }
    assert_eq!(fs::read_to_string(path.join("progress-format-1.toml")).unwrap(), first_file);
    assert!(names(path).iter().all(|name| !name.starts_with(".tmp") && !name.contains("-2")), "{:?}", names(path));
    disk.steps_left.get() > 0
}

#[test]
fn nothing_is_lost_when_a_writer_is_killed_at_any_step_beside_another_player() {
    for seed in 0..8 {
        let survived_at = (0..100).find(|&steps| nothing_is_lost(seed, steps));
        assert!(survived_at > Some(16), "{survived_at:?}");
    }
}

#[test]
fn a_game_that_another_player_has_played_on_is_not_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, id) = (open(folder.path(), RealDisk).0, GameId::numbered(1));
    let game = |moves: &str| SavedGame { moves: moves.into(), ..SavedGame::default() };
    enter(&mut store, Entry::Game(id.clone(), Box::new(game("e2e4 e7e5"))));
    for (seen, games_left) in [("e2e4", 1), ("e2e4 e7e5", 0)] {
        enter(&mut store, Entry::DropGame(Version::of(&id, &game(seen))));
        assert!(store.flush());
        assert_eq!(open(folder.path(), RealDisk).1.profiles.values().flat_map(|it| &it.games).count(), games_left);
    }
}

#[test]
fn a_save_that_fails_on_a_full_disk_is_tried_again_by_itself() {
    let (folder, disk) = (tempfile::tempdir().unwrap(), Mortal::new(1, || {}));
    let mut store = open(folder.path(), disk.clone()).0;
    solve(&mut store, "a");
    store.tend(Duration::ZERO);
    disk.steps_left.set(100);
    store.tend(store.due().unwrap());
    assert_eq!(store.due(), None);
    assert!(open(folder.path(), RealDisk).1.profiles["1"].has_done("a"));
}

#[test]
fn a_newer_file_that_arrives_during_a_run_is_left_as_it_is_and_told_of_once() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, file) = (open(folder.path(), RealDisk).0, folder.path().join("progress.toml"));
    fs::write(&file, "format = 99").unwrap();
    let told = [(); 2].map(|()| {
        solve(&mut store, "a");
        store.flush() && store.take_news_of_newer_file()
    });
    assert_eq!((told, fs::read_to_string(file).unwrap().as_str()), ([true, false], "format = 99"));
}
