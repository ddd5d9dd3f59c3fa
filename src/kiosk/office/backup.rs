//! What is written to a stick: a backup, and the counts. Each is a new folder that gets its name only when it is whole.

use super::copy;
use super::keeper::Keeper;
use crate::disc::Problem;
use crate::kiosk::{stats, tables};
use crate::shell::clock::local_time;
use crate::shell::store::{GAMES, PROGRESS};
use crate::shell::{atomic, folder};
use std::path::Path;
use std::{fs, io};

pub const MARK: &str = "backup.toml";
pub const CONFIG: &str = "config.toml";
pub const DISC: &str = "disc";
pub const STATE: &str = "state";
const FORMAT: i64 = 1;
const UNFINISHED: &str = ".shakki-unfinished";

/// Returns the folder's name.
fn write_folder(stick: &Path, stem: &str, fill: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<String> {
    let unfinished = stick.join(UNFINISHED);
    atomic::remove_folder(&unfinished)?;
    fs::create_dir(&unfinished)?;
    fill(&unfinished).inspect_err(|_| _ = atomic::remove_folder(&unfinished))?;
    copy::name_folder(&unfinished, &local_time().map_or(stem.into(), |now| format!("{stem}-{}", now.date())))
}

pub fn write(stick: &Path, keeper: &Keeper, state: Option<&Path>) -> io::Result<String> {
    let mut config = keeper.draft()?;
    ["disc", "voice"].into_iter().for_each(|key| config.remove(key));
    write_folder(stick, "shakki-backup", |backup| {
        atomic::write(&backup.join(CONFIG), &config.text())?;
        if let Some(disc) = keeper.file().config.disc.filter(|disc| disc.is_dir()) {
            copy::folder(&disc, &backup.join(DISC))?;
        }
        for name in [PROGRESS, GAMES, stats::FOLDER] {
            match state.map(|state| state.join(name)) {
                Some(own) if own.is_dir() => copy::folder(&own, &backup.join(STATE).join(name))?,
                Some(own) if own.is_file() => copy::file(&own, &backup.join(STATE).join(name))?,
                _ => {}
            }
        }
        atomic::write(&backup.join(MARK), &format!("format = {FORMAT}\n"))
    })
}

/// What keeps it from being read at all.
pub fn problems(backup: &Path) -> io::Result<Vec<Problem>> {
    let mark: toml::Table = fs::read_to_string(backup.join(MARK))?.parse().unwrap_or_default();
    let cause = match mark.get("format").and_then(toml::Value::as_integer) {
        Some(FORMAT) => None,
        Some(other) => Some(format!("it is in format {other}, and this shakki reads format {FORMAT}")),
        None => Some("it is damaged".into()),
    };
    Ok(cause.map(|cause| Problem::in_file(MARK, cause)).into_iter().collect())
}

/// The machine's own saved games are kept beside the backup's.
pub fn restore_state(backup: &Path, state: &Path) -> io::Result<()> {
    let from = backup.join(STATE);
    stats::restore(&from, state)?;
    if from.join(GAMES).is_dir() {
        let lacking =
            copy::files_in(&from.join(GAMES))?.into_iter().filter(|name| !state.join(GAMES).join(name).exists());
        lacking
            .into_iter()
            .try_for_each(|name| copy::file(&from.join(GAMES).join(&name), &state.join(GAMES).join(name)))?;
    }
    let Ok(progress) = fs::read(from.join(PROGRESS)) else { return Ok(()) };
    if let Ok(own) = fs::read(state.join(PROGRESS)) {
        atomic::keep_copy(&atomic::RealDisk, state, "progress-before-backup", &own)?;
    }
    atomic::write_on(&atomic::RealDisk, &state.join(PROGRESS), &progress)
}

/// By month, by page and by day, as a Finnish Excel opens them.
pub fn write_counts(stick: &Path, keeper: &Keeper, state: Option<&Path>, code: &str) -> io::Result<String> {
    let days = state.map(stats::days).transpose()?.unwrap_or_default();
    let days: Vec<_> = days.into_iter().filter_map(|(day, path)| Some((day, stats::read(&path).ok()?))).collect();
    let disc = folder::load(keeper.file().config.disc.as_deref(), &[]).or_else(|_| folder::load(None, &[]));
    let disc = disc.map_err(io::Error::other)?;
    let words = disc.translations.words(disc.translations.find(code).unwrap_or(disc.translations.home()));
    let tables = [
        ("months", tables::by_month(&days, &disc, words)),
        ("pages", tables::by_page(&days, &disc, words)),
        ("days", tables::by_day(&days)),
    ];
    write_folder(stick, "shakki-counts", |folder| {
        tables.into_iter().try_for_each(|(name, table)| {
            let bytes = ["\u{feff}".as_bytes(), &tables::csv(table, b';')?].concat();
            atomic::write_on(&atomic::RealDisk, &folder.join(format!("{name}.csv")), &bytes)
        })
    })
}
