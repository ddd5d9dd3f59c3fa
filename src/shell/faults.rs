//! The last warnings of the log, kept for the staff screen.

use super::atomic;
use super::clock::local_time;
use crate::player::staff::errand::Trouble;
use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const FILE: &str = "faults.log";
const MOST: usize = 18;
/// In one run, so that a disc of a thousand mistakes neither wears the card nor hides other faults.
const MOST_OF_A_KIND: usize = 4;
/// The log's targets for what has happened outside the program.
const CARD: &str = "shakki::card";
const STOPPED: &str = "shakki::stopped";
/// A part of the name of a warning's module, and the attribute of the message `trouble` that explains it.
const KINDS: [(&str, &str); 13] = [
    (CARD, "card"),
    (STOPPED, "stopped"),
    ("::keeper", "config-restored"),
    ("::config", "config"),
    ("::speech", "voice"),
    ("::sound", "sound"),
    ("::cec", "tv"),
    ("::store", "saving"),
    ("::stats", "saving"),
    ("::controls", "device"),
    ("::input", "device"),
    ("::disc", "disc"),
    ("", "other"),
];

struct Journal {
    file: Option<PathBuf>,
    /// Latest first.
    faults: Vec<Trouble>,
    noted: Vec<&'static str>,
}

static JOURNAL: Mutex<Journal> = Mutex::new(Journal { file: None, faults: Vec::new(), noted: Vec::new() });

thread_local!(static IS_NOTING: Cell<bool> = const { Cell::new(true) });

fn read(file: &Path) -> Vec<Trouble> {
    let fault = |line: &str| {
        let [time, kind, cause] = line.splitn(3, '\t').collect::<Vec<_>>()[..] else { return None };
        let (_, kind) = KINDS.into_iter().find(|(_, known)| *known == kind)?;
        Some(Trouble { kind, place: time.into(), excerpt: None, cause: cause.into() })
    };
    fs::read_to_string(file).unwrap_or_default().lines().filter_map(fault).take(MOST).collect()
}

/// From now on they outlast the run. Those that the card's repair and systemd have left word of are added.
pub fn keep_in(state: &Path, run: &Path) {
    if let Ok(mut journal) = JOURNAL.lock() {
        let file = state.join(FILE);
        (journal.faults, journal.file) = (read(&file), Some(file));
    }
    if let Ok(cause) = fs::read_to_string(state.join("stopped")) {
        _ = fs::remove_file(state.join("stopped"));
        log::warn!(target: STOPPED, "the last run ended by {}", cause.trim());
    }
    for cause in fs::read_to_string(run.join("card-faults")).unwrap_or_default().lines() {
        log::warn!(target: CARD, "{cause}");
    }
}

/// What this thread logs meanwhile is not kept.
pub fn unnoted<T>(work: impl FnOnce() -> T) -> T {
    IS_NOTING.set(false);
    let result = work();
    IS_NOTING.set(true);
    result
}

pub fn note(target: &str, cause: &str) {
    if !IS_NOTING.get() {
        return;
    }
    let Ok(mut journal) = JOURNAL.lock() else { return };
    let kind = KINDS.into_iter().find(|(part, _)| target.contains(part)).map_or("other", |(_, kind)| kind);
    if journal.noted.iter().filter(|noted| **noted == kind).count() >= MOST_OF_A_KIND {
        return;
    }
    journal.noted.push(kind);
    let place = local_time().map(|now| now.format("%-d.%-m.%Y %H:%M").to_string()).unwrap_or_default();
    let cause = cause.replace(char::is_control, " ");
    journal.faults.retain(|old| old.cause != cause);
    journal.faults.insert(0, Trouble { kind, place, excerpt: None, cause });
    journal.faults.truncate(MOST);
    if let Some(file) = &journal.file {
        let lines = journal.faults.iter().map(|it| format!("{}\t{}\t{}\n", it.place, it.kind, it.cause));
        _ = atomic::write(file, &lines.collect::<String>());
    }
}

pub fn latest() -> Vec<Trouble> {
    JOURNAL.lock().map(|journal| journal.faults.clone()).unwrap_or_default()
}
